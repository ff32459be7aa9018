"""Turns a rider's view into the pose in which he is drawn."""

import math

from sim.bunch import tuning as bunch
from sim.core.resistance import GRAVITY_MPS2
from sim.track.view import RiderView
from sprites.palette import Kit
from sprites.velodrome import RiderPose, TrackPlan

_WAKE_SHOWN_S = 0.36  # of the speed: the part of the wake where most of the shelter is
_SPREAD_WITHIN_M = 14.0
_WOBBLE_DEG = 16.0
_WOBBLE_RAD_PER_M = 1.3


def middle_m(rider: RiderView, start_m: float) -> float:
    """Where the middle of the bicycle is on the lap."""
    return start_m + rider.distance_m - bunch.LENGTH_M / 2


def yaw_deg(rider: RiderView) -> float:
    wobble_deg = _WOBBLE_DEG * min(1.0, rider.wobble) * math.sin(rider.distance_m * _WOBBLE_RAD_PER_M)
    return math.degrees(math.atan2(rider.drift_mps, max(rider.speed_mps, 1.0))) + wobble_deg


def wake_m(rider: RiderView) -> float:
    return 0.0 if rider.fallen else _WAKE_SHOWN_S * rider.speed_mps


def pose(rider: RiderView, plan: TrackPlan, start_m: float, kit: Kit, number: int) -> RiderPose:
    distance_m = middle_m(rider, start_m)
    samples = len(plan.curvature_per_m)
    curvature_per_m = plan.curvature_per_m[int(distance_m / plan.lap_m * samples) % samples]
    lean_deg = math.degrees(math.atan(rider.speed_mps**2 * curvature_per_m / GRAVITY_MPS2))
    return RiderPose(
        distance_m,
        rider.offset_m,
        kit,
        number,
        yaw_deg=0.0 if rider.fallen else yaw_deg(rider),
        lean_deg=lean_deg,
        crank_phase=rider.crank_turns,
        fallen=bool(rider.fallen),
        wake_m=wake_m(rider),
        wake_strength=0.8,
    )


def spread_out(bodies: list[RiderView], around: RiderView, scale: float, fence_m: float) -> list[RiderView]:
    """Enlarges the gaps near one rider, so that riders who are drawn oversize do not overlap."""

    def spread(body: RiderView) -> RiderView:
        near_m = max(-_SPREAD_WITHIN_M, min(_SPREAD_WITHIN_M, body.distance_m - around.distance_m))
        offset_m = min(fence_m, max(body.offset_m, body.offset_m * scale))
        return body._replace(distance_m=body.distance_m + (scale - 1) * near_m, offset_m=offset_m)

    return bodies if scale == 1 else [spread(body) for body in bodies]
