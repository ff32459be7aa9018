"""What an elimination adds to the picture: who is last."""

from collections.abc import Sequence

from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.markers import Markers
from game.modes.track.unpaced.elimination_overlay import DANGER_M, EliminationOverlay
from sim.core.race import View
from sim.track.view import RiderView, last_racing, riders_in
from sprites.palette import AMBER

_SEEN_OFF_S = 2.5


class EliminationBroadcast(BunchBroadcast):
    overlay_kind = EliminationOverlay
    overlay: EliminationOverlay

    def follow(self, view: View, elapsed_s: float) -> None:
        """Moves the camera. Once its rider is out, it goes to the back of the field, where the race is."""
        riders = riders_in(view)
        out_s, last = riders[self.watched].out_s, last_racing(riders)
        if out_s and view.time_s > out_s + _SEEN_OFF_S and last is not None:
            self.watched = last
        super().follow(view, elapsed_s)

    def draw_own_marks(self, markers: Markers, bodies: Sequence[RiderView], time_s: float) -> None:
        last = last_racing(bodies)
        if last is not None and not self.overlay.is_the_last_sprint(bodies[last]):
            if self.overlay.to_line_m(bodies[last]) < DANGER_M:
                markers.draw_label(last, "LAST", AMBER)
