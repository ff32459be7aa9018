"""Moving across the track: nobody cuts another's line, and a near crash turns aside the rider at fault."""

from sim.bunch import tuning
from sim.bunch.body import Body, Ribbon
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp, towards
from sim.core.table import Table


@kernel
def _way_round(course: Ribbon, body: Body, obstacle: Body) -> int:
    """The nearer side with room to pass: -1 or 1. If boxed in he tries the outside, or 0 at the fence."""
    clearance_m = tuning.WIDTH_M + tuning.SKIN_M / 2
    left_m = body.offset_m - (obstacle.offset_m - clearance_m)
    right_m = obstacle.offset_m + clearance_m - body.offset_m
    left_open = left_m <= min(body.room_left_m, body.offset_m - course.lowest_m)
    right_open = right_m <= min(body.room_right_m, course.highest_m - body.offset_m)
    if left_open and (left_m < right_m or not right_open):
        return -1
    return 1 if body.offset_m + right_m <= course.highest_m else 0


@kernel
def avoid_crash(course: Ribbon, body: Body, bodies: Table[Body]) -> None:
    """Deflects a rider who is about to ride into the wheel ahead."""
    swerving = body.swerve != 0
    body.swerve = 0
    if body.ahead == NOBODY or body.steer != 0:
        return
    obstacle = bodies[body.ahead]
    if obstacle.motorised or not (body.push > 0 or body.lock or obstacle.fallen):
        return
    closing_mps = max(0.0, body.speed_mps - obstacle.speed_mps)
    danger_m = tuning.DEFLECT_WITHIN_M + closing_mps * tuning.DEFLECT_WITHIN_S
    danger_m += closing_mps * closing_mps / (2.0 * tuning.CHECK_MPS2)
    if body.ahead_gap_m < danger_m + (tuning.FOLLOW_GAP_M if swerving else 0.0):
        body.swerve = _way_round(course, body, obstacle)


@kernel
def fastest_drift_mps(speed_mps: float) -> float:
    return min(tuning.DRIFT_MPS, tuning.DRIFT_PER_SPEED * speed_mps)


@kernel
def set_drift(body: Body, lowest_m: float, highest_m: float, step_s: float) -> None:
    fastest_mps = fastest_drift_mps(body.speed_mps)
    if body.fallen:
        wanted_mps = -tuning.SLIDE_DRIFT_MPS
    elif body.shove_mps != 0.0:
        wanted_mps = clamp(body.shove_mps, -fastest_mps, fastest_mps)
    else:
        wanted_mps = fastest_mps * (body.steer + body.swerve)
    left_m = clamp(body.offset_m - lowest_m, 0.0, body.room_left_m)
    right_m = clamp(highest_m - body.offset_m, 0.0, body.room_right_m)
    drift_mps = towards(body.drift_mps, wanted_mps, tuning.DRIFT_MPS2 * step_s)
    body.drift_mps = clamp(drift_mps, -left_m / step_s, right_m / step_s)


@kernel
def way_to(line_m: float, offset_m: float, drift_mps: float, slack_m: float) -> int:
    """The steering (-1, 0 or 1) that takes a computer rider to a line, letting go in time to coast."""
    off_line_m = line_m - offset_m - coasting_m(drift_mps)
    return 1 if off_line_m > slack_m else -1 if off_line_m < -slack_m else 0


@kernel
def steer_for(body: Body, line_m: float, slack_m: float, forcing: bool) -> int:
    """Like `way_to`, but in a bunch: unless he is forcing his way, he waits for room."""
    side = way_to(line_m, body.offset_m, body.drift_mps, slack_m)
    room_m = body.room_right_m if side > 0 else body.room_left_m
    return side if forcing or room_m > abs(coasting_m(body.drift_mps)) + slack_m else 0


@kernel
def coasting_m(drift_mps: float) -> float:
    """How much further across the track he goes, once he lets go of the key."""
    return drift_mps * abs(drift_mps) / (2.0 * tuning.DRIFT_MPS2)
