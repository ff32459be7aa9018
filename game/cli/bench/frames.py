"""The probes of what a frame costs."""

import sys
import time
from collections.abc import Callable

import numpy as np

from game.cli import choosing
from game.cli.launch import open_app
from game.modes.descent.mode import FASTEST, DescentMode, descent_setup
from game.modes.road.live import RoadScene
from game.modes.road.pacing import SETTINGS
from game.modes.track.keirin.mode import KeirinMode
from game.modes.track.trial.mode import TrialMode, own_setup
from game.race.live import LiveScene, start
from game.race.mode import Mode, Ride
from game.shell.actions import Action
from game.shell.app import App
from levels.catalogue import velodromes
from levels.challenges import descents
from saves.settings import Settings
from sim.track.athletes import STANDARD_GEAR, draw_field
from sim.track.setup import MOST_RIDERS, KeirinSetup

_TO_THE_FASTEST = 8  # presses


def bare_copy(width: str, height: str) -> float:
    """Milliseconds to copy a whole window, which is the least that any frame could cost."""
    screen = open_app((int(width), int(height)), headless=True).window.screen
    picture, began_s = screen.copy(), time.thread_time()
    for _ in range(200):
        screen.blit(picture)
    return 5 * (time.thread_time() - began_s)


def frames(mode: str, level: str, width: str, height: str) -> dict[str, float]:
    """Every frame of the process's first race at 60 fps: input, two steps, the picture and the panels.

    Work is processor time. The wall clock also counts whatever else the machine did meanwhile.
    """
    app = open_app((int(width), int(height)), headless=True)
    ride = Ride(app, dearest_demo(mode, level))
    app.push(start(ride))
    while not isinstance(app.scenes[0], LiveScene):
        app.update(1 / 60)
    if level == "olympic":
        for _ in range(_TO_THE_FASTEST):
            app.scenes[0].press(Action.FASTER)
    return _frame_costs(app, lambda: isinstance(app.scenes[0], LiveScene))


def _frame_costs(app: App, going_on: Callable[[], bool]) -> dict[str, float]:
    work_ms, wall_ms = [], []
    while going_on():
        work_began_s, wall_began_s = time.thread_time(), time.perf_counter()
        app.update(1 / 60)
        app.draw()
        work_ms.append(1000 * (time.thread_time() - work_began_s))
        wall_ms.append(1000 * (time.perf_counter() - wall_began_s))
    return {
        "mean_ms": float(np.mean(work_ms)),
        "p99_ms": float(np.percentile(work_ms, 99)),
        "slowest_ms": max(work_ms),
        "wall_p99_ms": float(np.percentile(wall_ms, 99)),
        "peak_mb": _peak_mb(),
    }


def road_frames(playback: str, width: str, height: str) -> dict[str, float]:
    """A flat race from the saddle, with the whole field together, for 20 s of frames.

    `playback` is a setting, "skipping" with Tab held, or "last-km".
    """
    app = open_app((int(width), int(height)), headless=True)
    app.push(start(Ride(app, choosing.road(None, 1, None, None, None, "calm", False, False))))
    while not isinstance(scene := app.scenes[0], RoadScene):
        app.update(1 / 60)
    while playback == "last-km" and not scene.session.race.contest.handed:
        app.update(1)
    scene.pacing.setting = SETTINGS.index(playback if playback in SETTINGS else "AUTO")
    app.update(1 / 60)  # headless, nothing has compiled the picture's kernels behind a menu
    app.draw()
    riders = []

    def going_on() -> bool:
        scene.pacing.skipping = playback == "skipping"
        riders.append(len(scene.broadcast.picture.shown))
        return len(riders) <= 1200

    return _frame_costs(app, going_on) | {"riders": max(riders)}


def dearest_demo(mode: str, level: str) -> Mode:
    """The full look at its dearest: the biggest field, or a ghost close by."""
    if mode == "keirin":
        entrants = draw_field(1, "SS", MOST_RIDERS, STANDARD_GEAR)
        return KeirinMode(KeirinSetup(level, velodromes()[level], "SS", entrants, 1, demo=True))
    if mode == "lanes":
        return choosing.lanes(level, 1, [], demo=True)
    if mode == "descent":
        return DescentMode(descent_setup(level, descents()[level], "You", assist=True, demo=True), FASTEST)
    return TrialMode(own_setup(Settings(), mode, level, velodromes()[level], "SS"), "gold", demo=True)


def _peak_mb() -> float:
    """0 on Windows, which has no such count in the standard library."""
    if sys.platform == "win32":
        return 0.0
    import resource

    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )
