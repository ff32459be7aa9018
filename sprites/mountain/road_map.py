"""The road in miniature, north up."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, WHITE
from sprites.pen import Box, Point, run_length_encoded, xy
from sprites.world.arrays import Places

_MARGIN = 8  # room for the dot and the flag
_PIECE = 3  # the length of each straight piece
_CHEQUER = 3
_CHEQUERS_ACROSS = 4


@dataclass(frozen=True, eq=False)
class RoadPlan:
    """Keep the object: the map of a new one is drawn anew."""

    places: Places  # evenly spaced, in metres east and south
    finish_m: float

    def place(self, distance_m: float) -> complex:
        at = distance_m / self.finish_m * (len(self.places) - 1)
        return complex(np.interp(at, np.arange(len(self.places)), self.places))


@lru_cache(16)
def _fit(plan: RoadPlan, width: float, height: float) -> tuple[complex, complex, float]:
    """The middle and the size of the road's bounds in metres, and canvas units to the metre."""
    line = plan.places
    low, high = complex(line.real.min(), line.imag.min()), complex(line.real.max(), line.imag.max())
    size = high - low
    zoom = min(
        max(1, side - 2 * _MARGIN) / max(1, side_m)
        for side, side_m in ((width, size.real), (height, size.imag))
    )
    return (low + high) / 2, size, zoom


@STILLS.keep
def _sprite(plan: RoadPlan, width: float, height: float, scale: float) -> Surface:
    """The map, drawn at its true size, since shrinking a large one would take longer than a frame."""
    middle_m, size_m, zoom = _fit(plan, width, height)
    sprite = Surface(xy((size_m * zoom + 2 * _MARGIN * (1 + 1j)) * scale), pygame.SRCALPHA)
    sprite.fill((*MIST, 0))  # so that soft edges blend with no dark fringe
    sheet = Canvas(sprite, scale)
    points = min(len(plan.places), round(plan.finish_m * zoom / _PIECE) + 2)
    line = plan.places[np.linspace(0, len(plan.places) - 1, points).round().astype(int)]
    path = [xy(point) for point in ((line - middle_m) * zoom + complex(*sprite.size) / (2 * scale)).tolist()]
    sheet.line(MIST, path, min(4, max(2, 9 * zoom)))  # thin enough to keep the legs of a hairpin apart
    sheet.disc(WHITE, *path[0], 4.5)

    cell_px = max(1, round(_CHEQUER * scale))
    left_px, top_px = (round(middle * scale - cell_px * _CHEQUERS_ACROSS / 2) for middle in path[-1])
    for row, column in product(range(_CHEQUERS_ACROSS), repeat=2):
        cell = left_px + column * cell_px, top_px + row * cell_px, cell_px, cell_px
        sprite.fill(INK if (row + column) % 2 else WHITE, cell)
    return run_length_encoded(sprite)


class RoadMap:
    """A map of the road, fitted in a box in canvas units. It holds no picture, so it is cheap to make."""

    def __init__(self, plan: RoadPlan, box: Box) -> None:
        left, top, self._width, self._height = box
        self._plan = plan
        self._middle = complex(left + self._width / 2, top + self._height / 2)

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(_sprite(self._plan, self._width, self._height, canvas.scale), *xy(self._middle))

    def locate(self, distance_m: float) -> Point:
        middle_m, _, zoom = _fit(self._plan, self._width, self._height)
        return xy(self._middle + zoom * (self._plan.place(distance_m) - middle_m))
