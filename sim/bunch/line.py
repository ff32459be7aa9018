"""The best line along a road, and the speeds at which it can be ridden.

The line has the least sum of length and bending. Bending costs more where the road is fast, so the line is
short up a climb and wide down a descent. Newton's method finds it, with a barrier at each edge of the road.
"""

from copy import copy
from math import sqrt

import numpy as np

from sim.bunch import road_tuning as tuning
from sim.bunch.conditions import hardest_braking_mps2
from sim.bunch.road import Floats
from sim.bunch.roadway import Point
from sim.core.kernel import compiled
from sim.core.resistance import GRAVITY_MPS2, air_drag
from sim.core.table import Table, as_array, fill_fields, table

_GRADES = (-0.1, -0.05, 0.0, 0.05, 0.1, 0.2)
_USUAL_MPS = (20.0, 18.0, 13.0, 8.5, 5.5, 3.0)  # on each of those grades
_BARRIER = (0.05, 0.68)  # its first weight, and the share that is left after each round
_FASTEST_MPS = 64.0
_NEAREST = 0.2  # a round leaves at least this share of a point's room to the edge


class Cue:
    """What the computer means to do at one point of the road."""

    offset_m: float
    turn_per_m: float  # its line's curvature
    limit_mps: float  # any faster, and it could not brake for what is ahead


def plan_line(road: Table[Point], stiffness: float) -> Table[Cue]:
    """Cues with the line, and as yet no speeds."""
    points = as_array(road)
    every = max(1, round(tuning.LINE_SPACING_M / points["distance_m"][1]))
    nodes = {
        name: points[name][::every].copy()
        for name in ("x_m", "y_m", "east", "north", "grade", "friction", "half_width_m", "curvature_per_m")
    }
    speed_mps = _interpolate(nodes["grade"], np.array(_GRADES), np.array(_USUAL_MPS))
    tightest_radius_m = speed_mps * speed_mps / (GRAVITY_MPS2 * nodes["friction"])
    offsets_m = _best_offsets_m(nodes, stiffness * tightest_radius_m * tightest_radius_m)
    _, _, lengths_m, turns_rad = _chords(nodes, offsets_m)
    at_nodes = {
        "offset_m": offsets_m,
        "turn_per_m": np.pad(2 * turns_rad / (lengths_m[1:] + lengths_m[:-1]), 1, "edge"),
    }
    cues, places = table(Cue, len(points)), np.arange(len(points)) / every
    known = np.arange(len(offsets_m), dtype=np.float64)
    fill_fields(cues, {name: _interpolate(places, known, values) for name, values in at_nodes.items()})
    return cues


def plan_speeds(road: Table[Point], line: Table[Cue], nerve: Floats) -> Table[Cue]:
    """The line's cues with their limits. `nerve` is the share of the grip to plan on at each point."""
    cues = copy(line)
    compiled(_brake_back, road, cues, nerve)(road, cues, nerve)
    return cues


def _interpolate(places: Floats, known: Floats, values: Floats) -> Floats:
    """As `np.interp`, whose compiled multiply-add is fused on some machines and not on others."""
    index = np.clip(np.searchsorted(known, places) - 1, 0, len(known) - 2)
    share = np.clip((places - known[index]) / (known[index + 1] - known[index]), 0, 1)
    return np.asarray(values[index] + share * (values[index + 1] - values[index]))


def _chords(nodes: dict[str, Floats], offsets_m: Floats) -> tuple[Floats, Floats, Floats, Floats]:
    """Each chord's direction and length, and the turn between each chord and the next."""
    east, north = (
        np.diff(nodes["x_m"] + offsets_m * nodes["north"]),
        np.diff(nodes["y_m"] - offsets_m * nodes["east"]),
    )
    lengths_m = np.sqrt(east * east + north * north)
    east, north = east / lengths_m, north / lengths_m
    sine, cosine = (
        north[:-1] * east[1:] - east[:-1] * north[1:],
        east[:-1] * east[1:] + north[:-1] * north[1:],
    )
    return east, north, lengths_m, 2 * sine / np.maximum(0.1, 1 + cosine)


