"""What a match sprint adds to the picture."""

from collections.abc import Sequence

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.unpaced.sprint_overlay import SprintOverlay
from game.race.finish import Finish
from sim.core.race import View
from sim.track.view import RiderView


class SprintBroadcast(BunchBroadcast):
    overlay_kind = SprintOverlay
    winners_caption = "TAKES THE HEAT"

    def finish_in(self, riders: Sequence[RiderView], time_s: float, followed: Sequence[int]) -> Finish:
        """After a fall, the heat is for the judges."""
        finish = super().finish_in(riders, time_s, followed)
        return finish._replace(salutes=False) if any(rider.fallen for rider in riders) else finish

    def player_is_out(self, view: View) -> bool:
        """Never, since another heat may follow."""
        return False
