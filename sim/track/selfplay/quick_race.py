"""Riding a race as self-play does: in coarse steps, straight to the line, with nobody reading its events."""

from collections.abc import Callable
from typing import Any

import numpy as np

from sim.core.engine import TO_THE_END
from sim.core.events import LoggedEvent
from sim.core.kernel import compiled
from sim.core.table import table

STEPS_PER_S = 24  # a fifth of the game's, which gives much the same races

_LOG = table(LoggedEvent, 8192)  # long enough for a whole race
_NEVER_S = 1e3


def ride_to_the_line(entry: Callable[..., int], *tables: Any) -> None:
    compiled(entry, *tables, _LOG, 0, 0)(*tables, _LOG, TO_THE_END, STEPS_PER_S)


def finish_times_s(riders: Any) -> Any:
    """Each row's time. One who did not finish is far behind all who did."""
    return np.where(riders["finish_s"] > 0, riders["finish_s"], _NEVER_S)
