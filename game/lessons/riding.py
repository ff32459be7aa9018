"""Riding a lesson, which ends as soon as it is passed or failed."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.app import App
from game.descent.scenes import DescentScene
from game.race.banners import draw_banner
from game.race.live import LiveScene, RaceScene
from game.race.loading import LoadingScene
from game.race.mode import IN_A_LESSON, Mode, Ride
from game.race.pedals import in_the_players_terms
from game.road.keeping import Keeper
from game.road.live import RoadScene
from game.ui.dialog import Dialog
from game.ui.menu import Item
from sim.descent.race import Brake, Descent
from sim.descent.view import rider_in
from sprites.canvas import Canvas
from sprites.palette import CYAN
from sprites.velodrome import TrackSurface


class Task(NamedTuple):
    words: str
    done: Callable[[Any], object]  # of the scene
    for_s: float = 0.0  # of the race, without a break
    failure: Callable[[Any], str] = lambda scene: ""


class Lesson(NamedTuple):
    name: str
    moral: str
    mode: Callable[[], Mode]
    scene: Callable[[Ride], "Taught"]
    tasks: Sequence[Task]
    ground: TrackSurface = "wood"  # for its picture
    wheels_ahead: int = 0


class Taught(LiveScene):
    """It comes before a race's own scene among a class's bases. A lesson is never kept as a run."""

    lesson: Lesson
    following: Sequence[Lesson]
    _task, _since_s = 0, -float("inf")

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        if not self.app.showing(self):
            return
        task = self.lesson.tasks[self._task]
        if failure := task.failure(self):
            self._end(failure)
        elif not task.done(self):
            self._since_s = self.time_s
        elif self.time_s - self._since_s >= task.for_s:
            if self._task + 1 == len(self.lesson.tasks):
                self._end("")
            else:
                self._task, self._since_s = self._task + 1, self.time_s
                self.app.speaker.play("beep")

    def draw_race(self, canvas: Canvas) -> None:
        super().draw_race(canvas)
        words = f"{self._task + 1} of {len(self.lesson.tasks)}:  {self.lesson.tasks[self._task].words}"
        draw_banner(canvas, in_the_players_terms(self.app, words), CYAN, 1, 20, top=72)

    def finish(self) -> None:
        self._end("The race is over.")

    def close(self) -> None:
        pass

    def _end(self, failure: str) -> None:
        app, following = self.app, self.following
        again = Item("Ride it again", lambda: app.swap(begin(app, [self.lesson, *following])), note=failure)
        onward = [
            Item("Next lesson", lambda: app.swap(begin(app, following)), note=self.lesson.moral)
        ] * bool(following)
        onward.append(Item("Back to the lessons", app.pop, note=self.lesson.moral))
        items = [again, *onward] if failure else [*onward, again]
        if not failure:
            app.change_settings(
                lessons_passed=tuple(sorted({*app.settings.lessons_passed, self.lesson.name}))
            )
        app.speaker.play("bump" if failure else "cheer")
        verdict = Dialog(app, "NOT YET" if failure else "WELL RIDDEN", items, super().draw_race)
        app.swap(verdict)


class OnTheTrack(Taught, RaceScene):
    pass


class OnTheMountain(Taught, DescentScene):
    def __init__(self, ride: Ride) -> None:
        super().__init__(ride, waits=False)
        unbraked = Descent(ride.mode.setup)
        while not unbraked.done:
            unbraked.step([Brake(0.0)])
        self.fall_m = rider_in(unbraked.view()).distance_m


class OnTheRoad(Taught, RoadScene):
    def __init__(self, ride: Ride) -> None:
        super().__init__(ride, Keeper(ride, None))


def begin(app: App, lessons: Sequence[Lesson]) -> LoadingScene:
    """The first of them."""
    lesson, *following = lessons
    mode = lesson.mode()

    def taught() -> LiveScene:
        scene = lesson.scene(Ride(app, mode, terms=IN_A_LESSON))
        scene.lesson, scene.following = lesson, following
        return scene

    return LoadingScene(app, mode, taught)
