"""What a computer rider does in the last kilometre, from his own legs and what he can see.

He works out the pace that he could hold in the wind on what he is willing to spend. If the riders ahead go
faster he follows, and if not he goes past. That one rule makes lead-outs, late chases and slow finishes.
"""

from math import sqrt

from sim.bunch import tuning as bunch
from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.bunch.steering import steer_for
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.last_km.state import Finisher
from sim.road.physics import steady_speed
from sim.road.state import Contest, Rider, Stretch


@kernel
def sheltered_depth_m(place: int) -> float:
    """How far behind the head this place must be to have a wheel, in an arrowhead of riders."""
    return tuning.ARROWHEAD_M[0] * sqrt(place) + tuning.ARROWHEAD_M[1] * place


@kernel
def think(
    contest: Contest,
    rider: Rider,
    leader: Rider,
    bodies: Table[Finisher],
    ahead: Table[Slot],
    stretch: Stretch,
) -> None:
    """Chooses a computer rider's pace and line. `leader` is his team's; `ahead` lists those just ahead."""
    body = bodies[rider.index]
    head, to_go_m = bodies[body.head], contest.distance_m - body.distance_m
    helping = rider.role >= state.LEAD_OUT and _near_enough_to_help(body, leader, bodies[leader.index])
    done = body.wind_s > tuning.LAST_TURN_S and to_go_m < tuning.PEEL_OFF_S * body.speed_mps
    body.peeled_off |= (
        helping and body.place < tuning.LEAD_OUT_PLACES and (done or reserve(rider) < tuning.SPENT)
    )
    body.sprinting |= not (helping or body.peeled_off) and _time_to_kick(body, head, to_go_m)
    if body.sprinting:
        wanted_mps = body.speed_mps + tuning.SPRINT_SURGE_MPS
    elif body.peeled_off:
        wanted_mps = body.pace_mps = steady_speed(rider, stretch, 1.0 - body.shelter, rider.cp_w)
        body.willing_w = rider.cp_w
        body.line_m = contest.lowest_m if body.offset_m < 0.0 else contest.highest_m
        return
    else:
        wanted_mps = _choose_pace(rider, body, head, stretch, to_go_m, helping)
        wheel_mps = bodies[body.ahead].speed_mps if body.ahead_gap_m < bunch.FOLLOW_WITHIN_M else 0.0
        body.pace_mps = wanted_mps if abs(wanted_mps - wheel_mps) > tuning.CONTENT_MPS else 0.0
    body.line_m = _best_line(contest, body, bodies, ahead, wanted_mps)


@kernel
def press_keys(rider: Rider, body: Finisher) -> None:
    """Turns intentions into the commands that a player has."""
    body.lock = body.pace_mps > 0.0
    body.push = 0
    if body.sprinting or (body.speed_mps < body.pace_mps and rider.power_w < body.willing_w):
        body.push = 1
    elif body.lock and body.effort > tuning.SOFT_EFFORT:
        too_fast = body.speed_mps > body.pace_mps + tuning.CONTENT_MPS
        body.push = -1 if too_fast or rider.power_w > tuning.OVERSPEND * body.willing_w else 0
    body.steer = steer_for(body, body.line_m, tuning.LINE_SLACK_M, False)


@kernel
def _near_enough_to_help(body: Finisher, leader: Rider, leaders: Finisher) -> bool:
    return (
        leader.handed and leader.status == state.RIDING and leaders.head == body.head and not leaders.fallen
    )


@kernel
def _time_to_kick(body: Finisher, head: Finisher, to_go_m: float) -> bool:
    """Whether he starts his sprint. The further he is behind the head, the sooner he must go."""
    behind_m = head.distance_m - body.distance_m
    if body.place >= tuning.SPRINT_PLACES:
        return False
    early_m = min(tuning.KICK_PER_DEFICIT * behind_m, tuning.EARLIEST_BY_M)
    return to_go_m < body.launch_s * body.speed_mps + early_m


