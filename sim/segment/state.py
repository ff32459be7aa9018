"""The rows that a segment's kernels work on."""

from msgspec.structs import asdict

from sim.bunch import road_tuning
from sim.bunch.cyclist import Cyclist, put_on_road
from sim.bunch.legs import altitude_share, climbing_share
from sim.bunch.roadway import Point
from sim.core.events import Clock
from sim.core.kernel import kernel
from sim.core.maths import lerp
from sim.core.table import Table, fill_fields, table
from sim.segment import tuning
from sim.segment.setup import TYPICAL, Physique


class Rider(Clock, Cyclist):
    """The whole state of a segment."""

    length_m: float
    computer: bool  # whether the computer has the keys
    sectors: int  # how many are behind him
    gained_m: float  # where he last counted as getting on...
    gained_s: float  # ...and when
    finish_s: float


class Build:
    """A `Physique`, as kernels read it."""

    mass_kg: float
    drag_area_m2: float
    flat_cp_w: float
    climbing_cp_w: float
    reserve_j: float
    sprint_w: float
    recovery: float
    cobbles: float
    gravel: float
    acclimatised: float


def build_of(physique: Physique = TYPICAL) -> Table[Build]:
    builds = table(Build, 1)
    fill_fields(builds, {field: [value] for field, value in asdict(physique).items()})
    return builds


def at_the_start(road: Table[Point], build: Build) -> Table[Rider]:
    riders = table(Rider, 1)
    rider = riders[0]
    rider.mass_kg, rider.drag_area_m2 = build.mass_kg, build.drag_area_m2
    rider.cobbles, rider.gravel = build.cobbles, build.gravel
    rider.sprint_w, rider.recovery = build.sprint_w, build.recovery
    rider.reserve_j = rider.full_reserve_j = build.reserve_j
    rider.length_m, rider.rung = road[len(road) - 1].distance_m, road_tuning.STEADY_RUNG
    put_on_road(rider, road, 0.0, 0.0)
    rider.speed_mps, rider.cp_w = tuning.START_MPS, critical_power(build, rider.elevation_m, rider.grade)
    return riders


@kernel
def critical_power(build: Build, elevation_m: float, grade: float) -> float:
    fresh_w = lerp((build.flat_cp_w, build.climbing_cp_w), climbing_share(grade))
    return fresh_w * altitude_share(max(0.0, elevation_m) / 1000, build.acclimatised)
