"""A real road: its centre line, width, height and surface at an even spacing of a few metres.

x is east and y is north of its start. Offsets, and curvature, are positive to the rider's right.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim.core.checks import Checked, require_between, require_name

Floats = NDArray[np.float64]

ASPHALT, GRAVEL = 0, 6  # between them, cobbles by their stars
COUNTRY, VILLAGE, TOWN = range(3)  # what stands beside the road
MOST_POINTS = 500_000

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
        require_between("the number of points", len(self.points) / _POINT.itemsize, 10, MOST_POINTS)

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


@lru_cache(maxsize=4)
def centre_line(road: Road) -> CentreLine:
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
