"""What a match sprint adds to the picture."""

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.unpaced.sprint_overlay import SprintOverlay
from sim.core.race import View


class SprintBroadcast(BunchBroadcast):
    overlay_kind = SprintOverlay

    def player_is_out(self, view: View) -> bool:
        """Never, since another heat may follow."""
        return False
