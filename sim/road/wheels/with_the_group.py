"""Riding with a group, wheel by wheel: taking turns, sitting in, closing gaps and moving up."""

from sim.bunch import road_tuning
from sim.bunch.legs import climbing_share, reserve
from sim.bunch.peloton.moves import go, sit_in, swing_off
from sim.bunch.peloton.state import NO_LIMIT
from sim.bunch.road import ASPHALT
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp, towards
from sim.core.resistance import air_drag
from sim.core.table import Table
from sim.road import saddle, state, tuning
from sim.road.pace import idle_intensity, rotation_draft, set_pace
from sim.road.physics import load_on, pedalling, power_for, steady_speed
from sim.road.state import Contest, Group, IndexRow, Rider, Stretch
from sim.road.wheels.state import Wheeler

_LOOK_S = tuning.THINK_STEPS * tuning.FINE_STEP_S


@kernel
def brief_group(
    contest: Contest,
    group: Group,
    stretch: Stretch,
    riders: Table[Rider],
    members: Table[IndexRow],
    wheels: Table[Wheeler],
    behind_main: int,
) -> None:
    """Shares out a group's work for a tick, to the riders who would set its pace in ticks."""
    for member in members:
        riders[member.index].speed_mps = group.speed_mps  # so that a moment's surge makes nobody the stronger
    pace_mps, pullers = set_pace(contest, group, stretch, riders, members, 1e9)
    one_leads = stretch.grade > lerp(tuning.CLIMB_RULE, 0.5) or stretch.surface != ASPHALT
    sharing, draft = 0, rotation_draft(max(1, pullers), stretch.echelon)
    for member in members:
        rider, body = riders[member.index], wheels[member.index]
        strong = rider.offered_mps > (tuning.STRONG_ENOUGH * pace_mps if one_leads else 0.0)
        body.working = pullers > 0 and strong
        sharing += body.working
    for member in members:
        rider, body = riders[member.index], wheels[member.index]
        body.sharing, body.behind_main, body.turn_draft = sharing, behind_main, draft
        body.effort_w = rider.cp_w * (
            rider.intensity if body.working else idle_intensity(contest, group, stretch)
        )
        if sharing > 0 and not body.working:
            needed_w = power_for(load_on(rider, stretch, draft), pace_mps) / max(
                0.3, pedalling(rider, stretch)
            )
            least, most = tuning.UNWILLING_INTENSITY
            body.effort_w = clamp(tuning.UNWILLING * needed_w, least * rider.cp_w, most * rider.cp_w)


@kernel
def most_holding_w(rider: Rider, stretch: Stretch, urgent: bool) -> float:
    """The most that he spends on keeping a wheel. On a climb a gap costs little, and a surge much."""
    haste = lerp((1.0, tuning.CLIMBING_HASTE), climbing_share(stretch.grade))
    extra = 0.0 if rider.rung == saddle.SAVE else tuning.HOLDING_INTENSITY[1 if urgent else 0] - 1.0
    return rider.cp_w * (1.0 + haste * extra)


@kernel
def front_w(rider: Rider, body: Wheeler, stretch: Stretch) -> float:
    """His power on the front, where he also spends what the wheels will save him."""
    air_n = air_drag(stretch.air_kg_m3, body.drag_area_m2, body.speed_mps + stretch.headwind_mps)
    saved_w = (1.0 - body.turn_draft) * air_n * body.speed_mps / road_tuning.DRIVETRAIN
    return body.effort_w + clamp(saved_w, 0.0, tuning.MOST_SAVED * rider.cp_w)


