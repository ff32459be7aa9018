"""Riding a lesson, which ends as soon as it is passed or failed."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.race.banners import draw_banner
from game.race.live import RaceScene
from game.race.loading import LoadingScene
from game.race.mode import IN_A_LESSON, Mode, Ride
from game.shell.actions import Action
from game.shell.app import App
from game.ui.advice import Advice, in_the_players_terms
from game.ui.dialog import Dialog
from game.ui.menu import Item
from sprites.canvas import Canvas
from sprites.palette import CYAN
from sprites.velodrome import TrackSurface

S = TypeVar("S", bound="LessonScene")


class Task(NamedTuple, Generic[S]):
    """One thing to do in a lesson. Its tests are given the lesson's scene."""

    words: Advice
    is_done: Callable[[S], bool]
    failure: Callable[[S], str] = lambda scene: ""  # why the lesson is failed, once it is
    for_s: float = 0.0  # how long it must stay done, on the race clock


class Lesson(NamedTuple, Generic[S]):
    name: str  # also what the settings store once it is passed
    summary: str
    mode: Callable[[], Mode[Any]]
    scene: type[S]
    tasks: Sequence[Task[S]]
    ground: TrackSurface = "wood"  # for its picture
    wheels_ahead: int = 0  # in its picture


class LessonScene(RaceScene):
    """A race with tasks, which is never kept as a run. List it before a mode's own scene among the bases."""

    lesson: Lesson[Any]
    following: Sequence[Lesson[Any]]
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
        elif not task.is_done(self):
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
        app, lesson, following = self.app, self.lesson, self.following
        again = Item("Retry", lambda: app.swap(begin(app, [lesson, *following])), note=failure)
        next_one = Item("Next lesson", lambda: app.swap(begin(app, following)), note=lesson.summary)
        back = Item("Back to the lessons", app.pop, note=lesson.summary)
        onward = [next_one, back] if following else [back]
        items = [again, *onward] if failure else [*onward, again]
        if not failure:
            app.change_settings(lessons_passed=tuple(sorted({*app.settings.lessons_passed, lesson.name})))
        app.speaker.play("bump" if failure else "cheer")
        app.swap(Dialog(app, "NOT YET" if failure else "WELL RIDDEN", items, super().draw_race))


class _Briefing(Dialog):
    """The dialog that holds the race while its first task is read."""

    def __init__(self, race: LessonScene) -> None:
        items = [
            Item("Ride", race.app.pop, note=race.lesson.summary),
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


def begin(app: App, lessons: Sequence[Lesson[Any]]) -> LoadingScene:
    """Starts the first of these lessons, which then offers the next."""
    lesson, *following = lessons
    mode = lesson.mode()

    def new_scene() -> RaceScene:
        scene: LessonScene = lesson.scene(Ride(app, mode, rules=IN_A_LESSON))
        scene.lesson, scene.following = lesson, following
        return scene

    return LoadingScene(app, mode, new_scene)
