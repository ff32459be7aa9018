"""From a rider's keys, or a computer rider's intent, to what he asks of his legs, brakes and tyres.

With his hands off, a player follows the wheel ahead just as a computer rider does: he takes its speed, its
braking for corners and, if he is in its wake, its line.
"""

from sim.bunch import road_tuning
from sim.bunch import tuning as bunch
from sim.bunch.conditions import hardest_braking_mps2
from sim.bunch.handling import (
    TOP_RUNG,
    aim_ahead_m,
    aim_mps,
    coasting_mps2,
    decide,
    raise_rung_to_power,
    steer,
)
from sim.bunch.legs import most_power
from sim.bunch.peloton import tuning
from sim.bunch.peloton.guide import Guide, corner_limit_mps, line_at
from sim.bunch.peloton.state import (
    NO_LIMIT,
    Member,
    between,
    braking_caution,
    calm_slowing_mps2,
    squared_mps,
)
from sim.bunch.roadway import Point, index_at
from sim.bunch.throw import is_gathered_in, reach_after
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp, how_far, towards
from sim.core.table import Table


@kernel
def ask(rider: Member, riders: Table[Member], road: Table[Point], guide: Table[Guide], step_s: float) -> None:
    """Sets `legs_w`, `brake_mps2` and `turn_per_m`. Others read none of them, so the order is free."""
    if rider.fallen:
        rider.following = rider.boxed = False
        return
    if not rider.human and rider.chosen != NOBODY:
        _go_for_his_wheel(rider, riders[rider.chosen])
    rider.following = rider.wheel != NOBODY and (rider.push == 0 if rider.human else rider.follows)
    legs_before_w = rider.legs_w
    _throw(rider, step_s)
    _move_his_aim(rider, riders, road, guide, step_s)
    if rider.human:
        most_w = _read_the_keys(rider, road, step_s)
    else:
        most_w, rider.brake_mps2 = rider.holding_w if rider.following else rider.pace_w, 0.0
        steer(rider, road, step_s)
    most_w = min(most_w, most_power(rider, step_s), legs_before_w + road_tuning.POWER_W_PER_S * step_s)
    point = road[index_at(road, rider.distance_m)]
    coasting = coasting_mps2(rider, point)
    far = guide[index_at(road, rider.distance_m + tuning.STRAIGHT_S * rider.speed_mps)]
    rider.on_a_straight = (
        far.line_mps > rider.speed_mps + tuning.STRAIGHT_MPS
        and abs(rider.across_mps2) < tuning.CORNERING_MPS2
    )
    wanted_mps2 = _wanted_mps2(rider, riders, road, guide, coasting)
    _pedal_or_brake(rider, coasting, wanted_mps2, 0.0 if rider.throw_s > 0.0 else most_w)
    _keep_his_distance(rider, point)


@kernel
def _keep_his_distance(rider: Member, point: Point) -> None:
    """Turns no nearer to a neighbour than there is room for, but lets none push him to the road's edge."""
    squared = squared_mps(rider)
    asked_mps2 = rider.turn_per_m * squared
    if rider.leftmost_mps2 <= asked_mps2 <= rider.rightmost_mps2:
        return
    across_mps2 = clamp(asked_mps2, rider.leftmost_mps2, rider.rightmost_mps2)
    if rider.leftmost_mps2 > rider.rightmost_mps2:  # squeezed from both sides
        across_mps2 = (rider.leftmost_mps2 + rider.rightmost_mps2) / 2
    side = 1.0 if across_mps2 > asked_mps2 else -1.0
    room_m = point.half_width_m - road_tuning.KERB_MARGIN_M - side * rider.offset_m
    closing_mps = side * rider.speed_mps * (rider.east * point.north - rider.north * point.east)
    along_mps2 = squared * point.curvature_per_m / max(0.3, 1.0 - point.curvature_per_m * rider.offset_m)
    spare_mps2 = side * (along_mps2 - asked_mps2) + tuning.SWAY[0] * room_m - tuning.SWAY[1] * closing_mps
    rider.turn_per_m += side * clamp(spare_mps2, 0.0, abs(across_mps2 - asked_mps2)) / squared


