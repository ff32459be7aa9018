"""A road in miniature: its map, north up, and its profile."""

import math
from functools import cached_property
from itertools import pairwise, product
from typing import Any

import numpy as np
from pygame import SRCALPHA, FRect, Surface

from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, CYAN, GREEN, INK, MIST, SILVER, STEEL, WHITE, Colour, ink_on, rgb
from sprites.pen import Pen, Point, run_length_encoded, xy
from sprites.world.road import CentreLine

Span = tuple[float, float]  # two distances along the road, either way round
Stroke = tuple[float, float, Colour, float]  # a span, with its colour and width

_GRADE_COLOURS = (
    (-0.075, AZURE),
    (-0.02, CYAN),
    (0.02, SILVER),
    (0.055, GREEN),
    (0.08, rgb("FFE27A")),
    (0.1, AMBER),
    (math.inf, rgb("F2701D")),
)
_LEAST_RISE = 0.025  # of a profile's length, so that a flat road looks flat...
_LEAST_RISE_M = 300.0  # ...though this always fills it
_MOST_POINTS = 700  # in one stroke of a map
_MARGINS = 16  # of a map, both sides together: room for the dot and the flag


def grade_colour(grade: float) -> Colour:
    return next(colour for limit, colour in _GRADE_COLOURS if grade < limit)


class Outline:
    """Keep the object, since its pictures are cached by it."""

    def __init__(self, line: CentreLine) -> None:
        self._places = (line.x_m - 1j * line.y_m).astype(np.complex64)  # y is down, as on the canvas
        self._elevations_m = line.elevation_m.astype(np.float32)
        self.spacing_m = line.spacing_m
        self.length_m = line.spacing_m * (len(self._places) - 1)

    def place(self, distance_m: float) -> complex:
        return self._read(self._places, distance_m)

    def places(self, distances_m: Any) -> Any:
        at = np.clip(np.divide(distances_m, self.spacing_m), 0, len(self._places) - 1.001)
        before = at.astype(int)
        return self._places[before] + (self._places[before + 1] - self._places[before]) * (at - before)

    def elevation_m(self, distance_m: float) -> float:
        return self._read(self._elevations_m, distance_m).real

    def bounds(self, span: Span) -> tuple[complex, complex]:
        """The middle and the size of the box that holds a span."""
        places = self.places(self.along(*span))
        low, high = (complex(end(places.real), end(places.imag)) for end in (np.min, np.max))
        return (low + high) / 2, high - low

    @cached_property
    def whole_bounds(self) -> tuple[complex, complex]:
        return self.bounds((0.0, self.length_m))

    def heights_m(self, from_m: float, to_m: float) -> tuple[float, float]:
        """The lowest and the highest between two places."""
        first, last = sorted((int(from_m / self.spacing_m), int(to_m / self.spacing_m)))
        between_m = self._elevations_m[first : last + 1]
        return float(between_m.min()), float(between_m.max())

    def along(self, from_m: float, to_m: float, most: int = _MOST_POINTS) -> Any:
        """Evenly spaced distances, no closer than the road's own points."""
        return np.linspace(from_m, to_m, min(most, 2 + int(abs(to_m - from_m) / self.spacing_m)))

    def _read(self, values: Any, distance_m: float) -> complex:
        """Between two points. It is plain Python, since numpy is slow over one number."""
        at = max(0.0, min(len(values) - 1.001, distance_m / self.spacing_m))
        before, after = values[int(at) : int(at) + 2].tolist()
        return complex(before + (after - before) * (at % 1))


class Map:
    """A span of the road, fitted in a box. It holds no picture, so it is cheap to make."""

    def __init__(self, outline: Outline, box: FRect, span: Span | None = None) -> None:
        self._outline, self._box = outline, box
        self._span = span or (0.0, outline.length_m)
        self._middle, size = outline.bounds(span) if span else outline.whole_bounds
        self.zoom = min(
            max(1, side - _MARGINS) / max(1, side_m) for side, side_m in zip(box.size, xy(size), strict=True)
        )

    def locate(self, distance_m: float) -> Point:
        return xy(self._see(self._outline.place(distance_m)))

    def nearest_m(self, place: Point, near_m: float = 0.0) -> float:
        """The road under a place on the canvas. Of two passes there, it is the one nearer to `near_m`."""
        distances_m = self._outline.along(*self._span, 5000)
        gaps = np.abs(self._see(self._outline.places(distances_m)) - complex(*place))
        return float(distances_m[np.argmin(gaps + 3 * np.abs(distances_m - near_m) / self._outline.length_m)])

    def draw(self, canvas: Canvas, *strokes: Stroke) -> None:
        """Draws a smooth picture, which is cached."""
        picture = _picture(self._outline, self._box.size, self._span, strokes, canvas.scale)
        canvas.blit(picture, *self._box.topleft)

    def draw_plain(self, canvas: Canvas) -> None:
        """The whole road in grey, from a dot to a flag. It is cached, and quick enough to make in a frame."""
        canvas.stamp(_plain_picture(self._outline, self.zoom, canvas.scale), *self._box.center)

    def stroke(self, canvas: Canvas, from_m: float, to_m: float, colour: Colour, width: float) -> None:
        """Draws straight on the canvas, for what changes in every frame."""
        for point in (points := self.path(from_m, to_m, width / 4)):
            canvas.disc(colour, *point, width / 2)
        canvas.line(colour, points, width)

    def ends(self, canvas: Canvas, from_m: float, to_m: float, size: float = 5) -> None:
        canvas.disc(INK, *self.locate(from_m), size + 1.5)
        canvas.disc(GREEN, *self.locate(from_m), size)
        draw_flag(canvas, *self.locate(to_m), size)

    def path(self, from_m: float, to_m: float, every: float = 2) -> list[Point]:
        count = min(_MOST_POINTS, 2 + int(abs(to_m - from_m) * self.zoom / every))
        places = self._outline.places(self._outline.along(from_m, to_m, count))
        return [xy(point) for point in self._see(places).tolist()]

    def _see(self, places: Any) -> Any:
        return complex(*self._box.center) + (places - self._middle) * self.zoom


