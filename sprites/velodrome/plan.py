"""A track as the game describes it, and the oval on the ground that follows from that.

Distances run along the measuring line from the finish, and wrap. Offsets run up the track from that line.
"""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import numpy as np

from sprites.camera import Floats, Points

TrackSurface = Literal["wood", "concrete", "asphalt"]

INNER_EDGE_M = -0.2
BLUE_BAND_EDGE_M = -1.0
APRON_EDGE_M = -5.0

_ROUGH_ERROR_M = 0.04  # how far a straight piece may stray from a faint curve; half as long strays a quarter


@dataclass(frozen=True)
class TrackPlan:
    """A track's shape. The two tuples sample one lap evenly from the finish, without repeating it."""

    name: str
    lap_m: float
    width_m: float
    surface: TrackSurface
    indoor: bool
    # Left out of the hash, which is taken several times a frame.
    curvature_per_m: tuple[float, ...] = field(hash=False, repr=False)  # positive, turning left
    banking_share: tuple[float, ...] = field(hash=False, repr=False)  # 0 on the straights, 1 in the bends

    @property
    def fence_m(self) -> float:
        return self.width_m + INNER_EDGE_M


def _running_total(steps: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(steps)])


class Oval:
    """A plan's line on the ground: centred on 0, with the home straight to the south, ridden eastwards."""

    def __init__(self, plan: TrackPlan) -> None:
        self.plan = plan
        samples = len(plan.curvature_per_m)
        self._distances_m = np.linspace(0, plan.lap_m, samples + 1)
        self._step_m = plan.lap_m / samples
        self._banking = np.array([*plan.banking_share, plan.banking_share[0]])
        self._curvature_per_m = np.array([*plan.curvature_per_m, plan.curvature_per_m[0]])

        # Sampling leaves the turn and the lap very slightly open, so both errors are spread evenly.
        turned = _running_total(self._curvature_per_m[:-1] + self._curvature_per_m[1:])
        self._headings_rad = -math.tau * turned / turned[-1]
        self._outwards = 1j * np.exp(1j * self._headings_rad)
        steps = self._step_m * np.exp(0.5j * (self._headings_rad[:-1] + self._headings_rad[1:]))
        line = np.concatenate([[0], np.cumsum(steps - steps.mean())])

        self.half_length_m = float(np.ptp(line.real)) / 2
        self.half_width_m = float(np.ptp(line.imag)) / 2
        self.tightest_radius_m = 1 / max(plan.curvature_per_m)
        self.rough_piece_m = math.sqrt(8 * self.tightest_radius_m * _ROUGH_ERROR_M)
        self._line = line - complex(line.real.min() + self.half_length_m, line.imag.min() + self.half_width_m)

    def _sample(self, values: Floats, distances_m: Floats) -> Floats:
        return np.asarray(np.interp(distances_m % self.plan.lap_m, self._distances_m, values))

    def headings_rad(self, distances_m: Floats) -> Floats:
        return self._sample(self._headings_rad, distances_m)

    def banking(self, distances_m: Floats) -> Floats:
        return self._sample(self._banking, distances_m)

    def curvature_per_m(self, distances_m: Floats) -> Floats:
        return self._sample(self._curvature_per_m, distances_m)

    def forwards(self, distances_m: Floats) -> Points:
        return np.asarray(np.exp(1j * self.headings_rad(distances_m)))

    def points(self, distances_m: Floats, offsets_m: Floats | float) -> Points:
        wrapped_m = distances_m % self.plan.lap_m
        outwards = np.interp(wrapped_m, self._distances_m, self._outwards)
        return np.asarray(np.interp(wrapped_m, self._distances_m, self._line) + offsets_m * outwards)

    def point(self, distance_m: float, offset_m: float) -> complex:
        return complex(self.points(np.asarray(distance_m), offset_m))

    def heading_rad(self, distance_m: float) -> float:
        return float(self.headings_rad(np.asarray(distance_m)))

    def half_widths_m(self, easts_m: Floats, offset_m: float) -> Floats:
        """How far north and south an offset lies, at these distances east of the centre."""
        curve = self._line + offset_m * self._outwards
        south = np.sort(curve[curve.imag > 0])
        return np.asarray(np.interp(easts_m, south.real, south.imag, left=0, right=0))

    def divisions(self, about_m: float) -> Floats:
        """Distances that cut the lap into equal parts, from 0 to the lap inclusive."""
        return np.linspace(0, self.plan.lap_m, round(self.plan.lap_m / about_m) + 1)

    def spaced(self, offset_m: float, about_m: float) -> Floats:
        """Distances of things evenly spaced along an offset, where the way round is longer or shorter."""
        stretch = np.maximum(0, 1 + self._curvature_per_m[:-1] * offset_m)
        along_m = _running_total(stretch * self._step_m)
        places_m = np.linspace(0, along_m[-1], round(along_m[-1] / about_m), endpoint=False)
        return np.asarray(np.interp(places_m, along_m, self._distances_m))

    def _paths(self, starts_m: Floats, ends_m: Floats, offset_m: float, piece_m: float) -> Points:
        mean_length_m = float(np.sum(ends_m - starts_m)) / max(1, len(starts_m))
        pieces = max(1, round(mean_length_m / piece_m))
        return self.points(np.linspace(starts_m, ends_m, pieces + 1, axis=1), offset_m)

    def paths(self, starts_m: Floats, ends_m: Floats, offset_m: float) -> Points:
        """One row of points along the track for each start and end."""
        return self._paths(starts_m, ends_m, offset_m, self.rough_piece_m / 2)

    def rough_paths(self, starts_m: Floats, ends_m: Floats, offset_m: float) -> Points:
        return self._paths(starts_m, ends_m, offset_m, self.rough_piece_m)

    def strips(self, starts_m: Floats, ends_m: Floats, inner_m: float, outer_m: float) -> Points:
        """One outline for each start and end, lying between two offsets."""
        inner, outer = (self.paths(starts_m, ends_m, offset_m) for offset_m in (inner_m, outer_m))
        return np.hstack([inner, outer[:, ::-1]])

    def crossings(self, distances_m: Floats, inner_m: float, outer_m: float) -> Points:
        """One path straight across the track at each distance."""
        return self.points(distances_m[:, None], np.array([inner_m, outer_m]))

    def _chunks_m(self) -> tuple[Floats, Floats]:
        """The lap in pieces short enough that those off the screen are worth skipping."""
        cuts_m = self.divisions(self.rough_piece_m * (3 if self.rough_piece_m < 3.2 else 2))
        return cuts_m[:-1], cuts_m[1:]

    def ring(self, offset_m: float) -> Points:
        return self.paths(*self._chunks_m(), offset_m)

    def rough_ring(self, offset_m: float) -> Points:
        return self.rough_paths(*self._chunks_m(), offset_m)

    def band(self, inner_m: float, outer_m: float) -> Points:
        return self.strips(*self._chunks_m(), inner_m, outer_m)


@lru_cache(16)
def oval_of(plan: TrackPlan) -> Oval:
    return Oval(plan)
