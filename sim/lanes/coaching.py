"""The coach's interface: what he sees, what he returns, and what happens if he fails."""

import traceback
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, cast

import numpy as np
from msgspec import Struct

from sim.core.table import Table
from sim.lanes.rules import LaneSetup, Rules
from sim.lanes.state import Seen


class RaceView(NamedTuple):
    """It is read-only, and always shows the present: a coach who wants to remember a figure copies it."""

    rules: Rules
    coaches: tuple[str, ...]  # each team's name
    team: int  # this coach's
    riders: Table[Seen]
    own: tuple[Seen, ...]
    clock: Sequence[float]

    @property
    def time_s(self) -> float:
        return self.clock[0]


class Coach(Protocol):
    def orders(self, race: RaceView) -> Any:
        """An (acceleration, lane change) pair for each of `race.own`, or None to hold speed and lane."""


class Fault(Struct, frozen=True):
    """A coach's first failure in a race, and how many there were."""

    message: str
    line: int | None  # in the coach's own file
    time_s: float
    count: int = 1


def view_for(setup: LaneSetup, team: int, seen: Table[Seen], clock: Any) -> RaceView:
    size, rows = setup.size, cast("Any", seen)
    own_copy = memoryview(rows[team * size : (team + 1) * size].view(np.uint8)).toreadonly()
    riders = cast("Table[Seen]", np.frombuffer(own_copy, rows.dtype))
    own = tuple(riders[team * setup.rules.riders : (team + 1) * setup.rules.riders])
    return RaceView(setup.rules, tuple(setup.team_names), team, riders, own, memoryview(clock).toreadonly())


def fault_of(coach: Coach, error: BaseException | str, time_s: float) -> Fault:
    """An exception is placed at its last line in the coach's file, and nonsense at his `orders`."""
    code = getattr(getattr(coach, "orders", None), "__code__", None)
    line = code.co_firstlineno if code else None
    if isinstance(error, str):
        return Fault(error, line, time_s)
    for frame, number in traceback.walk_tb(error.__traceback__):
        line = number if code and frame.f_code.co_filename == code.co_filename else line
    return Fault(traceback.format_exception_only(error)[-1].strip()[:300], line, time_s)
