"""Turns a rider's view into the pose in which he is drawn."""

import math
from collections.abc import Sequence

import numpy as np

from sim.bunch import tuning as bunch
from sim.core.maths import smoothstep
from sim.core.resistance import GRAVITY_MPS2
from sim.track.keirin.tuning import KICK_EFFORT
from sim.track.unpaced.tuning import JUMPING_EFFORT
from sim.track.view import RiderView
from sprites.palette import Kit
from sprites.velodrome import Posture, RiderPose, Shot, TrackPlan
from sprites.velodrome.plan import WIDENING

_WAKE_SHOWN_S = 0.3  # of the speed: the part of the wake where most of the shelter is
_WOBBLE_DEG = 16.0
_WOBBLE_RAD_PER_M = 1.3
_LAUNCHING_N = 32.0  # of drive to spare
_LINE_FROM_M, _LINE_BY_M = 80.0, 15.0  # over which the line becomes the place where riders are drawn true
_TRIAL_POSTURES = {1: Posture.STANDING, 2: Posture.SEATED, 3: Posture.TUCKED}


def yaw_deg(rider: RiderView) -> float:
    wobble_deg = _WOBBLE_DEG * min(1.0, rider.wobble) * math.sin(rider.distance_m * _WOBBLE_RAD_PER_M)
    return math.degrees(math.atan2(rider.drift_mps, max(rider.speed_mps, 1.0))) + wobble_deg


def wake_m(rider: RiderView) -> float:
    return 0.0 if rider.fallen else _WAKE_SHOWN_S * rider.speed_mps


def posture(rider: RiderView, spent: bool) -> Posture:
    if rider.reach_m > 0:
        return Posture.THROWING
    if rider.position:
        return _TRIAL_POSTURES[round(rider.position)]
    if rider.looking:
        return Posture.LOOKING
    if spent:
        return Posture.SPENT
    if rider.effort > JUMPING_EFFORT and rider.drive_n - rider.air_n > _LAUNCHING_N:
        return Posture.STANDING
    return Posture.TUCKED if rider.effort > KICK_EFFORT else Posture.SEATED


def pose(
    rider: RiderView, plan: TrackPlan, start_m: float, kit: Kit, number: int, spent: bool = False
) -> RiderPose:
    distance_m = start_m + rider.distance_m
    samples = len(plan.curvature_per_m)
    curvature_per_m = plan.curvature_per_m[int(distance_m / plan.lap_m * samples) % samples]
    return RiderPose(
        distance_m,
        rider.offset_m,
        kit,
        number,
        yaw_deg=0.0 if rider.fallen else yaw_deg(rider),
        lean_deg=math.degrees(math.atan(rider.speed_mps**2 * curvature_per_m / GRAVITY_MPS2)),
        posture=posture(rider, spent),
        phase=rider.reach_m / bunch.THROW_M if rider.reach_m > 0 else rider.crank_turns,
        fallen=bool(rider.fallen),
        wake_m=wake_m(rider),
    )


def saluting(posed: RiderPose, rider: RiderView) -> RiderPose:
    """Sitting up, he is drawn with less of his lean, which would carry him off his bicycle."""
    return posed._replace(posture=Posture.SALUTING, phase=rider.crank_turns, lean_deg=0.4 * posed.lean_deg)


def true_at_m(racers: Sequence[RiderView], followed_m: float, line_m: float) -> float:
    """Where parted riders are drawn in their true places: at the one who is followed, or near a line that
    counts, at the leader and then at that line. So each is seen to cross it just when he does."""
    racing_m = [racer.distance_m for racer in racers if not racer.gone] or [followed_m]
    nearest_m = min(abs(distance_m - line_m) for distance_m in racing_m)
    share = smoothstep((_LINE_FROM_M - nearest_m) / (_LINE_FROM_M - _LINE_BY_M))
    return followed_m + share * (min(line_m, max(racing_m)) - followed_m)


def spread_m(bodies: Sequence[RiderView], racers: int, around_m: float, size: float) -> list[float]:
    """Distances that part the riders just enough to draw them at this size, in order, and true at `around_m`.

    Only the first `racers` bodies need room, while they race. The others keep their places among them.
    """
    knots_m = np.sort([body.distance_m for body in bodies[:racers] if not body.gone] or [around_m])
    knots_m = np.concatenate([knots_m[:1] - bunch.LENGTH_M, knots_m, knots_m[-1:] + bunch.LENGTH_M])
    room_m = (size - 1) * np.cumsum(np.minimum(bunch.LENGTH_M, np.diff(knots_m, prepend=knots_m[0])))
    distances_m = np.array([body.distance_m for body in bodies])
    return list(distances_m + np.interp(distances_m, knots_m, room_m) - np.interp(around_m, knots_m, room_m))


def spread_out(
    bodies: Sequence[RiderView], racers: int, around_m: float, shot: Shot, fence_m: float
) -> list[RiderView]:
    """The riders where they are drawn. On the whole track, they need more room sideways too."""
    distances_m = spread_m(bodies, racers, around_m, shot.rider_size)
    wider = shot.rider_size / WIDENING if shot.whole else 1
    return [
        body._replace(distance_m=distance_m, offset_m=max(body.offset_m, min(fence_m, body.offset_m * wider)))
        for body, distance_m in zip(bodies, distances_m, strict=True)
    ]
