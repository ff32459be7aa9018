"""Making a route's real road the road of its race."""

from contextlib import suppress
from math import ceil

import numpy as np
from msgspec.structs import replace

from sim.bunch.road import MOST_POINTS, Floats, Road, centre_line, pack_road, repeat_lap
from sim.road.course import Course
from sim.road.invention.tracing import SPACING_M, Piece, Pose, bend, shortest_turn_deg, trace

_MOST_SCALE = 1.25
_CLOSING_RADIUS_M = 14.0


def with_road(course: Course, road: Road) -> Course:
    """The course with this road, scaled to its length, since mending a road shortens it a little.

    A lap is first closed. A road that has too little in common with its course is left out.
    """
    line, lap_m = centre_line(road), course.distance_m / course.laps
    columns = np.array([line.x_m, line.y_m, line.elevation_m, line.width_m, line.setting], np.float64)
    if course.laps > 1:
        columns = _closed(columns)
    along_m = np.append(0, np.cumsum(np.hypot(*np.diff(columns[:2]))))
    steps = min(ceil(lap_m / SPACING_M), (MOST_POINTS - 1) // course.laps)
    x_m, y_m, up_m, width_m, setting = (
        np.interp(np.linspace(0, along_m[-1], steps + 1), along_m, column) for column in columns
    )
    if 1 / _MOST_SCALE < (scale := lap_m / along_m[-1]) < _MOST_SCALE:
        with suppress(ValueError):  # a bend that scaling has left too tight
            lap = pack_road(
                road.name, lap_m / steps, scale * x_m, scale * y_m, up_m, width_m, setting=np.rint(setting)
            )
            return replace(course, road=repeat_lap(lap, course.laps))
    return course


def _closed(columns: Floats) -> Floats:
    """Adds a bend to the first heading, and spreads what is left of the way back over the whole lap."""
    start_deg, end_deg = (np.degrees(np.arctan2(*(columns[:2, at + 1] - columns[:2, at]))) for at in (0, -2))
    pieces = [Piece(6.0), bend(shortest_turn_deg(end_deg, start_deg), _CLOSING_RADIUS_M), Piece(6.0)]
    turn = trace(pieces, Pose(columns[0, -1], columns[1, -1], end_deg))
    added = np.repeat(columns[:, -1:], len(turn.x_m), axis=1)
    added[:2] = turn.x_m, turn.y_m
    columns = np.hstack([columns, added])
    columns[:3] -= np.outer(columns[:3, -1] - columns[:3, 0], np.linspace(0, 1, columns.shape[1]))
    return columns
