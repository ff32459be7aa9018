"""A road as kernels ride it: a table of its points on one day, and places on and beside it."""

from math import pi, sqrt
from typing import NamedTuple

import numpy as np

from sim.bunch import road_tuning as tuning
from sim.bunch.conditions import Weather, air_kg_m3, friction_of
from sim.bunch.road import Road, centre_line
from sim.core import maths
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.table import Table, fill_fields, table
from sim.memory import remembered


class Point:
    distance_m: float
    x_m: float
    y_m: float
    east: float  # the road's direction, as a unit vector
    north: float
    curvature_per_m: float
    half_width_m: float
    elevation_m: float
    grade: float
    surface: int
    friction: float
    air_kg_m3: float
    headwind_mps: float
    crosswind_mps: float  # blowing towards the right


class Spot(NamedTuple):
    """The middle of the road at any distance. To its right is (north, -east)."""

    x_m: float
    y_m: float
    east: float
    north: float
    curvature_per_m: float
    half_width_m: float
    elevation_m: float
    grade: float


@remembered(1)
def roadway(road: Road, weather: Weather) -> Table[Point]:
    line = centre_line(road)
    east, north = np.gradient(line.x_m), np.gradient(line.y_m)
    step_m = np.sqrt(east * east + north * north)
    east, north = east / step_m, north / step_m
    wind_from_rad = weather.wind_from_deg % 360 * pi / 180
    from_east, from_north = maths.sin(wind_from_rad), maths.cos(wind_from_rad)
    fields = {
        "distance_m": np.arange(len(east)) * line.spacing_m,
        "east": east,
        "north": north,
        "half_width_m": line.width_m / 2,
        "grade": np.clip(np.gradient(line.elevation_m) / step_m, -tuning.STEEPEST, tuning.STEEPEST),
        "friction": friction_of(line.surface, weather.rain),
        "air_kg_m3": air_kg_m3(line.elevation_m),
        "headwind_mps": weather.wind_mps * (east * from_east + north * from_north),
        "crosswind_mps": weather.wind_mps * (east * from_north - north * from_east),
    }
    points = table(Point, len(east))
    fill_fields(points, line._asdict() | fields)
    return points


@kernel
def index_at(road: Table[Point], distance_m: float) -> int:
    """The point that begins the piece of road at this distance."""
    return int(clamp(distance_m / road[1].distance_m, 0.0, len(road) - 2.0))


@kernel
def spot_at(road: Table[Point], distance_m: float) -> Spot:
    """Between points the road is an arc, and beyond its ends it runs straight on."""
    index, spacing_m = index_at(road, distance_m), road[1].distance_m
    near, far = road[index], road[index + 1]
    along_m = clamp(distance_m - near.distance_m, 0.0, spacing_m)
    share, beyond_m = along_m / spacing_m, distance_m - near.distance_m - along_m
    east, north = lerp((near.east, far.east), share), lerp((near.north, far.north), share)
    to_unit = 1.0 / sqrt(east * east + north * north)
    east, north = east * to_unit, north * to_unit
    curvature_per_m = lerp((near.curvature_per_m, far.curvature_per_m), share)
    bulge_m = 0.5 * curvature_per_m * along_m * (spacing_m - along_m)
    return Spot(
        lerp((near.x_m, far.x_m), share) + beyond_m * east - bulge_m * north,
        lerp((near.y_m, far.y_m), share) + beyond_m * north + bulge_m * east,
        east,
        north,
        curvature_per_m,
        lerp((near.half_width_m, far.half_width_m), share),
        lerp((near.elevation_m, far.elevation_m), share),
        lerp((near.grade, far.grade), share),
    )


@kernel
def beside(spot: Spot, offset_m: float) -> tuple[float, float]:
    """The place on the map that is so far to the right of a spot."""
    return spot.x_m + offset_m * spot.north, spot.y_m - offset_m * spot.east
