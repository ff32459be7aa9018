"""A train that learns, from race to race, who gives shelter and who only takes it."""

from collections import Counter

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.lanes.coaches.compiled import CompiledCoach, Note
from sim.lanes.coaches.moves import end_of_the_line, follow, is_open, wheel_of
from sim.lanes.coaches.train import drive, follow_in_line, front_of, launch, train_pace
from sim.lanes.coaching import RaceView
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders

_SUSPECT_OVER = 0.3  # of a race: a team that has taken this much more than it gave is a freeloader
_TURN_SHARE = 0.5  # of a race: the most that it will owe a team before it takes the front
_JOIN_WITHIN_M, _JOIN_MPS = 25.0, 0.25
_ON_OUR_WHEEL_M = 3.9  # too near for another rider to fit between


class Diplomat(CompiledCoach):
    """The diplomat coach. It trusts a new team, and acts in later races on what it learns in each."""

    def __init__(self) -> None:
        super().__init__(coach_diplomat)
        self.owed: Counter[str] = Counter()  # seconds of shelter that each team owes it

    def start(self, race: RaceView) -> None:
        super().start(race)
        for name, note in zip(race.coaches, self.notes, strict=True):
            note.suspect = self.owed[name] > _SUSPECT_OVER * race.rules.solo_s

    def finish(self, race: RaceView) -> None:
        for name, note in zip(race.coaches, self.notes, strict=True):
            self.owed[name] += round(note.took_s - note.gave_s)


def coach_diplomat(riders: Table[VisibleRider], notes: Table[Note], orders: Orders) -> None:
    note = notes[0]
    front = front_of(riders, note)
    if front == NOBODY:
        return
    freeloader_behind = _tally_shelter(riders, notes, riders[front].team)
    if launch(riders, note, orders):
        return
    ally = _ally(riders, notes, riders[front])
    if ally != NOBODY and note.gathered:
        follow(riders, note, orders, riders[front], riders[ally], riders[ally].lane)
    else:
        drive(riders, note, orders, riders[front])
        if freeloader_behind and note.gathered:
            _weave(riders, note, orders, front)
    follow_in_line(riders, note, orders, front)


@kernel
def _tally_shelter(riders: Table[VisibleRider], notes: Table[Note], team: int) -> bool:
    """Adds this step to the shelter given and taken. Returns whether a freeloader is close behind."""
    note, freeloader_behind = notes[0], False
    for own in riders[note.first : note.first + note.riders]:
        if not own.racing:
            continue
        wheel = wheel_of(riders, own)
        if wheel != NOBODY and riders[wheel].team != team:
            notes[riders[wheel].team].gave_s += note.step_s
        for other in riders:
            if (
                other.team != team
                and other.racing
                and 0.0 < own.distance_m - other.distance_m < _ON_OUR_WHEEL_M
            ):
                notes[other.team].took_s += note.step_s * (other.lane == own.lane)
                freeloader_behind |= notes[other.team].suspect and abs(other.lane - own.lane) <= 1
    return freeloader_behind


@kernel
def _ally(riders: Table[VisibleRider], notes: Table[Note], front: VisibleRider) -> int:
    """A wheel to join: the end of a nearby line at its pace, whose team is not suspect or owed much."""
    note = notes[0]
    pace_mps = train_pace(riders, note)
    turn_s = _TURN_SHARE * note.distance_m / max(pace_mps, 1.0)
    for other in riders:
        their_note, near = notes[other.team], abs(other.distance_m - front.distance_m) < _JOIN_WITHIN_M
        if other.team != front.team and other.racing and near and abs(other.speed_mps - pace_mps) < _JOIN_MPS:
            if (
                not their_note.suspect
                and their_note.gave_s - their_note.took_s < turn_s
                and wheel_of(riders, other) == NOBODY
            ):
                if other.distance_m > front.distance_m:
                    return end_of_the_line(riders, other.index, note.first, note.first + note.riders - 1)
    return NOBODY


@kernel
def _weave(riders: Table[VisibleRider], note: Note, orders: Orders, front: int) -> None:
    """Moves the whole train one lane. A follower sees it a step late, and so is always in the wind."""
    side = 1 if note.weaving % 2 else -1
    for rider in riders[front : note.first + note.riders]:
        if rider.racing and not (rider.lane == riders[front].lane and is_open(riders, note, rider, side)):
            note.weaving += 1
            return
    if orders[front - note.first, 1] == 0.0:
        orders[front - note.first, 1] = side
        note.weaving += 1
