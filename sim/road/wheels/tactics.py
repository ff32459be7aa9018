"""What a computer rider does wheel by wheel: what his team decided at the last tick, and then the finish.

Near the line he works out the pace that he could hold in the wind on what he is willing to spend. If those
ahead go faster he follows, and if not he goes past. That one rule makes lead-outs, chases and slow finishes.
"""

from sim.bunch import road_tuning
from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.bunch.peloton.moves import go, sit_in, sprint, swing_off, take_wheel
from sim.bunch.peloton.state import NO_LIMIT
from sim.bunch.peloton.tuning import STRING_GAP_M, SWINGING_OFF_M
from sim.core.events import ATTACK, NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp, towards
from sim.core.resistance import air_drag
from sim.core.table import Table
from sim.road import saddle, state, tuning
from sim.road.course import ASPHALT
from sim.road.pace import idle_intensity, rotation_draft, set_pace
from sim.road.physics import load_on, pedalling, power_for, steady_speed
from sim.road.state import Contest, Group, IndexRow, Rider, Squad, Stretch
from sim.road.trains import turn_ends_m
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
def read_the_strings(
    contest: Contest, riders: Table[Rider], wheels: Table[Wheeler], file: Table[Slot], log: Table[LoggedEvent]
) -> None:
    """Finds who sets each rider's pace, and reads the player's riding as the others would."""
    pacer, attacker, rank, last_m = NOBODY, NOBODY, 0, 1e12
    for slot in file:
        rider, body = riders[slot.body], wheels[slot.body]
        if last_m - body.distance_m > STRING_GAP_M:
            pacer, rank = NOBODY, 0
        if body.human:
            _read_the_player(contest, rider, body, rank, log)
        body.pacer, body.attacker, body.rank = body.index if pacer == NOBODY else pacer, attacker, rank
        if rider.mode == state.ATTACK:
            attacker = body.index
        if not _is_apart(rider, body):
            pacer, rank = body.pacer, rank + 1
        last_m = body.distance_m


@kernel
def _read_the_player(
    contest: Contest, rider: Rider, body: Wheeler, rank: int, log: Table[LoggedEvent]
) -> None:
    """At the front he is pulling, or else attacking if he has gone much harder than a turn would be."""
    attacking = rider.mode == state.ATTACK
    least_w = rider.cp_w * tuning.SEEN_ATTACKING[1 if attacking else 0]
    rider.mode = state.SIT
    if rank == 0 and not (body.following or body.fallen):
        rider.mode = state.ATTACK if body.legs_w > least_w and body.to_line_m > tuning.KITE_M else state.PULL
    if rider.mode == state.ATTACK and contest.time_s > rider.attack_until_s and body.string_riders > 1:
        rider.attack_until_s = contest.time_s + tuning.ATTACK_S - tuning.FINE_STEP_S
        announce(contest, log, ATTACK, rider.index, NOBODY)


@kernel
def _is_apart(rider: Rider, body: Wheeler) -> bool:
    """Whether he is no part of the line: attacking, drifting back or down."""
    return rider.mode == state.ATTACK or rider.mode == state.FOLLOW or body.swinging_off or body.fallen


