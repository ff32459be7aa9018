"""Recording a race as it is ridden: its commands, its events and its trace."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import numpy as np

from sim.core.events import Event
from sim.core.race import Placing, Race, Result, View
from sim.core.trace import EndedTrace, Trace, blend

C = TypeVar("C")
P = TypeVar("P", bound=Placing)

# A trace that outgrows either limit loses every second sample, so that any race fits in memory and in a file.
MOST_SAMPLES = 200_000
MOST_VALUES = 16_000_000


@dataclass(frozen=True)
class Recording(Generic[P]):
    result: Result[P]
    commands: list[tuple[int, tuple[Any, ...]]]  # a number of steps, and the commands held for them
    events: list[Event]
    trace: Trace


class _Samples:
    """A trace that grows. A row is never moved or rewritten, so another thread may read the trace so far."""

    def __init__(self, start: Trace) -> None:
        self._most = min(MOST_SAMPLES, MOST_VALUES // start.values[0].size)
        self._begin_with(start)

    @property
    def trace(self) -> Trace:
        return self._first(self._count)

    def add(self, view: View) -> None:
        if self._count + 2 > self._most:
            whole = self.trace
            self._begin_with(Trace(whole.columns, whole.times_s[::2], whole.values[::2]))
        self._write(view)
        self._count += 1
        self.last_s = view.time_s

    def ended_by(self, view: View) -> Trace:
        """The whole trace, once no more will be added."""
        self._write(view)
        return self._first(self._count + 1)

    def _begin_with(self, start: Trace) -> None:
        """Takes room for the longest trace at once. It costs no memory until it is written to."""
        self._count: int = len(start.times_s)
        self._columns, self.last_s = start.columns, float(start.times_s[-1])
        room = max(self._most, self._count + 2)
        self._times_s, self._values = np.empty(room), np.empty((room, *start.values.shape[1:]))
        self._times_s[: self._count], self._values[: self._count] = start.times_s, start.values

    def _write(self, view: View) -> None:
        self._times_s[self._count], self._values[self._count] = view.time_s, view.values

    def _first(self, count: int) -> Trace:
        return Trace(self._columns, self._times_s[:count], self._values[:count])


class Recorder(Generic[C, P]):
    """Steps a race, and records what it is given and what happens."""

    def __init__(self, race: Race[C, P], so_far: Recording[P] | None = None) -> None:
        """`so_far` is the recording of a race that was saved midway."""
        self.race = race
        self.events: list[Event] = []
        self.commands: list[tuple[int, tuple[C, ...]]] = []
        # The views on each side of the last step. After an unseen step, they are made only if asked for.
        self._before: View | None = None
        self._after: View | None = None
        self._samples, self._latest_is_sampled = _Samples(Trace.of([self.latest])), True
        if so_far:
            self.events, self.commands = list(so_far.events), list(so_far.commands)
            if len((earlier := so_far.trace.with_columns(self.latest.columns)).times_s) > 1:
                self._samples = _Samples(Trace(earlier.columns, earlier.times_s[:-1], earlier.values[:-1]))
                self._sample_if_due()

    @property
    def latest(self) -> View:
        self._after = self._after or self.race.view()
        return self._after

    @property
    def samples(self) -> Sequence[View]:
        return self._samples.trace.views

    def step(self, commands: Sequence[C], seen: bool = True) -> list[Event]:
        """A step that is not `seen` is much quicker, since a view costs more than most steps do."""
        given = tuple(commands)
        held_for = self.commands.pop()[0] if self.commands and self.commands[-1][1] == given else 0
        self.commands.append((held_for + 1, given))
        before = self.latest if seen else None
        happened = self.race.step(given)
        self.events += happened
        self._before, self._after = before, self.race.view() if seen else None
        self._sample_if_due()
        return happened

    def repeat(self, commands: Sequence[tuple[int, Sequence[C]]]) -> None:
        """Gives the race these commands, until they or the race run out."""
        for steps, held in commands:
            for _ in range(steps):
                if self.race.done:
                    return
                self.step(held, seen=False)

    def _sample_if_due(self) -> None:
        self._latest_is_sampled = self.race.time_s - self._samples.last_s > self.race.sample_s - 1e-6
        if self._latest_is_sampled:
            self._samples.add(self.latest)

    def view_between_steps(self, share: float) -> View:
        """The picture `share` of the way through the last step."""
        before, after = self._before or self.latest, self.latest
        return blend(before, after, before.time_s + share * (after.time_s - before.time_s))

    def recording(self) -> Recording[P]:
        """As it stands now. Later steps do not change it, so another thread may read it."""
        if self._latest_is_sampled:
            trace = self._samples.trace
        elif self.race.done:  # no sample follows, so the end is written in place and needs no copy
            trace = self._samples.ended_by(self.latest)
        else:
            trace = EndedTrace(self._samples.trace, self.latest)
        return Recording(self.race.result(), list(self.commands), list(self.events), trace)


def replay_commands(race: Race[C, P], commands: Sequence[tuple[int, Sequence[C]]]) -> Recording[P]:
    """Rides a new race through recorded commands, and returns the new recording."""
    recorder = Recorder(race)
    recorder.repeat(commands)
    return recorder.recording()
