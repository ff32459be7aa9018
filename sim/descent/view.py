"""What can be seen of a descent."""

from typing import NamedTuple

from sim.core.race import Columns, View
from sim.core.trace import Trace, check_ranges
from sim.descent.setup import RANGES


class DescentView(NamedTuple):
    """The rider's row of a view. A column that an old trace lacks takes its default."""

    distance_m: float = 0
    speed_mps: float = 0
    bend_per_m: float = 0
    lateral_n: float = 0
    # Never interpolated:
    lever: float = 0
    brake_n: float = 0
    accel_mps2: float = 0
    grip: float = 0
    began_brake_n: float = 0
    began_accel_mps2: float = 0
    began_grip: float = 0
    crashed: float = 0
    finish_s: float = 0


COLUMNS = Columns(DescentView._fields, smooth=DescentView._fields.index("lever"))


def rider_in(view: View) -> DescentView:
    return view.rows(DescentView)[0]


def check_trace(trace: Trace) -> None:
    ranges = {
        "distance_m": (0, RANGES["length_m"][1] + 1),
        "speed_mps": (0, 200),
        "lever": (0, 1),
        "grip": (0, 2),
        "bend_per_m": (-1, 1),
    }
    check_ranges(trace, 1, ranges)
