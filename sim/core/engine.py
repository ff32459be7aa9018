"""Drives a compiled step: one at a time for play, or many in one call for a batch."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from sim.core.events import Clock, Event, LoggedEvent, drain
from sim.core.kernel import compiled, kernel
from sim.core.snapshot import SavedTables, Snapshot, decode_snapshot, encode_snapshot
from sim.core.table import Table, table

C = TypeVar("C")

TO_THE_END = 1 << 30  # steps

_LOG_ENTRIES = 2048


@kernel
def must_pause(clock: Clock, log: Table[LoggedEvent]) -> bool:
    """Whether a compiled loop must return, because the race is over or its event log needs reading.

    The log is read while half of it is still free, which is more than one step can fill.
    """
    return clock.done or clock.entries > len(log) // 2


class Engine:
    """Runs a discipline's compiled step function on its tables, and collects the events.

    `entry(clocks, *tables, log, steps, steps_per_s)` takes up to `steps` steps, and returns how many it took.
    """

    def __init__(self, entry: Callable[..., int], clocks: Table[Clock], *tables: Table[object]) -> None:
        self.clock = clocks[0]
        self._log = table(LoggedEvent, _LOG_ENTRIES)
        self._tables = (clocks, *tables, self._log)
        self._advance = compiled(entry, *self._tables, 0, 0)

    def run(self, steps: int, steps_per_s: int) -> list[Event]:
        happened: list[Event] = []
        while steps and not self.clock.done:
            steps -= self._advance(*self._tables, steps, steps_per_s)
            happened += drain(self.clock, self._log)
        return happened


class EngineRace(Generic[C]):
    """The part of the `Race` protocol that is the same for every race that an engine drives.

    A subclass sets `_engine` and `_saved`. If it keeps state outside its tables, it overrides `snapshot` and
    `restore` to add that.
    """

    _engine: Engine
    _saved: SavedTables

    @property
    def time_s(self) -> float:
        return float(self._engine.clock.time_s)

    @property
    def done(self) -> bool:
        return bool(self._engine.clock.done)

    def step(self, commands: Sequence[C]) -> list[Event]:
        return self.ride(commands, 1)

    def ride(self, commands: Sequence[C], steps: int) -> list[Event]:
        """Takes up to `steps` steps under the same commands, and returns their events."""
        raise NotImplementedError

    def snapshot(self) -> bytes:
        return encode_snapshot(Snapshot(self._saved.dump()))

    def restore(self, snapshot: bytes) -> None:
        self._saved.load(decode_snapshot(snapshot, Snapshot).tables)
