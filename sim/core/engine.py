"""Drives a compiled step: one at a time for play, or many in one call for a batch."""

from collections.abc import Callable

from sim.core.events import Clock, Entry, Event, drain
from sim.core.kernel import compiled
from sim.core.table import Table, table

TO_THE_END = 1 << 30  # steps

# An entry point stops while half of the log is free, which is more than one step can fill.
_LOG_ENTRIES = 2048


class Engine:
    """`entry(clocks, *tables, log, steps, steps_per_s)` takes up to `steps` steps, and says how many."""

    def __init__(self, entry: Callable[..., int], clocks: Table[Clock], *tables: Table[object]) -> None:
        self._clock = clocks[0]
        self._log = table(Entry, _LOG_ENTRIES)
        self._tables = (clocks, *tables, self._log)
        self._advance = compiled(entry, *self._tables, 0, 0)

    def run(self, steps: int, steps_per_s: int) -> list[Event]:
        happened: list[Event] = []
        while steps and not self._clock.done:
            steps -= self._advance(*self._tables, steps, steps_per_s)
            happened += drain(self._clock, self._log)
        return happened
