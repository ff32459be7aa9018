"""Tracing a road from its turns. Only + - * / are used, so it is the same road on every machine.

Headings are in degrees clockwise from north, and a positive turn is to the right.
"""

from collections.abc import Sequence
from math import pi
from typing import NamedTuple, TypeVar

import numpy as np

from sim.bunch.road import Floats

Degrees = TypeVar("Degrees", float, Floats)

SPACING_M = 2.0
EASE_POINTS = 2  # either side of a bend's end, over which its curvature comes and goes


class Piece(NamedTuple):
    """A straight, or an even bend."""

    length_m: float
    turn_deg: float = 0.0


class Pose(NamedTuple):
    x_m: float
    y_m: float
    heading_deg: float


class Trace(NamedTuple):
    """Where each step ends, and its heading."""

    x_m: Floats
    y_m: Floats
    heading_deg: Floats

    @property
    def end(self) -> Pose:
        return Pose(*(float(column[-1]) for column in self))


def bend(turn_deg: float, radius_m: float) -> Piece:
    return Piece(abs(turn_deg) * pi / 180 * radius_m, turn_deg)


def steps_in(piece: Piece) -> int:
    return int(piece.length_m / SPACING_M + 0.999) or 1  # rounded up, so that no bend gets tighter


def shortest_turn_deg(from_deg: float, to_deg: float) -> float:
    return (to_deg - from_deg + 180.0) % 360.0 - 180.0


def trace(pieces: Sequence[Piece], start: Pose, spacing_m: float = SPACING_M) -> Trace:
    steps = [steps_in(piece) for piece in pieces]
    turns_deg = np.repeat([piece.turn_deg / count for piece, count in zip(pieces, steps, strict=True)], steps)
    heading_deg = averaged(start.heading_deg + np.cumsum(turns_deg), EASE_POINTS)
    east, north = sines(np.array([heading_deg, heading_deg + 90.0]))
    return Trace(
        start.x_m + np.cumsum(spacing_m * east), start.y_m + np.cumsum(spacing_m * north), heading_deg
    )


def sines(degrees: Degrees) -> Degrees:
    radians = (abs((degrees - 90.0) % 360.0 - 180.0) - 90.0) * (pi / 180)  # folded to within a right angle
    square = radians * radians
    series = 1.0 - square / (13 * 12)
    for power in range(11, 1, -2):
        series = 1.0 - series * square / (power * (power - 1))
    return radians * series


def averaged(values: Floats, reach: int) -> Floats:
    """The mean of each value and of `reach` either side. Mirrored through its ends, a slope stays a slope."""
    if len(values) > reach:  # the same as `np.pad`, which is slow for the many short figures of a road
        padded = [2 * values[0] - values[reach:0:-1], values, 2 * values[-1] - values[-2 : -reach - 2 : -1]]
    else:
        padded = [np.pad(values, reach, mode="reflect", reflect_type="odd")]
    totals = np.concatenate([[0.0], *padded]).cumsum()
    return np.asarray((totals[2 * reach + 1 :] - totals[: -2 * reach - 1]) / (2 * reach + 1), np.float64)


def slope_limited(values: Floats, most_per_step: float) -> Floats:
    """The values, with each change that is too steep spread equally before and after its place."""
    ramp = most_per_step * np.arange(len(values))

    def below(values: Floats) -> Floats:
        from_before = np.minimum.accumulate(values - ramp) + ramp
        return np.asarray(np.minimum.accumulate((from_before + ramp)[::-1])[::-1] - ramp, np.float64)

    return (below(values) - below(-values)) / 2