@kernel
def think(
    contest: Contest,
    rider: Rider,
    squad: Squad,
    riders: Table[Rider],
    wheels: Table[Wheeler],
    stretch: Stretch,
) -> None:
    """Sets his `Intent` by the first rule that applies."""
    body, to_go_m = wheels[rider.index], contest.distance_m - rider.distance_m
    head, holding_w = wheels[body.head], _holding_w(rider, stretch, True)
    leader = wheels[squad.first + squad.leader]
    mate = _car_ahead(rider, riders, wheels)
    if rider.cars_behind == 0 and to_go_m < tuning.LEAVES_TRAIN_M and body.place > tuning.LEAVES_TRAIN_PLACE:
        mate = NOBODY  # it will not get him there
    shadows = rider.shadowing != NOBODY and rider.shadowed_mode != NOBODY
    racing = to_go_m < tuning.KITE_M and rider.rung != saddle.SAVE and contest.tactics
    led = contest.keyed and rider.index == contest.saddled  # to a wheel, and no further
    if racing and not (rider.sat_up or rider.cars_behind > 0 or led):
        body.sprinting = body.sprinting or _time_to_kick(rider, body, head, to_go_m)
    if rider.status == state.FINISHED:
        sit_in(body, rider.cp_w, tuning.IDLE_INTENSITY * rider.cp_w)
    elif body.sprinting:
        sprint(body)
    elif must_make_way(rider, body, leader):
        _make_way(rider, body, leader, stretch)
    elif rider.sat_up and rider.rung == 0 and stretch.grade < tuning.CLIMBING:
        _peel_off(rider, body, head)
    elif rider.mode == state.ATTACK or rider.mode == state.DROP_BACK or rider.own_w > 0.0:
        go(body, rider.own_w if rider.own_w > 0.0 else rider.intensity * rider.cp_w, NO_LIMIT)
    elif shadows and riders[rider.shadowing].handed:
        urgent = racing or rider.shadowed_mode > state.PULL
        take_wheel(
            body, wheels[rider.shadowing], _holding_w(rider, stretch, urgent), tuning.HURRY * body.speed_mps
        )
    elif rider.mode == state.FOLLOW and body.attacker != NOBODY:
        take_wheel(body, wheels[body.attacker], holding_w, tuning.HURRY * body.speed_mps)
    elif mate != NOBODY and wheels[mate].distance_m < body.distance_m + tuning.FILE_M:
        sit_in(body, _holding_w(rider, stretch, racing), rider.cp_w)  # until he has come by
    elif mate != NOBODY:
        take_wheel(body, wheels[mate], _holding_w(rider, stretch, racing), tuning.HURRY * body.speed_mps)
    elif rider.cars_behind > 0:
        _lead_the_train(rider, squad, wheels, stretch, to_go_m)
    elif racing:
        _race_for_the_line(rider, body, head, stretch, to_go_m)
    else:
        _ride_with_the_group(contest, rider, riders, wheels, stretch)


@kernel
def _holding_w(rider: Rider, stretch: Stretch, urgent: bool) -> float:
    """The most that he spends on keeping a wheel. On a climb a gap costs little, and a surge much."""
    haste = lerp((1.0, tuning.CLIMBING_HASTE), clamp(stretch.grade / tuning.FULL_CLIMB, 0.0, 1.0))
    extra = 0.0 if rider.rung == saddle.SAVE else tuning.HOLDING_INTENSITY[1 if urgent else 0] - 1.0
    return rider.cp_w * (1.0 + haste * extra)


@kernel
def _turn_w(rider: Rider, body: Wheeler, stretch: Stretch) -> float:
    """His power on the front, where he also spends what the wheels will save him."""
    air_n = air_drag(stretch.air_kg_m3, body.drag_area_m2, body.speed_mps + stretch.headwind_mps)
    saved_w = (1.0 - body.turn_draft) * air_n * body.speed_mps / road_tuning.DRIVETRAIN
    return body.effort_w + clamp(saved_w, 0.0, tuning.MOST_SAVED * rider.cp_w)


@kernel
def _ride_with_the_group(
    contest: Contest, rider: Rider, riders: Table[Rider], wheels: Table[Wheeler], stretch: Stretch
) -> None:
    body = wheels[rider.index]
    pacer_is_fast = wheels[body.pacer].legs_w > tuning.HOLDING_INTENSITY[0] * rider.cp_w
    pacer, turn_w, holding_w = (
        wheels[body.pacer],
        _turn_w(rider, body, stretch),
        _holding_w(rider, stretch, pacer_is_fast),
    )
    closing_w = min(holding_w, rider.cp_w * lerp(tuning.CLOSING_INTENSITY, reserve(rider)))
    last_turn = body.rank >= min(body.sharing, body.string_riders) - 1
    body.turn_s = body.turn_s + _LOOK_S if body.rank == 0 else 0.0
    tagging_on = (
        body.rank == body.string_riders - 1 and min(body.room_left_m, body.room_right_m) < tuning.WHEEL_M
    )
    if contest.time_s < body.resting_until_s and (tagging_on or not last_turn):
        _drift_back(body, wheels[body.head], turn_w)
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
def _drift_back(body: Wheeler, pacer: Wheeler, power_w: float) -> None:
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
    if (body.working or body.rank == 1) and (pacer.human or body.working > pacer.working):
        return steady_speed(rider, stretch, 1.0, turn_w) * tuning.STRONG_ENOUGH > pacer.speed_mps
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
    return _is_apart(other, wheel) or (spent and wheel.speed_mps < pacer.speed_mps - tuning.CONTENT_MPS)


