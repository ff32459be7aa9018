"""The computer's pacing: the best effort for every place, speed and reserve, by dynamic programming.

It works back from the finish on a coarse model of the ride. The result is a rule and not a schedule, so it
still holds when the real ride turns out a little differently.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from sim.bunch import road_tuning
from sim.bunch.conditions import rolling_of
from sim.bunch.handling import pedalling_share, spun_out
from sim.bunch.line import Cue
from sim.bunch.road import Floats
from sim.bunch.roadway import Point
from sim.core.kernel import compiled, kernel
from sim.core.maths import clamp, lerp
from sim.core.resistance import GRAVITY_MPS2, air_drag
from sim.core.table import Table, as_array, fill_fields, table
from sim.segment import tuning
from sim.segment.state import Build, Rider, critical_power

Efforts = NDArray[np.int8]  # a rung for each cell of the road, speed and reserve

_SPEEDS, _RESERVES = tuning.PACING_SPEEDS, tuning.PACING_RESERVES
# The speeds are evenly spaced in their square roots, so that slow ones are told apart.
_ROOT_FROM = sqrt(road_tuning.SLOWEST_MPS)
_ROOT_STEP = (sqrt(tuning.FASTEST_MPS) - _ROOT_FROM) / (_SPEEDS - 1)


class Cell:
    """A piece of the road, by its averages."""

    length_m: float
    steady_n: float  # slope and rolling
    air_kg_m3: float
    headwind_mps: float
    elevation_m: float
    grade: float
    friction: float
    turn_per_m: float
    limit_mps: float  # at its end


def no_efforts() -> Efforts:
    return np.zeros((1, _SPEEDS, _RESERVES), np.int8)


def plan_efforts(road: Table[Point], cues: Table[Cue], builds: Table[Build]) -> Efforts:
    cells = cells_of(road, cues, builds[0], tuning.PACING_CELL_M)
    efforts = np.zeros((len(cells), _SPEEDS, _RESERVES), np.int8)
    arguments = (cells, builds, efforts, np.zeros((2, _SPEEDS, _RESERVES)))
    compiled(_work_back, *arguments)(*arguments)
    return efforts


@kernel
def planned_rung(efforts: Efforts, rider: Rider) -> float:
    cell = int(clamp(rider.distance_m / rider.length_m * len(efforts), 0.0, len(efforts) - 1.0))
    speed, faster = _split(_speed_place(rider.speed_mps), _SPEEDS)
    kept_j = tuning.RESERVE_KEPT * rider.full_reserve_j
    step_j = (rider.full_reserve_j - kept_j) / (_RESERVES - 1)
    return _between(efforts, cell, speed, faster, (rider.reserve_j - kept_j) / step_j)


def cells_of(road: Table[Point], cues: Table[Cue], build: Build, cell_m: float) -> Table[Cell]:
    points, planned = as_array(road), as_array(cues)
    length_m = points["distance_m"][-1]
    count = int(clamp(length_m / cell_m, 1, tuning.PACING_CELLS))
    edges = np.arange(count + 1) * (len(points) - 1) // count

    def mean(values: Floats) -> Floats:
        return np.diff(np.cumsum(values)[edges]) / np.diff(edges)

    rolling = rolling_of(points["surface"], build.cobbles, build.gravel)
    grade = mean(points["grade"])
    slope = np.sqrt(1 + grade * grade)
    cells = table(Cell, count)
    fields = {
        "length_m": length_m / count * slope,
        "grade": grade,
        "steady_n": build.mass_kg * GRAVITY_MPS2 * (grade + mean(rolling)) / slope,
        "turn_per_m": mean(np.abs(planned["turn_per_m"])),
        "limit_mps": planned["limit_mps"][edges[1:]],
    }
    fill_fields(
        cells,
        fields
        | {name: mean(points[name]) for name in ("air_kg_m3", "headwind_mps", "elevation_m", "friction")},
    )
    return cells


def _work_back(cells: Table[Cell], builds: Table[Build], efforts: Efforts, to_go_s: Floats) -> None:
    """`to_go_s` holds the time to the finish from each state, for this cell and the next by turns."""
    for index in range(len(cells) - 1, -1, -1):
        for speed in range(_SPEEDS):
            _choose_efforts(cells[index], builds[0], index, speed, efforts, to_go_s)


@kernel
def _choose_efforts(
    cell: Cell, build: Build, index: int, speed: int, efforts: Efforts, to_go_s: Floats
) -> None:
    """Tries each rung, with each reserve, for one cell entered at one speed."""
    here, there = index % 2, 1 - index % 2
    cp_w, root = critical_power(build, cell.elevation_m, cell.grade), _ROOT_FROM + speed * _ROOT_STEP
    speed_mps = root * root
    share = pedalling_share(speed_mps, speed_mps * speed_mps * cell.turn_per_m, GRAVITY_MPS2 * cell.friction)
    below_w, below_place, below_s = -1.0, 0.0, 0.0
    for rung in range(len(road_tuning.EFFORTS)):
        rung_w = road_tuning.EFFORTS[rung] * cp_w
        end_mps, rung_s = cross(cell, build, speed_mps, share * rung_w)
        rung_place = _speed_place(end_mps)
        for reserve in range(_RESERVES):
            fade = lerp((road_tuning.SPRINT_WHEN_EMPTY, 1.0), reserve / (_RESERVES - 1))
            tried_w, place, time_s = min(rung_w, lerp((cp_w, build.sprint_w), fade)), rung_place, rung_s
            if tried_w <= below_w:
                continue
            if tried_w < rung_w:  # his legs give only part of this rung
                part = (tried_w - below_w) / (rung_w - below_w)
                place, time_s = lerp((below_place, place), part), lerp((below_s, time_s), part)
            spent = (share * tried_w - cp_w) * time_s / build.reserve_j
            left = reserve - spent * (
                _RESERVES - 1 if spent > 0.0 else (_RESERVES - 1 - reserve) / (1.0 - spent / 2)
            )
            end, faster = _split(place, _SPEEDS)
            surge = tried_w / cp_w - 1.0
            total_s = time_s * (1.0 + tuning.SURGE_COST * surge * surge)
            total_s += _between(to_go_s, there, end, faster, left)
            if rung == 0 or (left >= 0.0 and total_s < to_go_s[here, speed, reserve]):
                to_go_s[here, speed, reserve], efforts[index, speed, reserve] = total_s, rung
        below_w, below_place, below_s = rung_w, rung_place, rung_s


@kernel
def cross(cell: Cell, build: Build, from_mps: float, power_w: float) -> tuple[float, float]:
    """The speed at the end of a cell and the time taken, by halving on the balance of energy."""
    area_m2 = build.drag_area_m2 * lerp((1.0, road_tuning.TUCKED_DRAG), spun_out(from_mps))
    # A long cell is mostly ridden at its last speed.
    late = 0.5 + 0.5 * cell.length_m / (cell.length_m + 100.0)
    low, high = 0.1, 2 * tuning.FASTEST_MPS
    for _ in range(16):
        end_mps = (low + high) / 2
        mean_mps = lerp((from_mps, end_mps), late)
        drag_n = cell.steady_n + air_drag(cell.air_kg_m3, area_m2, mean_mps + cell.headwind_mps)
        gained_n = 0.5 * build.mass_kg * (end_mps * end_mps - from_mps * from_mps) / cell.length_m
        short = (gained_n + drag_n) * mean_mps > road_tuning.DRIVETRAIN * power_w
        low, high = (low, end_mps) if short else (end_mps, high)
    end_mps = min(low, cell.limit_mps)
    return end_mps, cell.length_m / lerp((from_mps, end_mps), late)


@kernel
def _speed_place(speed_mps: float) -> float:
    return (sqrt(speed_mps) - _ROOT_FROM) / _ROOT_STEP


@kernel
def _split(place: float, count: int) -> tuple[int, float]:
    """A place in a list of so many, as an index and the share of the way to the next."""
    place = clamp(place, 0.0, count - 1.0)
    index = min(int(place), count - 2)
    return index, place - index


@kernel
def _between(grid: Floats | Efforts, sheet: int, speed: int, faster: float, reserve_place: float) -> float:
    reserve, fuller = _split(reserve_place, _RESERVES)
    slow = lerp((float(grid[sheet, speed, reserve]), float(grid[sheet, speed, reserve + 1])), fuller)
    fast = lerp((float(grid[sheet, speed + 1, reserve]), float(grid[sheet, speed + 1, reserve + 1])), fuller)
    return lerp((slow, fast), faster)
