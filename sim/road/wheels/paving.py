"""The road's points and its guide, which are worked out only where somebody rides wheel by wheel.

They are laid in fixed lengths, counted from the finish, so that none depends on which others are laid.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim.bunch.conditions import Weather
from sim.bunch.peloton.guide import Guide, guide_to
from sim.bunch.road import Road, centre_line, cut_road
from sim.bunch.roadway import Point, roadway
from sim.core.table import Table, as_array, table
from sim.memory import remembered
from sim.road import tuning
from sim.road.going import caution
from sim.road.invention.tracing import averaged
from sim.road.weather import echelon_in

_LENGTH_POINTS = 1500
_MARGIN_POINTS = 150  # more at each end, for the line and the braking to come from
_LINE_POINTS = 36  # either side of a corner, over which its line is taken


class Paving:
    def __init__(self, road: Road, weather: Weather) -> None:
        self._road, self._weather = road, weather
        count = round(road.length_m / road.spacing_m) + 1
        self.points, self.guide = table(Point, count), table(Guide, count)
        self.points[1].distance_m = road.spacing_m  # kernels read the spacing there
        self._laid: set[int] = set()

    def lay(self, from_m: float, to_m: float) -> None:
        last = len(self.points) - 1
        nearest, farthest = (
            (last - min(last, max(0, int(at_m / self._road.spacing_m)))) // _LENGTH_POINTS
            for at_m in (to_m, from_m)
        )
        for length in set(range(nearest, farthest + 1)) - self._laid:
            end = last + 1 - length * _LENGTH_POINTS
            self._lay_rows(max(0, end - _LENGTH_POINTS), end)
            self._laid.add(length)

    def _lay_rows(self, first: int, end: int) -> None:
        start, stop = max(0, first - _MARGIN_POINTS), min(len(self.points), end + _MARGIN_POINTS)
        piece, origin = _piece(self._road, start, stop)
        points, kept = roadway(piece, self._weather), slice(first - start, end - start)
        as_array(self.guide)[first:end] = _for_a_bunch(points)[kept]
        rows = as_array(self.points)[first:end]
        rows[:] = as_array(points)[kept]
        across_mps = rows["crosswind_mps"] * np.take(tuning.CROSSWIND_LEFT, centre_line(piece).setting[kept])
        rows["crosswind_mps"] = np.sign(across_mps) * tuning.FELT_CROSSWIND_MPS * echelon_in(across_mps)
        for name, shift_m in zip(("distance_m", "x_m", "y_m"), origin, strict=True):
            rows[name] += shift_m


def _for_a_bunch(points: Table[Point]) -> NDArray[Any]:
    """The guide, with its line in the middle of the road wherever no corner calls for the best one.

    Otherwise the slightest bend would squeeze a whole bunch against the kerb.
    """
    guide = as_array(guide_to(points))
    lane_mps = np.minimum(guide["left_mps"], guide["right_mps"])
    slowest_mps, fastest_mps = tuning.NEEDS_THE_LINE_MPS
    usual_mps = np.clip(slowest_mps - 100 * as_array(points)["grade"], slowest_mps, fastest_mps)
    needed = np.clip((usual_mps - lane_mps) / 2, 0, 1)
    needed = averaged(np.minimum(1, 8 * averaged(needed, _LINE_POINTS)), _LINE_POINTS // 2)
    guide["line_m"] *= needed
    guide["line_mps"] = lane_mps + needed * (guide["line_mps"] - lane_mps)
    dared = averaged(caution(as_array(points)["grade"], as_array(points)["friction"]), _LINE_POINTS)
    for name in ("line_mps", "left_mps", "right_mps"):
        guide[name] *= dared
    return guide


@remembered(64)
def _piece(road: Road, start: int, stop: int) -> tuple[Road, tuple[float, float, float]]:
    """These points as a road of their own, with the distance and the place at which it starts."""
    line, start_m = centre_line(road), start * road.spacing_m
    piece = cut_road(road, start_m, (stop - 1) * road.spacing_m)
    return piece, (start_m, float(line.x_m[start]), float(line.y_m[start]))
