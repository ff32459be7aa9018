"""A road for a course that has only its stretches."""

import numpy as np

from sim.bunch.road import Road, pack_road
from sim.road.course import Course


def invented_road(course: Course) -> Road:
    """One lap of the course, with its length, heights, surfaces and general headings."""
    stretches = len(course.surfaces) // course.laps
    steps = min(50, int(course.stretch_m / 2))
    spacing_m = course.stretch_m / steps
    at = np.arange(stretches * steps + 1) / steps
    headings = np.interp(
        at[1:], np.arange(stretches) + 0.5, np.unwrap(np.radians(course.headings_deg[:stretches]))
    )
    x_m, y_m = (np.append(0, np.cumsum(spacing_m * part(headings))) for part in (np.sin, np.cos))
    elevation_m = np.interp(at, np.arange(stretches + 1), course.elevations_m[: stretches + 1])
    surface = np.array(course.surfaces)[np.minimum(at.astype(int), stretches - 1)]
    return pack_road(course.name, spacing_m, x_m, y_m, elevation_m, surface=surface)
