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


def coach_paceline(riders: Table[VisibleRider], notes: Table[Note], orders: Orders) -> None:
    note, total, count = notes[0], 0.0, 0
    for rider in riders[note.first : note.first + note.riders]:
        total += rider.energy * rider.racing
        count += rider.racing
    front = riders[note.first + note.front]
    if not front.racing or _has_done_his_turn(note, front, total / max(count, 1)):
        note.front = (note.front + 1) % note.riders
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
def _has_done_his_turn(note: Note, front: VisibleRider, mean: float) -> bool:
    steps_left = (note.distance_m - front.distance_m) / max(front.speed_mps, 1.0) / note.step_s
    return mean - front.energy > mean * max(_TURN, _LEAST_TURN_STEPS / max(steps_left, 1.0))
