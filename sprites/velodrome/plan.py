"""A track as the game describes it, and the banked oval that follows from that.

Distances run along the measuring line from the finish, and wrap. Offsets run up the track from that line.
"""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from sprites.palette import ASPHALT, CONCRETE, WHITE, WOOD, WOOD_DARK, Colour, mix, rgb
from sprites.world.arrays import Floats, raised, ramp

TrackSurface = Literal["wood", "concrete", "asphalt"]
Setting = Literal["hall", "park", "crater"]
Sky = Literal["morning", "evening", "grey", "night"]

# Each surface at the foot of the track and at the top of the banking.
SURFACE_COLOURS: dict[TrackSurface, tuple[Colour, Colour]] = {
    "wood": (WOOD, WOOD_DARK),
    "concrete": (CONCRETE, rgb("9C9CA2")),
    "asphalt": (mix(ASPHALT, WHITE, 0.16), rgb("5F6880")),
}

INNER_EDGE_M = -0.2
BLUE_BAND_EDGE_M = -1.0
APRON_EDGE_M = -4.5
WIDENING = 1.35  # the track is drawn wider than life, as its riders are drawn larger

_MOUND_M = 14, 40  # beyond the fence, where the ground falls from the top of the banking to the level


@dataclass(frozen=True)
class TrackPlan:
    """A track's shape. The two tuples sample one lap evenly from the finish, without repeating it."""

    name: str
    lap_m: float
    width_m: float
    surface: TrackSurface
    setting: Setting
    sky: Sky
    # Left out of the hash, which is taken several times a frame.
    curvature_per_m: tuple[float, ...] = field(hash=False, repr=False)  # positive, turning left
    bank_sine: tuple[float, ...] = field(hash=False, repr=False)

    @property
    def fence_m(self) -> float:
        return self.width_m + INNER_EDGE_M


def _running_total(steps: Floats) -> Floats:
    return np.concatenate([[0], np.cumsum(steps)])


class Oval:
    """A plan on the map: centred on 0, with the home straight to the south, ridden eastwards.

    Its methods take numbers, or arrays that broadcast together.
    """

    def __init__(self, plan: TrackPlan) -> None:
        self.plan = plan
        samples = len(plan.curvature_per_m)
        self._distances_m = np.linspace(0, plan.lap_m, samples + 1)
        self._step_m = plan.lap_m / samples
        self._bank_sine = np.array([*plan.bank_sine, plan.bank_sine[0]])
        self._curvature_per_m = np.array([*plan.curvature_per_m, plan.curvature_per_m[0]])

        # Sampling leaves the turn and the lap very slightly open, so both errors are spread evenly.
        turned = _running_total(self._curvature_per_m[:-1] + self._curvature_per_m[1:])
        headings_rad = math.tau * turned / turned[-1]
        self._forwards = np.exp(1j * headings_rad)
        steps = self._step_m * np.exp(0.5j * (headings_rad[:-1] + headings_rad[1:]))
        line = np.concatenate([[0], np.cumsum(steps - steps.mean())])

        self.half_length_m = float(np.ptp(line.real)) / 2
        self.half_width_m = float(np.ptp(line.imag)) / 2
        self.tightest_radius_m = 1 / max(plan.curvature_per_m)
        self._line = line - complex(line.real.min() + self.half_length_m, line.imag.min() + self.half_width_m)

    def _sample(self, values: Any, distances_m: Any) -> Any:
        return np.interp(distances_m % self.plan.lap_m, self._distances_m, values)

    def bank_sine(self, distances_m: Any) -> Any:
        return self._sample(self._bank_sine, distances_m)

    def bend_share(self, distances_m: Any) -> Any:
        """0 on the straights, and 1 in the bends."""
        return self._sample(self._curvature_per_m, distances_m) * self.tightest_radius_m

    def forwards(self, distances_m: Any) -> Any:
        return self._sample(self._forwards, distances_m)

    def outwards(self, distances_m: Any) -> Any:
        return -1j * self.forwards(distances_m)

    def places(self, distances_m: Any, offsets_m: Any) -> Any:
        on_track_m = np.minimum(np.maximum(offsets_m, BLUE_BAND_EDGE_M), self.plan.fence_m)
        drawn_m = offsets_m + (WIDENING - 1) * on_track_m
        return self._sample(self._line, distances_m) + drawn_m * self.outwards(distances_m)

    def heights(self, distances_m: Any, offsets_m: Any) -> Any:
        fence_m = self.plan.fence_m
        share = ramp(offsets_m, INNER_EDGE_M, fence_m) - ramp(offsets_m - fence_m, *_MOUND_M)
        return share * self.plan.width_m * self.bank_sine(distances_m)

    def points(self, distances_m: Any, offsets_m: Any, above_m: Any = 0.0) -> Floats:
        return raised(self.places(distances_m, offsets_m), self.heights(distances_m, offsets_m) + above_m)

    def patches(
        self, from_m: Any, to_m: Any, inner_m: Any, outer_m: Any, above_m: tuple[Any, Any] = (0.0, 0.0)
    ) -> Floats:
        """Rows of four corners, in the order of lettering that is read from the infield.

        `above_m` lifts the inner and the outer edge.
        """
        start, end, inner, outer, low, high = (
            each.ravel() for each in np.broadcast_arrays(from_m, to_m, inner_m, outer_m, *above_m)
        )
        corners = (end, start, start, end), (outer, outer, inner, inner), (high, high, low, low)
        return self.points(*(np.stack(each, 1) for each in corners))

    def cuts(self, about_m: float) -> Floats:
        """Distances that cut the lap into equal parts, from 0 to the lap inclusive."""
        return np.linspace(0, self.plan.lap_m, round(self.plan.lap_m / about_m) + 1)

    def spaced(self, offset_m: float, about_m: float) -> Floats:
        """Distances of things evenly spaced along an offset, where the way round is longer or shorter."""
        along_m = _running_total(np.abs(np.diff(self.places(self._distances_m, offset_m))))
        places_m = np.linspace(0, along_m[-1], round(along_m[-1] / about_m), endpoint=False)
        return np.asarray(np.interp(places_m, along_m, self._distances_m))


@lru_cache(16)
def oval_of(plan: TrackPlan) -> Oval:
    return Oval(plan)
