"""Measures of a road's bends."""

from math import radians

import numpy as np

from sim.bunch.road import Road, centre_line

HAIRPIN_TURN, HAIRPIN_WITHIN_M = radians(135), 100.0
STRAIGHT_RADIUS_M = 10_000.0  # a wider bend counts as this


def least_radius_m(road: Road) -> float:
    return 1 / max(float(np.abs(centre_line(road).curvature_per_m).max()), 1 / STRAIGHT_RADIUS_M)


def hairpins_m(road: Road) -> list[float]:
    """How far along the road each hairpin is. A hairpin turns 135° or more one way within 100 m."""
    heading = np.cumsum(centre_line(road).curvature_per_m) * road.spacing_m
    reach = round(HAIRPIN_WITHIN_M / road.spacing_m)
    ahead = np.lib.stride_tricks.sliding_window_view(np.pad(heading, (0, reach), "edge"), reach + 1)
    starts = np.maximum(ahead.max(axis=1) - heading, heading - ahead.min(axis=1)) >= HAIRPIN_TURN
    places_m, free_from = [], 0
    for start in np.flatnonzero(starts).tolist():
        if start >= free_from:
            turned = np.abs(ahead[start] - heading[start])
            places_m.append((start + int(np.argmax(turned >= HAIRPIN_TURN * 2 / 3))) * road.spacing_m)
            free_from = start + int(np.argmax(turned >= HAIRPIN_TURN))
    return places_m
