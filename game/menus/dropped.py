"""A file that is dropped on home."""

from pathlib import Path

from game.careers.tour.screens.opening import open_dropped_event
from game.menus.records.opening import race_or_watch, resuming
from game.modes.catalogue import MODES
from game.race.live import start
from game.race.mode import Ride
from game.shell.app import App
from game.shell.scene import Scene
from levels.tour import is_event
from saves.run_file import read_run


def open_dropped(app: App, path: Path) -> Scene:
    """An event comes first, since a mode takes any TOML file for one of its own levels."""
    if is_event(path):
        return open_dropped_event(app, path)
    for spec in MODES.values():
        if screen := spec.open_dropped(app, path):
            return screen
    run = read_run(path)
    return start(Ride(app, resuming(path))) if run.midway else race_or_watch(app, run)
