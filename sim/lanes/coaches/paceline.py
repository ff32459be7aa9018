"""An even paceline."""

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.lanes.coaches.compiled import Note
from sim.lanes.coaches.moves import follow_team_mate, lead, pace_for, ride_alone
from sim.lanes.rules import MOST_DRAFT
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders

_TURN = 0.025  # the front rider swings off when his energy is this share under the team's mean...
_LEAST_TURN_STEPS = 4.0  # ...and under it by this many steps' riding, since each change wastes some draft
_FANNING_STEPS = 10.0  # from the line, where each goes his own pace
_CHANGES_COST = 0.01
_HELD_UP = 0.75  # of the pace that the front rider could hold alone


def coach_paceline(riders: Table[VisibleRider], notes: Table[Note], orders: Orders) -> None:
    note, total, count = notes[0], 0.0, 0
    for rider in riders[note.first : note.first + note.riders]:
        total += rider.energy * rider.racing
        count += rider.racing
    _choose_the_front(riders, note, total / max(count, 1))
    wheel = NOBODY
    for turn in range(note.riders):
        rider = riders[note.first + (note.front + turn) % note.riders]
        if not rider.racing:
            continue
        if note.distance_m - rider.distance_m < _FANNING_STEPS * note.step_s * rider.speed_mps:
            ride_alone(riders, note, orders, rider)
        elif wheel == NOBODY:
            each = (1.0 - _CHANGES_COST) * total / (1.0 + (1.0 - MOST_DRAFT) * (count - 1))
            swung_off = note.first + (note.front - 1) % note.riders
            lead(riders, note, orders, rider, pace_for(note, rider, each), swung_off if count > 1 else NOBODY)
        else:
            follow_team_mate(riders, note, orders, rider, riders[wheel])
        wheel = rider.index


@kernel
def _choose_the_front(riders: Table[VisibleRider], note: Note, mean: float) -> None:
    """One who drops back slows for the line. If the line were behind him, all would slow to a stop."""
    front, last = riders[note.first + note.front], riders[note.first + (note.front - 1) % note.riders]
    has_rejoined = not last.racing or (last.lane == front.lane and last.distance_m <= front.distance_m)
    if not front.racing or (has_rejoined and _has_done_his_turn(note, front, mean)):
        note.front = (note.front + 1) % note.riders
    elif note.gathered and front.speed_mps < _HELD_UP * pace_for(note, front, front.energy):
        for rider in riders[note.first : note.first + note.riders]:
            if rider.racing and rider.distance_m > riders[note.first + note.front].distance_m:
                note.front = rider.index - note.first


@kernel
def _has_done_his_turn(note: Note, front: VisibleRider, mean: float) -> bool:
    steps_left = (note.distance_m - front.distance_m) / max(front.speed_mps, 1.0) / note.step_s
    return mean - front.energy > mean * max(_TURN, _LEAST_TURN_STEPS / max(steps_left, 1.0))
