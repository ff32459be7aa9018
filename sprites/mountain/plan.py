"""A road as the game describes it, and the line on the ground that follows from that.

Distances run along the middle of the road from the start line. Offsets run to the rider's right.
"""

from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from sprites.camera import NORTH_RAD, Floats, Points

HALF_WIDTH_M = 4.8  # wider than life, to suit an enlarged rider
RUN_OFF_M = 300  # straight road beyond each line, so that its ends stay out of sight

_LONGEST_PIECE_M = 14


@dataclass(frozen=True)
class RoadPlan:
    name: str
    seed: int
    wet: bool
    step_m: float
    # Clockwise from north, a step apart. Left out of the hash, which is taken several times a frame.
    headings_rad: tuple[float, ...] = field(hash=False, repr=False)
    finish_m: float

    def rng(self) -> np.random.Generator:
        """A generator seeded by the road, so that its scenery is the same at every visit."""
        return np.random.default_rng(abs(self.seed))


class Road:
    """A plan's line on the ground, starting at 0. Its headings are clockwise from east."""

    def __init__(self, plan: RoadPlan) -> None:
        self.plan = plan
        sampled_m = plan.step_m * np.arange(len(plan.headings_rad))
        self._distances_m = np.concatenate([[-RUN_OFF_M], sampled_m, [sampled_m[-1] + RUN_OFF_M]])
        self._headings_rad = NORTH_RAD + np.pad(np.array(plan.headings_rad, float), 1, "edge")
        self._rights = 1j * np.exp(1j * self._headings_rad)
        steps = np.diff(self._distances_m) * np.exp(0.5j * (self._headings_rad[:-1] + self._headings_rad[1:]))
        self._line = np.concatenate([[0], np.cumsum(steps)]) - steps[0]

    def headings_rad(self, distances_m: Floats) -> Floats:
        return np.asarray(np.interp(distances_m, self._distances_m, self._headings_rad))

    def heading_rad(self, distance_m: float) -> float:
        return float(self.headings_rad(np.asarray(distance_m)))

    def curvature_per_m(self, distances_m: Floats) -> Floats:
        """The curvature at each distance, positive where the road turns right."""
        return self.headings_rad(distances_m + 0.5) - self.headings_rad(distances_m - 0.5)

    def points(self, distances_m: Floats, offsets_m: Floats | float) -> Points:
        rights = np.interp(distances_m, self._distances_m, self._rights)
        return np.asarray(np.interp(distances_m, self._distances_m, self._line) + offsets_m * rights)

    def point(self, distance_m: float, offset_m: float) -> complex:
        return complex(self.points(np.asarray(distance_m), offset_m))

    def distances_every(self, step_m: float) -> Floats:
        """Distances a step apart, from one end of the run-off to the other."""
        return np.arange(-RUN_OFF_M, self.plan.finish_m + RUN_OFF_M, step_m, dtype=float)

    def cuts_m(self, from_m: float, to_m: float, error_m: float, multiple: int = 1) -> Floats:
        """Ends of straight pieces that stray about `error_m` from the road: short in bends, long between."""
        along_m = np.linspace(from_m, to_m, round(to_m - from_m) + 2)
        bend_per_m = np.abs(self.curvature_per_m(along_m))
        # Pieces shorten a little ahead of a bend, or a long one would reach into it and cut the corner.
        nearby_per_m = np.lib.stride_tricks.sliding_window_view(np.pad(bend_per_m, 3), 7).max(axis=1)
        pieces_per_m = np.sqrt(nearby_per_m * (1 + nearby_per_m * HALF_WIDTH_M) / (8 * error_m))
        pieces = np.cumsum(np.maximum(pieces_per_m, 1 / _LONGEST_PIECE_M)) * (along_m[1] - along_m[0])
        count = multiple * int(np.ceil(pieces[-1] / multiple))
        return np.asarray(np.interp(np.linspace(pieces[0], pieces[-1], count + 1), pieces, along_m))

    def chunks_m(self, from_m: float, to_m: float, error_m: float) -> Floats:
        """`cuts_m` in rows, each short enough to be worth skipping when off the screen."""
        pieces = 6
        cuts_m = self.cuts_m(from_m, to_m, error_m, pieces)
        return np.lib.stride_tricks.sliding_window_view(cuts_m, pieces + 1)[::pieces]

    def strips(self, rows_m: Floats, left_m: Floats | float, right_m: Floats | float) -> Points:
        """One outline for each row of distances, lying between two offsets."""
        return np.hstack([self.points(rows_m, left_m), self.points(rows_m, right_m)[:, ::-1]])


@lru_cache(16)
def road_of(plan: RoadPlan) -> Road:
    return Road(plan)