@kernel
def _go_for_his_wheel(rider: Member, chosen: Member) -> None:
    pair = between(rider, chosen)
    if pair.along_m < tuning.FOLLOW_WITHIN_M + bunch.LENGTH_M and not chosen.fallen:
        rider.wheel, rider.wheel_gap_m = chosen.index, pair.along_m - bunch.LENGTH_M
        rider.wheel_side_m = pair.side_m + rider.slant * pair.along_m


@kernel
def _throw(rider: Member, step_s: float) -> None:
    """A player throws with a fresh press in the last metres, and a computer rider when he thinks it best."""
    if rider.throw_s > 0.0:
        rider.throw_s = 0.0 if is_gathered_in(rider.throw_s) else rider.throw_s + step_s
    elif 0.0 < rider.to_line_m < bunch.THROW_WITHIN_M and rider.ahead_gap_m > bunch.THROW_ROOM_M:
        due = rider.to_line_m < (bunch.THROW_OUT_S + rider.throw_early_s) * rider.speed_mps
        fresh = rider.push > 0 >= rider.pushed
        if fresh if rider.human else due and rider.pace_w >= rider.sprint_w:
            rider.throw_s = step_s
    rider.reach_m = reach_after(rider.throw_s)


@kernel
def _move_his_aim(
    rider: Member, riders: Table[Member], road: Table[Point], guide: Table[Guide], step_s: float
) -> None:
    """Moves his aim as keys could: to a new lane, along a wheel's line, or with the best line."""
    index = index_at(road, rider.distance_m + aim_ahead_m(rider.speed_mps))
    room_m, most_m = road[index].half_width_m - road_tuning.AIM_MARGIN_M, aim_mps(rider.speed_mps) * step_s
    line_m = rider.next_line_m = line_at(road, guide, rider.distance_m + aim_ahead_m(rider.speed_mps))
    on_line = clamp(1.1 - abs(rider.aim_m - line_m) / tuning.OFF_LINE_M, 0.0, 1.0)
    if min(rider.room_left_m, rider.room_right_m) < tuning.LANE_M:
        on_line = min(on_line, tuning.SHARED_LINE)
    rider.on_line = min(on_line, rider.on_line + tuning.FINDING_THE_LINE_PER_S * step_s)
    wanted_m = clamp(rider.lane_m, -room_m, room_m)
    if rider.steer != 0 if rider.human else abs(wanted_m - rider.aim_m) > 0.01:
        rider.loose_s = tuning.LOOSE_S
        if not rider.human:
            rider.aim_m = towards(rider.aim_m, wanted_m, most_m)
        return
    rider.loose_s = max(0.0, rider.loose_s - step_s)
    wanted_m, sweep_m = rider.aim_m, (line_m - rider.line_m) * rider.sweeping
    if rider.following:
        wheel = riders[rider.wheel]
        wanted_m += sweep_m * wheel.sweeping
        if rider.loose_s == 0.0 and rider.wheel_gap_m > -tuning.OVERLAP_M and _is_in_the_wake(rider):
            along_m = rider.wheel_gap_m + bunch.LENGTH_M
            wake_m = wheel.aimed_m + rider.slant * along_m + (line_m - wheel.line_m) * wheel.sweeping
            wanted_m += (wake_m - wanted_m) * min(1.0, step_s * rider.speed_mps / along_m)
    elif rider.takes_the_line and not rider.human:
        leads = rider.ahead_gap_m > tuning.FOLLOW_WITHIN_M and rider.loose_s == 0.0 and rider.place == 0
        wanted_m = towards(wanted_m + sweep_m, line_m, tuning.TO_THE_LINE_MPS * step_s * leads)
    wanted_m = clamp(
        wanted_m, min(rider.aim_m, rider.leftmost_aim_m), max(rider.aim_m, rider.rightmost_aim_m)
    )
    rider.lane_m = rider.aim_m = clamp(towards(rider.aim_m, wanted_m, most_m), -room_m, room_m)


@kernel
def _is_in_the_wake(rider: Member) -> bool:
    """Whether he is anywhere from straight behind his wheel to the middle of its wake."""
    half_m = rider.slant * (rider.wheel_gap_m + bunch.LENGTH_M) / 2
    return abs(rider.wheel_side_m - half_m) < tuning.ON_THE_WHEEL_M + abs(half_m)


