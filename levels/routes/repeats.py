"""Where a route rides a road again, as laps and out-and-back rides do, and making the passes one road."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from levels.routes.curves import Line, blurred, directions, points_in
from levels.routes.fixes import Floats, true_runs
from sim.road.invention.tracing import SPACING_M

SAME_ROAD_M = 14.0  # two passes along one road are recorded within this of each other
DRIFTED_M = 35.0  # ...but once they have been, they may drift this far apart
DRIFTED_HEIGHT_M, DRIFTED_GRADE = 10.0, 0.002  # ...while their heights part by less than both together
EASING = 10.0  # metres of road over which each metre of such a drift is given back
PARALLEL = 0.85  # the cosine of the angle between them
SHORTEST_REPEAT_M, LONGEST_BREAK_M = 120.0, 40.0
LEAST_RETURN_M = 80.0  # of riding, before a place can be come back to
DRIFT_M, DRIFT_GRADE = 3.0, 0.04  # passes whose heights part by more than both are legs of a hairpin
BRIDGE_M = 8.0  # roads that cross with less between them meet at a junction
MERGE_M = 12.0  # the spread over which a pass joins and leaves the earlier one
_STRIDE = 4  # places between those that are compared
_AROUND = [east + north * 1j for east in (-1, 0, 1) for north in (-1, 0, 1)]

Rows = NDArray[np.intp]


class Repeat(NamedTuple):
    """Consecutive rows of a line, and where each was first ridden, as a row with a fraction."""

    rows: Rows
    first_rows: Floats


def find_repeats(line: Line) -> tuple[list[Repeat], list[Repeat]]:
    """The stretches that are ridden again, and the junctions, where the route only touches itself."""
    places, earlier = line.places, _earlier_rows(line, SAME_ROAD_M)
    repeats = _repeats(line, earlier)
    if repeats:
        repeats = _with_drifts(line, repeats)
    for repeat in repeats:
        earlier[repeat.rows] = -1
    junctions = []
    for start, stop in true_runs(earlier >= 0):
        row = start + int(np.argmin(np.abs(places[start:stop] - places[earlier[start:stop]])))
        junction = Repeat(np.array([row]), earlier[[row]].astype(np.float64))
        is_near = abs(_above_m(line.elevation_m, junction)[0]) < BRIDGE_M or row > len(places) - points_in(50)
        if is_near and (row - earlier[row]) * SPACING_M > 4 * LEAST_RETURN_M:
            junctions.append(junction)
    return repeats, junctions


def merged(line: Line, repeats: list[Repeat], junctions: list[Repeat]) -> Line:
    """Lays each later pass on the first. The heights between them give up what the altimeter had drifted."""
    places, elevation_m, all_rows = line.places.copy(), line.elevation_m.copy(), np.arange(len(line.places))
    settled = 0
    for repeat in sorted([*repeats, *junctions], key=lambda each: each.rows[0]):
        start, end = int(repeat.rows[0]), int(repeat.rows[-1])
        above_m = _above_m(elevation_m, repeat)
        ramp = points_in(abs(above_m[0]) / DRIFT_GRADE) + 1
        since = max(min(max(settled, int(repeat.first_rows[0])), start - ramp), 0)
        elevation_m[since:start] -= np.linspace(0.0, above_m[0], start - since)
        elevation_m[repeat.rows] -= above_m
        elevation_m[end + 1 :] -= above_m[-1]
        settled = end
    moves, laid = np.zeros_like(places), np.zeros(len(places), bool)
    for rows, first_rows in repeats:
        moves[rows], laid[rows] = np.interp(first_rows, all_rows, places) - places[rows], True
    for end, way in ((int(rows[at]), way) for rows, _ in repeats for at, way in ((0, -1), (-1, 1))):
        if abs(moves[end]) > SAME_ROAD_M:  # or the road would leave by a chicane
            shares = np.linspace(1, 0, points_in(EASING * abs(moves[end])))
            beyond = np.clip(end + way * np.arange(len(shares)), 0, len(places) - 1)
            moves[beyond] += moves[end] * shares * ~laid[beyond]
    places += blurred(moves, MERGE_M)
    return line._replace(places=places, elevation_m=blurred(elevation_m, MERGE_M)).evenly_spaced()


def _repeats(line: Line, earlier: Rows) -> list[Repeat]:
    places, ways = line.places, directions(line.places)
    met = np.flatnonzero(earlier >= 0)
    first_rows = earlier.astype(np.float64)
    first_rows[met] += ((places[met] - places[earlier[met]]) * ways[earlier[met]].conj()).real / SPACING_M
    is_along = (earlier >= 0) & (np.abs((ways * ways[earlier].conj()).real) > PARALLEL)
    is_along &= (first_rows >= 0) & (np.abs(first_rows - earlier) <= _STRIDE)
    along = np.flatnonzero(is_along)
    parted = (np.diff(along) > points_in(LONGEST_BREAK_M)) | (
        np.abs(np.diff(first_rows[along])) > 2 * np.diff(along) + _STRIDE
    )
    repeats: list[Repeat] = []
    for run in np.split(along, np.flatnonzero(parted) + 1) if len(along) else []:
        rows = np.arange(run[0], run[-1] + 1)
        repeat = Repeat(rows, np.interp(rows, run, first_rows[run]))
        length_m, above_m = len(rows) * SPACING_M, _above_m(line.elevation_m, repeat)
        is_level = abs(above_m[-1] - above_m[0]) < DRIFT_M + DRIFT_GRADE * length_m
        if is_level and (
            length_m >= SHORTEST_REPEAT_M or (repeats and rows[0] - repeats[-1].rows[-1] < _STRIDE * 2)
        ):
            repeats.append(repeat)
    return repeats


def _with_drifts(line: Line, close: list[Repeat]) -> list[Repeat]:
    """Lengthens these repeats, and joins them up, wherever the passes still run side by side."""
    for wide in _repeats(line, _earlier_rows(line, DRIFTED_M)):
        first, last = wide.rows[[0, -1]]
        apart = [each for each in close if each.rows[-1] < first or each.rows[0] > last]
        within = sum(first <= each.rows[0] and each.rows[-1] <= last for each in close)
        is_level = np.ptp(_above_m(line.elevation_m, wide)) < (
            DRIFTED_HEIGHT_M + DRIFTED_GRADE * len(wide.rows) * SPACING_M
        )
        if is_level and 0 < within == len(close) - len(apart):
            close = [*apart, wide]
    return sorted(close, key=lambda each: each.rows[0])


def _above_m(elevation_m: Floats, repeat: Repeat) -> Floats:
    before = np.minimum(repeat.first_rows.astype(np.intp), len(elevation_m) - 2)
    first_m = elevation_m[before] + (repeat.first_rows - before) * (
        elevation_m[before + 1] - elevation_m[before]
    )
    return np.asarray(elevation_m[repeat.rows] - first_m, np.float64)


def _earlier_rows(line: Line, within_m: float) -> Rows:
    """For each place, a row near it that was ridden well before and for the first time, or else -1."""
    places, ways = line.places[::_STRIDE].tolist(), directions(line.places)[::_STRIDE].tolist()
    cells = np.round(line.places[::_STRIDE] / within_m).tolist()
    wait = points_in(LEAST_RETURN_M) // _STRIDE
    first_passes: defaultdict[complex, list[int]] = defaultdict(list)  # by each cell they are in or beside
    earlier, is_new = [-1] * len(places), [True] * len(places)
    for at, (place, cell) in enumerate(zip(places, cells, strict=True)):
        if at >= wait and is_new[at - wait]:
            for beside in _AROUND:
                first_passes[cells[at - wait] + beside].append(at - wait)
        if near := [each for each in first_passes.get(cell, ()) if abs(places[each] - place) < within_m]:
            along = [each for each in near if abs((ways[each] / ways[at]).real) > PARALLEL]
            earlier[at] = _STRIDE * min(along or near, key=lambda each: abs(places[each] - place))
            is_new[at] = not along
    return np.repeat(earlier, _STRIDE)[: len(line.places)]
