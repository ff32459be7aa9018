"""A finished layout, packed into arrays and ready to draw from any camera."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites.camera import NORTH_RAD, Floats, Points, Projection
from sprites.palette import Colour
from sprites.pen import Point, stamp, stroke, xy
from sprites.scenery.layout import Decal, Ground, Layout, Scatter, ShapeStyle, Stripes

_MARGIN_PX = 8  # half of the widest line, and a little more


def _as_points(pixels: Points) -> Iterator[Point]:
    return zip(pixels.real.tolist(), pixels.imag.tolist(), strict=True)


def flood(surface: Surface, colour: Colour) -> None:
    """Fills a surface by copying a few rows all the way down: four times faster than `Surface.fill`."""
    rows = Surface((surface.width, 8), 0, surface)
    rows.fill(colour)
    surface.fblits((rows, (0, top)) for top in range(0, surface.height, rows.height))


class _BoundingCircles:
    """Bounding circles, for culling. Single precision is plenty, and twice as quick."""

    def __init__(self, middles: Points, radii_m: Floats) -> None:
        self._middles = middles.astype(np.complex64)
        self._radii_m = radii_m.astype(np.float32)

    def on_screen(self, surface: Surface, projection: Projection) -> NDArray[np.intp]:
        half_width, half_height = surface.width / 2, surface.height / 2
        from_middle = self._middles * projection.turn + (projection.origin - complex(half_width, half_height))
        beyond_px = np.maximum(np.abs(from_middle.real) - half_width, np.abs(from_middle.imag) - half_height)
        return np.flatnonzero(beyond_px - _MARGIN_PX < self._radii_m * projection.px_per_m)


class _Layer(Protocol):
    def draw(self, surface: Surface, projection: Projection) -> None: ...


class _GroundLayer:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._sides = np.roll(ground.boundary, -1) - ground.boundary

    def draw(self, surface: Surface, projection: Projection) -> None:
        colour, boundary, surround = self._ground
        width, height = surface.size
        view = (
            np.array([0, width, 1j * height, complex(width, height)]) - projection.origin
        ) / projection.turn
        if colour == surround or ((view[:, None] - boundary) / self._sides).imag.max() < 0:
            flood(surface, colour)
        else:
            flood(surface, surround)
            pygame.draw.polygon(surface, colour, list(_as_points(projection.pixels(boundary))))


class _StripeLayer:
    def __init__(self, groups: Sequence[Stripes]) -> None:
        self._colours = [colour for group in groups for colour in group.colours]
        starts = np.concatenate([group.starts for group in groups])
        ends = np.concatenate([group.ends for group in groups])
        self._middles = np.asarray((starts + ends) / 2, np.complex128)
        self._halves = (ends - starts) / 2
        self._widths_m = np.concatenate([np.full(len(group.starts), group.width_m) for group in groups])
        self._bounds = _BoundingCircles(self._middles, np.hypot(np.abs(self._halves), self._widths_m))

    def draw(self, surface: Surface, projection: Projection) -> None:
        near = self._bounds.on_screen(surface, projection)
        middles, halves = projection.pixels(self._middles[near]), self._halves[near] * projection.turn
        half_lengths_px, widths_px = np.abs(halves), self._widths_m[near] * projection.px_per_m
        # pygame thickens a line along the nearer axis, so a slanting one must be widened. Near a diagonal
        # two neighbours may choose different axes, and are lengthened to close the notch between them.
        slants = half_lengths_px / np.maximum(np.abs(halves.real), np.abs(halves.imag))
        halves *= 1 + (slants > 1.27) * 0.6 * widths_px / half_lengths_px
        thicknesses_px = np.ceil(widths_px * slants).astype(int) + 1

        from_middle, half_thicknesses_px = middles - complex(*surface.size) / 2, thicknesses_px / 2
        shown = np.abs(from_middle.real) - np.abs(halves.real) - half_thicknesses_px < surface.width / 2
        shown &= np.abs(from_middle.imag) - np.abs(halves.imag) - half_thicknesses_px < surface.height / 2
        starts, ends = _as_points((middles - halves)[shown]), _as_points((middles + halves)[shown])
        stripes = zip(near[shown].tolist(), starts, ends, thicknesses_px[shown].tolist(), strict=True)
        for stripe, start, end, thickness_px in stripes:
            pygame.draw.line(surface, self._colours[stripe], start, end, thickness_px)


class _ShapeLayer:
    def __init__(self, styles: Sequence[ShapeStyle], outlines: Sequence[Points]) -> None:
        self._styles = styles
        self._vertices = np.concatenate([rows.ravel() for rows in outlines])
        self._counts = np.concatenate([np.full(len(rows), rows.shape[1]) for rows in outlines])
        self._firsts = np.cumsum(self._counts) - self._counts
        middles = np.add.reduceat(self._vertices, self._firsts) / self._counts
        reach_m = np.abs(self._vertices - np.repeat(middles, self._counts))
        self._bounds = _BoundingCircles(middles, np.maximum.reduceat(reach_m, self._firsts))

    def draw(self, surface: Surface, projection: Projection) -> None:
        near = self._bounds.on_screen(surface, projection)
        if not len(near):
            return
        counts = self._counts[near]
        ends = np.cumsum(counts)
        starts = ends - counts
        vertices = np.repeat(self._firsts[near] - starts, counts) + np.arange(ends[-1])
        pixels = projection.pixels(self._vertices[vertices])

        # A circle fits a long shape loosely, and a polygon costs almost as much off the screen as on it.
        shown = np.ones(len(near), bool)
        for axis, side_px in ((pixels.real, surface.width), (pixels.imag, surface.height)):
            shown &= np.maximum.reduceat(axis, starts) > -_MARGIN_PX
            shown &= np.minimum.reduceat(axis, starts) < side_px + _MARGIN_PX

        xs, ys, px_per_m = pixels.real.tolist(), pixels.imag.tolist(), projection.px_per_m
        for shape, start, end in zip(*(row[shown].tolist() for row in (near, starts, ends)), strict=True):
            colour, filled, line_width_m, least_line_px = self._styles[shape]
            outline = list(zip(xs[start:end], ys[start:end]))  # noqa: B905 (strict is slower)
            if filled:
                pygame.draw.polygon(surface, colour, outline)
            if least_line_px:
                stroke(surface, colour, outline, max(least_line_px, line_width_m * px_per_m))
            elif not filled:
                pygame.draw.lines(surface, colour, False, outline, round(line_width_m * px_per_m) or 1)


class _DecalLayer:
    def __init__(self, decals: Sequence[Decal]) -> None:
        self._decals = decals
        places = np.array([decal.place for decal in decals], np.complex128)
        self._bounds = _BoundingCircles(places, np.array([decal.radius_m for decal in decals]))
        self._last_turned: dict[tuple[int, complex], Surface] = {}

    def draw(self, surface: Surface, projection: Projection) -> None:
        """Draws the decals in view, reusing the last frame's sprites while the camera does not turn."""
        earlier, self._last_turned = self._last_turned, {}
        for index in self._bounds.on_screen(surface, projection).tolist():
            decal, key = self._decals[index], (index, projection.turn)
            sprite = self._last_turned[key] = earlier.get(key) or self._turned(decal, projection)
            stamp(surface, sprite, *xy(projection.pixel(decal.place)))

    @staticmethod
    def _turned(decal: Decal, projection: Projection) -> Surface:
        upright, rotation_deg = decal.picture(projection.px_per_m), projection.rotation_deg(decal.up_rad)
        if decal.faint:
            return pygame.transform.rotate(upright, rotation_deg)
        return pygame.transform.rotozoom(upright, rotation_deg, 1)


