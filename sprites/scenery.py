"""Things that stand still on the ground: laid out once, then culled and projected in bulk for each frame."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites.camera import NORTH_RAD, Floats, Points, Projection
from sprites.palette import Colour
from sprites.pen import Point, stamp, stroke

# Both take pixels to the metre. A picture is upright; a prop gives its pictures evenly round one turn.
Picture = Callable[[float], Surface]
Prop = Callable[[float], tuple[Surface, ...]]

_RIM_PX = 3  # a thinner line leaves the steps of a polygon's edge showing
_WIDEST_LINE_PX = 10
_LARGEST_SMOOTH_DECAL_PX = 14_000  # smooth rotation is four times dearer; big lettering is faint anyway


class _Style(NamedTuple):
    colour: Colour
    filled: bool = False
    line_width_m: float = 0
    least_line_px: float = 0  # 0 for no smooth line


class Decal(NamedTuple):
    """A picture turned afresh for every frame, so that it stays true to the ground it lies on."""

    picture: Picture
    place: complex
    up_rad: float
    radius_m: float
    remote: bool = False  # seldom seen from close by, and too big to draw just in case


def rectangles(middles: Points, along: Points | complex, length_m: float, width_m: float) -> Points:
    """One row of four corners for each middle. `along` holds unit directions."""
    corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    local = (corners.real * length_m + 1j * corners.imag * width_m) / 2
    return np.asarray(middles[:, None] + np.multiply.outer(along, local), np.complex128)


class Layout:
    """Collects scenery. Shapes come as arrays with one row of points each, and are painted in order."""

    def __init__(self, ground: Colour, boundary: Points, surround: Colour) -> None:
        """The ground lies inside a convex, anticlockwise boundary, and the surround outside it."""
        self.ground = ground
        self.boundary = boundary
        self.surround = surround
        self.styles: list[_Style] = []
        self.outlines: list[Points] = []
        self.decals: list[Decal] = []
        self.props: list[tuple[Prop, Points, Floats, float]] = []

    def _add(self, styles: list[_Style], outlines: Points) -> None:
        self.styles += styles
        self.outlines.append(outlines)

    def patches(self, colours: Sequence[Colour], outlines: Points) -> None:
        """Polygons of a colour each, with stepped edges: for where the contrast is low."""
        self._add([_Style(colour, filled=True) for colour in colours], outlines)

    def fill(self, colour: Colour, outlines: Points) -> None:
        self._add([_Style(colour, filled=True)] * len(outlines), outlines)

    def solids(self, colour: Colour, outlines: Points) -> None:
        """Polygons with smooth edges."""
        closed = np.hstack([outlines, outlines[:, :1]])
        self._add([_Style(colour, filled=True, least_line_px=_RIM_PX)] * len(outlines), closed)

    def rims(self, colour: Colour, paths: Points) -> None:
        """Smooths edges that `fill` left stepped."""
        self._add([_Style(colour, least_line_px=_RIM_PX)] * len(paths), paths)

    def lines(self, colour: Colour, paths: Points, width_m: float) -> None:
        self._add([_Style(colour, line_width_m=width_m, least_line_px=1)] * len(paths), paths)

    def hairlines(self, colour: Colour, paths: Points) -> None:
        """Stepped lines one pixel wide, five times quicker than smooth ones: for faint marks."""
        self._add([_Style(colour)] * len(paths), paths)

    def scatter(self, prop: Prop, places: Points, radius_m: float, facing_rad: Floats | float = 0) -> None:
        self.props.append((prop, places, np.broadcast_to(facing_rad, places.shape), radius_m))


class _Circles(NamedTuple):
    middles: Points
    radii_m: Floats

    def on_screen(self, projection: Projection, surface: Surface) -> NDArray[np.intp]:
        half_width, half_height = surface.width / 2, surface.height / 2
        from_middle = self.middles * projection.turn + (projection.origin - complex(half_width, half_height))
        beyond_px = np.maximum(np.abs(from_middle.real) - half_width, np.abs(from_middle.imag) - half_height)
        return np.flatnonzero(beyond_px < self.radii_m * projection.px_per_m + _RIM_PX)


def _as_points(pixels: Points) -> list[Point]:
    return list(zip(pixels.real.tolist(), pixels.imag.tolist(), strict=True))


def _flood(surface: Surface, colour: Colour) -> None:
    """Copying a few rows all the way down is four times faster than `Surface.fill`."""
    rows = Surface((surface.width, 8), 0, surface)
    rows.fill(colour)
    surface.fblits((rows, (0, top)) for top in range(0, surface.height, rows.height))


class Scenery:
    """A finished layout: the ground, then shapes, then decals, then props."""

    def __init__(self, layout: Layout) -> None:
        self._ground, self._boundary, self._surround = layout.ground, layout.boundary, layout.surround
        self._boundary_sides = np.roll(layout.boundary, -1) - layout.boundary

        self._styles = layout.styles
        self._vertices = np.concatenate([rows.ravel() for rows in layout.outlines])
        self._vertex_counts = np.concatenate([np.full(len(rows), rows.shape[1]) for rows in layout.outlines])
        self._first_vertices = np.cumsum(self._vertex_counts) - self._vertex_counts
        middles = np.add.reduceat(self._vertices, self._first_vertices) / self._vertex_counts
        reach_m = np.abs(self._vertices - np.repeat(middles, self._vertex_counts))
        self._shape_bounds = _Circles(middles, np.maximum.reduceat(reach_m, self._first_vertices) + 0.1)

        self._decals = layout.decals
        self._decal_bounds = _Circles(
            np.array([decal.place for decal in layout.decals], np.complex128),
            np.array([decal.radius_m for decal in layout.decals]),
        )

        self._props, places, facings_rad, radii_m = zip(*layout.props, strict=True)
        counts = [len(group) for group in places]
        self._prop_kinds = np.repeat(np.arange(len(counts)), counts)
        self._prop_turns = (np.concatenate(facings_rad) - NORTH_RAD) / math.tau
        self._prop_bounds = _Circles(np.concatenate(places), np.repeat(radii_m, counts))

    def prepare(self, px_per_m: float) -> Iterator[float]:
        """Draws the sprites that this zoom needs, yielding progress."""
        pictures = dict.fromkeys(decal.picture for decal in self._decals if not decal.remote)
        jobs = [*pictures, *self._props]
        for done, job in enumerate(jobs, 1):
            job(px_per_m)
            yield done / len(jobs)

    def draw(self, surface: Surface, projection: Projection) -> None:
        self._draw_ground(surface, projection)
        self._draw_shapes(surface, projection)
        self._draw_decals(surface, projection)
        self._draw_props(surface, projection)

    def _draw_ground(self, surface: Surface, projection: Projection) -> None:
        width, height = surface.size
        view = (
            np.array([0, width, 1j * height, complex(width, height)]) - projection.origin
        ) / projection.turn
        if ((view[:, None] - self._boundary) / self._boundary_sides).imag.max() < 0:
            _flood(surface, self._ground)
        else:
            _flood(surface, self._surround)
            pygame.draw.polygon(surface, self._ground, _as_points(projection.pixels(self._boundary)))

    def _draw_shapes(self, surface: Surface, projection: Projection) -> None:
        shapes = self._shape_bounds.on_screen(projection, surface)
        if not len(shapes):
            return
        counts = self._vertex_counts[shapes]
        ends = np.cumsum(counts)
        starts = ends - counts
        vertices = np.repeat(self._first_vertices[shapes] - starts, counts) + np.arange(ends[-1])
        pixels = projection.pixels(self._vertices[vertices])

        # A circle is a loose fit for a long shape, and a polygon costs almost as much off the screen as on it.
        shown = np.ones(len(shapes), bool)
        for axis, side_px in ((pixels.real, surface.width), (pixels.imag, surface.height)):
            shown &= np.maximum.reduceat(axis, starts) > -_WIDEST_LINE_PX
            shown &= np.minimum.reduceat(axis, starts) < side_px + _WIDEST_LINE_PX

        points = _as_points(pixels)
        for shape, start, end in np.stack([shapes, starts, ends], axis=1)[shown].tolist():
            colour, filled, line_width_m, least_line_px = self._styles[shape]
            outline = points[start:end]
            if filled:
                pygame.draw.polygon(surface, colour, outline)
            if least_line_px:
                stroke(surface, colour, outline, max(least_line_px, line_width_m * projection.px_per_m))
            elif not filled:
                pygame.draw.lines(surface, colour, False, outline)

    def _draw_decals(self, surface: Surface, projection: Projection) -> None:
        for index in self._decal_bounds.on_screen(projection, surface).tolist():
            decal = self._decals[index]
            upright = decal.picture(projection.px_per_m)
            rotation_deg = projection.rotation_deg(decal.up_rad)
            if upright.width * upright.height > _LARGEST_SMOOTH_DECAL_PX:
                turned = pygame.transform.rotate(upright, rotation_deg)
            else:
                turned = pygame.transform.rotozoom(upright, rotation_deg, 1)
            pixel = projection.pixel(decal.place)
            stamp(surface, turned, pixel.real, pixel.imag)

    def _draw_props(self, surface: Surface, projection: Projection) -> None:
        shown = self._prop_bounds.on_screen(projection, surface)
        kinds = self._prop_kinds[shown]
        atlas: list[Surface] = []
        first_picture, picture_count, half_side_px = np.zeros((3, len(self._props)), int)
        for kind in set(kinds.tolist()):
            pictures = self._props[kind](projection.px_per_m)
            first_picture[kind], picture_count[kind] = len(atlas), len(pictures)
            half_side_px[kind] = pictures[0].width // 2
            atlas += pictures

        turns = self._prop_turns[shown] + cmath.phase(projection.turn) / math.tau
        chosen = (
            first_picture[kinds] + np.rint(turns * picture_count[kinds]).astype(int) % picture_count[kinds]
        )
        corners = np.rint(projection.pixels(self._prop_bounds.middles[shown])) - half_side_px[kinds] * (
            1 + 1j
        )
        surface.fblits(zip(map(atlas.__getitem__, chosen.tolist()), _as_points(corners), strict=True))
