"""The keirin as a mode of the game."""

from game.modes.track.bunch.mode import BunchMode
from game.modes.track.keirin.broadcast import KeirinBroadcast
from game.modes.track.keirin.help import KEIRIN_HELP
from game.modes.track.kernels import KEIRIN_KERNELS
from game.shell.app import App
from saves.schemas.track import KEIRIN
from sim.track.setup import KeirinSetup


class KeirinMode(BunchMode):
    def __init__(self, setup: KeirinSetup) -> None:
        super().__init__(setup, KEIRIN, KEIRIN_KERNELS, KEIRIN_HELP)

    def new_broadcast(self, app: App) -> KeirinBroadcast:
        return KeirinBroadcast(app, self.setup)