@STILLS.keep
def _picture(outline: Outline, size: Point, span: Span, strokes: tuple[Stroke, ...], scale: float) -> Surface:
    pen, fitted = Pen(*size, scale, (0.0, 0.0), 2), Map(outline, FRect((0, 0), size), span)
    for from_m, to_m, colour, width in strokes:
        pen.line(colour, fitted.path(from_m, to_m), width)
    return run_length_encoded(pen.finish())


@STILLS.keep
def _plain_picture(outline: Outline, zoom: float, scale: float) -> Surface:
    sprite = Surface(xy((outline.whole_bounds[1] * zoom + _MARGINS * (1 + 1j)) * scale), SRCALPHA)
    sprite.fill((*MIST, 0))  # so that soft edges blend with no dark fringe
    sheet = Canvas(sprite, scale)
    fitted = Map(outline, FRect(0, 0, sprite.width / scale, sprite.height / scale))
    fitted.zoom = zoom  # the sprite's size is rounded
    path = fitted.path(0, outline.length_m, 3)
    sheet.line(MIST, path, min(4, max(2, 9 * zoom)))  # thin enough to keep the legs of a hairpin apart
    sheet.disc(WHITE, *path[0], 4.5)
    cell_px = max(1, round(3 * scale))
    left_px, top_px = (round(middle * scale - 2 * cell_px) for middle in path[-1])
    for row, column in product(range(4), repeat=2):
        cell = left_px + column * cell_px, top_px + row * cell_px, cell_px, cell_px
        sprite.fill(INK if (row + column) % 2 else WHITE, cell)
    return run_length_encoded(sprite)


def draw_flag(canvas: Canvas, x: float, y: float, size: float) -> None:
    """A chequered square that reaches `size` from its middle."""
    canvas.rect(INK, x - size - 1.5, y - size - 1.5, 2 * size + 3, 2 * size + 3)
    cell = 2 * size / 3
    for row, column in product(range(3), repeat=2):
        if (row + column) % 2 == 0:
            canvas.rect(WHITE, x - size + column * cell, y - size + row * cell, cell, cell)


class Profile:
    """A span of the road from the side, in a box. The lowest point stands `foot` above its bottom."""

    def __init__(self, outline: Outline, box: FRect, span: Span | None = None, foot: float = 18) -> None:
        self._outline, self._box, self._foot = outline, box, foot
        self._from_m, self._to_m = span or (0.0, outline.length_m)
        self.lowest_m, self.highest_m = outline.heights_m(self._from_m, self._to_m)
        least_m = min(_LEAST_RISE_M, _LEAST_RISE * abs(self._to_m - self._from_m))
        self._rise_m = max(1.0, least_m, self.highest_m - self.lowest_m)

    def locate(self, distance_m: float) -> Point:
        share = max(0.0, min(1.0, (distance_m - self._from_m) / (self._to_m - self._from_m)))
        return self._box.x + self._box.width * share, self.y_at(self._outline.elevation_m(distance_m))

    def y_at(self, elevation_m: float) -> float:
        box, up = self._box, (elevation_m - self.lowest_m) / self._rise_m
        return box.bottom - self._foot - (box.height - self._foot) * up

    def distance_at(self, x: float) -> float:
        share = max(0.0, min(1.0, (x - self._box.x) / self._box.width))
        return self._from_m + share * (self._to_m - self._from_m)

    def fill(self, canvas: Canvas, from_m: float, to_m: float, colour: Colour) -> None:
        top = self._top(from_m, to_m)
        canvas.poly(colour, [*top, (top[-1][0], self._box.bottom), (top[0][0], self._box.bottom)])

    def edge(self, canvas: Canvas, colour: Colour = WHITE, width: float = 2) -> None:
        canvas.line(colour, self._top(self._from_m, self._to_m), width)

    def draw_grades(self, canvas: Canvas, cells: int, passed: int = 0) -> None:
        """Columns in the colours of their grades, each with its figure. The first `passed` are grey."""
        edges_m = np.linspace(self._from_m, self._to_m, cells + 1).tolist()
        gap_m = (self._to_m - self._from_m) / self._box.width
        for cell, (from_m, to_m) in enumerate(pairwise(edges_m)):
            rise_m = self._outline.elevation_m(to_m) - self._outline.elevation_m(from_m)
            grade = rise_m / abs(to_m - from_m)
            colour = STEEL if cell < passed else grade_colour(grade)
            self.fill(canvas, from_m + 1.5 * gap_m, to_m - 1.5 * gap_m, colour)
            x, figure = self.locate((from_m + to_m) / 2)[0], f"{abs(100 * grade):.0f}"
            canvas.text(figure, x, self._box.bottom - 8, 12, ink_on(colour), "head", 0.5)
        self.edge(canvas)

    def _top(self, from_m: float, to_m: float) -> list[Point]:
        width = self._box.width * abs((to_m - from_m) / (self._to_m - self._from_m))
        return list(map(self.locate, self._outline.along(from_m, to_m, 2 + int(width / 5)).tolist()))
