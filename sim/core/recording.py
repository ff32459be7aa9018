"""Recording a race as it is ridden: its commands, its events and its trace."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sim.core.events import Event
from sim.core.race import Placing, Race, Result, View
from sim.core.trace import Trace, blend, with_columns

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


class Recorder(Generic[C, P]):
    """Steps a race, and records what it is given and what happens."""

    def __init__(self, race: Race[C, P], so_far: Recording[P] | None = None) -> None:
        """`so_far` is the recording of a race that was saved midway."""
        self.race = race
        self.events: list[Event] = []
        self.commands: list[tuple[int, tuple[C, ...]]] = []
        self._before = self._after = race.view()
        self.samples = [self._after]
        if so_far:
            self.events, self.commands = list(so_far.events), list(so_far.commands)
            self.samples = [with_columns(view, self._after.columns) for view in so_far.trace.views[:-1]]
            if not self.samples or self._sample_is_due():
                self.samples.append(self._after)

    @property
    def latest(self) -> View:
        return self._after

    def step(self, commands: Sequence[C]) -> list[Event]:
        given = tuple(commands)
        held_for = self.commands.pop()[0] if self.commands and self.commands[-1][1] == given else 0
        self.commands.append((held_for + 1, given))
        happened = self.race.step(given)
        self.events += happened
        self._before, self._after = self._after, self.race.view()
        if self._sample_is_due():
            if len(self.samples) + 2 > min(MOST_SAMPLES, MOST_VALUES // self._after.values.size):
                self.samples = self.samples[::2]
            self.samples.append(self._after)
        return happened

    def repeat(self, commands: Sequence[tuple[int, Sequence[C]]]) -> None:
        """Gives the race these commands, until they or the race run out."""
        for steps, held in commands:
            for _ in range(steps):
                if self.race.done:
                    return
                self.step(held)

    def _sample_is_due(self) -> bool:
        return self._after.time_s - self.samples[-1].time_s > self.race.sample_s - 1e-6

    def view_between_steps(self, share: float) -> View:
        """The picture `share` of the way through the last step."""
        time_s = self._before.time_s + share * (self._after.time_s - self._before.time_s)
        return blend(self._before, self._after, time_s)

    def recording(self) -> Recording[P]:
        last = [] if self.samples[-1] is self._after else [self._after]
        trace = Trace([*self.samples, *last])
        return Recording(self.race.result(), list(self.commands), list(self.events), trace)


def replay_commands(race: Race[C, P], commands: Sequence[tuple[int, Sequence[C]]]) -> Recording[P]:
    """Rides a new race through recorded commands, and returns the new recording."""
    recorder = Recorder(race)
    recorder.repeat(commands)
    return recorder.recording()
