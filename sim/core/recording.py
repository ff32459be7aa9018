"""A race kept as it is ridden: its commands, its events and its trace."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from sim.core.events import Event
from sim.core.race import Placing, Race, Result, View
from sim.core.trace import Trace, blend

C = TypeVar("C")
P = TypeVar("P", bound=Placing)

SAMPLE_S = 0.05


@dataclass(frozen=True)
class Recording(Generic[P]):
    result: Result[P]
    events: list[Event]
    trace: Trace


class Recorder(Generic[C, P]):
    def __init__(self, race: Race[C, P]) -> None:
        self.race = race
        self.events: list[Event] = []
        self._before = self._after = race.view()
        self.trace = Trace(race.columns, [self._after])

    def step(self, commands: Sequence[C]) -> list[Event]:
        happened = self.race.step(commands)
        self.events += happened
        self._before, self._after = self._after, self.race.view()
        since_sample_s = self._after.time_s - self.trace.views[-1].time_s
        if since_sample_s > SAMPLE_S - 1e-6 or self.race.done:
            self.trace.views.append(self._after)
        return happened

    def view_between_steps(self, share: float) -> View:
        """The picture `share` of the way through the last step."""
        time_s = self._before.time_s + share * (self._after.time_s - self._before.time_s)
        return blend(self._before, self._after, time_s, self.race.columns)

    def recording(self) -> Recording[P]:
        return Recording(self.race.result(), self.events, self.trace)
