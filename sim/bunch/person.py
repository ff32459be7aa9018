"""What the simulated people of the bunch races share: timed key presses, and trying out ways to finish.

A person chooses each press one decision before he makes it, which is his human delay.
"""

from collections.abc import Sequence
from copy import copy
from typing import Any, Generic, TypeVar

from sim.core.engine import TO_THE_END, Engine
from sim.core.kernel import kernel
from sim.core.table import Table, as_array, fill_fields

R = TypeVar("R")


class Presses:
    """How much longer he holds each key. A time is negative for ↓ or ←."""

    push_s: float
    steer_s: float
    next_push_s: float  # what he has decided, but not yet done
    next_steer_s: float


@kernel
def hold_keys(presses: Presses, step_s: float) -> tuple[int, int]:
    """Uses up one step of his presses, and returns that step's `push` and `steer`."""
    push = 1 if presses.push_s > step_s / 2 else -1 if presses.push_s < -step_s / 2 else 0
    steer = 1 if presses.steer_s > step_s / 2 else -1 if presses.steer_s < -step_s / 2 else 0
    presses.push_s -= push * step_s
    presses.steer_s -= steer * step_s
    return push, steer


class PlayedRace(Generic[R]):
    """A race with a simulated person as its first rider. A `way` sets fields of his row in `people`."""

    steps_per_s: int
    decision_steps: int

    def __init__(self, engine: Engine, people: Table[Presses], changing: Sequence[Table[object]]) -> None:
        """`changing` are the race's tables that a step writes to."""
        self._engine, self._people, self._changing = engine, people, (*changing, people)

    @property
    def to_go_m(self) -> float:
        raise NotImplementedError

    def result(self) -> R:
        raise NotImplementedError

    def ride(self, steps: int, **way: Any) -> None:
        fill_fields(self._people, way)
        self._engine.run(steps, self.steps_per_s)

    def wait_until(self, to_go_m: float) -> None:
        """Rides on to within a decision of this far from the line."""
        while not self._engine.clock.done and self.to_go_m > to_go_m:
            self.ride(self.decision_steps)

    def what_if(self, **way: Any) -> R:
        """The result if he plays on in this way. The race is left as it was."""
        before = [copy(rows) for rows in self._changing]
        self.ride(TO_THE_END, **way)
        result = self.result()
        for rows, saved in zip(self._changing, before, strict=True):
            as_array(rows)[:] = saved
        return result
