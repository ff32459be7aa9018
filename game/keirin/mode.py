"""The keirin as a mode of the game."""

from game.app import App
from game.bunch.mode import BunchMode
from game.keirin.broadcast import KeirinBroadcast
from game.keirin.help import KEIRIN_HELP


class KeirinMode(BunchMode):
    engine = "keirin"
    help = KEIRIN_HELP

    def new_broadcast(self, app: App) -> KeirinBroadcast:
        return KeirinBroadcast(app, self.setup)