@kernel
def _peel_off(rider: Rider, body: Wheeler, head: Wheeler) -> None:
    """He drifts back until the front has gone by, and then rolls in on the wheels."""
    if body.place < tuning.GOOD_PLACE:
        _drift_back(body, head, tuning.ROLLING_IN * rider.cp_w)
    else:
        sit_in(body, tuning.ROLLING_IN * rider.cp_w, rider.cp_w)


@kernel
def must_make_way(rider: Rider, body: Wheeler, leader: Wheeler) -> bool:
    """Whether he is a helper just ahead of his leader, who is the player and has kicked."""
    kicked = leader.human and leader.kicking_s > 0.0 and leader.to_line_m < tuning.MAKES_WAY_FROM_M
    just_ahead = 0.0 < body.distance_m - leader.distance_m < tuning.LOOKS_BACK_M
    return kicked and just_ahead and rider.role >= state.LEAD_OUT


@kernel
def _make_way(rider: Rider, body: Wheeler, leader: Wheeler, stretch: Stretch) -> None:
    """He ends his turn and leaves his leader's line, on the side with more room, without easing."""
    rider.sat_up = True
    swing_off(body, tuning.HARDEST_TURN * rider.cp_w)
    body.takes_the_line, body.lane_m = False, body.aim_m
    aside_m = body.aim_m - leader.aim_m
    if abs(aside_m) < tuning.LANE_M:
        right = aside_m > 0.0 if abs(aside_m) > tuning.ELBOWS_M else body.room_right_m > body.room_left_m
        shift_m = SWINGING_OFF_M if right else -SWINGING_OFF_M
        fits = abs(leader.aim_m + shift_m) < stretch.half_width_m - tuning.EDGE_MARGIN_M
        body.lane_m = leader.aim_m + (shift_m if fits else -shift_m)


@kernel
def _car_ahead(rider: Rider, riders: Table[Rider], wheels: Table[Wheeler]) -> int:
    """The nearest team-mate before him in their train who is still at work and within reach, or NOBODY."""
    mate = rider.car_ahead
    for _ in range(tuning.TRAIN_RIDERS):
        if mate == NOBODY:
            break
        other, ahead_m = riders[mate], wheels[mate].distance_m - rider.distance_m
        if other.handed and not (other.sat_up or wheels[mate].fallen):
            if tuning.LOST_M[0] < ahead_m < tuning.LOST_M[1]:
                return mate
        mate = other.car_ahead
    return NOBODY


