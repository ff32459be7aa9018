"""A velodrome's shape: two straights and two bends, joined by transition curves."""

from functools import lru_cache
from math import pi
from typing import NamedTuple

from sim.bunch.body import Ribbon, Section
from sim.core import maths
from sim.core.air import air_density
from sim.core.resistance import GRAVITY_MPS2
from sim.core.table import Table, table
from sim.track import tuning
from sim.track.setup import Velodrome


class Profile(NamedTuple):
    """A lap's shape, at points evenly spaced from the finish line."""

    curvature_per_m: tuple[float, ...]
    bend_share: tuple[float, ...]  # 0 on the straights, 1 in the bends


def banking_deg(velodrome: Velodrome) -> float:
    """The steepest banking: the level's own, or else a little under the natural lean at 85 km/h."""
    if velodrome.banking_deg is not None:
        return velodrome.banking_deg
    turning_mps2 = tuning.BANKING_DESIGN_MPS * tuning.BANKING_DESIGN_MPS / velodrome.bend_radius_m
    return maths.atan(turning_mps2 / GRAVITY_MPS2) * 180 / pi - tuning.BANKING_SHORT_DEG


def density_kg_m3(velodrome: Velodrome) -> float:
    air = velodrome.air
    return air_density(air.altitude_m, air.temperature_c, air.humidity_percent / 100)


@lru_cache(32)
def profile(velodrome: Velodrome) -> Profile:
    half_lap_m = velodrome.lap_m / 2
    bend_m = pi * velodrome.bend_radius_m  # between the middles of its two transitions
    transition_m = tuning.TRANSITION_PER_RADIUS * velodrome.bend_radius_m
    straight_m = half_lap_m - bend_m
    count = round(half_lap_m / tuning.SECTION_M)
    shares = []
    for index in range(count):
        from_mid_straight_m = index * half_lap_m / count + (tuning.FINISH_ALONG_STRAIGHT - 0.5) * straight_m
        from_mid_bend_m = abs(from_mid_straight_m % half_lap_m - half_lap_m / 2)
        shares.append(maths.smoothstep(0.5 + (bend_m / 2 - from_mid_bend_m) / transition_m))
    curvatures = [share / velodrome.bend_radius_m for share in shares]
    return Profile(tuple(curvatures * 2), tuple(shares * 2))


@lru_cache(32)
def sections(velodrome: Velodrome) -> Table[Section]:
    """The lap's curvature and banking, as kernels read them. Races share the table, and never write it."""
    curvatures, shares = profile(velodrome)
    steepest = banking_deg(velodrome) * pi / 180
    rows = table(Section, len(shares) + 1)
    for index, row in enumerate(rows):
        share = shares[index % len(shares)]
        bank = steepest * (tuning.STRAIGHT_BANKING_SHARE + (1 - tuning.STRAIGHT_BANKING_SHARE) * share)
        row.curvature_per_m = curvatures[index % len(shares)]
        row.bank_sin = maths.sin(bank)
        row.bank_cos = maths.cos(bank)
    return rows


def lay_course(course: Ribbon, velodrome: Velodrome, distance_m: float) -> None:
    """Sets the course for a race that ends on the finish line after `distance_m`."""
    course.lap_m = velodrome.lap_m
    course.start_m = -distance_m % velodrome.lap_m
    course.lowest_m = tuning.LOWEST_LINE_M
    course.highest_m = velodrome.width_m - tuning.INNER_EDGE_M - tuning.FENCE_ROOM_M
    course.air_kg_m3 = density_kg_m3(velodrome)
    course.rolling_coefficient = tuning.ROLLING_COEFFICIENT[velodrome.surface]
