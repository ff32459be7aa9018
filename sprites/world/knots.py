"""Reads the lie of the land from the road: how rugged it is, and how the ground slopes on either side.

Where another leg of the road lies to one side, the slope is the true one. Elsewhere it is invented.
"""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sprites.cache import Work
from sprites.world.arrays import Floats, Places, ramp, smoothed
from sprites.world.kernels import tables as t
from sprites.world.road import RELIEF, Roadway

EVERY = 6  # of the road's points, one is a knot
SEA_BED_M = 6.0  # below the water

_KNOT_M = 12.0
_UPHILL, _DOWNHILL = 0.8, 1.45  # the invented slopes of the most rugged land, as drawn
_NEIGHBOUR_M = 300  # the furthest leg that sets a slope
_DEEPEST_M = 250
_BATCH = 48


def read_knots(road: Roadway, noise: Callable[[Places, float], Floats]) -> Work[Floats]:
    """A table with the rows of a knot in `kernels.tables`. Its traits are floor, ruggedness, setting, sea."""
    places, headings, z = road.places[::EVERY], road.headings[::EVERY], road.z[::EVERY]
    along = road.distances_m[::EVERY].astype(complex)
    elevation_m, grade = z / RELIEF, np.gradient(smoothed(z, 2)) / (EVERY * road.step_m)
    town = smoothed(np.minimum(road.setting[::EVERY], 1.0), 2)
    rugged = _ruggedness(elevation_m, grade / RELIEF, _inside(road))
    # A road that starts high on a mountain has a valley further down than any of it.
    valley_m = _lowest(elevation_m - 170 * smoothed(rugged, 90) ** 5, 9000)
    floor = z - RELIEF * rugged * (
        12 + rugged * np.minimum(elevation_m - valley_m + 45 * rugged**2, _DEEPEST_M)
    )
    yield 0.1

    low_m = _lowest(elevation_m, 2500)
    by_chance = noise(along, 4000) + rugged + (road.length_m < 12_000)
    coast_m = np.where(_relief_m(elevation_m) > 130, 40, 6)  # big hills that come this low are cliffs
    sea = smoothed(1.0 * ((low_m < coast_m) & (low_m > -12) & (by_chance > 0.3) & road.has_heights), 12)
    floor += (RELIEF * np.minimum(low_m, 2) - 3 - SEA_BED_M - floor) * sea

    slopes, sureness = np.zeros((2, 2, len(z)))
    own = ~road.shares[::EVERY]
    for start in range(0, len(z), _BATCH):
        batch = slice(start, start + _BATCH)
        if rugged[batch].max() > 0.05:
            slopes[:, batch], sureness[:, batch] = _slopes_to_neighbours(
                places, headings, z, grade, own, start
            )
            yield 0.1 + 0.9 * start / len(z)

    # The side that is uphill carries on from where the legs show it, and is otherwise left to chance.
    rights = -1j * headings
    uphill = smoothed(((slopes * sureness)[1] - (slopes * sureness)[0]) * rights, 25)
    chance = 9 * noise(along + 500j, 1800) * ramp(np.abs(uphill), 0.12, 0)
    lean = np.tanh(6 * (uphill / rights).real + chance)
    bend = np.clip(smoothed(road.bends_per_m[::EVERY], 1) * 22, -1, 1)
    knots = np.zeros((t.KNOT_ROWS, len(z)))
    for row, side in enumerate((-1, 1)):
        up = np.clip(1.25 * lean * side - 0.25 - np.maximum(0, -bend * side), -1, 1)
        invented = rugged**1.5 * (1 - 0.65 * town) * up * np.where(up > 0, _UPHILL, _DOWNHILL)
        quay = 0.3 * town * ramp(rugged, 0.3, 0.1)
        invented += sea * up * np.where(up > 0, 0.03, 0.13 + quay)
        knots[t.KNOT_LEFT + row] = smoothed(invented + (slopes[row] - invented) * sureness[row], 1)
    knots[:6] = places.real, places.imag, z, headings.real, headings.imag, grade
    knots[t.KNOT_WEIGHT] = own
    knots[t.KNOT_TRAITS :] = floor, rugged, smoothed(1.0 * road.setting[::EVERY], 2), sea
    return knots


def _inside(road: Roadway) -> Floats:
    distances_m = road.distances_m[::EVERY]
    return np.where((distances_m >= 0) & (distances_m <= road.length_m), 1.0, 1e-6)


def _lowest(values: Floats, reach_m: float) -> Floats:
    """The least value within this distance along the road, smoothed."""
    group, reach = 16, round(reach_m / _KNOT_M / 16)
    least = np.minimum.reduceat(values, np.arange(0, len(values), group))
    least = sliding_window_view(np.pad(least, reach, "edge"), 2 * reach + 1).min(1)
    return np.asarray(np.minimum(values, smoothed(np.repeat(least, group)[: len(values)], group)))


def _relief_m(elevation_m: Floats) -> Floats:
    return -_lowest(-elevation_m, 2500) - _lowest(elevation_m, 2500)


def _ruggedness(elevation_m: Floats, grade: Floats, inside: Floats) -> Floats:
    """0 on a plain, about a half among hills, and 1 on a mountain."""
    slopes = np.abs(smoothed(grade, 4)) * inside
    steepness = smoothed(slopes, 22) / smoothed(inside, 22)
    size = np.maximum(ramp(_relief_m(elevation_m), 30, 200), ramp(elevation_m, 400, 900))
    rugged = ramp(steepness, 0.012, 0.06) * (0.45 + 0.55 * size)
    # A steep ramp has a hillside however short it is, which starts a little before it.
    wall = sliding_window_view(np.pad(ramp(np.abs(grade) * inside, 0.055, 0.085), 6), 13).max(1)
    rugged = np.maximum(rugged, 0.88 * smoothed(wall, 5))
    rugged = np.maximum(rugged, smoothed(rugged, 60))  # a short flat does not end a mountain
    return np.asarray(np.maximum(rugged, 0.75 * ramp(elevation_m, 1100, 1900)))


def _slopes_to_neighbours(
    places: Places, headings: Places, z: Floats, grade: Floats, own: np.ndarray, start: int
) -> tuple[Floats, Floats]:
    """For a batch of knots, the slope to other legs on the left and right, and how sure that is, 0 to 1."""
    batch, reach_m = slice(start, start + _BATCH), _NEIGHBOUR_M + _BATCH * _KNOT_M
    others = 2 * np.flatnonzero(np.abs(places.real[::2] - places[start].real) < reach_m)
    others = others[own[others] & (np.abs(places[others] - places[start]) < reach_m)]
    gaps = (places[others] - places[batch, None]) / headings[batch, None]
    across_m = np.maximum(np.abs(gaps.imag), 1)
    slopes = np.clip((z[others] - z[batch, None] - gaps.real * grade[batch, None]) / across_m, -2.2, 2.2)
    pulls = (np.abs(gaps.real) < 0.45 * across_m + 6) * (across_m > 9) / across_m**4
    sides = np.array([pulls * (gaps.imag > 0), pulls * (gaps.imag < 0)])
    nearest_m = (sides.max(2, initial=0) + 1e-16) ** -0.25
    return (sides * slopes).sum(2) / (sides.sum(2) + 1e-30), ramp(nearest_m, _NEIGHBOUR_M, _NEIGHBOUR_M / 2)
