"""Laying a road on the map a figure at a time, clear of itself.

A figure is laid only if the road could then turn and run straight out of the map. So it is never shut in:
when no figure fits, it takes that way out.
"""

from math import ceil

import numpy as np

from sim.bunch.road import Floats
from sim.road.invention.tracing import Piece, Pose, Trace, bend, sines, trace

STRIDE = 6  # points between those that are kept apart
CLEAR_M, FAR_CLEAR_M = 17.0, 150.0  # between hairpin legs, and between parts that are far apart by road
CLEAR_SHARE = 0.04  # of the road between two parts, which takes the one to the other
STEEPEST_GROUND = 0.9  # between two parts, as rise over run
NEIGHBOURS_M = 70.0  # by road; parts so near may be any distance apart
MOST_MISFITS, REMEMBERED_POINTS = 700, 1000  # after so many, it keeps clear only of its last points
WAYS_OUT_DEG = (0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0)
WAY_OUT_RADIUS_M, WAY_OUT_CLEAR_M, WAY_OUT_M = 40.0, 45.0, 200.0


class Layout:
    def __init__(self, elevation_m: Floats, spacing_m: float, heading_deg: float) -> None:
        self.x_m, self.y_m = np.zeros_like(elevation_m), np.zeros_like(elevation_m)
        self.laid = 1  # points
        self.pose = Pose(0.0, 0.0, heading_deg)
        self._spacing_m = spacing_m
        # The x, y and height of every STRIDE-th point, packed together since each figure is held against all.
        self._marks_m = np.array([column[::STRIDE] for column in (self.x_m, self.y_m, elevation_m)])
        self._relief_m = float(np.ptp(elevation_m))
        self._way_out_deg, self._misfits = 0.0, 0

    @property
    def is_crowded(self) -> bool:
        """Whether so little has fitted that laying the rest with care would take minutes."""
        return self._misfits > MOST_MISFITS

    def _heeded(self, stop: int) -> slice:
        """The marks before a point that must be kept clear of."""
        return slice(max(0, self.laid - REMEMBERED_POINTS) // STRIDE * self.is_crowded, ceil(stop / STRIDE))

    def try_to_lay(self, pieces: list[Piece]) -> bool:
        path = self._pencilled(pieces)
        stop = self.laid + len(path.x_m)
        if not self._is_clear(stop):
            self._misfits += 1
            return False
        way_out_deg = 0.0 if stop == len(self.x_m) else self._find_way_out(path.end, stop)
        if way_out_deg is not None:
            self.laid, self.pose, self._way_out_deg = stop, path.end, way_out_deg
        return way_out_deg is not None

    def take_way_out(self) -> None:
        path = self._pencilled([bend(self._way_out_deg, WAY_OUT_RADIUS_M), Piece(WAY_OUT_M)])
        self.laid, self.pose, self._way_out_deg = self.laid + len(path.x_m), path.end, 0.0

    def _pencilled(self, pieces: list[Piece]) -> Trace:
        """Writes the pieces' points after those that are laid, as far as the road goes."""
        whole = trace(pieces, self.pose, self._spacing_m)
        path = Trace(*(column[: len(self.x_m) - self.laid] for column in whole))
        rows = slice(self.laid, self.laid + len(path.x_m))
        self.x_m[rows], self.y_m[rows] = path.x_m, path.y_m
        first = ceil(self.laid / STRIDE)
        for marks_m, column in zip(self._marks_m, (self.x_m, self.y_m), strict=False):
            marks_m[first : ceil(rows.stop / STRIDE)] = column[first * STRIDE : rows.stop : STRIDE]
        return path

    def _is_clear(self, stop: int) -> bool:
        heeded = self._heeded(stop)
        x_m, y_m, up_m = self._marks_m[:, heeded]
        new = np.arange(min(self.laid // STRIDE - heeded.start, len(x_m) - 1), len(x_m))
        reach_m = FAR_CLEAR_M + len(new) * STRIDE * self._spacing_m
        near = np.flatnonzero(np.abs(x_m - x_m[-1]) <= reach_m + self._relief_m / STEEPEST_GROUND)
        aside_m = np.maximum(np.abs(x_m[near] - x_m[-1]), np.abs(y_m[near] - y_m[-1]))
        old = near[aside_m < reach_m + np.abs(up_m[near] - up_m[-1]) / STEEPEST_GROUND][:, None]
        east_m, north_m = x_m[new] - x_m[old], y_m[new] - y_m[old]
        by_road_m = (new - old) * STRIDE * self._spacing_m
        clear_m = np.maximum(
            np.clip(CLEAR_SHARE * by_road_m, CLEAR_M, FAR_CLEAR_M),
            np.abs(up_m[new] - up_m[old]) / STEEPEST_GROUND,
        )
        return not (
            (east_m * east_m + north_m * north_m < clear_m * clear_m) & (by_road_m > NEIGHBOURS_M)
        ).any()

    def _find_way_out(self, pose: Pose, stop: int) -> float | None:
        """A turn after which nothing that is laid lies ahead."""
        behind = max(stop - int(NEIGHBOURS_M / self._spacing_m), 0)
        x_m, y_m, _ = self._marks_m[:, self._heeded(behind)]
        for turn_deg in WAYS_OUT_DEG:
            end = trace([bend(turn_deg, WAY_OUT_RADIUS_M), Piece(6.0)], pose).end if turn_deg else pose
            east, north = sines(end.heading_deg), sines(end.heading_deg + 90.0)
            east_m, north_m = x_m - end.x_m, y_m - end.y_m
            ahead_m, aside_m = east_m * east + north_m * north, east_m * north - north_m * east
            # Reaching back from the turn's end covers the turn too.
            from_m = -WAY_OUT_RADIUS_M * abs(turn_deg) / 60.0 - CLEAR_M
            if not ((ahead_m > from_m) & (np.abs(aside_m) < WAY_OUT_CLEAR_M + abs(turn_deg) / 6.0)).any():
                return turn_deg
        return None
