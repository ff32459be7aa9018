"""What a computer rider does about a pact: one rider leads out, and the other guards his wheel.

He knows who his partner is, and sees of him only what he sees of anyone. He keeps his word until what he
could gain by breaking it outweighs his loyalty, and from then on he races for himself.
"""

from sim.bunch import tuning as bunch
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.judgement import Weights
from sim.track.keirin.lines import out_of_the_race, passing_line, rider_coming_past
from sim.track.keirin.state import LEADS, NO_PACT, WHEEL, Contest, Rider
from sim.track.keirin.tactics import block, chasing_mps, set_pace, sit_in, sprint, think


@kernel
def decide(contest: Contest, rider: Rider, riders: Table[Rider], weights: Weights) -> None:
    """Chooses a computer rider's pace and line: by his pact while it holds, or else by his own judgement."""
    if rider.role != NO_PACT and not rider.released:
        rider.forcing = rider.looking = False
        if rider.role == LEADS:
            _lead_out(contest, rider, riders, riders[rider.partner])
        else:
            _follow(contest, rider, riders, riders[rider.partner])
    if rider.role == NO_PACT or rider.released:
        think(contest, rider, riders, weights)


@kernel
def _lead_out(contest: Contest, rider: Rider, riders: Table[Rider], partner: Rider) -> None:
    to_go_m = contest.distance_m - rider.distance_m
    front, threat = riders[contest.leader], rider_coming_past(rider, riders)
    swamped = threat != NOBODY and threat != partner.index and to_go_m < tuning.PACT_DEFEND_M
    if partner.fallen or partner.distance_m > rider.distance_m + bunch.LENGTH_M:
        rider.released = True
    elif rider.sprinting or to_go_m < tuning.PACT_DRIVE_M or (swamped and front.index == rider.index):
        sprint(contest, rider, riders)
    elif not contest.pacer_off or (to_go_m > tuning.PACT_MOVE_UP_M and front.index != rider.index):
        sit_in(contest, rider, riders)
    elif to_go_m < tuning.PACT_MOVE_UP_M and _temptation_to_sit(rider, front) > rider.loyalty:
        rider.released, rider.strategy = True, WHEEL
    elif front.index == rider.index:
        rider.line_m = rider.home_m
        set_pace(rider, rider.speed_mps + 1.0, tuning.LEADERS_EFFORT[1])
    else:
        set_pace(rider, front.speed_mps + tuning.MOVE_UP_MPS[1], tuning.MOVE_UP_EFFORT)
        rider.line_m = passing_line(contest, rider, riders)


@kernel
def _temptation_to_sit(rider: Rider, front: Rider) -> float:
    """A leader is tempted by a good wheel near the front, and by tired legs."""
    near = front.distance_m - rider.distance_m < tuning.PACT_NEAR_M
    comfort = near * rider.shelter / bunch.MOST_SHELTER
    return tuning.TEMPTED_BY_A_WHEEL * comfort + tuning.TEMPTED_BY_FATIGUE * rider.force_fatigue


@kernel
def _follow(contest: Contest, rider: Rider, riders: Table[Rider], partner: Rider) -> None:
    to_go_m = contest.distance_m - rider.distance_m
    gap_m = partner.distance_m - rider.distance_m - bunch.LENGTH_M
    threat = rider_coming_past(rider, riders)
    driving = to_go_m < tuning.PACT_DRIVE_M
    let_down = to_go_m < tuning.PACT_PATIENCE_M and partner.push <= 0
    if out_of_the_race(partner) or let_down or (driving and gap_m > tuning.WHEEL_SEARCH_M):
        rider.released = True
    elif to_go_m < tuning.PACT_FREE_M or (
        driving and _temptation_to_jump(contest, rider, riders, threat) > rider.loyalty
    ):
        rider.released = rider.sprinting = True
    else:
        rider.line_m = max(partner.offset_m, contest.lowest_m)
        set_pace(rider, 0.0, 0.0)
        if rider.ahead != partner.index or gap_m > bunch.FOLLOW_WITHIN_M:
            set_pace(rider, max(bunch.SLOWEST_MPS, chasing_mps(partner, gap_m)), 1.0)
        elif driving and threat != NOBODY:
            block(rider, riders[threat])


@kernel
def _temptation_to_jump(contest: Contest, rider: Rider, riders: Table[Rider], threat: int) -> float:
    """A follower is tempted by the nearing line, a rider coming past, and a race going away in front."""
    led_m = tuning.PACT_DRIVE_M - (contest.distance_m - rider.distance_m)
    passed_mps = 0.0 if threat == NOBODY else min(2.0, riders[threat].speed_mps - rider.speed_mps)
    behind_m = min(tuning.WHEEL_SEARCH_M, riders[contest.leader].distance_m - rider.distance_m)
    danger = tuning.TEMPTED_BY_A_PASS * passed_mps + tuning.TEMPTED_BY_A_GAP * behind_m
    return danger + tuning.TEMPTED_BY_THE_LINE * led_m
