"""Cameras, which map the ground to the screen.

A point on the ground is a complex number in metres, with east real and south imaginary. So angles
run clockwise from east, as they do on the screen, and one multiplication both turns and zooms.
"""

import cmath
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sprites.pen import Point

Points = NDArray[np.complex128]
Floats = NDArray[np.float64]

NORTH_RAD = -math.pi / 2


class Projection(NamedTuple):
    """A camera at one window size. A ground point lands on the pixel `point * turn + origin`."""

    turn: complex
    origin: complex
    px_per_m: float

    def pixel(self, point: complex) -> complex:
        return point * self.turn + self.origin

    def pixels(self, points: Points) -> Points:
        return points * self.turn + self.origin

    def rotation_deg(self, direction_rad: float) -> float:
        """The anticlockwise turn that points the top of a sprite in this direction."""
        return math.degrees(NORTH_RAD - direction_rad - cmath.phase(self.turn))


@dataclass(frozen=True)
class Camera:
    """Puts the ground point `focus` at `anchor` on the canvas, with the direction `up_rad` pointing up."""

    focus: complex
    up_rad: float
    zoom: float  # canvas units to the metre
    anchor: Point

    def projection(self, scale: float) -> Projection:
        px_per_m = self.zoom * scale
        turn = cmath.rect(px_per_m, NORTH_RAD - self.up_rad)
        return Projection(turn, complex(*self.anchor) * scale - self.focus * turn, px_per_m)
