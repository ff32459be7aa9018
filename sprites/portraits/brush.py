"""The pen, with curves and clipping."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

import pygame

from sprites.palette import Colour
from sprites.pen import Pen, Point, arc, xy


def curve(points: Sequence[Point], closed: bool = True) -> list[Point]:
    """Rounds a polygon by cutting its corners. Give a point twice to keep it sharp."""
    places = [complex(*point) for point in points]
    for _ in range(3):
        sides = pairwise([*places, places[0]] if closed else places)
        cut = [start + (end - start) * share for start, end in sides for share in (0.25, 0.75)]
        places = cut if closed else [places[0], *cut, places[-1]]
    return [xy(place) for place in places]


def moved(points: Sequence[Point], x: float, y: float = 0, flip: float = 1) -> list[Point]:
    return [(x + across * flip, y + down) for across, down in points]


class Brush(Pen):
    def blob(self, colour: Colour, points: Sequence[Point]) -> None:
        self.poly(colour, curve(points))

    def oval(self, colour: Colour, centre: Point, half_width: float, half_height: float) -> None:
        circle = arc((0, 0), 1, 0, math.tau, 24)
        self.poly(colour, moved([(x * half_width, y * half_height) for x, y in circle], *centre))

    def stroke(self, colour: Colour, points: Sequence[Point], width: float, end_width: float = 0) -> None:
        """A curved line, which may taper."""
        self._ribbon(colour, curve(points, closed=False), width, end_width or width)

    def rim(self, colour: Colour, outline: Sequence[Point], width: float) -> None:
        """A line round a shape that is already smooth."""
        self._ribbon(colour, [*outline, outline[0]], width, width)

    def _ribbon(self, colour: Colour, points: Sequence[Point], width: float, end_width: float) -> None:
        """One polygon with round ends, which is many times quicker than a capsule for each step."""
        places = [complex(*point) for point in points]
        left, right = [], []
        for step, place in enumerate(places):
            along = places[min(step + 1, len(places) - 1)] - places[max(step - 1, 0)]
            if along:
                aside = 0.5j * along / abs(along) * (width + (end_width - width) * step / len(places))
                left.append(xy(place + aside))
                right.append(xy(place - aside))
        self.poly(colour, left + right[::-1])
        self.disc(colour, points[0], width / 2)
        self.disc(colour, points[-1], end_width / 2)

    @contextmanager
    def inside(self, outline: Sequence[Point], opacity: float = 1.0) -> Iterator[None]:
        """Whatever is drawn meanwhile shows only within the outline."""
        under, origin, corners = self._sheet, self._origin, [self._on_sheet(each) for each in outline]
        xs, ys = zip(*corners, strict=True)
        left, top = math.floor(min(xs)), math.floor(min(ys))
        size = math.ceil(max(xs)) - left + 1, math.ceil(max(ys)) - top + 1
        self._sheet, self._origin = pygame.Surface(size, pygame.SRCALPHA), origin - complex(left, top)
        yield
        mask = pygame.Surface(size, pygame.SRCALPHA)
        pygame.draw.polygon(mask, (255, 255, 255, round(255 * opacity)), moved(corners, -left, -top))
        self._sheet.blit(mask, (0, 0), None, pygame.BLEND_RGBA_MULT)
        under.blit(self._sheet, (left, top))
        self._sheet, self._origin = under, origin
