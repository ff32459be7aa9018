"""Sitting on other teams, and sprinting."""

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.lanes.coaches.compiled import Note
from sim.lanes.coaches.moves import end_of_the_line, follow, pace_for, pace_on_a_wheel, ride_alone, wheel_of
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders

_SPRINT_AT = 1.2  # times the wheel's speed: about where a surplus buys the most time
_CREDIT = 1.01  # he gambles on a wheel up to this many times the speed that he can afford
_REACH_M = 40.0
# A wheel is worth where it will be, less the trouble of reaching it.
_WORTH_S, _LANE_M, _LOYALTY_M = 60.0, 1.0, 8.0


def coach_wheelsucker(riders: Table[VisibleRider], notes: Table[Note], orders: Orders) -> None:
    note = notes[0]
    for rider in riders[note.first : note.first + note.riders]:
        if rider.racing:
            sit_on_and_sprint(riders, note, orders, rider)


@kernel
def sit_on_and_sprint(riders: Table[VisibleRider], note: Note, orders: Orders, rider: VisibleRider) -> None:
    alone_mps, bit = pace_for(note, rider, rider.energy), 1 << rider.index - note.first
    wheel = NOBODY if note.going & bit else _best_wheel(riders, note, rider, alone_mps)
    if wheel == NOBODY:
        ride_alone(riders, note, orders, rider)
    elif alone_mps > _SPRINT_AT * riders[wheel].speed_mps and rider.distance_m > note.distance_m / 2:
        note.going |= bit
        ride_alone(riders, note, orders, rider)
    else:
        follow(riders, note, orders, rider, riders[wheel], riders[wheel].lane)


@kernel
def _best_wheel(riders: Table[VisibleRider], note: Note, rider: VisibleRider, alone_mps: float) -> int:
    """The end of the fastest line that he can afford, or the wheel that he has if he is already in it."""
    affordable_mps = _CREDIT * pace_on_a_wheel(note, rider, 0.0)
    held, best, most_m = wheel_of(riders, rider), NOBODY, -1e12
    for other in riders:
        ahead_m = other.distance_m - rider.distance_m
        if other.team == rider.team or not other.racing or not -_REACH_M < ahead_m < _REACH_M:
            continue
        ours = held != NOBODY and other.lane == rider.lane and ahead_m > 0.0
        worth_m = _WORTH_S * other.speed_mps - _LANE_M * abs(other.lane - rider.lane) + _LOYALTY_M * ours
        if (ours or alone_mps < other.speed_mps) and other.speed_mps <= affordable_mps and worth_m > most_m:
            best, most_m = held if ours else other.index, worth_m
    return best if best in (NOBODY, held) else end_of_the_line(riders, best, rider.index, rider.index)
