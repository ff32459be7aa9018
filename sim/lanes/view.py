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


class LaneColumns(NamedTuple):
    """A view's columns, each with a value for every rider."""

    distance_m: Column
    speed_mps: Column
    energy: Column
    next_lane: Column  # between two steps, it moves from one lane to the next
    gone: Column  # reaches 1 at the instant when he leaves the road
    # Never interpolated:
    lane: Column
    racing: Column
    out_s: Column  # when he left the road
    finish_s: Column
    shut_out: Column

    @property
    def on_the_road(self) -> NDArray[np.bool_]:
        """Whether each rider is on the road. Unlike `racing`, it is also right between two steps."""
        return self.gone < 1


COLUMNS = Columns(LaneColumns._fields, smooth=LaneColumns._fields.index("lane"))
_ROWS = tuple({"next_lane": "lane", "gone": "gone_s"}.get(name, name) for name in LaneColumns._fields)
_BRIEFEST_S = 1e-3


def view_of(time_s: float, riders: Table[Rider], step_s: float) -> View:
    """The view of the riders.

    One who left the road in this step is put where he would have got to, so that interpolation shows him at
    his true speed.
    """
    view = View(time_s, COLUMNS, columns(riders, _ROWS))
    field = field_in(view)
    leaving = np.flatnonzero((field.racing == 0) & (field.gone > 0))
    field.gone[:] = 1 - field.racing
    for index in leaving.tolist():
        rider = riders[index]
        field.gone[index] = step_s / max(rider.gone_s, _BRIEFEST_S)
        field.distance_m[index] = rider.from_m + field.gone[index] * (rider.distance_m - rider.from_m)
    return view


def field_in(view: View) -> LaneColumns:
    return LaneColumns(*with_columns(view, COLUMNS).values.T)


def check_trace(trace: Trace, riders: int, lanes: int) -> None:
    ranges = {
        "speed_mps": (0, TOP_SPEED_MPS),
        "energy": (0, 1e9),
        "lane": (1, lanes),
        "next_lane": (1, lanes),
    }
    check_ranges(trace, riders, ranges)