@kernel
def _read_the_keys(rider: Member, road: Table[Point], step_s: float) -> float:
    """Steers and brakes as on a segment, and returns the most power that he asks for."""
    if rider.following:  # so that he rides steadily if he loses the wheel
        rider.rung, rider.pushed = road_tuning.STEADY_RUNG, 0
    elif rider.push > 0 >= rider.pushed:
        raise_rung_to_power(rider, TOP_RUNG)
    decide(rider, road, step_s)
    if rider.following:
        rider.brake_mps2 = 0.0
        return tuning.FOLLOWING_EFFORT * rider.cp_w
    if rider.feather_s > 0.0:
        return 0.0
    rung = max(0, rider.rung + min(0, rider.push))
    return rider.sprint_w if rung == TOP_RUNG else road_tuning.EFFORTS[rung] * rider.cp_w


@kernel
def _wanted_mps2(
    rider: Member, riders: Table[Member], road: Table[Point], guide: Table[Guide], coasting: float
) -> float:
    wanted_mps2 = NO_LIMIT
    if rider.following:
        wanted_mps2 = _following_mps2(rider, riders[rider.wheel], coasting)
    elif not rider.human:
        wanted_mps2 = max(-0.6, tuning.SPEED_GAIN_PER_S * (rider.pace_mps - rider.speed_mps))
    if rider.following or not rider.human:
        limit_mps = corner_limit_mps(rider, road, guide, tuning.CORNER_LEAD_S * rider.speed_mps)
        wanted_mps2 = min(wanted_mps2, (limit_mps - rider.speed_mps) / tuning.CORNER_LEAD_S)
        asked = abs(rider.turn_per_m) * rider.speed_mps * rider.speed_mps / rider.traction_mps2
        if asked > tuning.ALARMING_GRIP * rider.nerve:
            wanted_mps2 = min(wanted_mps2, -1.5 * tuning.SOFT_BRAKING_MPS2)
    return wanted_mps2


@kernel
def _following_mps2(rider: Member, wheel: Member, coasting: float) -> float:
    on_it = abs(rider.wheel_side_m) < bunch.WIDTH_M
    gap_m = tuning.FOLLOW_GAP[0] + tuning.FOLLOW_GAP[1] * rider.speed_mps
    if not (on_it or rider.human):
        gap_m = tuning.CLAIM_GAP_M
    blind = how_far(tuning.BLIND_PLACES, rider.place)
    gap_m += blind * tuning.WARY_GAP_S * rider.speed_mps * max(abs(wheel.grip_across), -wheel.grip_along)
    slowest_mps, fastest_mps = tuning.CLOSING_MPS
    if rider.wheel_gap_m < -tuning.OVERLAP_M and rider.chosen == wheel.index and not rider.human:
        slowest_mps = -fastest_mps  # he is dropping back to a wheel that he has chosen
    closing_mps = clamp(tuning.CLOSING_PER_S * (rider.wheel_gap_m - gap_m), slowest_mps, fastest_mps)
    short_mps = wheel.speed_mps + closing_mps - rider.speed_mps
    wanted_mps2 = tuning.ANTICIPATION * wheel.accel_mps2 + tuning.SPEED_GAIN_PER_S * short_mps
    braking_mps2 = blind * tuning.WARY_BRAKING_MPS2 if on_it else 0.0
    if braking_caution(rider) > 0.0:
        wanted_mps2 = max(wanted_mps2, -calm_slowing_mps2(rider))
    return max(wanted_mps2, min(coasting, wheel.accel_mps2 - 0.1) - braking_mps2)


@kernel
def _pedal_or_brake(rider: Member, coasting: float, wanted_mps2: float, most_w: float) -> None:
    watts_per_mps2 = rider.mass_kg * max(0.5, rider.speed_mps) / road_tuning.DRIVETRAIN
    rider.boxed = not rider.following and rider.most_mps2 < min(
        wanted_mps2, coasting + most_w / watts_per_mps2
    )
    thrust_mps2 = min(wanted_mps2, rider.most_mps2) - coasting
    rider.legs_w = clamp(thrust_mps2 * watts_per_mps2, 0.0, most_w)
    rider.brake_mps2 = max(rider.brake_mps2, min(hardest_braking_mps2(rider.traction_mps2), -thrust_mps2))
