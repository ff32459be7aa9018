"""The road as the world draws it."""

from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from sprites.world.arrays import Flags, Floats, Indices, Places, raised, ramp, smoothed

RELIEF = 1.7  # heights are drawn this much taller than they are
ASPHALT, GRAVEL = 0, 6  # between them, cobbles by their stars
COUNTRY, VILLAGE, TOWN = range(3)

_STEP_M = 2.0
_RUN_OFF_M = 240  # the road is drawn this far past each end
_LAP_GAP_M = 12  # ends closer than this are joined
_STRIP_POINTS = 200_000
_APART_M = 60  # along the road, beyond which two points at one place belong to different passes


class CentreLine(Protocol):
    """Arrays with a value for each point, `spacing_m` apart. `sim.bunch.road.CentreLine` is one."""

    @property
    def spacing_m(self) -> float: ...
    @property
    def x_m(self) -> Floats: ...
    @property
    def y_m(self) -> Floats: ...
    @property
    def elevation_m(self) -> Floats: ...
    @property
    def width_m(self) -> Floats: ...
    @property
    def surface(self) -> NDArray[np.uint8]: ...
    @property
    def setting(self) -> NDArray[np.uint8]: ...


class Roadway:
    """A point every `step_m`, running on past both ends. Offsets and bends are positive to the right.

    Its methods take one distance or an array of them.
    """

    def __init__(self, line: CentreLine) -> None:
        given = line.x_m + 1j * line.y_m
        self.length_m = line.spacing_m * (len(given) - 1)
        steps = max(2, round(self.length_m / _STEP_M))
        self.step_m = self.length_m / steps
        run_off = round(_RUN_OFF_M / self.step_m)
        self.start_m = -run_off * self.step_m
        self.distances_m: Floats = np.arange(-run_off, steps + run_off + 1, dtype=float) * self.step_m
        gap_m = abs(given[-1] - given[0])
        self.is_lap = bool(gap_m < _LAP_GAP_M and ((given[-1] - given[-2]) / (given[1] - given[0])).real > 0)
        along_m = self.distances_m % (self.length_m + gap_m) if self.is_lap else self.distances_m
        at = np.clip(along_m / line.spacing_m, 0, len(given) - 1)
        past_m = along_m - at * line.spacing_m
        ways = np.where(past_m < 0, given[1] - given[0], given[-1] - given[-2]) / line.spacing_m
        self.places: Places = _curve_through(given, at) + past_m * ways
        del ways
        runs = np.gradient(self.places)
        self.headings: Places = np.exp(1j * np.angle(runs))
        self.angles_rad: Floats = np.unwrap(np.angle(runs))
        self.bends_per_m: Floats = -smoothed(np.gradient(self.angles_rad), 1.5) / self.step_m

        points, nearest = np.arange(len(given)), np.rint(at).astype(int)
        self.half_widths_m: Floats = smoothed(np.interp(at, points, line.width_m) / 2, 2)
        self.surface, self.setting = line.surface[nearest], line.setting[nearest]
        self.is_town_lap = self.is_lap and bool((line.setting == TOWN).all())
        self.has_heights = bool(line.elevation_m.any())  # a route without any lies at zero
        z = np.interp(at, points, line.elevation_m)
        back = min(len(given) - 1, 20)
        first, last = line.elevation_m[[back, -1]] - line.elevation_m[[0, -1 - back]]
        z += np.where(past_m < 0, first, last) / (back * line.spacing_m) * 60 * np.tanh(past_m / 60)
        self.z: Floats = _levelled(self.places, smoothed(z, 2)) * RELIEF

        del given, along_m, at, past_m, runs, points, nearest, z  # on a long road, each is megabytes

        # Where the road comes this way again, what is already drawn serves for both.
        own = (self.distances_m >= 0) & (self.distances_m <= self.length_m)
        ranks = np.where(own, self.distances_m, self.length_m + _APART_M + np.abs(self.distances_m))
        self.repeats: Flags = _seen_before(self.places, ranks, 0.6, self.step_m)
        # Where it runs on an earlier pass, or beside one
        self.shares: Flags = _seen_before(self.places, ranks, 7.0, self.step_m)

    def point(self, distance_m: Any) -> Indices:
        """The index of the nearest point."""
        return np.asarray(np.rint(self._index(distance_m)), np.int64)

    def read(self, values: NDArray[Any], distance_m: Any) -> Any:
        """One of the road's arrays, between its points."""
        at = self._index(distance_m)
        before = int(at) if isinstance(at, float) else at.astype(np.int64)
        return values[before] + (values[before + 1] - values[before]) * (at - before)

    def heading(self, distance_m: Any) -> Any:
        """A unit vector along the road."""
        return np.exp(1j * self.read(self.angles_rad, distance_m))

    def place(self, distance_m: Any, offset_m: Any = 0.0) -> Any:
        return self.read(self.places, distance_m) - 1j * self.heading(distance_m) * offset_m

    def height(self, distance_m: Any) -> Any:
        return self.read(self.z, distance_m)

    def half_width(self, distance_m: Any) -> Any:
        return self.read(self.half_widths_m, distance_m)

    def points(self, distance_m: Any, offset_m: Any = 0.0, above_m: Any = 0.0) -> Floats:
        """(x, y, z) along a last axis."""
        return raised(self.place(distance_m, offset_m), self.height(distance_m) + above_m)

    def patches(self, from_m: Any, to_m: Any, left_m: Any, right_m: Any) -> Floats:
        """The corners of rectangles on the road, clockwise from the far left."""
        corners = np.empty((2, np.broadcast(from_m, to_m, left_m, right_m).size, 4))
        for corner, (along_m, across_m) in enumerate(
            ((to_m, left_m), (to_m, right_m), (from_m, right_m), (from_m, left_m))
        ):
            corners[0, :, corner], corners[1, :, corner] = along_m, across_m
        return self.points(corners[0], corners[1])

    def _index(self, distance_m: Any) -> Any:
        last = len(self.z) - 1.000001
        if isinstance(distance_m, float):  # numpy takes ten times as long over one number
            return min(last, max(0.0, (distance_m - self.start_m) / self.step_m))
        return np.minimum(np.maximum((np.asarray(distance_m) - self.start_m) / self.step_m, 0), last)


