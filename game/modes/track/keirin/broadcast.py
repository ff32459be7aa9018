"""A keirin's picture and sound."""

from collections.abc import Mapping, Sequence

from game.modes.track import poses
from game.modes.track.bunch.broadcast import BunchBroadcast
from game.modes.track.bunch.markers import Markers
from game.modes.track.keirin.overlay import KeirinOverlay
from game.modes.track.keirin.pact_cue import pact_cue
from game.shell.app import App
from sim.core.race import View
from sim.track.keirin.start import race_distance_m
from sim.track.setup import KeirinSetup
from sim.track.view import RiderView, riders_in
from sprites.palette import GREEN, WHITE
from sprites.velodrome import DernyPose

_PACER_TAG_S = 2.5
_EARSHOT_M = 45.0


class KeirinBroadcast(BunchBroadcast):
    """The pacer is the last body of each view."""

    overlay_kind = KeirinOverlay

    def __init__(self, app: App, setup: KeirinSetup) -> None:
        super().__init__(app, setup, race_distance_m(setup.velodrome.keirin))
        self._pacer_s = setup.velodrome.keirin.pacer_s

    def ambience(self, view: View) -> Mapping[str, float]:
        bodies = riders_in(view)
        nearness = max(0.0, 1 - abs(bodies[-1].distance_m - bodies[self.watched].distance_m) / _EARSHOT_M)
        return {**super().ambience(view), "derny": 0.5 * nearness * min(1.0, bodies[-1].speed_mps / 12)}

    def draw_own_marks(self, markers: Markers, bodies: Sequence[RiderView], time_s: float) -> None:
        if 0.6 < time_s - self._pacer_s < _PACER_TAG_S:
            markers.draw_label(-1, "DERNY OFF", WHITE)
        you = bodies[self.watched]
        if not you.gone and (
            cue := pact_cue(self.setup.pact, self.watched, self.distance_m - you.distance_m)
        ):
            if cue.label:
                markers.draw_label(self.watched, cue.label, cue.colour)
            markers.draw_label(cue.partner, "PARTNER", GREEN)

    def derny(self, bodies: Sequence[RiderView], time_s: float) -> DernyPose:
        pacer = bodies[-1]
        fading = max(0.0, min(1.0, 1 - (time_s - self._pacer_s) / _PACER_TAG_S))
        wake_m = 1.6 * poses.wake_m(pacer) * fading
        return DernyPose(self._start_m + pacer.distance_m, pacer.offset_m, poses.yaw_deg(pacer), wake_m)
