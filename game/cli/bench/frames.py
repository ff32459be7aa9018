"""The probes of frames: a race from its start to its results, and retrying it. All by the wall clock."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import groupby
from operator import itemgetter
from typing import Any
from unittest.mock import patch

import numpy as np

from game.careers.tour.judging import Contest
from game.careers.tour.screens.stars import ladder_of
from game.careers.tour.screens.visit import Visit
from game.cli.launch import open_app
from game.modes.bench import Frames, peak_mb
from game.modes.catalogue import MODES
from game.race.fanfare import promotion
from game.race.interlude import Interlude
from game.race.live import RaceScene, start
from game.race.loading import LoadingScene
from game.race.mode import Ride
from game.race.results import ResultsScene
from game.race.timed.results import TimedResults
from game.shell.actions import Action
from game.shell.app import App
from game.shell.warm_up import Kernels

_FPS = 60
_LOOKING_FRAMES = 150  # at a screen that waits for a key, which is longer than any entrance
_RIDING_FRAMES = 30  # before a retry


class _Watcher:
    """Runs a game frame by frame, as if for a person. It waits between frames only while a thread works."""

    def __init__(self, size: tuple[int, int], kernels: Iterable[Kernels | None]) -> None:
        self.app: App = open_app(size, _FPS)
        self.app.go_live()
        self.app.warm_up.queue(wanted := list(kernels))
        self.app.warm_up.start(None, then=self.app.library.listing)
        while any(self.app.warm_up.progress(each) < 1 for each in wanted):
            time.sleep(0.05)
        self.frames: list[tuple[float, str]] = []  # each one's milliseconds, and what it showed

    @property
    def shown(self) -> str:
        return "wipe" if self.app.backstage.busy else type(self.app.scenes[-1]).__name__

    def frame(self, before: Callable[[], object] = lambda: None) -> None:
        """`before` stands for input, and is timed with the rest."""
        began_s = time.perf_counter()
        before()
        self.app.frame(1 / _FPS)
        took_s = time.perf_counter() - began_s
        self.frames.append((1000 * took_s, self.shown))
        if self.app.backstage.busy or isinstance(self.app.scenes[-1], LoadingScene):
            time.sleep(max(0.0, 1 / _FPS - took_s))

    def press(self, action: Action) -> None:
        self.frame(lambda: self.app.scenes[-1].press(action))

    def load(self) -> RaceScene:
        """Returns once the race's first frame has been drawn."""
        while not isinstance(race := self.app.scenes[-1], RaceScene):
            self.frame()
        return race

    def follow(self, race: RaceScene, goes_on: Callable[[], bool]) -> None:
        """Through the race and its ceremony, to the results. A screen that waits is looked at, then left."""
        app, seen = self.app, 0

        def skip_if_asked() -> None:
            if not goes_on():
                race.go_to_the_results()

        while not (seen > _LOOKING_FRAMES and isinstance(app.scenes[-1], ResultsScene)):
            shown = self.shown
            if app.backstage.busy or isinstance(app.scenes[-1], Interlude):
                self.frame()
            elif app.showing(race):
                self.frame(skip_if_asked)
            elif seen > _LOOKING_FRAMES:
                self.press(Action.CONFIRM)
                shown = ""
            else:
                self.frame()
            seen = seen + 1 if self.shown == shown != "wipe" else 0

    def retry_ms(self, retry: Callable[[], object]) -> float:
        """From the key to the end of the new race's first frame."""
        began_s = time.perf_counter()
        self.frame(retry)
        self.load()
        return 1000 * (time.perf_counter() - began_s)

    def retry_midway_ms(self) -> float:
        race = self.load()
        for _ in range(_RIDING_FRAMES):
            self.frame()
        return self.retry_ms(race.then(race.retry))


@contextmanager
def _shown_as_to_a_player(race: RaceScene) -> Iterator[None]:
    """A demo has no introduction or ceremony. This gives it both, wherever the computer finishes."""
    honour = promotion("pro", "Pro rivals", "Your first win over club rivals.")
    with ExitStack() as patches:
        if race.mode.demo:
            patches.enter_context(patch.object(race.mode, "demo", False))
            patches.enter_context(patch.object(race, "only_watching", lambda view: True))
        for results in (ResultsScene, *ResultsScene.__subclasses__()):
            patches.enter_context(patch.object(results, "deserves_a_podium", True))
        race.app.rehearse(race)  # as a player's loading screen would have, with the introduction
        patches.enter_context(patch.object(TimedResults, "honour", lambda results: honour))
        yield


def race_costs(frames: Frames, size: tuple[int, int]) -> dict[str, Any]:
    """Every frame of a process's first race, from its first to its results, and then two retries."""
    watcher = _Watcher(size, [(mode := frames.mode()).kernels])
    watcher.app.push(start(Ride(watcher.app, mode)))
    race = watcher.load()
    del watcher.frames[:-1]
    with _shown_as_to_a_player(race):
        watcher.follow(race, frames.arrange(race))
    timed, most_mb = list(watcher.frames), peak_mb()
    racing_ms = [took_ms for took_ms, shown in timed if shown == type(race).__name__]
    wipes = [len(list(run)) for shown, run in groupby(timed, itemgetter(1)) if shown == "wipe"]
    from_results_ms = watcher.retry_ms(lambda: watcher.app.scenes[-1].press(Action.RETRY))
    return {
        "mean_ms": float(np.mean(racing_ms)),
        "p99_ms": float(np.percentile(racing_ms, 99)),
        "slowest_ms": max(timed)[0],
        "slowest_in": max(timed)[1],
        "wipe_ms": 1000 / _FPS * max(wipes),
        "retry_ms": max(from_results_ms, watcher.retry_midway_ms()),
        "peak_mb": most_mb,
    }


def tour_retries_ms(size: tuple[int, int], modes: Iterable[str]) -> dict[str, float]:
    """A retry of the Tour's last event in each of these modes."""
    watcher, retries_ms = _Watcher(size, [MODES[mode].kernels for mode in modes]), {}
    app = watcher.app
    for mode, event in {event.mode: event for event in ladder_of(app).events if event.mode in modes}.items():
        app.push(Visit(app, Contest(event), lambda following: None).race())
        retries_ms[mode] = watcher.retry_midway_ms()
        app.quit()
    return retries_ms
