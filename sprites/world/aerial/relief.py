"""Draws a road and its land from high above, at any speed. Tiles are built round the camera as it goes."""

import math
import time
from collections.abc import Iterator
from functools import lru_cache
from itertools import product

import numpy as np
from cachetools import LRUCache

from sprites.cache import Builder
from sprites.canvas import Canvas
from sprites.palette import AMBER, NAVY, WHITE, rgb
from sprites.world.aerial.terrain import CELLS_M, Terrain
from sprites.world.arrays import mixed, raised, ramp
from sprites.world.camera import Camera
from sprites.world.kernels import tables as t
from sprites.world.kernels.project import scale_at
from sprites.world.land import Land
from sprites.world.light import Light
from sprites.world.painter import Shown, paint
from sprites.world.road import RELIEF
from sprites.world.shapes import Chunk, Shapes
from sprites.world.sites import CELLS

_FINE_ZOOMS = 0.265, 0.3  # between which the finer tiles fade in
_MOST_TILES = 110
_FADE_S = 0.23
_LEAST_WORK_S = 0.0004  # after a frame that lacked a tile
_STEPS = 12
_RELAY = 90  # layout units that the camera moves, before the road is laid again
_AHEAD = 1.3  # times the view's radius, within which tiles are built
_BLOCK = 64  # of the road's points, which are found to be in view together
_PIECE, _HALF_WIDTH, _CASING = 6.0, 2.6, 1.7  # of the road, in layout units
_SURFACES = np.array([WHITE, *[rgb("B08CE8")] * 5, rgb("E0C088")], float)

Key = tuple[int, int, int]  # a tile's level, column and row


