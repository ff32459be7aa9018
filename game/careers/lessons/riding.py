"""Riding a lesson, which ends as soon as it is passed or failed."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

from game.modes.descent.scenes import DescentScene
from game.modes.road.live import RoadScene
from game.modes.track.bunch.broadcast import BunchBroadcast
from game.race.banners import draw_banner
from game.race.live import RaceScene
from game.race.loading import LoadingScene
from game.race.mode import IN_A_LESSON, Mode, Ride
from game.shell.actions import Action
from game.shell.app import App
from game.ui.advice import Advice, in_the_players_terms
from game.ui.dialog import Dialog
from game.ui.menu import Item
from sim.bunch.body import HANDS_OFF
from sim.descent.race import Brake, Descent
from sim.descent.view import rider_in
from sim.track.keirin.race import Keirin
from sprites.canvas import Canvas
from sprites.palette import CYAN
from sprites.velodrome import TrackSurface

_NEAR_THE_LINE_M = 390.0


class Task(NamedTuple):
    words: Advice
    done: Callable[[Any], object]  # of the scene
    for_s: float = 0.0  # of the race, without a break
    failure: Callable[[Any], str] = lambda scene: ""


class Lesson(NamedTuple):
    name: str
    moral: str
    mode: Callable[[], Mode[Any]]
    scene: Callable[[Ride], "Taught"]
    tasks: Sequence[Task]
    ground: TrackSurface = "wood"  # for its picture
    wheels_ahead: int = 0


class Taught(RaceScene):
    """It comes before a race's own scene among a class's bases. A lesson is never kept as a run."""

    lesson: Lesson
    following: Sequence[Lesson]
    _task, _since_s, _briefed = 0, -float("inf"), False

    def update(self, elapsed_s: float) -> None:
        if not self._briefed:
            self._briefed = True
            self.app.push(_Briefing(self))
            return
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
        self.draw_task(canvas)

    def draw_task(self, canvas: Canvas) -> None:
        words = in_the_players_terms(self.app, self.lesson.tasks[self._task].words)
        draw_banner(canvas, f"{self._task + 1} of {len(self.lesson.tasks)}:  {words}", CYAN, 1, 20, top=72)

    def finish(self) -> None:
        self._end(self.lesson.tasks[self._task].failure(self) or "The race ended first.")

    def close(self) -> None:
        pass

    def _end(self, failure: str) -> None:
        app, following = self.app, self.following
        again = Item("Retry", lambda: app.swap(begin(app, [self.lesson, *following])), note=failure)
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


class _Briefing(Dialog):
    """The race waits while its first task is read."""

    def __init__(self, race: Taught) -> None:
        items = [
            Item("Ride", race.app.pop, note=race.lesson.moral),
            Item("Skip the lesson", race.then(race.app.pop)),
        ]
        super().__init__(race.app, race.lesson.name.upper(), items, race.draw_race)
        self._race = race

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self._race.then(self.app.pop)()
        else:
            super().press(action)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._race.draw_task(canvas)


class OnTheTrack(Taught):
    pass


class NearTheLine(OnTheTrack):
    """The laps before it are ridden with hands off, and unseen."""

    broadcast: BunchBroadcast

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        race = cast("Keirin", self.recorder.race)
        while race.contest.distance_m - race.riders[self.broadcast.watched].distance_m > _NEAR_THE_LINE_M:
            self.recorder.step([HANDS_OFF])
        self.cut()


class OnTheMountain(Taught, DescentScene):
    def __init__(self, ride: Ride) -> None:
        super().__init__(ride, waits=False)
        unbraked = Descent(ride.mode.setup)
        while not unbraked.done:
            unbraked.step([Brake(0.0)])
        self.fall_m = rider_in(unbraked.view()).distance_m


class OnTheRoad(Taught, RoadScene):
    pass


def begin(app: App, lessons: Sequence[Lesson]) -> LoadingScene:
    """The first of them."""
    lesson, *following = lessons
    mode = lesson.mode()

    def taught() -> RaceScene:
        scene = lesson.scene(Ride(app, mode, rules=IN_A_LESSON))
        scene.lesson, scene.following = lesson, following
        return scene

    return LoadingScene(app, mode, taught)