def _best_offsets_m(nodes: dict[str, Floats], bending_m2: Floats) -> Floats:
    room_m = nodes["half_width_m"] - tuning.LINE_MARGIN_M
    inside_m = 0.6 / np.maximum(1e-6, np.abs(nodes["curvature_per_m"]))  # short of a bend's own centre
    right_m = np.where(nodes["curvature_per_m"] > 0, np.minimum(room_m, inside_m), room_m)
    left_m = np.where(nodes["curvature_per_m"] < 0, np.minimum(room_m, inside_m), room_m)
    left_m[:2] = right_m[:2] = 0.05  # he starts in the middle, facing along the road
    offsets_m, barrier = np.zeros(len(room_m)), _BARRIER[0]
    from_left, from_right = barrier / left_m, barrier / right_m  # how hard each edge pushes
    for _ in range(tuning.LINE_ROUNDS):
        bands, slope = _cost_near(nodes, offsets_m, bending_m2)
        to_left_m, to_right_m = left_m + offsets_m, right_m - offsets_m
        bands[0] += from_left / to_left_m + from_right / to_right_m
        move_m = barrier / to_left_m - barrier / to_right_m - slope
        compiled(_solve_banded, bands, move_m)(bands, move_m)
        from_left = np.maximum(_NEAREST * from_left, (barrier - from_left * move_m) / to_left_m)
        from_right = np.maximum(_NEAREST * from_right, (barrier + from_right * move_m) / to_right_m)
        offsets_m += np.clip(move_m, (_NEAREST - 1) * to_left_m, (1 - _NEAREST) * to_right_m)
        barrier *= _BARRIER[1]
    return offsets_m


def _cost_near(nodes: dict[str, Floats], offsets_m: Floats, bending_m2: Floats) -> tuple[Floats, Floats]:
    """The cost's second derivatives by the offsets, as a diagonal and the two beside it, and its first."""
    east, north, lengths_m, turns_rad = _chords(nodes, offsets_m)
    # How a chord's length and heading change as its tail or its head moves to the right
    tail, head = slice(None, -1), slice(1, None)
    longer = [
        sign * (nodes["north"][end] * east - nodes["east"][end] * north)
        for sign, end in ((-1, tail), (1, head))
    ]
    swing = [
        sign * (nodes["north"][end] * north + nodes["east"][end] * east) / lengths_m
        for sign, end in ((-1, tail), (1, head))
    ]
    bands, slope = np.zeros((3, len(offsets_m))), np.zeros(len(offsets_m))
    for end, rows in enumerate((tail, head)):
        slope[rows] += longer[end]
        bands[0, rows] += lengths_m * swing[end] * swing[end]
    bands[1, tail] += lengths_m * swing[0] * swing[1]
    # Bending costs a weight times the turn squared, over the length that it is spread on.
    spread_m = (lengths_m[1:] + lengths_m[:-1]) / 2
    weight, thinning = 2 * bending_m2[1:-1] / spread_m, turns_rad / (4 * spread_m)
    sharper = (
        -swing[0][tail] - thinning * longer[0][tail],
        swing[0][head] - swing[1][tail] - thinning * (longer[1][tail] + longer[0][head]),
        swing[1][head] - thinning * longer[1][head],
    )
    for first in range(3):
        rows, weighted = slice(first, first + len(weight)), weight * sharper[first]
        slope[rows] += weighted * turns_rad
        for second in range(first, 3):
            bands[second - first, rows] += weighted * sharper[second]
    return bands, slope


def _solve_banded(bands: Floats, values: Floats) -> None:
    """Solves a symmetric system of five diagonals in place, by elimination."""
    count = len(values)
    for row in range(count):
        for below in range(1, min(3, count - row)):
            factor = bands[below, row] / bands[0, row]
            values[row + below] -= factor * values[row]
            for band in range(below, 3):
                bands[band - below, row + below] -= factor * bands[band, row]
    for row in range(count - 1, -1, -1):
        for below in range(1, min(3, count - row)):
            values[row] -= bands[below, row] * values[row + below]
        values[row] /= bands[0, row]


def _brake_back(road: Table[Point], cues: Table[Cue], nerve: Floats) -> None:
    """Works back from the finish, braking with the grip that the line leaves."""
    speed_mps = _FASTEST_MPS
    for index in range(len(road) - 1, -1, -1):
        point, cue = road[index], cues[index]
        grip = point.friction * GRAVITY_MPS2 / sqrt(1.0 + point.grade * point.grade)
        downhill = -GRAVITY_MPS2 * point.grade
        used, turn_per_m = nerve[index] * grip, max(1e-6, abs(cue.turn_per_m))
        across = speed_mps * speed_mps * turn_per_m
        brakes = tuning.PLANNED_BRAKING * hardest_braking_mps2(grip)
        air = air_drag(point.air_kg_m3, tuning.DRAG_AREA_M2, speed_mps + point.headwind_mps) / tuning.MASS_KG
        spare = sqrt(max(0.0, used * used - across * across))
        slowing = min(spare, min(brakes, spare) + air - downhill)
        piece_m = road[1].distance_m * max(0.3, 1.0 - point.curvature_per_m * cue.offset_m)
        braked = speed_mps * speed_mps + 2.0 * slowing * piece_m
        cue.limit_mps = speed_mps = sqrt(
            max(1.0, min(braked, used / turn_per_m, _FASTEST_MPS * _FASTEST_MPS))
        )
