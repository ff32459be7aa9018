"""The keirin as a mode of the game."""

from game.modes.track.bunch.mode import BunchMode
from game.modes.track.keirin.broadcast import KeirinBroadcast
from game.modes.track.keirin.help import KEIRIN_HELP
from game.shell.app import App


class KeirinMode(BunchMode):
    engine = "keirin"
    help = KEIRIN_HELP

    def new_broadcast(self, app: App) -> KeirinBroadcast:
        return KeirinBroadcast(app, self.setup)
