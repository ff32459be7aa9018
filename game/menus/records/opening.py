"""From a stored run back to a race or a replay."""

from pathlib import Path
from typing import Any

from game.modes.catalogue import MODES
from game.race.live import start
from game.race.loading import LoadingScene
from game.race.mode import Mode, Ride
from game.race.replay import replay_scene
from game.shell.app import App
from game.shell.scene import Scene
from saves.midway import read_saved
from saves.run_file import Run


def mode_of(run: Run) -> Mode[Any]:
    return MODES[run.schema.mode].mode(run.setup)


def resuming(path: Path) -> Mode[Any]:
    """The mode of a race that was saved midway."""
    mode = mode_of((saved := read_saved(path)).run)
    mode.saved = saved
    return mode


def watch(app: App, run: Run) -> Scene:
    mode = mode_of(run)
    return LoadingScene(app, mode, lambda: replay_scene(app, mode, run))


def race_or_watch(app: App, run: Run) -> Scene:
    """Starts a race against the run's ghost, on its course and in its class. With no time, it replays."""
    mode = MODES[run.schema.mode].against(app, run) if run.header.summary.timing else None
    return start(Ride(app, mode)) if mode else watch(app, run)
