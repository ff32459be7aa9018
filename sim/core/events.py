"""What happened during a step. Kernels write rows, and the race hands them out as values."""

from typing import NamedTuple

from sim.core.kernel import kernel
from sim.core.table import Table

NOBODY = -1

KINDS = (
    *("gun", "pacer-off", "bell", "attack", "shoulder", "head", "wheels", "crash", "finish", "beep", "gate"),
    *("puncture", "abandon", "breakaway", "caught", "kite", "out", "heat", "verge", "remount", "empty"),
    "prime",
)
GUN, PACER_OFF, BELL, ATTACK, SHOULDER, HEAD, WHEELS, CRASH, FINISH, BEEP, GATE = range(11)
PUNCTURE, ABANDON, BREAKAWAY, CAUGHT, KITE, OUT, HEAT, VERGE, REMOUNT, EMPTY, PRIME = range(11, len(KINDS))


class Event(NamedTuple):
    time_s: float
    kind: str
    rider: int  # whom it happened to
    other: int  # who caused it; for a timing gate, which one


class LoggedEvent:
    """An `Event` as a row of the log. Its kind is an index into KINDS."""

    time_s: float
    kind: int
    rider: int
    other: int


class Clock:
    """A race's time, and how many events are waiting to be read."""

    time_s: float
    steps: int
    done: bool
    entries: int


@kernel
def announce(clock: Clock, log: Table[LoggedEvent], kind: int, rider: int, other: int) -> None:
    """Logs an event at the clock's present time."""
    announce_at(clock, log, clock.time_s, kind, rider, other)


@kernel
def announce_at(
    clock: Clock, log: Table[LoggedEvent], time_s: float, kind: int, rider: int, other: int
) -> None:
    entry = log[clock.entries]
    entry.time_s = time_s
    entry.kind = kind
    entry.rider = rider
    entry.other = other
    clock.entries += 1


def drain(clock: Clock, log: Table[LoggedEvent]) -> list[Event]:
    """Returns the logged events, and empties the log."""
    entries = [log[index] for index in range(clock.entries)]
    clock.entries = 0
    return [Event(float(e.time_s), KINDS[e.kind], int(e.rider), int(e.other)) for e in entries]
