"""What a computer rider decides to do.

He knows his own plan and legs, and sees where the others are and how fast they go. He never reads a rival's
plan, or who the player is, and writes nothing but his own intentions. Riders work together only by a pact.
"""

from sim.bunch import tuning as bunch
from sim.bunch.steering import steer_for
from sim.bunch.throw import with_a_throw
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.judgement import Urges, Weights, weigh
from sim.track.keirin.lines import (
    best_wheel,
    out_of_the_race,
    passing_line,
    rider_coming_past,
)
from sim.track.keirin.sight import look_round
from sim.track.keirin.state import Contest, Rider


@kernel
def think(contest: Contest, rider: Rider, riders: Table[Rider], weights: Weights) -> None:
    """Chooses a computer rider's pace and line, and whether he sprints."""
    to_go_m = contest.distance_m - rider.distance_m
    leader = riders[contest.leader]
    threat = rider_coming_past(rider, riders)
    urges = weigh(weights, look_round(contest, rider, riders, threat))
    rider.forcing = False
    rider.looking = not rider.sprinting and -tuning.LOOKING_URGE < urges.kick <= 0.0
    rider.wheel_worth_s = _within(tuning.WHEEL_WORTH_S, urges.switch)
    _choose_his_line(contest, rider, max(contest.lowest_m, _within(tuning.HOME_LINE_M, urges.line)))
    kicks = (urges.kick > 0.0 and to_go_m < tuning.EARLIEST_KICK_M) or to_go_m < tuning.LATEST_KICK_M
    if rider.sprinting or kicks:
        sprint(contest, rider, riders)
    elif out_of_the_race(leader) or (rider.ahead != NOBODY and out_of_the_race(riders[rider.ahead])):
        set_pace(rider, max(leader.speed_mps, tuning.PACER_OFF_MPS), tuning.CHASE_EFFORT)
        rider.line_m = passing_line(contest, rider, riders)
    elif urges.move_up > 0.0 and leader.index != rider.index and contest.pacer_off:
        set_pace(rider, leader.speed_mps + _within(tuning.MOVE_UP_MPS, urges.hurry), tuning.MOVE_UP_EFFORT)
        rider.line_m = passing_line(contest, rider, riders)
    elif urges.give_way > 0.0 and threat != NOBODY and _has_no_wheel_to_keep(contest, rider, riders):
        set_pace(rider, rider.speed_mps, 0.0)
    else:
        _hold_his_place(contest, rider, riders, urges)
        if urges.block > 0.0 and threat != NOBODY and contest.pacer_off:
            block(rider, riders[threat])


@kernel
def press_keys(rider: Rider, line_m: float) -> None:
    """Turns intentions into the commands that a player has. He throws his bicycle at `line_m`."""
    rider.lock = rider.pace_mps > 0.0
    short_of_pace = rider.speed_mps < rider.pace_mps and rider.effort < rider.pace_effort
    to_line_m = line_m - rider.distance_m
    if rider.sprinting:
        rider.push = with_a_throw(1, to_line_m, rider.speed_mps, rider.throw_early_s)
    elif not 0.0 < to_line_m < bunch.THROW_WITHIN_M + 1.0:  # near the line, a tap would throw
        rider.push = 1 if short_of_pace else 0
    rider.steer = steer_for(rider, rider.line_m, bunch.SKIN_M, rider.forcing)


@kernel
def _within(scale: tuple[float, float, float], urge: float) -> float:
    """Turns an urge into an amount. `scale` is the least, the amount at an urge of 0, and the most."""
    least, usual, most = scale
    return clamp(usual + urge * (most - least) / 4.0, least, most)


@kernel
def _choose_his_line(contest: Contest, rider: Rider, wanted_m: float) -> None:
    """He changes his line seldom, by enough to matter, and never near the finish, so he does not weave."""
    settled = contest.pacer_off and contest.time_s > rider.shifted_s + tuning.SHIFT_EVERY_S
    allowed = settled and contest.distance_m - rider.distance_m > tuning.SHIFT_UNTIL_M
    if allowed and abs(wanted_m - rider.home_m) > tuning.LEAST_SHIFT_M:
        rider.home_m, rider.shifted_s = wanted_m, contest.time_s


@kernel
def _has_no_wheel_to_keep(contest: Contest, rider: Rider, riders: Table[Rider]) -> bool:
    going_away = rider.ahead == NOBODY or riders[rider.ahead].speed_mps > rider.speed_mps + tuning.YIELD_MPS
    return contest.pacer_off and going_away


@kernel
def _hold_his_place(contest: Contest, rider: Rider, riders: Table[Rider], urges: Urges) -> None:
    if contest.leader == rider.index and contest.pacer_off:
        rider.line_m = rider.home_m
        set_pace(rider, rider.speed_mps + 1.0, _within(tuning.LEADERS_EFFORT, urges.tempo))
    else:
        sit_in(contest, rider, riders)
        dares = rider.boldness > tuning.FIGHTING_BOLDNESS
        rider.forcing = dares and urges.fight > 0.0 and rider.shelter < tuning.SHELTERED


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
        set_pace(rider, chasing_mps(wheel, gap_m), tuning.CHASE_EFFORT)


@kernel
def chasing_mps(wheel: Rider, gap_m: float) -> float:
    """The speed at which he closes on a wheel that is out of reach."""
    return wheel.speed_mps + min(tuning.CHASE_MPS, bunch.FOLLOW_CLOSING_PER_S * (gap_m - bunch.FOLLOW_GAP_M))


@kernel
def block(rider: Rider, threat: Rider) -> None:
    """Swings up in front of a rider who is coming round the outside."""
    if rider.offset_m < threat.offset_m < rider.line_m + tuning.BLOCK_REACH_M + bunch.WIDTH_M:
        rider.line_m = min(threat.offset_m, rider.line_m + tuning.BLOCK_REACH_M)
        rider.forcing = rider.boldness > tuning.FORCING_BOLDNESS


@kernel
def set_pace(rider: Rider, speed_mps: float, effort: float) -> None:
    rider.pace_mps = speed_mps
    rider.pace_effort = effort
