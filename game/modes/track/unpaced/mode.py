"""The match sprint and the elimination as modes of the game."""

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.mode import BunchMode
from game.modes.track.keirin.mode import KeirinMode
from game.modes.track.unpaced.elimination import EliminationBroadcast
from game.modes.track.unpaced.help import HELP
from game.modes.track.unpaced.results import UnpacedResults
from game.modes.track.unpaced.sprint import SprintBroadcast
from game.shell.app import App
from sim.track.setup import KeirinSetup, UnpacedSetup


class UnpacedMode(BunchMode):
    engine = "unpaced"
    results = UnpacedResults
    setup: UnpacedSetup

    def __init__(self, setup: UnpacedSetup, occasion: str = "") -> None:
        super().__init__(setup, occasion)
        self.help = HELP[setup.mode]

    def new_broadcast(self, app: App) -> BunchBroadcast:
        return (SprintBroadcast if self.setup.mode == "sprint" else EliminationBroadcast)(app, self.setup)


def bunch_mode(setup: KeirinSetup, occasion: str = "") -> BunchMode:
    return UnpacedMode(setup, occasion) if isinstance(setup, UnpacedSetup) else KeirinMode(setup, occasion)
