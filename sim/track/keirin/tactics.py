"""What a computer rider decides to do.

He knows his own plan and legs, and sees where the others are and how fast they go. He never reads a rival's
plan, or who the player is, and writes nothing but his own intentions, so nobody can collude.
"""

from sim.bunch import tuning as bunch
from sim.bunch.steering import steer_for
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.lines import best_wheel, out_of_the_race, passing_line, rider_coming_past
from sim.track.keirin.state import LEAD_OUT, MARK, Contest, Rider


@kernel
def think(contest: Contest, rider: Rider, riders: Table[Rider]) -> None:
    """Chooses a computer rider's pace and line, and whether he sprints."""
    to_go_m = contest.distance_m - rider.distance_m
    leader = riders[contest.leader]
    threat = rider_coming_past(rider, riders)
    rider.forcing = False
    if rider.sprinting or _time_to_kick(contest, rider, leader, threat != NOBODY):
        sprint(contest, rider, riders)
    elif out_of_the_race(leader) or (rider.ahead != NOBODY and out_of_the_race(riders[rider.ahead])):
        set_pace(rider, max(leader.speed_mps, tuning.PACER_OFF_MPS), tuning.CHASE_EFFORT)
        rider.line_m = passing_line(contest, rider, riders)
    elif rider.strategy == LEAD_OUT and to_go_m < rider.move_m and leader.index != rider.index:
        set_pace(rider, leader.speed_mps + tuning.MOVE_UP_MPS, tuning.MOVE_UP_EFFORT)
        rider.line_m = passing_line(contest, rider, riders)
    elif threat != NOBODY and _lets_them_past(contest, rider, riders):
        set_pace(rider, rider.speed_mps, 0.0)
    elif leader.index == rider.index and contest.pacer_off:
        _lead(rider, to_go_m, threat != NOBODY)
    else:
        sit_in(contest, rider, riders)
        if rider.strategy == MARK and threat != NOBODY and to_go_m < tuning.BLOCK_FROM_M:
            _block(rider, riders[threat])


@kernel
def press_keys(rider: Rider) -> None:
    """Turns intentions into the commands that a player has."""
    rider.lock = rider.pace_mps > 0.0
    short_of_pace = rider.speed_mps < rider.pace_mps and rider.effort < rider.pace_effort
    rider.push = 1 if rider.sprinting or short_of_pace else 0

    rider.steer = steer_for(rider, rider.line_m, bunch.SKIN_M, rider.forcing)


@kernel
def _time_to_kick(contest: Contest, rider: Rider, leader: Rider, threatened: bool) -> bool:
    deficit_m = leader.distance_m - rider.distance_m
    kick_m = rider.kick_m + tuning.KICK_PER_DEFICIT[rider.strategy] * deficit_m
    if threatened:
        kick_m += tuning.DEFEND_WITHIN_M if deficit_m == 0.0 else tuning.JUMP_EARLY_M * rider.boldness
    return contest.distance_m - rider.distance_m < max(rider.kick_m, min(kick_m, tuning.EARLIEST_KICK_M))


@kernel
def _lets_them_past(contest: Contest, rider: Rider, riders: Table[Rider]) -> bool:
    """Whether he lets a passing train in. Far from the line, only a lead-out or bold rider fights."""
    early = contest.pacer_off and contest.distance_m - rider.distance_m > tuning.YIELD_UNTIL_M
    losing_wheel = rider.ahead == NOBODY or riders[rider.ahead].speed_mps > rider.speed_mps + tuning.YIELD_MPS
    return early and losing_wheel and rider.strategy != LEAD_OUT and rider.boldness < tuning.YIELD_BOLDNESS


@kernel
def sprint(contest: Contest, rider: Rider, riders: Table[Rider]) -> None:
    rider.sprinting = True
    rider.line_m = passing_line(contest, rider, riders)
    rider.forcing = would_force_a_way_out(rider)


@kernel
def would_force_a_way_out(rider: Rider) -> bool:
    boxed_in = rider.ahead_gap_m < tuning.PULL_OUT_M and rider.line_m > rider.offset_m
    return boxed_in and rider.boldness > tuning.FORCING_BOLDNESS


@kernel
def _lead(rider: Rider, to_go_m: float, threatened: bool) -> None:
    """Sets the front rider's pace.

    A lead-out rider winds it up, and anyone else spends as little as he can. Either speeds up when someone
    comes past, to be able to catch his wheel.
    """
    effort, hardest = tuning.WIND_UP_EFFORT
    if rider.strategy == LEAD_OUT:
        effort += (hardest - effort) * clamp(1.0 - (to_go_m - rider.kick_m) / tuning.WIND_UP_M, 0.0, 1.0)
    if threatened:
        effort = max(effort, tuning.LIFT_EFFORT)
    rider.line_m = tuning.LINE_M
    set_pace(rider, rider.speed_mps + 1.0, effort)


@kernel
def sit_in(contest: Contest, rider: Rider, riders: Table[Rider]) -> None:
    """Follows the best wheel, closing the gap to it first if need be."""
    choice = best_wheel(contest, rider, riders)
    set_pace(rider, 0.0, 0.0)
    if choice == NOBODY:
        rider.line_m = tuning.LINE_M
        choice = contest.leader
    else:
        rider.line_m = max(riders[choice].offset_m, contest.lowest_m)
    wheel = riders[choice]
    gap_m = wheel.distance_m - rider.distance_m - bunch.LENGTH_M
    following = rider.ahead_gap_m < bunch.FOLLOW_WITHIN_M
    if not following and gap_m > bunch.FOLLOW_GAP_M:
        closing_mps = min(tuning.CHASE_MPS, bunch.FOLLOW_CLOSING_PER_S * (gap_m - bunch.FOLLOW_GAP_M))
        set_pace(rider, wheel.speed_mps + closing_mps, tuning.CHASE_EFFORT)


@kernel
def _block(rider: Rider, threat: Rider) -> None:
    """Swings up in front of a rider who is coming round the outside."""
    if rider.offset_m < threat.offset_m < rider.line_m + tuning.BLOCK_REACH_M + bunch.WIDTH_M:
        rider.line_m = min(threat.offset_m, rider.line_m + tuning.BLOCK_REACH_M)
        rider.forcing = rider.boldness > tuning.FORCING_BOLDNESS


@kernel
def set_pace(rider: Rider, speed_mps: float, effort: float) -> None:
    rider.pace_mps = speed_mps
    rider.pace_effort = effort
