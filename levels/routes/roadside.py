"""Guesses, from a road's shape, of what route files do not say: where the houses are, and how wide it is."""

import numpy as np

from levels.routes.curves import Line, blurred, points_in
from levels.routes.fixes import Floats, true_runs
from sim.bunch.road import COUNTRY, TOWN, VILLAGE
from sim.road.invention.tracing import SPACING_M

CORNER_M, CORNER_TURN = 30.0, 0.9  # a street corner turns this much within so far...
STREET_M, STREET_TURN = 110.0, 2.2  # ...and, unlike a hairpin, no more than this in a wider stretch
STREET_GRADE = 0.045  # on a steeper road, a sharp bend is the hill's doing
VILLAGE_CORNERS, VILLAGE_M = 2, 700.0  # so many corners within so far
TOWN_CORNERS, TOWN_M = 4, 1600.0
OUTSKIRTS_M = 120.0
WIDTHS_M = {COUNTRY: 7.0, VILLAGE: 7.0, TOWN: 8.0}
WINDING_PER_M, WINDING_NARROWS_M = 0.008, 1.0  # a road that turns this much on average is narrower by this
HAIRPIN_PER_M, HAIRPIN_WIDTH_M = 0.06, 8.0


def guess_settings(line: Line) -> Floats:
    """Street corners that come close together are a village or a town, and so is each end of a ride."""
    headings = np.unwrap(np.angle(np.gradient(line.places)))
    is_corner = _change(headings, CORNER_M) > CORNER_TURN
    is_corner &= _change(headings, STREET_M) < STREET_TURN
    is_corner &= _change(line.elevation_m, 300.0) < STREET_GRADE * 300.0
    ends = [0, len(headings) - 1]
    corners = [(start + stop) // 2 for start, stop in true_runs(is_corner)]
    settings, outskirts = np.full(len(headings), float(COUNTRY)), points_in(OUTSKIRTS_M)
    for setting, rows, count, within_m in (
        (VILLAGE, ends, 1, 0.0),
        (VILLAGE, corners, VILLAGE_CORNERS, VILLAGE_M),
        (TOWN, corners, TOWN_CORNERS, TOWN_M),
    ):
        for first, last in zip(rows, rows[count - 1 :], strict=False):
            if (last - first) * SPACING_M <= within_m:
                settings[max(first - outskirts, 0) : last + outskirts] = setting
    return settings


def guess_widths_m(line: Line, settings: Floats) -> Floats:
    """A winding country road is narrow, but widens in its hairpins. A town's streets are wide."""
    bending_per_m = np.abs(np.gradient(np.unwrap(np.angle(np.gradient(line.places))))) / SPACING_M
    winding = np.clip(blurred(bending_per_m, 150.0) / WINDING_PER_M, 0, 1) * (settings == COUNTRY)
    widths_m = np.interp(settings, list(WIDTHS_M), list(WIDTHS_M.values())) - WINDING_NARROWS_M * winding
    hairpin = np.clip(blurred(bending_per_m, 12.0) / HAIRPIN_PER_M, 0, 1) ** 2
    return blurred(np.asarray(widths_m + hairpin * (HAIRPIN_WIDTH_M - widths_m), np.float64), 12.0)


def _change(values: Floats, within_m: float) -> Floats:
    """How much the value changes over a stretch that is centred on each place."""
    half = points_in(within_m / 2)
    padded = np.pad(values, half, "edge")
    return np.abs(padded[2 * half :] - padded[: -2 * half])
