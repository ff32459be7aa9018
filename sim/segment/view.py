"""What can be seen of a segment."""

from math import atan, copysign, hypot
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from sim.bunch import road_tuning
from sim.bunch.handling import TOP_RUNG
from sim.core.maths import lerp, smoothstep
from sim.core.race import Columns, View
from sim.core.resistance import GRAVITY_MPS2
from sim.core.sectors import SECTORS
from sim.core.table import Table, as_array, by_field, table
from sim.core.trace import Trace, check_ranges
from sim.segment import tuning
from sim.segment.state import Rider


class SegmentView(NamedTuple):
    """The rider's row of a view. Sideways figures are positive to his right, and shares run from 0 to 1."""

    distance_m: float = 0  # along the centre line
    speed_mps: float = 0
    x_m: float = 0  # his own place on the road's map
    y_m: float = 0
    elevation_m: float = 0
    east: float = 0  # his heading, as a unit vector
    north: float = 1
    offset_m: float = 0
    off_road_m: float = 0  # how far he is beyond the edge: negative on the road, and he falls at 1
    grade: float = 0
    aim_m: float = 0  # the aim point's offset...
    aim_x_m: float = 0  # ...and its place on the map
    aim_y_m: float = 0
    across_mps2: float = 0
    standing: float = 0  # shares of each pose
    tuck: float = 0
    crank_turns: float = 0  # since the start; still while he freewheels
    power_w: float = 0
    cp_w: float = tuning.CP_W  # his critical power here and now
    reserve_j: float = 0
    grip_along: float = 0  # share of the traction; negative when braking
    grip_across: float = 0
    brake_mps2: float = 0
    # Never interpolated:
    rung: float = 0  # the effort that he has chosen, as an index into EFFORTS
    push: float = 0  # the keys that are down
    steer: float = 0
    wide: float = 0  # 1 while he gets too little turn to stay on the road
    dropped: float = 0  # 1 from emptying his reserve until a quarter of it is back
    fallen: float = 0  # 1 from a fall until he rides again
    rising: float = 0  # while fallen: 0 as he slides, then up to 1 as he runs back to the road
    falls: float = 0
    sectors: float = 0  # how many splits are behind him
    finish_s: float = 0
    x_rest_m: float = 0  # what a file's single precision drops from his place
    y_rest_m: float = 0
    # No column, since it never changes:
    full_reserve_j: float = tuning.RESERVE_J

    @property
    def lean_rad(self) -> float:
        return atan(self.across_mps2 / GRAVITY_MPS2)

    @property
    def grip(self) -> float:
        """The share of the traction in use."""
        return hypot(self.grip_along, self.grip_across)

    @property
    def braking(self) -> float:
        return self.brake_mps2 / road_tuning.BRAKE_MPS2

    @property
    def reserve(self) -> float:
        return self.reserve_j / self.full_reserve_j

    @property
    def effort(self) -> float:
        """The chosen effort, in times his critical power. He returns to it after braking."""
        return road_tuning.EFFORTS[int(self.rung)]


COLUMNS = Columns(SegmentView._fields[:-1], smooth=SegmentView._fields.index("rung"))

_READ = itemgetter(*map(list(by_field(table(Rider, 0))).index, ("time_s", *COLUMNS.names[:-2])))
_PLACE = itemgetter(*map(COLUMNS.names.index, ("x_m", "y_m")))
_FARTHEST_M = 2 * tuning.LONGEST_M


def view_of(riders: Table[Rider]) -> View:
    time_s, *values = _READ(as_array(riders).item(0))
    rests_m = [place_m - float(np.float32(place_m)) for place_m in _PLACE(values)]
    return View(time_s, COLUMNS, np.array([values + rests_m], np.float64))


def exact_rider_in(view: View) -> SegmentView:
    return SegmentView(*view.values[0].tolist()) if view.columns == COLUMNS else view.rows(SegmentView)[0]


def rider_in(view: View) -> SegmentView:
    """The rider as he is shown."""
    rider = exact_rider_in(view)
    return _kept_to_the_verge(rider) if rider.fallen else rider


def _kept_to_the_verge(rider: SegmentView) -> SegmentView:
    """A slide is shown along the verge, and not through whatever stands beyond it.

    The model's own slide goes on, since a wall would stop his path harder than any tyre can.
    """
    half_width_m = abs(rider.offset_m) - rider.off_road_m
    most_m = lerp((road_tuning.VERGE_M, -half_width_m / 2), smoothstep(rider.rising))
    off_road_m = min(rider.off_road_m, most_m)
    return rider._replace(offset_m=copysign(half_width_m + off_road_m, rider.offset_m), off_road_m=off_road_m)


def check_trace(trace: Trace) -> None:
    ranges = {
        **dict.fromkeys(("x_m", "y_m", "aim_x_m", "aim_y_m"), (-_FARTHEST_M, _FARTHEST_M)),
        **dict.fromkeys(("east", "north", "grip_along", "grip_across", "grade"), (-1.01, 1.01)),
        **dict.fromkeys(("standing", "tuck", "rising"), (0, 1)),
        **dict.fromkeys(("offset_m", "aim_m"), (-2000, 2000)),
        "distance_m": (0, tuning.LONGEST_M + 100),
        "speed_mps": (0, 200),
        "elevation_m": (-1000, 7000),
        "rung": (0, TOP_RUNG),
        "sectors": (0, SECTORS - 1),
        "cp_w": (1, 2000),
        "crank_turns": (0, 1e8),
    }
    check_ranges(trace, 1, ranges)