@kernel
def ride_with_the_group(
    contest: Contest, rider: Rider, riders: Table[Rider], wheels: Table[Wheeler], stretch: Stretch
) -> None:
    body = wheels[rider.index]
    pacer_is_fast = wheels[body.pacer].legs_w > tuning.HOLDING_INTENSITY[0] * rider.cp_w
    pacer, turn_w, holding_w = (
        wheels[body.pacer],
        front_w(rider, body, stretch),
        most_holding_w(rider, stretch, pacer_is_fast),
    )
    closing_w = min(holding_w, rider.cp_w * lerp(tuning.CLOSING_INTENSITY, reserve(rider)))
    last_turn = body.rank >= min(body.sharing, body.string_riders) - 1
    body.turn_s = body.turn_s + _LOOK_S if body.rank == 0 else 0.0
    tagging_on = (
        body.rank == body.string_riders - 1 and min(body.room_left_m, body.room_right_m) < tuning.WHEEL_M
    )
    if contest.time_s < body.resting_until_s and (tagging_on or not last_turn):
        drift_back(body, wheels[body.head], turn_w)
    elif body.rank == 0:
        body.resting_until_s = 0.0
        if body.working and body.turn_s > tuning.TURN_S and not last_turn and stretch.corners_per_m == 0.0:
            body.resting_until_s = contest.time_s + tuning.TURN_S
        gapped = body.clear_ahead_m < tuning.CLOSES_WITHIN_M and body.attacker == NOBODY
        go(body, max(turn_w, closing_w) if gapped else turn_w, NO_LIMIT)
        _choose_the_side(body, stretch)
    elif _wants_the_front(rider, body, pacer, stretch, turn_w):
        body.resting_until_s = 0.0
        go(body, turn_w if body.rank < 2 else max(turn_w, closing_w), pacer.speed_mps * tuning.MOVING_UP)
    elif body.wheel != NOBODY and _is_a_bad_wheel(riders[body.wheel], wheels[body.wheel], pacer):
        go(body, closing_w, pacer.speed_mps + tuning.CONTENT_MPS * (body.rank > 1))
    else:
        body.resting_until_s = 0.0
        sit_in(body, holding_w, closing_w)


@kernel
def drift_back(body: Wheeler, pacer: Wheeler, power_w: float) -> None:
    """He moves over, and eases only once he is out of the way."""
    swing_off(body, power_w)
    body.takes_the_line = False
    if body.place > 0 or abs(pacer.offset_m - body.offset_m) > tuning.LANE_M:
        body.pace_mps = pacer.speed_mps - tuning.DRIFTING_MPS


@kernel
def _choose_the_side(body: Wheeler, stretch: Stretch) -> None:
    """On the front, he keeps his line beside another rider, and in a crosswind leaves room for an echelon."""
    windward_room_m = body.room_left_m if body.slant > 0.0 else body.room_right_m
    beside = (
        min(body.room_left_m, body.room_right_m) < 2.0 * tuning.LANE_M or body.ahead_gap_m < tuning.WHEEL_M
    )
    body.takes_the_line = not beside
    fans = abs(body.slant) > tuning.ECHELON_SLANT and body.string_riders > 1 and stretch.corners_per_m == 0.0
    if fans and windward_room_m > tuning.LANE_M:
        windward_m = (stretch.half_width_m - tuning.LANE_M) * (-1.0 if body.slant > 0.0 else 1.0)
        body.takes_the_line, body.lane_m = (
            False,
            towards(body.aim_m, windward_m, 2.0 * tuning.LANE_M * _LOOK_S),
        )


@kernel
def _wants_the_front(rider: Rider, body: Wheeler, pacer: Wheeler, stretch: Stretch, turn_w: float) -> bool:
    if reserve(rider) < tuning.ABLE_RESERVE:
        return False
    if body.working > pacer.working:
        return steady_speed(rider, stretch, 1.0, turn_w) * tuning.STRONG_ENOUGH > pacer.speed_mps
    soft_pedals = pacer.on_a_straight and pacer.legs_w < tuning.DAWDLING * turn_w
    if body.rank == 1 and soft_pedals:
        if steady_speed(rider, stretch, 1.0, tuning.DAWDLING * turn_w) > pacer.speed_mps:
            return True
    if body.working:
        return body.rank > body.sharing + tuning.GOOD_PLACE
    if rider.place_luck < tuning.RESTLESS and body.rank > tuning.WISHED_PLACE / 2 and stretch.echelon == 0.0:
        strung_out = pacer.distance_m - body.distance_m > tuning.STRUNG_OUT_M * (
            body.rank + tuning.GOOD_PLACE
        )
        if strung_out and stretch.grade < tuning.CLIMBING and stretch.corners_per_m == 0.0:
            return reserve(rider) > tuning.MOVE_UP_RESERVE
    return rider.place_wish > 0 and body.rank * rider.place_wish > tuning.WISHED_PLACE


@kernel
def _is_a_bad_wheel(other: Rider, wheel: Wheeler, pacer: Wheeler) -> bool:
    """Whether it is an attack that he lets go, or a rider who is letting a gap open."""
    spent = wheel.dropped or other.mode == state.DROP_BACK or other.rung == saddle.SAVE or other.own_w > 0.0
    return is_apart(other, wheel) or (spent and wheel.speed_mps < pacer.speed_mps - tuning.CONTENT_MPS)


@kernel
def is_apart(rider: Rider, body: Wheeler) -> bool:
    """Whether he is no part of the line: attacking, drifting back or down."""
    return rider.mode == state.ATTACK or rider.mode == state.FOLLOW or body.swinging_off or body.fallen
