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
