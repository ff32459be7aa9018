"""What a race paints on the road, or stands over it.

Marks are values: give the same ones in every frame, and each is built once, as it comes into view.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from cachetools import LRUCache

from sprites.palette import AMBER, CYAN, INK, NAVY, WHITE, Colour, ink_on
from sprites.world.arrays import Floats, raised
from sprites.world.camera import Camera
from sprites.world.kernels import tables as t
from sprites.world.lettering import lettering
from sprites.world.light import Light
from sprites.world.road import Roadway
from sprites.world.shapes import MARKS, OVERHEAD, SHADOWS, Chunk, Shapes

_PIECE_M = 80.0  # a long mark is built this much at a time
_IN_VIEW = 1100  # layout units along the road from the camera, within which marks are drawn
_GANTRY_M = 4.6


def _paint(shapes: Shapes, corners: Floats, colour: Colour | Floats, alpha: float = 1) -> None:
    shapes.add_many(t.SMOOTH, corners, colour, corners[:, 0, 2] + MARKS, alpha=alpha, flags=t.LUMINOUS)


def _steps(from_m: float, to_m: float, every_m: float, piece_m: float) -> Floats:
    """Distances that are whole steps on from `from_m`, before `to_m`, and in the piece from `piece_m`."""
    first = max(0, math.ceil((piece_m - from_m) / every_m))
    return from_m + every_m * np.arange(
        first, math.ceil((min(to_m, piece_m + _PIECE_M) - from_m) / every_m), 1.0
    )


@dataclass(frozen=True)
class Line:
    """A line across the road: a start, a split or a finish. With `gantry`, its words hang over it."""

    distance_m: float
    colour: Colour = WHITE
    words: str = ""
    chequered: bool = False
    gantry: bool = False

    def span_m(self) -> tuple[float, float]:
        return self.distance_m, self.distance_m

    def build(self, shapes: Shapes, road: Roadway, light: Light, piece_m: float) -> None:
        at_m, half_m = self.distance_m, float(road.half_width(self.distance_m))
        if self.chequered:
            count = round(half_m / 0.3)
            rows, columns = np.divmod(np.arange(3 * count), count)
            side_m = 2 * half_m / count
            near_m, left_m = at_m + rows * side_m, columns * side_m - half_m
            colours = np.where(((rows + columns) % 2)[:, None], INK, WHITE)
            _paint(shapes, road.patches(near_m, near_m + side_m, left_m, left_m + side_m), colours)
        else:
            _paint(shapes, road.patches(at_m, at_m + 0.45, -half_m, half_m), self.colour)
        if self.gantry:
            self._gantry(shapes, road, light, half_m + 0.7)
        elif self.words.strip():
            Words(at_m - 1.5, self.words, self.colour).build(shapes, road, light, piece_m)

    def _gantry(self, shapes: Shapes, road: Roadway, light: Light, half_m: float) -> None:
        """Its banner lies flat, to be read from above, and beyond the line, so as not to hide it."""
        at_m, z = self.distance_m + 3.6, float(road.height(self.distance_m))
        lift, order = (0, 0, _GANTRY_M), z + OVERHEAD
        for side in (-half_m, half_m):
            foot = road.points(at_m, side)
            shapes.limb(tuple(foot), tuple(foot + lift), 0.22, NAVY, order)
            tip = foot + raised(light.sun * _GANTRY_M, 0)
            shapes.add(t.SHADE_LIMB, (tuple(foot), tuple(tip)), INK, z + SHADOWS, (0.2, 0.2))
        frame = road.patches(at_m - 0.95, at_m + 0.95, -half_m, half_m)
        shapes.add_many(t.SHADE, frame + raised(light.sun * _GANTRY_M, 0), INK, z + SHADOWS)
        shapes.add_many(t.SMOOTH, frame + lift, NAVY, order)
        banner = road.patches(at_m - 0.78, at_m + 0.78, 0.17 - half_m, half_m - 0.17)
        shapes.add_many(t.SMOOTH, banner + lift, self.colour, order, flags=t.LUMINOUS)
        if self.words.strip():
            wide_m = min(half_m - 0.5, 0.42 * len(self.words))
            words = road.patches(at_m - 0.58, at_m + 0.58, -wide_m, wide_m) + lift
            shapes.add_many(
                t.DECAL, words, ink_on(self.colour), order, lettering(self.words), flags=t.LUMINOUS
            )


@dataclass(frozen=True)
class Words:
    distance_m: float
    words: str
    colour: Colour = WHITE
    size: float = 1

    def span_m(self) -> tuple[float, float]:
        return self.distance_m, self.distance_m

    def build(self, shapes: Shapes, road: Roadway, light: Light, piece_m: float) -> None:
        half_m = min(0.8 * float(road.half_width(self.distance_m)), 0.5 * self.size * len(self.words))
        tall_m = 0.9 * self.size
        corners = road.patches(self.distance_m - tall_m, self.distance_m + tall_m, -half_m, half_m)
        shapes.add_many(
            t.DECAL, corners, self.colour, corners[0, 0, 2] + MARKS, lettering(self.words), flags=t.LUMINOUS
        )


@dataclass(frozen=True)
class Bars:
    """Bars across the road, such as a braking zone's. A bold one opens them."""

    from_m: float
    to_m: float
    colour: Colour = AMBER
    every_m: float = 2.5

    def span_m(self) -> tuple[float, float]:
        return self.from_m, max(self.from_m, self.to_m)

    def build(self, shapes: Shapes, road: Roadway, light: Light, piece_m: float) -> None:
        at_m = _steps(self.from_m, max(self.from_m, self.to_m) + 0.01, self.every_m, piece_m)
        bold = at_m == self.from_m
        half_m = road.half_width(at_m) * np.where(bold, 0.88, 0.6)
        _paint(shapes, road.patches(at_m, at_m + np.where(bold, 0.6, 0.22), -half_m, half_m), self.colour)


