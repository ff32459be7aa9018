"""Measures of a road that use only its positions."""

import numpy as np

from sim.bunch.road import centre_line


def places_of(road):
    """Its points, as east + north × i."""
    line = centre_line(road)
    return line.x_m + 1j * line.y_m


def least_radius_m(road):
    steps = np.diff(places_of(road))
    return 1 / max((abs(np.angle(steps[1:] / steps[:-1])) / abs(steps[1:])).max(), 1e-9)


def least_gap_m(road):
    """Between any two parts that are over 100 m apart by road, or 40 m if that is less."""
    places = places_of(road)[::2]
    order = np.argsort((places * (0.8 + 0.6j)).real)
    across, least_m = (places[order] * (0.8 + 0.6j)).real, 40.0
    near = np.arange(len(order))
    for shift in range(1, len(order)):
        near = near[near + shift < len(order)]
        near = near[across[near + shift] - across[near] < least_m]
        if not len(near):
            break
        one, other = order[near], order[near + shift]
        apart = abs(one - other) * 2 * road.spacing_m > 100
        least_m = abs(places[one] - places[other])[apart].min(initial=least_m)
    return least_m
