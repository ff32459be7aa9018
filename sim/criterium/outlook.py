"""The race as one rider sees it."""

from typing import NamedTuple

from sim.bunch.body import Slot
from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.criterium import tuning
from sim.criterium.state import Contest, Rider


class Outlook(NamedTuple):
    left_s: float
    lead_s: float  # of the first rider over the bunch
    mate_away: bool  # a team-mate is ahead of the bunch
    driven: float  # the highest effort of those near the head of his string who are following nobody
    attacker: int  # a rival who is jumping clear near him, or NOBODY


@kernel
def look(contest: Contest, rider: Rider, riders: Table[Rider], file: Table[Slot]) -> Outlook:
    bunch, mate_away, driven, attacker = riders[contest.bunch], False, 0.0, NOBODY
    for slot in file:
        other = riders[slot.body]
        ahead_m = other.distance_m - rider.distance_m
        if other.team == rider.team:
            mate_away = mate_away or other.distance_m > bunch.distance_m
        elif abs(ahead_m) < tuning.FOLLOW_WITHIN_M and _is_jumping(other, rider):
            attacker = other.index
        if (
            other.head == rider.head
            and ahead_m > 0.0
            and other.place < tuning.DRIVING_PLACES
            and not other.following
        ):
            driven = max(driven, other.seen_effort)
    lead_s = (riders[file[0].body].distance_m - bunch.distance_m) / tuning.USUAL_MPS
    return Outlook(
        (contest.finish_m - rider.distance_m) / tuning.USUAL_MPS, lead_s, mate_away, driven, attacker
    )


@kernel
def _is_jumping(other: Rider, rider: Rider) -> bool:
    """Whether he is seen to be attacking: out of the saddle, near the front and going faster."""
    return (
        other.standing > 0.5
        and not other.following
        and other.place < tuning.JUMPING_PLACES
        and other.seen_effort > tuning.CHASE_EFFORT[1]
        and other.speed_mps > rider.speed_mps + tuning.JUMPING_MPS
    )
