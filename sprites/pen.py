"""Smooth drawing: a pen that supersamples sprites, and anti-aliased shapes straight on a surface."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from weakref import WeakValueDictionary

import numpy as np
import pygame
from pygame import Surface

from sprites import fonts
from sprites.palette import Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height

SHADOW = (8, 14, 40)
# Frames are drawn in this layout. A surface with an alpha channel, as macOS gives, is much slower to draw on.
PLAIN_MASKS = 0xFF0000, 0xFF00, 0xFF, 0
_ENCODED: WeakValueDictionary[int, Surface] = WeakValueDictionary()  # every run-length encoded sprite


def xy(point: complex) -> Point:
    return point.real, point.imag


def arc(
    centre: Point, radius: float, start_rad: float = 0, end_rad: float = math.tau, points: int = 32
) -> list[Point]:
    step_rad = (end_rad - start_rad) / (points - 1)
    return [xy(complex(*centre) + cmath.rect(radius, start_rad + step * step_rad)) for step in range(points)]


def mirrored(right_half: Sequence[Point]) -> list[Point]:
    return [*right_half, *((-x, y) for x, y in reversed(right_half))]


def star(middle: Point, radius: float, notch_radius: float) -> list[Point]:
    """The corners of one with five points, clockwise from the top."""
    tips = (
        cmath.rect(notch_radius if tip % 2 else radius, math.tau * (tip / 10 - 0.25)) for tip in range(10)
    )
    return [xy(complex(*middle) + tip) for tip in tips]


class Pen:
    """Draws oversize in the caller's own units; `finish` shrinks the result into a smooth sprite."""

    def __init__(
        self, width: float, height: float, scale: float, origin: Point | None = None, oversample: int = 3
    ) -> None:
        """`scale` is pixels to the unit. `origin` is measured from the top left; by default, the middle."""
        self._size = max(1, math.ceil(width * scale)), max(1, math.ceil(height * scale))
        self._sheet = Surface((self._size[0] * oversample, self._size[1] * oversample), pygame.SRCALPHA)
        self._scale = scale * oversample
        self._origin = complex(*origin) * self._scale if origin else complex(*self._sheet.size) / 2

    def _on_sheet(self, point: Point) -> Point:
        return point[0] * self._scale + self._origin.real, point[1] * self._scale + self._origin.imag

    def poly(self, colour: Colour, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self._sheet, colour, [self._on_sheet(point) for point in points])

    def rect(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        self.poly(colour, [(x, y), (x + width, y), (x + width, y + height), (x, y + height)])

    def disc(self, colour: Colour, centre: Point, radius: float) -> None:
        pygame.draw.circle(self._sheet, colour, self._on_sheet(centre), radius * self._scale)

    def limb(self, colour: Colour, start: Point, end: Point, start_radius: float, end_radius: float) -> None:
        """A capsule that tapers from one radius to the other."""
        side_rad = math.atan2(end[1] - start[1], end[0] - start[0]) + math.pi / 2
        start_cap = arc(start, start_radius, side_rad, side_rad + math.pi, 9)
        end_cap = arc(end, end_radius, side_rad - math.pi, side_rad, 9)
        self.poly(colour, start_cap + end_cap)

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        for start, end in pairwise(points):
            along = complex(*end) - complex(*start)
            side = cmath.rect(width / 2, cmath.phase(along) + math.pi / 2)
            corners = (side, along + side, along - side, -side)
            self.poly(colour, [xy(complex(*start) + corner) for corner in corners])
        for point in points:
            self.disc(colour, point, width / 2)

    def text(self, text: str, centre: Point, size: float, colour: Colour, face: fonts.Face = "head") -> None:
        size_px = round(size * self._scale)
        image = fonts.render(text, face, size_px, colour)
        x, y = self._on_sheet(centre)
        self._sheet.blit(image, (x - image.width / 2, y - fonts.capitals_middle_px(face, size_px)))

    def finish(self, stretch: float = 1) -> Surface:
        """Ends the drawing, and shrinks it into a sprite. Premultiplying spares its edges a dark fringe."""
        width, height = self._size
        sprite = pygame.transform.smoothscale(
            self._sheet.premul_alpha_ip(), (max(1, round(width * stretch)), height)
        )
        colours, cover = pygame.surfarray.pixels3d(sprite), pygame.surfarray.pixels_alpha(sprite)
        edge = np.nonzero((cover > 0) & (cover < 250))
        colours[edge] = np.minimum(255, colours[edge] * (255 / cover[edge])[:, None])
        return sprite


def run_length_encoded(sprite: Surface) -> Surface:
    """Makes a sprite about three times faster to blit, and slow to rotate or read."""
    sprite.set_alpha(255, pygame.RLEACCEL)
    _ENCODED[id(sprite)] = sprite
    return sprite


def encoded_sprites() -> list[Surface]:
    return [sprite for held in _ENCODED.valuerefs() if (sprite := held()) is not None]


def encode_for(surface: Surface, sprite: Surface) -> None:
    """SDL encodes a sprite again whenever it is put on another surface. This has that done now, unseen."""
    corner = surface.get_at((0, 0))
    surface.blit(sprite, (0, 0), (0, 0, 1, 1))
    surface.set_at((0, 0), corner)


def stroke(surface: Surface, colour: Colour, points: Sequence[Sequence[float]], width_px: float) -> None:
    if width_px < 1.5:
        pygame.draw.aalines(surface, colour, False, points)
        return
    width = round(width_px)
    for start, end in pairwise(points):
        pygame.draw.aaline(surface, colour, start, end, width)


def stamp(surface: Surface, sprite: Surface, x_px: float, y_px: float) -> None:
    """Blits a sprite by its middle."""
    surface.blit(sprite, (round(x_px - sprite.width / 2), round(y_px - sprite.height / 2)))