class _PropLayer:
    def __init__(self, scatters: Sequence[Scatter]) -> None:
        self._props = [scatter.prop for scatter in scatters]
        counts = [len(scatter.places) for scatter in scatters]
        self._kinds = np.repeat(np.arange(len(scatters)), counts)
        self._places = np.concatenate([scatter.places for scatter in scatters])
        self._turns = (np.concatenate([scatter.facings_rad for scatter in scatters]) - NORTH_RAD) / math.tau
        self._bounds = _BoundingCircles(
            self._places, np.repeat([scatter.radius_m for scatter in scatters], counts)
        )

    def draw(self, surface: Surface, projection: Projection) -> None:
        shown = self._bounds.on_screen(surface, projection)
        kinds = self._kinds[shown]
        atlas: list[Surface] = []
        first_picture, picture_count, half_side_px = np.zeros((3, len(self._props)), int)
        for kind in set(kinds.tolist()):
            pictures = self._props[kind](projection.px_per_m)
            first_picture[kind], picture_count[kind] = len(atlas), len(pictures)
            half_side_px[kind] = pictures[0].width // 2
            atlas += pictures

        turns = self._turns[shown] + cmath.phase(projection.turn) / math.tau
        chosen = (
            first_picture[kinds] + np.rint(turns * picture_count[kinds]).astype(int) % picture_count[kinds]
        )
        corners = np.rint(projection.pixels(self._places[shown])) - half_side_px[kinds] * (1 + 1j)
        surface.fblits(zip(map(atlas.__getitem__, chosen.tolist()), _as_points(corners), strict=True))


class Scenery:
    def __init__(self, layout: Layout) -> None:
        self._layers: tuple[_Layer, ...] = (
            _GroundLayer(layout.ground),
            *([_StripeLayer(layout.stripe_groups)] if layout.stripe_groups else []),
            _ShapeLayer(layout.styles, layout.outlines),
            _DecalLayer(layout.decals),
            _PropLayer(layout.scatters),
        )
        pictures = dict.fromkeys(decal.picture for decal in layout.decals if not decal.remote)
        self._sprites = [*pictures, *(scatter.prop for scatter in layout.scatters)]

    def prepare(self, px_per_m: float) -> Iterator[float]:
        """Draws the sprites that this zoom needs, yielding progress."""
        for done, draw in enumerate(self._sprites, 1):
            draw(px_per_m)
            yield done / len(self._sprites)

    def draw(self, surface: Surface, projection: Projection) -> None:
        for layer in self._layers:
            layer.draw(surface, projection)
