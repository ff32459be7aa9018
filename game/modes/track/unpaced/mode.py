"""The match sprint and the elimination as modes of the game."""

from typing import Any

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.mode import BunchMode
from game.modes.track.bunch.replay import BunchReplay
from game.modes.track.keirin.mode import KeirinMode
from game.modes.track.kernels import UNPACED_KERNELS
from game.modes.track.unpaced.elimination import EliminationBroadcast
from game.modes.track.unpaced.help import HELP
from game.modes.track.unpaced.results import UnpacedResults
from game.modes.track.unpaced.sprint import SprintBroadcast
from game.race.mode import Mode
from game.shell.app import App
from saves.run_file import Run
from saves.schemas import SCHEMAS
from sim.track.setup import KeirinSetup, UnpacedSetup
from sim.track.unpaced.start import laps_of


class UnpacedMode(BunchMode):
    results = UnpacedResults
    setup: UnpacedSetup
    ridden_m = 0.0  # in a replay, the run's own distance, which other rules may have set

    def __init__(self, setup: UnpacedSetup) -> None:
        super().__init__(setup, SCHEMAS[setup.mode], UNPACED_KERNELS, HELP[setup.mode])
        self.replay_scene = _replay

    def new_broadcast(self, app: App) -> BunchBroadcast:
        kind = SprintBroadcast if self.setup.mode == "sprint" else EliminationBroadcast
        return kind(app, self.setup, self.ridden_m or laps_of(self.setup) * self.setup.velodrome.lap_m)


def _replay(app: App, mode: Mode[Any], run: Run) -> BunchReplay:
    as_ridden = UnpacedMode(mode.setup)
    as_ridden.ridden_m = run.recording.result.distance_m
    return BunchReplay(app, as_ridden, run)


def bunch_mode(setup: KeirinSetup, occasion: str = "") -> BunchMode:
    mode = UnpacedMode(setup) if isinstance(setup, UnpacedSetup) else KeirinMode(setup)
    mode.occasion = occasion
    return mode