class Relief:
    def __init__(self, land: Land, light: Light) -> None:
        """The land must have been prepared."""
        self._road, self._light, self._terrain = land.road, light, Terrain(land)
        self._tiles: LRUCache[Key, tuple[Chunk, float]] = LRUCache(_MOST_TILES)  # with when it was begun
        self._builder: Builder[Key] = Builder(
            lambda key: self._build(key, self._age_s),
            lambda key: self._tiles.get(key) is not None,  # unlike `in`, `get` marks it as recently used
        )
        self._age_s, self._lacking = 0.0, False
        self._laid: tuple[Camera, Chunk] | None = None
        firsts = np.arange(0, len(land.road.z) - 1, _BLOCK)
        self._blocks = firsts[~np.logical_and.reduceat(land.road.repeats, firsts)]
        self._block_places = land.road.places[self._blocks]

    def prepare(self, canvas: Canvas, camera: Camera) -> Iterator[float]:
        """Builds all that this camera sees."""
        keys = [key for level in (1, 0) for key in self._tiles_round(canvas, camera, level, 1)]
        for done, key in enumerate(keys):
            for _ in () if key in self._tiles else self._build(key, -math.inf):
                yield done / len(keys)

    def cut_to(self, canvas: Canvas, camera: Camera) -> None:
        """Builds at once what this camera sees."""
        for _ in self.prepare(canvas, camera):
            pass

    def build_ahead(self, canvas: Canvas, camera: Camera, bound_for: Camera, until_s: float) -> None:
        """Works on what lies round one camera and then the other, until about this time on `perf_counter`.

        If the last frame lacked a tile, it does a little even so.
        """
        until_s, self._lacking = max(until_s, self._lacking * (time.perf_counter() + _LEAST_WORK_S)), False
        views = product((camera, bound_for), (1, 0))
        wanted = (key for each, level in views for key in self._tiles_round(canvas, each, level, _AHEAD))
        self._builder.work(wanted, until_s)

    def draw(self, canvas: Canvas, camera: Camera, opacity: float = 1.0) -> None:
        """Covers the canvas's surface, or with less opacity, veils what is there."""
        self._age_s += canvas.elapsed_s
        fine: list[Shown] = []
        coarse_shows = not (share := float(ramp(camera.zoom, *_FINE_ZOOMS)))
        for key in self._tiles_round(canvas, camera, 0, 1):
            chunk, born_s = self._tiles.get(key, (None, self._age_s))
            shown = share * min(1.0, (self._age_s - born_s) / _FADE_S)
            coarse_shows |= shown < 1
            self._lacking |= chunk is None and share == 1
            if chunk and shown:
                fine.append((chunk, shown * opacity, 1.0))
        if coarse_shows:
            keys = self._tiles_round(canvas, camera, 1, 1)
            coarse = [(self._tiles[key][0], opacity, 1.0) for key in keys if key in self._tiles]
            self._lacking |= len(coarse) < len(keys)
            road = [] if fine else [(self._road_in_view(canvas, camera), opacity, 1.0)]
            paint(canvas, camera, self._light, [*coarse, *road], over=opacity < 1)
        if fine:
            fine.append((self._road_in_view(canvas, camera), opacity, 1.0))
            paint(canvas, camera, self._light, fine, over=coarse_shows or opacity < 1)

    def _build(self, key: Key, born_s: float) -> Iterator[None]:
        shapes = Shapes()
        yield from self._terrain.build(shapes, *key)
        self._tiles[key] = shapes.chunk(), born_s

    def _road_in_view(self, canvas: Canvas, camera: Camera) -> Chunk:
        """As wide at any height, and coloured for climbs, cobbles and gravel."""
        if self._laid:
            last, chunk = self._laid
            if (
                abs(camera.place - last.place) * camera.zoom < _RELAY
                and abs(camera.zoom / last.zoom - 1) < 0.1
            ):
                return chunk
        road, shapes = self._road, Shapes()
        reach_m = 1.3 * self._view_radius_m(canvas, camera) + _BLOCK * road.step_m
        blocks = self._blocks[np.abs(self._block_places - camera.place) < reach_m]
        step = 2 ** min(6, max(1, round(math.log2(_PIECE / camera.zoom / road.step_m))))
        starts = (blocks[:, None] + np.arange(0, _BLOCK, step)).ravel()
        ends = np.minimum(starts[:, None] + (0, step), len(road.z) - 1)
        points, z = raised(road.places[ends], road.z[ends]), road.z[ends]
        grades = (z[:, 1] - z[:, 0]) / (step * road.step_m * RELIEF)
        colours = mixed(_SURFACES[road.surface[ends[:, 0]]], AMBER, ramp(grades, 0.025, 0.05))
        half_m, order = max(3.0, _HALF_WIDTH / camera.zoom), camera.z + 900
        for colour, radius_m in (NAVY, half_m + _CASING / camera.zoom), (colours, half_m):
            shapes.add_many(t.LIMB, points, colour, order, (radius_m, radius_m, 0), flags=t.LUMINOUS)
            order += 1
        self._laid = camera, shapes.chunk(lasting=False)
        return self._laid[1]

    def _view_radius_m(self, canvas: Canvas, camera: Camera) -> float:
        """On the lowest land, of which most is seen."""
        zoom = camera.zoom * float(scale_at(min(0.0, self._terrain.lowest_z - camera.z), 1 / camera.eye_m))
        return (abs(complex(canvas.width, canvas.height)) / 2 + abs(camera.shift)) / zoom

    def _tiles_round(self, canvas: Canvas, camera: Camera, level: int, beyond: float) -> tuple[Key, ...]:
        """Those within so many times the view's radius. The finer ones only if they show."""
        if level == 0 and camera.zoom * beyond <= _FINE_ZOOMS[0]:
            return ()
        step_m = CELLS * CELLS_M[level] / _STEPS
        middle, reach = camera.place / step_m, beyond * self._view_radius_m(canvas, camera) / step_m
        return _tiles_within(level, round(middle.real), round(middle.imag), math.ceil(reach) + 1)


@lru_cache(16)
def _tiles_within(level: int, *circle: int) -> tuple[Key, ...]:
    """The nearest first. The circle's middle and radius are in `_STEPS` to a tile."""
    x, y, reach = (steps / _STEPS for steps in circle)
    gaps = {
        (level, column, row): math.hypot(
            max(0, abs(column + 0.5 - x) - 0.5), max(0, abs(row + 0.5 - y) - 0.5)
        )
        for column in range(math.floor(x - reach), math.ceil(x + reach))
        for row in range(math.floor(y - reach), math.ceil(y + reach))
    }
    return tuple(sorted((key for key, gap in gaps.items() if gap < reach), key=gaps.__getitem__))
