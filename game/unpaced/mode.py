"""The match sprint and the elimination as modes of the game."""

from game.app import App
from game.bunch.broadcast import BunchBroadcast
from game.bunch.mode import BunchMode
from game.keirin.mode import KeirinMode
from game.unpaced.elimination import EliminationBroadcast
from game.unpaced.help import HELP
from game.unpaced.results import UnpacedResults
from game.unpaced.sprint import SprintBroadcast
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
