"""What a rider can see and feel when he looks round. It is all that his judgement has to go on."""

from typing import NamedTuple

from sim.bunch import tuning as bunch
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.lines import has_a_passenger
from sim.track.keirin.state import LEAD_OUT, MARK, SWEEP, WHEEL, Contest, Rider
from sim.track.tuning import BEGINNER_BOW, TRAINED_BOW


class Sight(NamedTuple):
    """Each is scaled to about 1, so that their weights can be compared."""

    always: float
    to_go: float  # 0 at 300 m from the line, and 1 more for each 200 m before that
    place: float  # 0 in front, and 1 behind five riders
    behind: float  # the leader, in tens of metres
    leading: float
    losing: float  # m/s slower than the leader
    sheltered: float  # 1 right on a wheel
    towing: float  # someone is on his wheel
    boxed: float  # behind a wheel, with a rider outside him
    passed: float  # m/s by which someone is coming past him
    attacked: float  # the same, while he leads
    launched: float  # someone near him is sprinting
    fast: float  # 0 at 16 m/s, and 1 more for each 2 m/s
    tired: float
    trained: float  # from -1 for a beginner to 1 for the best
    bold: float
    short_lap: float  # 0 on a 400 m track, and 1 on a 250 m one
    lead_out: float  # this and the next three: 1 for the plan that he came with
    sweep: float
    wheel: float
    mark: float


@kernel
def look_round(contest: Contest, rider: Rider, riders: Table[Rider], threat: int) -> Sight:
    """`threat` is the rider who is coming past him, or NOBODY."""
    leader, ahead, launched = riders[contest.leader], 0, False
    for other in riders:
        if other.index != rider.index and not (other.fallen or other.motorised):
            gap_m = other.distance_m - rider.distance_m
            ahead += gap_m > 0.0
            near = -tuning.THREAT_WITHIN_M < gap_m < tuning.WHEEL_SEARCH_M
            launched = launched or (near and other.effort >= tuning.KICK_EFFORT)
    passed = 0.0 if threat == NOBODY else min(2.0, riders[threat].speed_mps - rider.speed_mps)
    return Sight(
        1.0,
        min(2.5, (contest.distance_m - rider.distance_m - 300.0) / 200.0),
        ahead / 5.0,
        min(3.0, (leader.distance_m - rider.distance_m) / 10.0),
        1.0 * (ahead == 0),
        clamp(leader.speed_mps - rider.speed_mps, -2.0, 2.0),
        rider.shelter / bunch.MOST_SHELTER,
        1.0 * has_a_passenger(rider, riders),
        1.0 * (rider.ahead_gap_m < bunch.LENGTH_M and rider.room_right_m < bunch.WIDTH_M),
        passed,
        passed * (ahead == 0),
        1.0 * launched,
        clamp((rider.speed_mps - 16.0) / 2.0, -2.0, 2.0),
        rider.force_fatigue / 0.15,
        2.0 * (rider.bow - BEGINNER_BOW) / (TRAINED_BOW - BEGINNER_BOW) - 1.0,
        (rider.boldness - 0.4) / 0.3,
        clamp((400.0 - contest.lap_m) / 150.0, -0.5, 1.2),
        1.0 * (rider.strategy == LEAD_OUT),
        1.0 * (rider.strategy == SWEEP),
        1.0 * (rider.strategy == WHEEL),
        1.0 * (rider.strategy == MARK),
    )
