"""Collects scenery. It is painted as ground, stripes, shapes, decals, then props; each in the order given.

Stripes and shapes come in bulk, as arrays with one row of points for each.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from pygame import Surface

from sprites.camera import Floats, Points
from sprites.palette import Colour

# Both take pixels to the metre. A picture is upright; a prop gives square pictures evenly round one turn.
Picture = Callable[[float], Surface]
Prop = Callable[[float], tuple[Surface, ...]]

_RIM_PX = 3  # a thinner line leaves the steps of a polygon's edge showing


class Ground(NamedTuple):
    """One colour inside a convex, anticlockwise boundary, and another outside."""

    colour: Colour
    boundary: Points
    surround: Colour


class Stripes(NamedTuple):
    """Straight pieces of one width."""

    colours: list[Colour]
    starts: Points
    ends: Points
    width_m: float


class ShapeStyle(NamedTuple):
    colour: Colour
    filled: bool = False
    line_width_m: float = 0
    least_line_px: float = 0  # 0 for no smooth line


class Decal(NamedTuple):
    """A picture turned to its exact angle, so that it stays true to the ground it lies on."""

    picture: Picture
    place: complex
    up_rad: float
    radius_m: float
    faint: bool = False  # can do without smooth turning, which is four times slower
    remote: bool = False  # seldom seen from close by, and too big to prepare ahead


class Scatter(NamedTuple):
    """One prop, repeated at many places."""

    prop: Prop
    places: Points
    facings_rad: Floats
    radius_m: float


def rectangles(middles: Points, along: Points, length_m: float, width_m: float) -> Points:
    """One row of four corners for each middle. `along` holds unit directions."""
    corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    local = (corners.real * length_m + 1j * corners.imag * width_m) / 2
    return np.asarray(middles[:, None] + np.multiply.outer(along, local), np.complex128)


class Layout:
    """The scenery of one place, as lists that `Scenery` then packs for drawing."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.stripe_groups: list[Stripes] = []
        self.styles: list[ShapeStyle] = []
        self.outlines: list[Points] = []
        self.decals: list[Decal] = []
        self.scatters: list[Scatter] = []

    def stripes(self, colours: Sequence[Colour], paths: Points, width_m: float) -> None:
        """Thick, rough-edged lines, in one colour or one each. They cost a third of a polygon."""
        pieces = paths[:, 1:].size
        each = [colour for colour in colours for _ in range(pieces // len(colours))]
        self.stripe_groups.append(Stripes(each, paths[:, :-1].ravel(), paths[:, 1:].ravel(), width_m))

    def _add(self, style: ShapeStyle, outlines: Points) -> None:
        self.styles += [style] * len(outlines)
        self.outlines.append(outlines)

    def fill(self, colour: Colour, outlines: Points) -> None:
        """Polygons with stepped edges: for where the contrast is low, or a line will cover them."""
        self._add(ShapeStyle(colour, filled=True), outlines)

    def solids(self, colour: Colour, outlines: Points) -> None:
        """Polygons with smooth edges."""
        self._add(
            ShapeStyle(colour, filled=True, least_line_px=_RIM_PX), np.hstack([outlines, outlines[:, :1]])
        )

    def rims(self, colour: Colour, paths: Points) -> None:
        """Smooths edges that were left stepped."""
        self._add(ShapeStyle(colour, least_line_px=_RIM_PX), paths)

    def lines(self, colour: Colour, paths: Points, width_m: float) -> None:
        self._add(ShapeStyle(colour, line_width_m=width_m, least_line_px=1), paths)

    def faint_lines(self, colour: Colour, paths: Points, width_m: float = 0) -> None:
        """Stepped lines, at least a pixel wide. They cost a fifth of smooth ones."""
        self._add(ShapeStyle(colour, line_width_m=width_m), paths)

    def scatter(self, prop: Prop, places: Points, radius_m: float, facing_rad: Floats | float = 0) -> None:
        self.scatters.append(Scatter(prop, places, np.broadcast_to(facing_rad, places.shape), radius_m))
