"""The rows that a segment's kernels work on."""

from sim.bunch import road_tuning
from sim.bunch.cyclist import Cyclist, put_on_road
from sim.bunch.legs import altitude_share
from sim.bunch.roadway import Point
from sim.core.events import Clock
from sim.core.kernel import kernel
from sim.core.table import Table, table
from sim.segment import tuning


class Rider(Clock, Cyclist):
    """The whole state of a segment."""

    length_m: float
    computer: bool  # whether the computer has the keys
    sectors: int  # how many are behind him
    gained_m: float  # where he last counted as getting on...
    gained_s: float  # ...and when
    finish_s: float


def at_the_start(road: Table[Point]) -> Table[Rider]:
    riders = table(Rider, 1)
    rider = riders[0]
    rider.mass_kg, rider.drag_area_m2 = tuning.MASS_KG, tuning.DRAG_AREA_M2
    rider.cobbles = rider.gravel = tuning.SKILL
    rider.sprint_w, rider.recovery = tuning.SPRINT_W, 1.0
    rider.reserve_j = rider.full_reserve_j = tuning.RESERVE_J
    rider.length_m, rider.rung = road[len(road) - 1].distance_m, road_tuning.STEADY_RUNG
    put_on_road(rider, road, 0.0, 0.0)
    rider.speed_mps, rider.cp_w = tuning.START_MPS, critical_power(rider.elevation_m)
    return riders


@kernel
def critical_power(elevation_m: float) -> float:
    return tuning.CP_W * altitude_share(max(0.0, elevation_m) / 1000, tuning.SKILL)
