"""A lead-out train, wheel by wheel: its first man takes it to the front, spends himself and peels off."""

from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.bunch.peloton.moves import go, sit_in, swing_off, take_wheel
from sim.bunch.peloton.state import NO_LIMIT, OPEN_M
from sim.bunch.peloton.tuning import ASIDE_COST, ELBOW_ROOM_M, SWINGING_OFF_M
from sim.bunch.tuning import WIDTH_M
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import lerp, towards
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.physics import steady_speed
from sim.road.state import Rider, Squad, Stretch
from sim.road.trains import turn_ends_m
from sim.road.wheels.state import Wheeler
from sim.road.wheels.with_the_group import drift_back, front_w, most_holding_w


@kernel
def car_ahead(rider: Rider, riders: Table[Rider], wheels: Table[Wheeler]) -> int:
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
def keep_to(body: Wheeler, other: Wheeler, holding_w: float) -> None:
    """Follows one rider. If a stranger has slipped in between, he saves the fight until near the line."""
    behind_m = other.distance_m - body.distance_m
    stranger = body.wheel != NOBODY and body.ahead_gap_m < behind_m - tuning.WHEEL_M
    if stranger and behind_m < tuning.IN_TOW_M and body.to_line_m > tuning.LEAVES_TRAIN_M:
        sit_in(body, holding_w, holding_w)
    else:
        take_wheel(body, other, holding_w, tuning.HURRY * body.speed_mps)


@kernel
def _clearest_lane_m(body: Wheeler, wheels: Table[Wheeler], ahead: Table[Slot], stretch: Stretch) -> float:
    """The lane in which he could go furthest, allowing for the way across to it."""
    best_m, most = body.aim_m, -OPEN_M
    for lane in range(-stretch.lanes_aside, stretch.lanes_aside + 1):
        lane_m, run_m = lane * tuning.LANE_M, tuning.CLEAR_RUN_M
        for rank in range(len(ahead) - 1, -1, -1):
            other = wheels[ahead[rank].body]
            ahead_m = other.distance_m - body.distance_m
            if ahead_m > run_m or abs(other.offset_m - lane_m) < WIDTH_M + ELBOW_ROOM_M:
                run_m = min(run_m, ahead_m)
                break
        worth = run_m - ASIDE_COST * abs(lane_m - body.aim_m)
        if worth > most:
            best_m, most = lane_m, worth
    return best_m


@kernel
def lead_the_train(
    rider: Rider, squad: Squad, wheels: Table[Wheeler], ahead: Table[Slot], stretch: Stretch, to_go_m: float
) -> None:
    """The first man of a train spends all that he has by the end of his turn, and then peels off."""
    body, leader = wheels[rider.index], wheels[squad.first + squad.leader]
    head, left_m = wheels[body.head], to_go_m - turn_ends_m(rider)
    passed = leader.distance_m > body.distance_m
    if reserve(rider) < tuning.SPENT or (
        left_m < 0.0 and (rider.cars_behind > 1 or passed or leader.sprinting)
    ):
        rider.sat_up = rider.rung == 0
        peel_off(rider, body, head, stretch)
        return
    left_s = max(left_m / max(1.0, body.speed_mps), tuning.LAST_TURN_S)
    hardest_w = tuning.HARDEST_LEAD_OUT * rider.cp_w
    spare_j = rider.reserve_j - tuning.SPENT * rider.full_reserve_j
    own_w = hardest_w if squad.call == state.GO else min(hardest_w, rider.cp_w + spare_j / left_s)
    holding_w = most_holding_w(rider, stretch, True)
    adrift_m = body.distance_m - leader.distance_m - tuning.WHEEL_M * rider.cars_behind
    towing_mps = leader.speed_mps + tuning.TOWING_MPS * max(0.0, 1.0 - adrift_m / tuning.LOOKS_BACK_M)
    faster = steady_speed(rider, stretch, 1.0, own_w) > head.speed_mps + tuning.CONTENT_MPS
    if adrift_m > tuning.LOOKS_BACK_M and 0 < body.place < leader.place:
        go(body, own_w, leader.speed_mps - tuning.DRIFTING_MPS / 2)
    elif adrift_m > tuning.LOOKS_BACK_M or squad.call == state.WAIT:
        sit_in(body, holding_w, rider.cp_w if body.place == 0 else hardest_w)
    elif body.place == 0:
        gapped = body.clear_ahead_m < tuning.CLOSES_WITHIN_M
        go(body, hardest_w if gapped else max(own_w, front_w(rider, body, stretch) * body.working), NO_LIMIT)
    elif faster and stretch.corners_per_m == 0.0:
        go(body, own_w, towing_mps)
        _move_up_the_side(body, wheels, ahead, stretch)
    elif squad.call == state.GO or _is_too_far_back(rider, head, to_go_m):
        go(body, holding_w, min(towing_mps, head.speed_mps + lerp(tuning.MOVE_UP_MPS, rider.positioning)))
        _move_up_the_side(body, wheels, ahead, stretch)
    else:
        sit_in(body, holding_w, holding_w)


@kernel
def _is_too_far_back(rider: Rider, head: Wheeler, to_go_m: float) -> bool:
    """A train wants the front once its men could hold it to the launch. Until then, a long one keeps near."""
    if to_go_m < tuning.LAUNCH_M + tuning.HOLDS_THE_FRONT_M * rider.cars_behind:
        return True
    behind_m = head.distance_m - rider.distance_m
    return rider.cars_behind > 1 and behind_m > tuning.KEEPS_WITHIN_M / rider.cars_behind


@kernel
def _move_up_the_side(body: Wheeler, wheels: Table[Wheeler], ahead: Table[Slot], stretch: Stretch) -> None:
    """He makes for open road, gently enough to be followed. Darting through gaps would shed his train."""
    body.moving_up = True
    if body.on_a_straight:
        lane_m = _clearest_lane_m(body, wheels, ahead, stretch)
        body.takes_the_line, body.lane_m = False, towards(body.aim_m, lane_m, tuning.EDGING_M)


@kernel
def peel_off(rider: Rider, body: Wheeler, head: Wheeler, stretch: Stretch) -> None:
    """He makes for the edge of the road, drifts back there until the sprinters are by, and then rolls in."""
    if body.place >= tuning.SPRINT_PLACES:
        sit_in(body, tuning.ROLLING_IN * rider.cp_w, rider.cp_w)
        return
    edge_m = (stretch.half_width_m - tuning.EDGE_MARGIN_M) * (1.0 if body.aim_m > head.aim_m else -1.0)
    drift_back(body, head, tuning.ROLLING_IN * rider.cp_w)
    body.lane_m = towards(body.aim_m, edge_m, tuning.EDGING_M)
    if abs(body.offset_m - edge_m) > tuning.LANE_M:
        body.pace_mps = head.speed_mps - tuning.CONTENT_MPS


@kernel
def must_make_way(rider: Rider, body: Wheeler, leader: Wheeler) -> bool:
    """Whether he is a helper just ahead of his leader, who is the player and has kicked."""
    kicked = leader.human and leader.kicking_s > 0.0 and leader.to_line_m < tuning.MAKES_WAY_FROM_M
    just_ahead = 0.0 < body.distance_m - leader.distance_m < tuning.LOOKS_BACK_M
    return kicked and just_ahead and rider.role >= state.LEAD_OUT


@kernel
def make_way(rider: Rider, body: Wheeler, leader: Wheeler, stretch: Stretch) -> None:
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
