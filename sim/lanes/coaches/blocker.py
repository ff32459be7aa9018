"""The blocker: a coach whose helpers get in the leading rival's way."""

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.lanes.coaches.compiled import Note
from sim.lanes.coaches.moves import is_open, make_for, pace_for
from sim.lanes.coaches.wheelsucker import sit_on_and_sprint
from sim.lanes.rules import BICYCLE_M
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders

_FROM_SHARE = 0.6  # of the distance. Until then they all sit on, and so arrive with energy to burn.
_SLOWEST = 0.7  # of the pace that their own leader could hold
_AHEAD_M = 4.0
_CHASING_PER_S, _CHASING_MPS = 0.4, 3.5


def coach_blocker(riders: Table[VisibleRider], notes: Table[Note], orders: Orders) -> None:
    """Spreads the helpers over the leading rival's lane and the two beside it, to leave no way round."""
    note = notes[0]
    leader, victim, post = riders[note.first + note.riders - 1], NOBODY, 0
    for other in riders:
        if (
            other.racing
            and other.team != leader.team
            and (victim == NOBODY or other.distance_m > riders[victim].distance_m)
        ):
            victim = other.index
    for rider in riders[note.first : note.first + note.riders]:
        if not rider.racing:
            continue
        if (
            rider.index == leader.index
            or not leader.racing
            or victim == NOBODY
            or rider.distance_m < _FROM_SHARE * note.distance_m
        ):
            sit_on_and_sprint(riders, note, orders, rider)
        else:
            slowest_mps = _SLOWEST * pace_for(note, leader, leader.energy)
            _block(riders, note, orders, rider, riders[victim], (0, -1, 1)[post % 3], slowest_mps)
            post += 1


@kernel
def _block(
    riders: Table[VisibleRider],
    note: Note,
    orders: Orders,
    rider: VisibleRider,
    victim: VisibleRider,
    aside: int,
    slowest_mps: float,
) -> None:
    ahead_m, own = rider.distance_m - victim.distance_m, rider.index - note.first
    lane = min(note.lanes, max(1, victim.lane + aside))
    if ahead_m < BICYCLE_M:
        gain_mps = clamp(_CHASING_PER_S * (_AHEAD_M + BICYCLE_M - ahead_m), 0.0, _CHASING_MPS)
        make_for(riders, note, orders, rider, rider.lane, victim.speed_mps + gain_mps, NOBODY)
        return
    side = 0 if lane == rider.lane else 1 if lane > rider.lane else -1
    braking = abs(victim.lane - rider.lane) <= 1 or ahead_m > _AHEAD_M + BICYCLE_M
    speed_mps = max(slowest_mps, victim.speed_mps - (1.0 if braking else 0.0))
    orders[own, 0] = (speed_mps - rider.speed_mps) / note.step_s
    orders[own, 1] = side if side != 0 and is_open(riders, note, rider, side) else 0
