"""A keirin's advice."""

from collections.abc import Sequence

from game.modes.track.bunch.overlay import Overlay
from sim.track.view import RiderView


class KeirinOverlay(Overlay):
    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str:
        paced = time_s < self.setup.velodrome.keirin.pacer_s
        return self.wheel_tip(bodies, self.to_line_m(bodies[self.watched]), paced)
