"""Smoothing and rounding a line on the map. Its places are complex: east + north × i, in metres."""

from math import ceil
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from levels.routes.fixes import Floats, running_total
from sim.road.invention.tracing import SPACING_M, slope_limited

Places = NDArray[np.complex128]
Values = TypeVar("Values", Floats, Places)

RADIUS_M, LEAST_RADIUS_M = 10.0, 8.0  # a tight bend is opened out to the first, and never under the second
JITTER_M, WOBBLE_M = 7.0, 25.0  # the spreads of the smoothing in bends, and where the road is nearly straight
WOBBLE_SIZE_M = 1.5  # what the wider smoothing may take away
REJOIN_M = 20.0  # the spread over which a bend that was opened out comes back to the line
PULLED_ROUNDINGS, MOST_ROUNDINGS = 5, 12


class Line(NamedTuple):
    places: Places
    trail_m: Floats  # how far along the trail each place came from
    elevation_m: Floats
    time_s: Floats  # spent riding, up to each place

    def evenly_spaced(self) -> "Line":
        """The same line, with its places an equal distance apart, which is `SPACING_M` or just under."""
        along_m = running_total(np.abs(np.diff(self.places)))
        wanted_m = np.linspace(0.0, along_m[-1], ceil(along_m[-1] / SPACING_M) + 1)
        return Line._make(np.interp(wanted_m, along_m, np.asarray(column)) for column in self)


def points_in(length_m: float) -> int:
    return round(length_m / SPACING_M)


def blurred(values: Values, spread_m: float) -> Values:
    """A Gaussian blur of values along a line. Mirrored through its ends, a slope stays a slope."""
    reach = ceil(3.5 * spread_m / SPACING_M)
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) * SPACING_M / spread_m) ** 2)
    padded = np.pad(values, reach, mode="reflect", reflect_type="odd")
    return np.asarray(np.convolve(padded, weights / weights.sum(), mode="valid"), values.dtype)


def directions(places: Places) -> Places:
    """The way that the line points at each place, with a length of 1."""
    return np.asarray(np.exp(1j * np.angle(np.gradient(places))), np.complex128)


def smoothed(line: Line) -> Line:
    """Takes out a receiver's jitter, and the kinks between a planner's points, and leaves the bends."""
    near, wide = (_blurred_without_shrinking(line.places, spread_m) for spread_m in (JITTER_M, WOBBLE_M))
    bending = blurred(np.abs(wide - near) ** 2, WOBBLE_M) / WOBBLE_SIZE_M**2
    return line._replace(places=near + (wide - near) / (1 + bending**2)).evenly_spaced()


def rounded(line: Line) -> Line:
    """Opens out every tight bend. That moves the road beyond it, which is then eased back to the line."""
    given = line
    for done in range(MOST_ROUNDINGS):
        if done >= PULLED_ROUNDINGS:  # pulling it back to the given line keeps some bends too tight
            given = line
            if np.abs(_with_limited_turns(line.places, LEAST_RADIUS_M + 0.5) - line.places).max() < 0.5:
                break
        opened = _with_limited_turns(line.places, RADIUS_M)
        astray = np.interp(line.trail_m, given.trail_m, given.places) - opened
        line = line._replace(places=opened + blurred(astray, REJOIN_M)).evenly_spaced()
    return line._replace(places=_with_limited_turns(line.places, LEAST_RADIUS_M))


def _blurred_without_shrinking(places: Places, spread_m: float) -> Places:
    once = blurred(places, spread_m)
    return 2 * once - blurred(once, spread_m)


def _with_limited_turns(places: Places, radius_m: float) -> Places:
    steps = np.diff(places)
    step_m = float(np.abs(steps).mean())
    headings = slope_limited(np.unwrap(np.angle(steps)), step_m / radius_m)
    return np.asarray(places[0] + np.append(0, np.cumsum(step_m * np.exp(1j * headings))), np.complex128)
