"""A train that spends its riders, one after another, for the last of them."""

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.lanes.coaches.compiled import Note
from sim.lanes.coaches.moves import follow, follow_team_mate, lead, pace_for, pace_on_a_wheel, ride_alone
from sim.lanes.rules import BICYCLE_M, MOST_DRAFT
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders

_LOOSE_M = 8.0  # a train this much longer than it should be eases up for its leader...
_WAITING = 0.92  # ...to this share of its pace
_SPRINT_M = 15.0  # the leader is left the energy for this much wind, to finish the job himself
_BREAKS_AT = 1.15  # of a train that is held up: a rider who could go this many times faster leaves it


def coach_train(riders: Table[VisibleRider], notes: Table[Note], orders: Orders) -> None:
    front = front_of(riders, notes[0])
    if front != NOBODY and not launch(riders, notes[0], orders):
        drive(riders, notes[0], orders, riders[front])
        follow_in_line(riders, notes[0], orders, front)


@kernel
def front_of(riders: Table[VisibleRider], note: Note) -> int:
    for rider in riders[note.first : note.first + note.riders]:
        if rider.racing:
            return rider.index
    return NOBODY


@kernel
def last_of(riders: Table[VisibleRider], note: Note) -> int:
    last = note.first + note.riders - 1
    while last > note.first and not riders[last].racing:
        last -= 1
    return last


@kernel
def train_pace(riders: Table[VisibleRider], note: Note) -> float:
    """The pace that the train can hold to the line, if each leads with what the draft has left him."""
    in_the_wind = 0.0
    for rider in riders[note.first : note.first + note.riders]:
        if rider.racing:
            in_the_wind += max(0.0, rider.energy - (1.0 - MOST_DRAFT) * in_the_wind)
    leader = riders[last_of(riders, note)]
    return min(pace_for(note, leader, in_the_wind), pace_on_a_wheel(note, leader, _SPRINT_M))


@kernel
def launch(riders: Table[VisibleRider], note: Note, orders: Orders) -> bool:
    """Sends the leader on alone once the train is no faster than he would be. Returns whether he has gone."""
    leader = riders[last_of(riders, note)]
    if note.gathered and pace_for(note, leader, leader.energy) >= train_pace(riders, note):
        note.going = 1
    if note.going:
        ride_alone(riders, note, orders, leader)
        wheel = leader.index
        for index in range(leader.index - 1, note.first - 1, -1):
            if riders[index].racing:
                follow(riders, note, orders, riders[index], riders[wheel], riders[wheel].lane)
                wheel = index
    return note.going != 0


@kernel
def drive(riders: Table[VisibleRider], note: Note, orders: Orders, front: VisibleRider) -> None:
    """Orders the front rider to ride at the train's pace, easing if the train has stretched."""
    leader, speed_mps = riders[last_of(riders, note)], train_pace(riders, note)
    if front.distance_m - leader.distance_m > BICYCLE_M * (leader.index - front.index) + _LOOSE_M:
        speed_mps *= _WAITING
    lead(riders, note, orders, front, speed_mps, NOBODY)


@kernel
def follow_in_line(riders: Table[VisibleRider], note: Note, orders: Orders, front: int) -> None:
    """Orders the others to follow in line. If the train is held up, a rider who can go faster leaves it."""
    wheel, held_up = front, _BREAKS_AT * riders[front].speed_mps < train_pace(riders, note)
    for rider in riders[front + 1 : note.first + note.riders]:
        if not rider.racing:
            continue
        if (
            note.gathered
            and pace_for(note, rider, rider.energy) > _BREAKS_AT * riders[front].speed_mps
            and held_up
        ):
            ride_alone(riders, note, orders, rider)
        else:
            follow_team_mate(riders, note, orders, rider, riders[wheel])
            wheel = rider.index
