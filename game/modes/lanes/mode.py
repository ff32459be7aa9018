"""The lane race as a mode of the game."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from game.modes.lanes.broadcast import LaneBroadcast
from game.modes.lanes.controls import LaneControls
from game.modes.lanes.help import LANES_HELP
from game.modes.lanes.results import LaneResults
from game.modes.lanes.scene import LANE_SPEEDS, LaneScene
from game.modes.lanes.words import distance_words
from game.race.mode import Ride
from game.race.playback import Playback
from game.race.replay import ReplayScene
from game.race.seeds import next_seed
from game.shell.app import App
from levels.files import BadInputError
from saves.run_file import Run
from sim.lanes.coaches import BUILT_IN, built_in
from sim.lanes.coaching import Coach
from sim.lanes.race import LaneRace
from sim.lanes.rules import LaneSetup


class LaneMode:
    engine = "lanes"
    new_scene = LaneScene
    help = LANES_HELP
    hints = (("↑ ↓", "Faster, slower"), ("← →", "Change lane"), ("−  =", "Speed"), ("C", "Camera"))

    def __init__(self, setup: LaneSetup, coaches: Sequence[Coach] = ()) -> None:
        """`coaches` are needed only if any is a person's own."""
        self.setup = setup
        self.demo = setup.demo
        self._coaches = coaches

    @property
    def title(self) -> str:
        rules = self.setup.rules
        return f"Lane race{' demo' * self.demo}  ·  {rules.name}  ·  {distance_words(rules.distance_m)}"

    def prepare(self, app: App) -> Iterator[float]:
        return self.new_broadcast(app).prepare(app.canvas)

    def new_race(self) -> LaneRace:
        """A built-in coach starts each race afresh, so that the run can be verified."""
        coaches = [
            built_in(name) if name in BUILT_IN else self._coaches[team]
            for team, name in enumerate(self.setup.coaches)
        ]
        return LaneRace(self.setup, coaches)

    def new_controls(self, app: App, race: LaneRace) -> LaneControls:
        return LaneControls(riding=not self.demo)

    def new_broadcast(self, app: App) -> LaneBroadcast:
        return LaneBroadcast(app, self.setup)

    def new_replay(self, app: App, run: Run) -> ReplayScene:
        return ReplayScene(app, self, run, self.new_broadcast(app), Playback(1.0, LANE_SPEEDS))

    def retried(self) -> "LaneMode":
        return LaneMode(replace(self.setup, seed=next_seed(self.setup.seed)), self._coaches)

    def against(self, ghost_file: Path) -> NoReturn:
        raise BadInputError(ghost_file, "is declined: a lane race has no ghost")

    def medal(self, recording: object) -> None:
        return None

    def show_results(self, ride: Ride, run: Run) -> None:
        ride.app.swap(LaneResults(ride, run))