def is_cobbled(surface: NDArray[np.uint8]) -> Flags:
    return (surface > ASPHALT) & (surface < GRAVEL)


def _curve_through(places: Places, at: Floats) -> Places:
    """A Catmull-Rom spline, at fractional indices."""
    padded = np.pad(places, (1, 2), "reflect", reflect_type="odd")
    index = at.astype(int)
    share = at - index
    a, b, c, d = (padded[index + step] for step in range(4))
    return np.asarray(
        b + share / 2 * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))
    )


def _cells(places: Places, cell_m: float, shift: complex) -> Indices:
    """Numbers the squares of a grid that hold any place, and gives the number of each place's square."""
    return np.asarray(np.unique(_keys(places, cell_m, shift), return_inverse=True)[1])


def _keys(places: Places, cell_m: float, shift: complex) -> Indices:
    grid = places / cell_m + shift
    return np.floor(grid.real).astype(np.int64) * 2**32 + np.floor(grid.imag).astype(np.int64)


def _levelled(places: Places, z: Floats) -> Floats:
    """Brings passes over one place to one height, since a recording's heights drift."""
    grids = [_cells(places, 9, shift) for shift in (0, 0.33 + 0.33j, 0.67 + 0.67j)]
    indices = np.arange(len(z))
    for cells in grids * 4:
        counts = np.bincount(cells)
        others = np.abs((np.bincount(cells, indices) / counts)[cells] - indices) > 6
        if others.any():
            errors = ((np.bincount(cells, z) / counts)[cells] - z) * others
            weights = smoothed(1.0 * others, 6)
            z = z + smoothed(errors, 6) / np.maximum(weights, 1e-6) * ramp(weights, 0, 0.4)
    return z


def _seen_before(places: Places, ranks_m: Floats, cell_m: float, step_m: float) -> Flags:
    """Which points share a square of this size with a much earlier part of the road."""
    parts = int(np.ceil(step_m / cell_m))
    runs, seen = np.gradient(places), np.zeros((parts, len(places)), bool)
    keys, strips = np.empty(seen.shape, np.int64), 1 + seen.size // _STRIP_POINTS
    for shift in (0, 0.5 + 0.5j):
        for part in range(parts):
            keys[part] = _keys(places + runs * ((part + 0.5) / parts - 0.5), cell_m, shift)
        for strip in range(strips):  # so that a very long road needs little memory
            picks = np.flatnonzero(keys % strips == strip)
            squares, cells = np.unique(keys.flat[picks], return_inverse=True)
            firsts, picked_m = np.full(len(squares), np.inf), ranks_m[picks % len(places)]
            np.minimum.at(firsts, cells, picked_m)
            seen.flat[picks] |= firsts[cells] < picked_m - _APART_M
    return np.asarray(smoothed(seen.mean(0), 2) > 0.7)