@kernel
def _lead_the_train(
    rider: Rider, squad: Squad, wheels: Table[Wheeler], stretch: Stretch, to_go_m: float
) -> None:
    """The first man of a train spends all that he has by the end of his turn, and then peels off."""
    body, leader = wheels[rider.index], wheels[squad.first + squad.leader]
    head, left_m = wheels[body.head], to_go_m - turn_ends_m(rider)
    passed = leader.distance_m > body.distance_m
    if reserve(rider) < tuning.SPENT or (
        left_m < 0.0 and (rider.cars_behind > 1 or passed or leader.sprinting)
    ):
        rider.sat_up = rider.rung == 0
        _peel_off(rider, body, head)
        return
    left_s = max(left_m / max(1.0, body.speed_mps), tuning.LAST_TURN_S)
    hardest_w, spare_j = (
        tuning.HARDEST_TURN * rider.cp_w,
        rider.reserve_j - tuning.SPENT * rider.full_reserve_j,
    )
    own_w = hardest_w if squad.call == state.GO else min(hardest_w, rider.cp_w + spare_j / left_s)
    late = to_go_m < tuning.LEAD_OUT_M[1]
    adrift_m = body.distance_m - leader.distance_m - tuning.WHEEL_M * rider.cars_behind
    if squad.call == state.WAIT or (adrift_m > tuning.LOOKS_BACK_M and squad.call != state.GO):
        if adrift_m > tuning.LOOKS_BACK_M and leader.human and 0 < body.place < leader.place:
            go(body, own_w, head.speed_mps - tuning.DRIFTING_MPS / 2)
        else:
            sit_in(body, _holding_w(rider, stretch, late), rider.cp_w if body.place == 0 else hardest_w)
    elif body.place == 0:
        gapped = body.clear_ahead_m < tuning.CLOSES_WITHIN_M
        go(
            body,
            max(
                own_w,
                _turn_w(rider, body, stretch) * body.working,
                tuning.CLOSING_INTENSITY[1] * rider.cp_w * gapped,
            ),
            NO_LIMIT,
        )
    elif (
        steady_speed(rider, stretch, 1.0, own_w) > head.speed_mps + tuning.CONTENT_MPS
        and stretch.corners_per_m == 0.0
    ):
        go(body, own_w, NO_LIMIT)
    elif body.place > tuning.TRAIN_PLACES[1 if late else 0] and (
        late or reserve(rider) > tuning.MOVE_UP_RESERVE
    ):
        go(
            body,
            hardest_w if late else _holding_w(rider, stretch, False),
            head.speed_mps + lerp(tuning.MOVE_UP_MPS, rider.positioning),
        )
    else:
        sit_in(
            body, _holding_w(rider, stretch, late), hardest_w if late else _holding_w(rider, stretch, False)
        )


@kernel
def _time_to_kick(rider: Rider, body: Wheeler, head: Wheeler, to_go_m: float) -> bool:
    """Whether he starts his sprint. The further he is behind the head, the sooner he must go."""
    early_m = min(tuning.KICK_PER_DEFICIT * (head.distance_m - body.distance_m), tuning.EARLIEST_BY_M)
    lasts_s = tuning.LAST_TURN_S + 2.0 * rider.reserve_j / (rider.sprint_w - rider.cp_w)
    near = to_go_m < min(body.launch_s, lasts_s) * body.speed_mps + early_m
    return near and body.place < tuning.SPRINT_PLACES * (2 if rider.role == state.LEADER else 1)


@kernel
def _race_for_the_line(rider: Rider, body: Wheeler, head: Wheeler, stretch: Stretch, to_go_m: float) -> None:
    left_s = max(to_go_m, 1.0) / max(body.speed_mps, 1.0)
    share, hardest_w = 0.0, tuning.HARDEST_TURN * rider.cp_w
    if rider.role <= state.FREE or body.place < tuning.LEAD_OUT_PLACES:
        pressed = min(body.clear_ahead_m, body.clear_behind_m) < tuning.PRESSED_SHARE * to_go_m
        flat = (
            tuning.SPEND_PRESSED
            if pressed or body.working > (rider.role <= state.FREE)
            else tuning.SPEND_WATCHING
        )
        share = lerp((flat, tuning.SPEND_CLIMBING), clamp(stretch.grade / tuning.FULL_CLIMB, 0.0, 1.0))
    own_w = min(rider.cp_w + share * rider.reserve_j / left_s, hardest_w)
    moves_up = rider.role <= state.ALTERNATE and reserve(rider) > tuning.MOVE_UP_RESERVE
    if body.place == 0 or steady_speed(rider, stretch, 1.0, own_w) > head.speed_mps + tuning.CONTENT_MPS:
        go(body, own_w, NO_LIMIT)
    elif moves_up and body.place > tuning.GOOD_PLACE:
        go(body, hardest_w, head.speed_mps + lerp(tuning.MOVE_UP_MPS, rider.positioning))
    elif body.place < tuning.SPRINT_PLACES:
        sit_in(body, _holding_w(rider, stretch, True), hardest_w)
    else:  # out of it, and in no hurry
        sit_in(body, tuning.ROLLING_IN * rider.cp_w, tuning.ROLLING_IN * rider.cp_w)
