"""The road race as a mode of the game."""

from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from game.modes.road.broadcast import RoadBroadcast
from game.modes.road.help import road_help
from game.modes.road.keeping import Keeper
from game.modes.road.live import RoadScene
from game.modes.road.replay import RoadReplay
from game.modes.road.results import RoadResults
from game.race.mode import Ride
from game.race.seeds import next_seed
from game.shell.app import App
from game.shell.scene import Scene
from levels.files import BadInputError
from saves.midway import SavedRace, read_saved
from saves.run_file import Run
from sim.road.setup import RoadSetup


class RoadMode:
    engine = "road"

    def __init__(self, setup: RoadSetup, saved: SavedRace | None = None) -> None:
        self.setup = setup
        self.demo = setup.demo
        self.help = road_help(setup.seat)
        self.name = "Road race" + " demo" * self.demo
        self.saves_to: Path | None = None  # if not among the saved races
        self._saved = saved

    @classmethod
    def resuming(cls, path: Path) -> "RoadMode":
        saved = read_saved(path)
        return cls(saved.run.setup, saved)

    @property
    def title(self) -> str:
        course = self.setup.course
        return f"{self.name}  ·  {course.name}  ·  {course.distance_m / 1000:.0f} km"

    def prepare(self, app: App) -> Iterator[float]:
        yield 0.0  # a set-up screen that is being stepped through never gets further
        yield from RoadBroadcast(app, self.setup).prepare(app.canvas)

    def new_scene(self, ride: Ride) -> Scene:
        return RoadScene(ride, Keeper(ride, self._saved, self.saves_to))

    def new_replay(self, app: App, run: Run) -> Scene:
        return RoadReplay(app, self, run)

    def retried(self) -> "RoadMode":
        return RoadMode(replace(self.setup, seed=next_seed(self.setup.seed)))

    def against(self, ghost_file: Path) -> NoReturn:
        raise BadInputError(ghost_file, "is declined: a road race has no ghost")

    def show_results(self, ride: Ride, run: Run) -> None:
        ride.app.swap(RoadResults(ride, run))
