"""From a rider's command to the force on the road: pushing, easing, following a wheel, keeping speed."""

from sim.bunch import tuning
from sim.bunch.body import Body
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table


@kernel
def set_drive(body: Body, bodies: Table[Body], most_n: float, step_s: float, slowest_mps: float) -> None:
    """Sets effort and drive, given the most that the legs can put on the road now."""
    load_n = body.air_n + body.rolling_n + body.slope_n
    body.wheel = _wheel_to_follow(body, bodies)
    if body.push != 0 or body.wheel != NOBODY:
        body.keep_mps = max(body.speed_mps, slowest_mps)

    if body.push > 0:
        wanted_n = most_n
    elif body.push < 0 and body.speed_mps > slowest_mps:
        wanted_n = -body.mass_kg * tuning.EASE_MPS2
    else:
        wanted_n = load_n + body.mass_kg * max(_steady_accel(body, bodies), -tuning.BACK_PEDAL_MPS2)

    share = clamp(wanted_n / most_n, 0.0, 1.0) if most_n > 0.0 else 0.0
    least = body.effort - tuning.EFFORT_FALL_PER_S * step_s
    body.effort = clamp(share, least, body.effort + tuning.EFFORT_RISE_PER_S * step_s)
    body.drive_n = body.effort * most_n if body.effort > 0.0 else min(0.0, wanted_n)
    _keep_under_the_limit(body, load_n, most_n, step_s)


@kernel
def _wheel_to_follow(body: Body, bodies: Table[Body]) -> int:
    if body.push != 0 or body.lock:
        return NOBODY
    if body.ahead_gap_m <= tuning.FOLLOW_WITHIN_M and not bodies[body.ahead].fallen:
        return body.ahead
    # A slow rider on another line holds nobody up.
    if (
        body.aside_gap_m <= tuning.FOLLOW_WITHIN_M
        and bodies[body.aside].speed_mps >= body.keep_mps - tuning.FOLLOW_SLACK_MPS
    ):
        return body.aside
    return NOBODY


@kernel
def _steady_accel(body: Body, bodies: Table[Body]) -> float:
    if body.wheel == NOBODY:
        return tuning.SPEED_GAIN_PER_S * (body.keep_mps - body.speed_mps)
    wheel = bodies[body.wheel]
    gap_m = body.ahead_gap_m if body.wheel == body.ahead else body.aside_gap_m
    surplus_m = gap_m - tuning.FOLLOW_GAP_M
    closing_mps = min(tuning.FOLLOW_CLOSING_PER_S * surplus_m, tuning.FOLLOW_CLOSING_MPS)
    short_mps = wheel.speed_mps + closing_mps - body.speed_mps
    return tuning.FOLLOW_ANTICIPATION * wheel.accel_mps2 + tuning.SPEED_GAIN_PER_S * short_mps


@kernel
def _keep_under_the_limit(body: Body, load_n: float, most_n: float, step_s: float) -> None:
    """Cuts the drive, or brakes, if the rider would otherwise pass his speed limit and hit what is ahead."""
    allowed_mps2 = max((body.speed_limit_mps - body.speed_mps) / step_s, -tuning.SKID_MPS2)
    allowed_n = load_n + body.mass_kg * allowed_mps2
    body.checked = body.drive_n > allowed_n
    if body.checked:
        body.drive_n = allowed_n
        body.effort = allowed_n / most_n if allowed_n > 0.0 else 0.0
