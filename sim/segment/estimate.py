"""The computer's time on a road for many riders at once, without planning a ride for each.

Each rides the computer's line through the coarse cells of its pacing. In place of the plan he has one rule:
harder where the road is slow, easier where it is fast, and empty at the line.
"""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from msgspec.structs import asdict

from sim.bunch.conditions import Weather, rolling_on
from sim.bunch.handling import pedalling_share
from sim.bunch.line import plan_line, plan_speeds
from sim.bunch.road import Floats, Road
from sim.bunch.roadway import Point, index_at, roadway
from sim.core.kernel import compiled, kernel
from sim.core.maths import clamp
from sim.core.resistance import GRAVITY_MPS2
from sim.core.sectors import SECTORS
from sim.core.table import Table, as_array, fill_fields, table
from sim.segment import tuning
from sim.segment.pacing import Cell, cells_of, cross
from sim.segment.setup import TYPICAL, Physique
from sim.segment.state import Build, critical_power

_FIRST_GUESS_MPS = 12.0


def estimate_splits_s(road: Road, weather: Weather, riders: Sequence[Physique]) -> list[tuple[float, ...]]:
    """Each rider's clock at the end of each sector."""
    points = roadway(road, weather)
    line = plan_line(points, tuning.LINE_STIFFNESS[0])
    cues = plan_speeds(points, line, np.full(len(points), tuning.ESTIMATE_NERVE))
    builds = table(Build, len(riders) + 1)
    fill_fields(
        builds, {name: [getattr(each, name) for each in (TYPICAL, *riders)] for name in asdict(TYPICAL)}
    )
    splits_s = np.zeros((len(builds), SECTORS))
    cells = cells_of(points, cues, builds[0], tuning.ESTIMATE_CELL_M)
    cut = np.cumsum(as_array(points)["curvature_per_m"] * as_array(cues)["offset_m"])  # inside the bends
    edges = np.arange(len(cells) + 1) * (len(points) - 1) // len(cells)
    as_array(cells)["length_m"] *= 1.0 - np.diff(cut[edges]) / np.diff(edges)
    arguments = (points, cells, builds, splits_s)
    compiled(_ride_everyone, *arguments)(*arguments)
    return [tuple(each) for each in splits_s[1:].tolist()]


def _ride_everyone(road: Table[Point], cells: Table[Cell], builds: Table[Build], splits_s: Floats) -> None:
    """The first of `builds` rides only to tell the others the road's mean speed."""
    mean_mps = _FIRST_GUESS_MPS
    for rider in range(len(builds)):
        time_s = _ride(road, cells, builds[rider], mean_mps, splits_s, rider)
        if rider == 0:
            mean_mps = road[len(road) - 1].distance_m / time_s


@kernel
def _ride(
    road: Table[Point], cells: Table[Cell], build: Build, mean_mps: float, splits_s: Floats, rider: int
) -> float:
    cell_m = road[len(road) - 1].distance_m / len(cells)
    time_s, speed_mps, reserve_j, sector = 0.0, tuning.START_MPS, build.reserve_j, 0
    for index in range(len(cells)):
        cell = cells[index]
        rolling = rolling_on(
            road[index_at(road, (index + 0.5) * cell_m)].surface, build.cobbles, build.gravel
        )
        cell.steady_n = (
            build.mass_kg * GRAVITY_MPS2 * (cell.grade + rolling) / sqrt(1.0 + cell.grade * cell.grade)
        )
        cp_w, left_s = (
            critical_power(build, cell.elevation_m, cell.grade),
            (len(cells) - index) * cell_m / mean_mps,
        )
        slower = 1.0 - speed_mps / mean_mps
        power_w = cp_w * (1.0 + tuning.ESTIMATE_EASING * min(0.0, slower)) + reserve_j / left_s
        power_w += reserve_j * max(0.0, slower) / tuning.ESTIMATE_SPENDS_IN_S
        power_w = clamp(power_w, 0.0, min(build.sprint_w, cp_w + reserve_j * speed_mps / cell.length_m))
        power_w *= pedalling_share(
            speed_mps, speed_mps * speed_mps * cell.turn_per_m, GRAVITY_MPS2 * cell.friction
        )
        speed_mps, cell_s = cross(cell, build, speed_mps, power_w)
        refilling = build.recovery * (1.0 - reserve_j / build.reserve_j) if power_w < cp_w else 1.0
        reserve_j = clamp(reserve_j + (cp_w - power_w) * cell_s * refilling, 0.0, build.reserve_j)
        time_s += cell_s
        while sector < SECTORS and (index + 1) * SECTORS >= (sector + 1) * len(cells):
            splits_s[rider, sector] = time_s - cell_s * (index + 1 - (sector + 1) * len(cells) / SECTORS)
            sector += 1
    return time_s
