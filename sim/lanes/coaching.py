"""The coach's interface: what he sees, what he returns, and what happens if he fails."""

import re
import reprlib
import traceback
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, cast

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from sim.core.checks import is_plain_text
from sim.core.table import Table, as_array
from sim.lanes.rules import Rules
from sim.lanes.state import VisibleRider

PATH_LEFT_OUT = "(a path)"
# Not a slash that stands alone, as in "unsupported operand type(s) for /: ...", nor one in "m/s" or "km/h"
_SLASH_IN_A_PATH = re.compile(r"[/\\](?![/=:]*(\s|$)|(?<=m/)[sh]\b(?![/\\]))")
LONGEST_MESSAGE = 300


class RaceView(NamedTuple):
    """What a coach sees. It is read-only and always current, so a coach copies what he wants to remember."""

    rules: Rules
    coaches: tuple[str, ...]  # each team's name
    team: int  # this coach's
    riders: Table[VisibleRider]
    own: tuple[VisibleRider, ...]
    clock: Sequence[float]

    @property
    def time_s(self) -> float:
        return self.clock[0]


class Coach(Protocol):
    def orders(self, race: RaceView) -> Any:
        """An (acceleration, lane change) pair for each of `race.own`, or None to hold speed and lane."""


class Fault(Struct, frozen=True):
    """A coach's first failure in a race, or the one that stopped him, and how many there were."""

    message: str
    line: int | None  # in the coach's own file
    time_s: float
    count: int = 1
    stopped: bool = False  # he hung or crashed, and is asked no more


class CoachError(Exception):
    """A fault in a coach who runs in another process, or who has been stopped."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class StoppedCoach:
    """Stands in for a coach who was stopped: it gives no orders, and says why once in each race."""

    def __init__(self, fault: Fault) -> None:
        self._fault = fault
        self._race: RaceView | None = None

    def orders(self, race: RaceView) -> None:
        if race is not self._race:
            self._race = race
            raise CoachError(self._fault)


def view_for(
    rules: Rules, coaches: tuple[str, ...], team: int, seen: Table[VisibleRider], clock: Any
) -> RaceView:
    """A read-only view of the team's own copy of the riders."""
    rows = as_array(seen)
    riders = cast("Table[VisibleRider]", np.frombuffer(rows.view(np.uint8).data.toreadonly(), rows.dtype))
    own = tuple(riders[team * rules.riders : (team + 1) * rules.riders])
    return RaceView(rules, coaches, team, riders, own, memoryview(clock).toreadonly())


def take_orders(given: object, orders: NDArray[np.float64]) -> bool:
    """Copies what a coach returned into `orders`, and returns True, if it has the right shape."""
    try:
        pairs = np.asarray(given, np.float64)
    except Exception:  # converting what a coach returned runs his code
        return False
    if fits := pairs.shape == orders.shape:
        orders[...] = pairs
    return fits


def wrong_shape_message(given: object, count: int) -> str:
    """The error message for orders of the wrong shape."""
    found = len(given) if isinstance(given, list | tuple) and len(given) != count else reprlib.repr(given)
    return f"orders must be {count} (acceleration, lane change) pairs, not {found}"


def fault_of(coach: Coach, error: BaseException | str, time_s: float) -> Fault:
    """Describes an error as a fault.

    Its line is an exception's last in the coach's file or, for invalid orders, that of his `orders` method.
    """
    if isinstance(error, CoachError):
        return replace(error.fault, time_s=time_s)
    code = getattr(getattr(coach, "orders", None), "__code__", None)
    line = getattr(coach, "orders_line", code.co_firstlineno if code else None)  # a proxy has this
    if isinstance(error, str):
        return Fault(shareable_message(error), line, time_s)
    for frame, number in traceback.walk_tb(error.__traceback__):
        line = number if code and frame.f_code.co_filename == code.co_filename else line
    return Fault(shareable_message(error_text(error)), line, time_s)


def error_text(error: BaseException) -> str:
    return traceback.format_exception_only(error)[-1].strip()


def shareable_message(message: str) -> str:
    """The message made safe to store in a run, which may be shared: short, on one line, and with no path.

    A path may hold spaces, so nothing says where it ends. Everything from its first word on is left out.
    """
    if slash := _SLASH_IN_A_PATH.search(message):
        before, space, _ = message[: slash.start()].rpartition(" ")
        message = before + space + PATH_LEFT_OUT
    return "".join(char if is_plain_text(char) else " " for char in message[:LONGEST_MESSAGE])
