"""A keirin's advice."""

from collections.abc import Sequence

from game.modes.track.bunch.overlay import Overlay
from game.modes.track.keirin.pact_cue import pact_cue
from sim.track.view import RiderView


class KeirinOverlay(Overlay):
    def tip(self, bodies: Sequence[RiderView], time_s: float) -> str:
        paced = time_s < self.setup.velodrome.keirin.pacer_s
        to_go_m = self.to_line_m(bodies[self.watched])
        if not paced and (cue := pact_cue(self.setup.pact, self.watched, to_go_m)):
            return cue.tip
        return self.wheel_tip(bodies, to_go_m, paced)
