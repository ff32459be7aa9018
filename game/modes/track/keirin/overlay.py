"""A keirin's advice."""

from collections.abc import Sequence

from game.modes.track.bunch.commentary import keirin_tip
from game.modes.track.bunch.overlay import Overlay
from sim.track.view import RiderView


class KeirinOverlay(Overlay):
    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str:
        you, paced = bodies[self.watched], time_s < self.setup.velodrome.keirin.pacer_s
        return keirin_tip(you, bodies if paced else bodies[:-1], self.distance_m - you.distance_m, paced)