@kernel
def _choose_pace(
    rider: Rider, body: Finisher, head: Finisher, stretch: Stretch, to_go_m: float, helping: bool
) -> float:
    """Sets the most that he will push, and returns the speed that he wants."""
    left_s = max(to_go_m, 1.0) / max(body.speed_mps, 1.0)
    steepness = clamp(stretch.grade / tuning.FULL_CLIMB, 0.0, 1.0)
    contending = rider.role <= state.FREE or body.place < tuning.LEAD_OUT_PLACES
    pressed = min(body.clear_ahead_s, body.clear_behind_s) < tuning.PRESSED_SHARE * left_s
    if helping and body.place < tuning.LEAD_OUT_PLACES:
        share = left_s / max(left_s - tuning.LEAD_OUT_ENDS_S, tuning.LAST_TURN_S)
    elif contending and not helping:
        share = lerp(
            (tuning.SPEND_PRESSED if pressed else tuning.SPEND_WATCHING, tuning.SPEND_CLIMBING), steepness
        )
    else:
        share = 0.0
    own_w = min(rider.cp_w + share * rider.reserve_j / left_s, tuning.HARDEST_TURN * rider.cp_w)
    own_mps = steady_speed(rider, stretch, 1.0, own_w)
    body.willing_w = max(own_w, tuning.CHASING_W * rider.cp_w)
    if body.place == 0:
        return own_mps
    slack_m = head.distance_m - body.distance_m - sheltered_depth_m(body.place)
    follow_mps = head.speed_mps + clamp(
        tuning.CLOSING_PER_S * slack_m, -tuning.CLOSING_MPS, tuning.CLOSING_MPS
    )
    wants_the_front = rider.role <= state.ALTERNATE or (helping and rider.role == state.LEAD_OUT)
    if wants_the_front and body.place > tuning.GOOD_PLACE and reserve(rider) > tuning.MOVE_UP_RESERVE:
        follow_mps = head.speed_mps + lerp(tuning.MOVE_UP_MPS, rider.positioning)
    elif body.place >= tuning.SPRINT_PLACES:  # out of it, and in no hurry
        follow_mps = min(
            follow_mps, steady_speed(rider, stretch, 1.0 - body.shelter, tuning.ROLLING_IN * rider.cp_w)
        )
    return max(own_mps, follow_mps)


@kernel
def _best_line(
    contest: Contest, body: Finisher, bodies: Table[Finisher], ahead: Table[Slot], wanted_mps: float
) -> float:
    """The best of his own line and those beside it: one that allows his speed, with a wheel if possible."""
    best_m, most = body.offset_m, -1e9
    for side in (0, -1, 1):
        line_m, wheel, gap_m = body.offset_m + side * tuning.LINE_M, NOBODY, tuning.LOOK_AHEAD_M
        for slot in ahead:
            other = bodies[slot.body]
            if abs(other.offset_m - line_m) < bunch.WIDTH_M + bunch.SKIN_M / 2:
                wheel, gap_m = other.index, other.distance_m - body.distance_m - bunch.LENGTH_M
                break
        worth = wanted_mps - tuning.CHANGE_COST_MPS * abs(side)
        if wheel != NOBODY and gap_m < tuning.LOOK_AHEAD_M:
            allowed_mps = bodies[wheel].speed_mps + max(0.0, gap_m) / tuning.LOOK_AHEAD_S
            worth -= max(0.0, wanted_mps - allowed_mps)
            if allowed_mps > wanted_mps - tuning.SHELTER_WORTH_MPS:
                worth += tuning.SHELTER_WORTH_MPS * (1.0 - gap_m / tuning.LOOK_AHEAD_M)
                line_m = bodies[wheel].offset_m
        across_m = line_m - body.offset_m
        room_m = body.room_right_m if across_m > 0.0 else body.room_left_m
        reachable = side == 0 or (abs(across_m) <= room_m + bunch.SKIN_M and gap_m > 0.0)
        if worth > most and reachable and contest.lowest_m <= line_m <= contest.highest_m:
            best_m, most = line_m, worth
    return best_m
