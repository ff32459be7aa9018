"""The match sprint and the elimination as modes of the game."""

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.mode import BunchMode
from game.modes.track.keirin.mode import KeirinMode
from game.modes.track.kernels import UNPACED_KERNELS
from game.modes.track.unpaced.elimination import EliminationBroadcast
from game.modes.track.unpaced.help import HELP
from game.modes.track.unpaced.results import UnpacedResults
from game.modes.track.unpaced.sprint import SprintBroadcast
from game.shell.app import App
from saves.schemas import SCHEMAS
from sim.track.setup import KeirinSetup, UnpacedSetup
from sim.track.unpaced.start import laps_of


class UnpacedMode(BunchMode):
    results = UnpacedResults
    setup: UnpacedSetup

    def __init__(self, setup: UnpacedSetup) -> None:
        super().__init__(setup, SCHEMAS[setup.mode], UNPACED_KERNELS, HELP[setup.mode])

    def new_broadcast(self, app: App) -> BunchBroadcast:
        kind = SprintBroadcast if self.setup.mode == "sprint" else EliminationBroadcast
        return kind(app, self.setup, laps_of(self.setup) * self.setup.velodrome.lap_m)


def bunch_mode(setup: KeirinSetup, occasion: str = "") -> BunchMode:
    mode = UnpacedMode(setup) if isinstance(setup, UnpacedSetup) else KeirinMode(setup)
    mode.occasion = occasion
    return mode
