"""A real road: its centre line, width, height and surface at an even spacing of a few metres.

x is east and y is north of its start. Offsets, and curvature, are positive to the rider's right.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim.core.checks import Checked, require_between, require_name
from sim.memory import remembered

Floats = NDArray[np.float64]

ASPHALT, GRAVEL = 0, 6  # between them, cobbles by their stars
COUNTRY, VILLAGE, TOWN = range(3)  # what stands beside the road
LEAST_POINTS, MOST_POINTS = 10, 260_001  # which bounds memory: past 520 km, they are 4 m apart
STEEPEST_GRADE = 0.4
TIGHTEST_RADIUS_M = 5.0  # of any road; those that the game makes keep to 8 m
INSIDE_RADIUS_M = 1.0  # the least that a bend leaves to its inside edge, which so never folds
_STEP_TOLERANCE = 0.05  # of the spacing; a chord across a hairpin is shorter than its arc

# How a point is stored. Its position and height are the step from the point before, in millimetres.
_POINT = np.dtype(
    [
        ("east", "<i2"),
        ("north", "<i2"),
        ("up", "<i2"),
        ("width_dm", "u1"),
        ("surface", "u1"),
        ("setting", "u1"),
    ]
)


class Road(Checked, frozen=True):
    """The stored form, with no latitude or longitude. `pack_road` makes one, and `centre_line` reads it."""

    name: str
    spacing_m: float
    start_elevation_m: float
    points: bytes

    def __post_init__(self) -> None:
        require_name("name", self.name, 80)
        require_between("spacing_m", self.spacing_m, 1, 5)
        require_between("start_elevation_m", self.start_elevation_m, -500, 6000)
        count, spare_bytes = divmod(len(self.points), _POINT.itemsize)
        if spare_bytes:
            raise ValueError(f"points must hold {_POINT.itemsize} bytes for each point")
        require_between("the number of points", count, LEAST_POINTS, MOST_POINTS)
        _require_rideable(self)

    @property
    def length_m(self) -> float:
        return self.spacing_m * (len(self.points) // _POINT.itemsize - 1)


class CentreLine(NamedTuple):
    """Each array has a value for every point. Point n lies n × `spacing_m` along the road, on the map."""

    spacing_m: float
    x_m: Floats
    y_m: Floats
    elevation_m: Floats
    width_m: Floats
    surface: NDArray[np.uint8]
    setting: NDArray[np.uint8]
    curvature_per_m: Floats


def pack_road(
    name: str,
    spacing_m: float,
    x_m: ArrayLike,
    y_m: ArrayLike,
    elevation_m: ArrayLike,
    width_m: ArrayLike = 7.0,
    surface: ArrayLike = ASPHALT,
    setting: ArrayLike = COUNTRY,
) -> Road:
    """From points that are `spacing_m` apart. The road is moved so that it starts at x = y = 0."""
    places_mm = np.rint(1000 * np.array([x_m, y_m, elevation_m], np.float64))
    points = np.zeros(places_mm.shape[1], _POINT)
    points["east"], points["north"], points["up"] = np.diff(places_mm, prepend=places_mm[:, :1])
    points["width_dm"], points["surface"], points["setting"] = (
        np.rint(np.multiply(width_m, 10)),
        surface,
        setting,
    )
    return Road(name, spacing_m, float(places_mm[2, 0]) / 1000, points.tobytes())


def cut_road(road: Road, from_m: float, to_m: float, name: str | None = None) -> Road:
    """The stretch between the points nearest to two distances. It runs backwards if `from_m` is greater."""
    line = centre_line(road)
    first, last = (round(at_m / road.spacing_m) for at_m in (from_m, to_m))
    for end in (first, last):
        require_between("each end of a stretch", end * road.spacing_m, 0, road.length_m)
    step = 1 if last >= first else -1
    rows = np.arange(first, last + step, step)
    columns = line.x_m, line.y_m, line.elevation_m, line.width_m, line.surface, line.setting
    return pack_road(name or road.name, road.spacing_m, *(column[rows] for column in columns))


def repeat_lap(lap: Road, laps: int) -> Road:
    """So many laps of a road that ends where it starts."""
    first, rest = lap.points[: _POINT.itemsize], lap.points[_POINT.itemsize :]
    return Road(lap.name, lap.spacing_m, lap.start_elevation_m, first + rest * laps)


@remembered(4)
def centre_line(road: Road) -> CentreLine:
    return _unpack(road)


def _require_rideable(road: Road) -> None:
    """Checks every point, since a road may come in another player's run."""
    points = np.frombuffer(road.points, _POINT)
    east_m, north_m, up_m = (points[name] / 1000 for name in ("east", "north", "up"))
    if east_m[0] or north_m[0] or up_m[0]:
        raise ValueError("a road's first point must be its start")
    steps = np.sqrt(east_m * east_m + north_m * north_m)[1:] / road.spacing_m
    _require_all("each step, as a share of spacing_m,", steps, 1 - _STEP_TOLERANCE, 1 + _STEP_TOLERANCE)
    if (east_m[1:-1] * east_m[2:] + north_m[1:-1] * north_m[2:] <= 0).any():
        raise ValueError("a road must not turn back on itself at a point")
    line = _unpack(road)
    _require_all("the grade", up_m / road.spacing_m, -STEEPEST_GRADE, STEEPEST_GRADE)
    _require_all("the elevation", line.elevation_m, -500, 6000)
    _require_all("the width", line.width_m, 2.5, 25)
    _require_all("the surface", line.surface, ASPHALT, GRAVEL)
    _require_all("the setting", line.setting, COUNTRY, TOWN)
    least_radius_m = np.maximum(TIGHTEST_RADIUS_M, line.width_m / 2 + INSIDE_RADIUS_M)
    if (too_tight := np.flatnonzero(np.abs(line.curvature_per_m) * least_radius_m > 1)).size:
        at = too_tight[0]
        raise ValueError(
            f"the bend at {at * road.spacing_m:.0f} m must have a radius of {least_radius_m[at]:g} m or more"
        )


def _require_all(what: str, values: Floats | NDArray[np.uint8], low: float, high: float) -> None:
    for extreme in (values.min(), values.max()):
        require_between(what, round(float(extreme), 3), low, high)


def _unpack(road: Road) -> CentreLine:
    points = np.frombuffer(road.points, _POINT)
    x_m, y_m, up_m = (np.cumsum(points[name], dtype=np.int64) / 1000 for name in ("east", "north", "up"))
    east_m, north_m = np.diff(x_m), np.diff(y_m)
    # The circle through each point and its two neighbours
    cross = north_m[:-1] * east_m[1:] - east_m[:-1] * north_m[1:]
    step_m2 = east_m * east_m + north_m * north_m
    across_east_m, across_north_m = x_m[2:] - x_m[:-2], y_m[2:] - y_m[:-2]
    across_m2 = across_east_m * across_east_m + across_north_m * across_north_m
    curvature = 2 * cross / np.sqrt(step_m2[:-1] * step_m2[1:] * across_m2)
    return CentreLine(
        road.spacing_m,
        x_m,
        y_m,
        road.start_elevation_m + up_m,
        points["width_dm"] / 10,
        points["surface"],
        points["setting"],
        np.pad(curvature, 1, "edge"),
    )
