"""What a match sprint adds to the picture."""

from collections.abc import Sequence

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.unpaced.sprint_overlay import SprintOverlay
from sim.core.race import View
from sim.track.view import RiderView

_LOOKS_BACK_M = 11.0


class SprintBroadcast(BunchBroadcast):
    overlay_kind = SprintOverlay

    def player_is_out(self, view: View) -> bool:
        """Never, since another heat may follow."""
        return False

    def to_front_m(self, you: RiderView, bodies: Sequence[RiderView]) -> float:
        """Negative for the leader, who then sits high on the screen and sees his rival behind."""
        lead_m = you.distance_m - min(body.distance_m for body in bodies)
        return -min(_LOOKS_BACK_M, 2 * lead_m) if lead_m > 0 else super().to_front_m(you, bodies)