@dataclass(frozen=True)
class Lanes:
    """Dashed lines between `count` lanes that are centred on the road. Its shoulders are what is left."""

    count: int
    width_m: float
    from_m: float = -math.inf
    to_m: float = math.inf

    def span_m(self) -> tuple[float, float]:
        return self.from_m, self.to_m

    def build(self, shapes: Shapes, road: Roadway, light: Light, piece_m: float) -> None:
        at_m = np.repeat(_steps(max(self.from_m, -1000), self.to_m, 8, piece_m), self.count - 1)
        offsets_m = np.resize(np.arange(1, self.count) - self.count / 2, len(at_m)) * self.width_m
        half_m = 0.04 * self.width_m
        _paint(shapes, road.patches(at_m, at_m + 3, offsets_m - half_m, offsets_m + half_m), WHITE, 0.5)


@dataclass(frozen=True, eq=False)
class Path:
    """A racing line or a skid, through offsets at rising distances. Keep the object: a new one is built anew.

    `colour` is one colour, or an array with one for each distance.
    """

    distances_m: Floats
    offsets_m: Floats
    colour: Colour | Floats = CYAN
    width_m: float = 0.4
    alpha: float = 0.8
    dashed: bool = False

    def span_m(self) -> tuple[float, float]:
        return float(self.distances_m[0]), float(self.distances_m[-1])

    def build(self, shapes: Shapes, road: Roadway, light: Light, piece_m: float) -> None:
        from_m, to_m = self.span_m()
        near_m = _steps(from_m, to_m, 2.5 if self.dashed else 1.6, piece_m)
        far_m = np.minimum(near_m + 1.6, to_m)
        along_m = np.stack([far_m, far_m, near_m, near_m], 1)
        offsets_m = np.interp(along_m, self.distances_m, self.offsets_m) + np.multiply(
            (-1, 1, 1, -1), self.width_m / 2
        )
        colours = np.broadcast_to(self.colour, (len(self.distances_m), 3))[
            np.searchsorted(self.distances_m, near_m)
        ]
        _paint(shapes, road.points(along_m, offsets_m), colours, self.alpha)


Mark = Line | Words | Bars | Lanes | Path


class MarkChunks:
    """The built pieces of the marks that were lately in view."""

    def __init__(self, road: Roadway, light: Light) -> None:
        self._road, self._light = road, light
        self._chunks: LRUCache[tuple[Mark, int], Chunk] = LRUCache(160)

    def near(self, camera: Camera, marks: Sequence[Mark]) -> Iterator[Chunk]:
        reach_m = max(120, _IN_VIEW / camera.zoom)
        for mark in marks:
            from_m, to_m = mark.span_m()
            from_m = max(from_m, camera.distance_m - reach_m, self._road.start_m)
            to_m = min(to_m, camera.distance_m + reach_m, self._road.length_m - self._road.start_m)
            for piece in range(int(from_m // _PIECE_M), int(to_m // _PIECE_M) + 1) if from_m <= to_m else ():
                if (chunk := self._chunks.get((mark, piece))) is None:
                    shapes = Shapes()
                    mark.build(shapes, self._road, self._light, piece * _PIECE_M)
                    chunk = self._chunks[mark, piece] = shapes.chunk()
                yield chunk
