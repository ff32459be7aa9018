"""What can be seen of a lane race. Screens and exports read this, and nothing else."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.core.race import Columns, View
from sim.core.table import Table, columns
from sim.core.trace import Trace, check_ranges, with_columns
from sim.lanes.rules import TOP_SPEED_MPS
from sim.lanes.state import Rider

Column = NDArray[np.float64]


class Field(NamedTuple):
    """A view's columns, each with a value for every rider."""

    distance_m: Column
    speed_mps: Column
    energy: Column
    next_lane: Column  # between two steps, it moves from one lane to the next
    # Never interpolated:
    lane: Column
    racing: Column
    out_s: Column  # when he left the road
    finish_s: Column
    held_up: Column
    shut_out: Column


COLUMNS = Columns(Field._fields, smooth=Field._fields.index("lane"))
_ROWS = tuple("lane" if name == "next_lane" else name for name in Field._fields)


def view_of(time_s: float, riders: Table[Rider]) -> View:
    return View(time_s, COLUMNS, columns(riders, _ROWS))


def field_in(view: View) -> Field:
    return Field(*with_columns(view, COLUMNS).values.T)


def check_trace(trace: Trace, riders: int, lanes: int) -> None:
    ranges = {
        "speed_mps": (0, TOP_SPEED_MPS),
        "energy": (0, 1e9),
        "lane": (1, lanes),
        "next_lane": (1, lanes),
    }
    check_ranges(trace, riders, ranges)
