"""The human delay of a simulated person who rides alone: how often he decides, and how late his hands act."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from sim.core.race import Race

C = TypeVar("C")

DECISION_S, LATE_S = 0.2, 0.25


def acted_late(race: Race[C, Any], decide: Callable[[], C], at_first: C) -> Iterator[tuple[int, C]]:
    """Each command that he holds, and for how many steps. The caller rides them before it asks for more."""
    decision_steps, late_steps = (round(time_s / race.step_s) for time_s in (DECISION_S, LATE_S))
    waiting = deque([at_first] * (late_steps // decision_steps + 1))
    early = late_steps % decision_steps
    while not race.done:
        waiting.append(decide())
        yield early, waiting.popleft()
        yield decision_steps - early, waiting[0]
