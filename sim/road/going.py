"""What a course's real road is like in each stretch, as ticks need to know it.

A tick is too long to ride a corner. So a usual rider rides the whole road once, a few metres at a time, and
each stretch keeps what he lost to his brakes there and how much of the time he could pedal.
"""

from math import sqrt

import numpy as np

from sim.bunch import road_tuning
from sim.bunch.conditions import friction_of, rolling_of
from sim.bunch.corners import mean_curvature, squared_limits
from sim.bunch.road import Floats, centre_line
from sim.core.resistance import GRAVITY_MPS2
from sim.memory import remembered
from sim.road import tuning
from sim.road.course import Course
from sim.road.invention.invented import road_of

_CELLS = 8  # to a stretch


@remembered(64)
def going_of(course: Course, rain: bool) -> dict[str, Floats]:
    """Fields of `Stretch`, the mean of the road's direction (`east`, `north`), and its `exposure`."""
    line, count = centre_line(road_of(course)), len(course.surfaces)
    cell_m, last = course.stretch_m / _CELLS, len(line.x_m) - 1
    cells = np.minimum(np.rint(np.arange(count * _CELLS + 1) * (cell_m / line.spacing_m)).astype(int), last)
    edges = cells[::_CELLS]
    lengths_m = np.maximum(1, np.diff(edges)) * line.spacing_m
    east, north, grade = (np.diff(each[edges]) / lengths_m for each in (line.x_m, line.y_m, line.elevation_m))
    turned_rad = np.cumsum(line.curvature_per_m) * line.spacing_m
    bends_per_m = np.abs(mean_curvature(turned_rad, line.spacing_m, tuning.ROUNDED_OVER_M))
    half_width_m = np.minimum.reduceat(line.width_m, edges[:-1]) / 2
    # A group's tail is still on the stretch before.
    half_width_m = np.minimum(half_width_m, np.append(half_width_m[0], half_width_m[:-1]))
    surface = line.surface[cells[:-1]]
    rolling = rolling_of(surface, tuning.USUAL_SKILL, tuning.USUAL_SKILL)
    dared = caution(np.repeat(grade, _CELLS), friction_of(surface, rain))
    speeds_mps, lost, pedalling = _ride_it(
        cell_m,
        np.maximum.reduceat(bends_per_m, cells[:-1]) / (dared * dared),
        GRAVITY_MPS2 * friction_of(surface, rain),
        GRAVITY_MPS2 * (np.repeat(grade, _CELLS) + rolling),
    )
    seconds = _by_stretch(1 / speeds_mps)
    coasting = _by_stretch((1 - pedalling) / speeds_mps) / seconds
    brakes = np.maximum.reduceat(lost, np.arange(count) * _CELLS) > 0
    return {
        "exposure": _by_stretch(np.take(tuning.CROSSWIND_LEFT, line.setting[cells[:-1]])),
        "east": east,
        "north": north,
        "grade": grade,
        "half_width_m": half_width_m,
        "lanes_aside": np.minimum(
            (half_width_m - tuning.EDGE_MARGIN_M) // tuning.LANE_M, tuning.MOST_LANES_ASIDE
        ),
        "usual_mps": 1 / seconds,
        "braking_mps2": tuning.BRAKING_LOSS * _by_stretch(lost) / cell_m,
        "corners_per_m": _spread(tuning.CORNERS_A_STRETCH / course.stretch_m * brakes.astype(np.float64)),
        "concertina_mps2": _spread(tuning.CONCERTINA_MPS2 * brakes.astype(np.float64)),
        "pedalling": 1 - coasting,
        "sheltering": 1 - tuning.SHELTER_WASTED * coasting,
    }


def caution(grade: Floats, friction: Floats) -> Floats:
    """The share of a corner's speed that riders dare, where the slope takes much of their grip."""
    from_share, least = tuning.CAUTION
    return np.asarray(np.clip(1 + 2 * (from_share + grade / friction), least, 1), np.float64)


def _ride_it(cell_m: float, bends_per_m: Floats, grip_mps2: Floats, held_mps2: Floats) -> Floats:
    """In each cell: his speed, the joules a kilogram that his brakes took, and the share that he pedalled."""
    turning_mps2, slowing_mps2 = tuning.CORNER_GRIP * grip_mps2, tuning.BRAKING_GRIP * grip_mps2 + held_mps2
    limits = np.maximum(4.0, squared_limits(cell_m, bends_per_m, turning_mps2, slowing_mps2))
    (upright, striking), (geared, spun) = road_tuning.PEDAL_LEAN_MPS2, road_tuning.SPUN_OUT_MPS
    squared, rows = 100.0, []
    for limit, bend_per_m, held in zip(
        limits.tolist(), bends_per_m.tolist(), held_mps2.tolist(), strict=True
    ):
        speed_mps, lost = sqrt(squared), 0.0
        share = (
            1.0
            if (lean := squared * bend_per_m) < upright
            else max(0.0, (striking - lean) / (striking - upright))
        )
        gear = 1.0 if speed_mps < geared else max(0.0, (spun - speed_mps) / (spun - geared))
        air = tuning.USUAL_AIR_PER_M * (1.0 - (1.0 - gear) * (1.0 - road_tuning.TUCKED_DRAG))
        coasted = squared - 2 * cell_m * (held + air * squared)
        pushed = 2 * cell_m * gear * tuning.USUAL_W_PER_KG / speed_mps
        squared = coasted + share * pushed
        if squared > limit:
            lost, share = (
                max(0.0, coasted - limit) / 2,
                (limit - coasted) / pushed if coasted < limit else 0.0,
            )
            squared = limit
        elif squared < 16.0:  # on a wall, where so long a cell would overshoot
            squared = 16.0
        rows.append((speed_mps, lost, share))
    return np.array(rows).T


def _by_stretch(values: Floats) -> Floats:
    """Means, added in a fixed order so that they are the same on every machine."""
    return _spread(np.cumsum(values.reshape(-1, _CELLS), axis=1)[:, -1] / _CELLS)


def _spread(values: Floats) -> Floats:
    """Shares each stretch's value with its neighbours, since a tick rides part of them too."""
    padded = np.pad(values, 1, "edge")
    return (padded[:-2] + 2 * padded[1:-1] + padded[2:]) / 4
