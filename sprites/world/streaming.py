"""Builds the chunks that the camera will soon see, a little in each frame, and forgets those left behind."""

import math
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress

import numpy as np

from sprites.cache import Builder
from sprites.canvas import Canvas
from sprites.frame_time import budget_s
from sprites.world.arrays import Flags, Floats
from sprites.world.camera import Camera
from sprites.world.land import Land
from sprites.world.light import Light
from sprites.world.painter import Shown
from sprites.world.shapes import Chunk, Shapes
from sprites.world.sites import (
    CELLS,
    CELLS_M,
    LEAST_ZOOMS,
    SPLIT,
    Layer,
    Stretch,
    Tile,
    TileBuilder,
    to_grid,
    to_map,
)

MOST_BYTES = 22e6  # and as much again for places that were prepared

_USUAL_WORK_S, _HURRIED_WORK_S = 0.0004, 0.0008  # after which a usual frame starts no more
_LANDING_WORK_S = 0.0012  # however little a frame has to spare, or the landing would stall for the rest
_PLACES_KEPT = 10
_FADE_S = 0.23
_AHEAD_M, _AHEAD_ZOOM = 40.0, 1.4  # how far beyond the view, and how much finer, to build
_REPLAN_M = 8.0
_TILE_RADIUS = 0.85  # of its side: half the diagonal, and the grid's bending
_TREES_M = 10.0  # how far scenery overhangs its tile, or stands above it

# A box says where a chunk lies. A key is (level, column, row) for a tile, and (−1 − layer, stretch, 0).
_X, _Y, _RADIUS, _LOW, _HIGH, _LEAST, _KEY = range(7)
Key = tuple[int, int, int]


@dataclass
class _Built:
    chunk: Chunk
    tile: Tile | None
    children: Floats  # the boxes of a tile's finer tiles
    low: float  # the lowest of those
    born_s: float  # from when it fades in

    @property
    def bytes(self) -> int:
        return self.chunk.bytes + (60_000 if self.tile else 2000)


class Streamer:
    def __init__(
        self, land: Land, light: Light, layers: Sequence[Layer], tiles: Sequence[Sequence[TileBuilder]]
    ) -> None:
        self._land, self._light, self._layers, self._tile_builders = land, light, layers, tiles
        self._stretches = np.concatenate(
            [_stretch_boxes(land, layer, index) for index, layer in enumerate(layers)]
        )
        self._near_stretches, self._searched_at = self._stretches, complex(math.inf)
        self._built: dict[Key, _Built] = {}  # the oldest comes first
        self._kept: deque[list[Key]] = deque(maxlen=_PLACES_KEPT)
        self._keys: list[Key] = []  # those wanted, the most pressing first
        self._boxes = self._stretches[:0]
        self._planned_for: Camera | None = None
        self._builder = Builder(self._build, self._built.__contains__)
        self._late: list[Key] = []  # in the last view, but not built
        self._share_s = 0.0
        self.age_s = 0.0
        self.bytes = self._kept_bytes = 0

    def prepare(self, canvas: Canvas, camera: Camera, is_a_cut: bool = False) -> Iterator[float]:
        """Builds all round this camera, and keeps it for a retry. For a cut, it builds only what is seen."""
        for level in range(len(CELLS_M)):
            self._plan(canvas, camera)
            wanted = compress(self._keys, _in_view(self._boxes, canvas, camera)) if is_a_cut else self._keys
            missing = [key for key in wanted if key not in self._built]
            for done, key in enumerate(missing):
                for _ in self._build(key):
                    yield (level + done / len(missing)) / len(CELLS_M)
        self._plan(canvas, camera)
        if not is_a_cut:
            self._kept.append(self._keys)
            self._kept_bytes = sum(
                self._built[key].bytes for key in {*chain(*self._kept)} & self._built.keys()
            )
        self.age_s += 2 * _FADE_S  # all of it has faded in

    def build_ahead(self, canvas: Canvas, camera: Camera, until_s: float) -> bool:
        """Works for a camera that is to come, until about this time. What it cannot do without is first.

        Returns whether its view is built, but for any valley far below.
        """
        self.age_s += canvas.elapsed_s
        self._plan_if_due(canvas, camera)
        in_view = np.flatnonzero(_in_view(self._boxes, canvas, camera)).tolist()
        gaps_m = _gaps_m(self._boxes, camera)
        late = sorted(
            (gaps_m[index], key) for index in in_view if (key := self._keys[index]) not in self._built
        )
        needed = [
            key
            for index in in_view
            if (key := self._keys[index]) not in self._built
            and self._cannot_wait(key, self._boxes[index], canvas, camera)
        ]
        least_s = budget_s(_LANDING_WORK_S if needed else _USUAL_WORK_S, canvas.elapsed_s)
        self._work([*needed, *(key for _, key in late)], max(until_s, time.perf_counter() + least_s))
        return not late or bool(late[0][0] > _view_radius(canvas, camera) / camera.zoom)

    def do_a_frames_share(self) -> None:
        """Builds a little, starting with what the last picture lacked."""
        self._work(self._late, time.perf_counter() + self._share_s)

    def work_until(self, until_s: float) -> None:
        """Spends a frame's spare time on what the last camera will soon see."""
        self._work([], until_s)

    def shown(self, canvas: Canvas, camera: Camera, builds: bool = True) -> list[Shown]:
        """Returns what there is to paint. If it `builds`, it first makes what the frame cannot do without."""
        self.age_s += canvas.elapsed_s
        planned = self._plan_if_due(canvas, camera)
        in_view = np.flatnonzero(_in_view(self._boxes, canvas, camera)).tolist()
        keys, late = [self._keys[index] for index in in_view], []
        for index, key in zip(in_view, keys, strict=True):
            if (
                key not in self._built
                and builds
                and self._cannot_wait(key, self._boxes[index], canvas, camera)
            ):
                self._builder.finish(key)
                self._built[key].born_s = -math.inf
            elif key not in self._built:
                late.append(key)
        usual_s = _HURRIED_WORK_S if late else 0.0 if planned else _USUAL_WORK_S
        self._late, self._share_s = late, budget_s(usual_s, canvas.elapsed_s)

        opacities, covered = {}, {}
        for key in sorted(keys, key=lambda key: -key[0]):  # the finest first, since it hides the rest
            built = self._built.get(key)
            opacities[key] = opacity = min(1.0, (self.age_s - built.born_s) / _FADE_S) if built else 0.0
            if opacity < 1 and key[0] > 0:
                covered[_parent(key)] = 0.0
        return [
            (self._built[key].chunk, opacity, covered.get(key, float(key[0] + 1 < len(self._tile_builders))))
            for key, opacity in opacities.items()
            if opacity
        ]

    def _plan_if_due(self, canvas: Canvas, camera: Camera) -> bool:
        last = self._planned_for
        if not last or abs(camera.place - last.place) > _REPLAN_M or not 0.9 < camera.zoom / last.zoom < 1.1:
            self._plan(canvas, camera)
        return self._planned_for is not last

    def _cannot_wait(self, key: Key, box: Floats, canvas: Canvas, camera: Camera) -> bool:
        """The road cannot, nor the coarsest ground at the rider's level."""
        if key[0] < 0:
            return self._layers[-1 - key[0]].urgent
        gap_m = abs(complex(box[_X], box[_Y]) - camera.place) - box[_RADIUS]
        return key[0] == 0 and bool(gap_m < _view_radius(canvas, camera) / camera.zoom)

    def _work(self, late: list[Key], until_s: float) -> None:
        self._builder.work(chain(late, self._keys), until_s)

    def _build(self, key: Key) -> Iterator[None]:
        shapes, tile, children = Shapes(), None, self._stretches[:0]
        if key[0] < 0:
            layer = self._layers[-1 - key[0]]
            first = key[1] * layer.points
            stretch = Stretch(
                self._land, self._light, first, min(first + layer.points, len(self._land.road.z) - 1)
            )
            for dress in layer.builders:
                yield from dress(shapes, stretch)
        else:
            tile = Tile(self._land, self._light, *key, self._built[_parent(key)].tile if key[0] else None)
            z = tile.ground.z
            yield
            if key[0] + 1 < len(self._tile_builders):
                children = _child_boxes(z, key)
            for cover in self._tile_builders[key[0]]:
                yield from cover(shapes, tile)
        if key not in self._built:
            self._built[key] = built = _Built(
                shapes.chunk(), tile, children, children[:, _LOW].min(initial=math.inf), self.age_s
            )
            self.bytes += built.bytes
            if len(children):
                self._planned_for = None

    def _plan(self, canvas: Canvas, camera: Camera) -> None:
        """Lists what lies round the camera, whichever way it may turn."""
        radius = _view_radius(canvas, camera)
        lowest = self._land.lowest_near(camera.place)
        reach_m = radius / (camera.zoom * min(1.0, float(camera.scale_at(lowest)))) + _AHEAD_M
        if abs(camera.place - self._searched_at) > 1000:
            gaps_m = np.hypot(
                self._stretches[:, _X] - camera.place.real, self._stretches[:, _Y] - camera.place.imag
            )
            self._near_stretches, self._searched_at = self._stretches[gaps_m < 5000], camera.place
        found, boxes = [], np.concatenate([self._near_stretches, _root_boxes(camera, reach_m, lowest)])
        self._keys = []
        while len(boxes):
            boxes = _wanted(boxes, camera, radius)
            keys: list[Key] = list(map(tuple, boxes[:, _KEY:].astype(int).tolist()))
            found.append(boxes)
            self._keys += keys
            boxes = np.concatenate(
                [
                    boxes[:0],
                    *(self._built[key].children for key in keys if key[0] >= 0 and key in self._built),
                ]
            )
        self._boxes, self._planned_for = np.concatenate(found), camera
        roots = [(index, self._built.get(key)) for index, key in enumerate(self._keys) if key[0] == 0]
        lows = {index: built.low for index, built in roots if built}
        self._boxes[list(lows), _LOW] = list(lows.values())
        self._forget()

    def _forget(self) -> None:
        """The oldest go first, and those that were to be kept last."""
        most = MOST_BYTES + min(MOST_BYTES, self._kept_bytes)
        if self.bytes > most:
            needed, kept = set(self._keys), set(chain(*self._kept))
            for key in sorted((key for key in self._built if key not in needed), key=kept.__contains__):
                self.bytes -= self._built.pop(key).bytes
                if self.bytes < 0.97 * most:
                    return


def _parent(key: Key) -> Key:
    return key[0] - 1, key[1] // SPLIT, key[2] // SPLIT


def _view_radius(canvas: Canvas, camera: Camera) -> float:
    """From the nadir to the furthest corner of the canvas."""
    return abs(complex(*canvas.size_px)) / (2 * canvas.scale) + abs(camera.shift) / 2


def _gaps_m(boxes: Floats, camera: Camera) -> Floats:
    return np.asarray(np.abs(boxes[:, _X] + 1j * boxes[:, _Y] - camera.place) - boxes[:, _RADIUS])


def _wanted(boxes: Floats, camera: Camera, radius: float) -> Floats:
    """Those that are in view or nearly so, the nearest first."""
    far, near = camera.zoom * camera.scale_at(boxes[:, _LOW : _HIGH + 1].T)
    gaps_m = _gaps_m(boxes, camera)
    least = boxes[:, _LEAST] / camera.detail
    reach_m = 1.1 * radius / np.maximum(far, least) + _AHEAD_M
    picks = np.flatnonzero((gaps_m < reach_m) & (near * _AHEAD_ZOOM > least))
    return boxes[picks[np.argsort(gaps_m[picks])]]


def _in_view(boxes: Floats, canvas: Canvas, camera: Camera) -> Flags:
    far, near = camera.zoom * camera.scale_at(boxes[:, _LOW : _HIGH + 1].T)
    least = boxes[:, _LEAST] / camera.detail
    far = np.maximum(far, least)
    ahead = (boxes[:, _X] + 1j * boxes[:, _Y] - camera.place) / camera.up
    half_width, half_height = (side / (2 * canvas.scale) for side in canvas.size_px)
    beside = np.maximum(np.abs(camera.shift.real - ahead.imag * far) - half_width, 0)
    beyond = np.maximum(np.abs(camera.shift.imag - ahead.real * far) - half_height, 0)
    return np.asarray((np.hypot(beside, beyond) < boxes[:, _RADIUS] * far) & (near > least))


def _tile_boxes(
    level: int, columns: Floats, rows: Floats, low: Floats | float, high: Floats | float
) -> Floats:
    side_m, boxes = CELLS * CELLS_M[level], np.empty((len(columns), _KEY + 3))
    middles = to_map((columns + 0.5 + 1j * (rows + 0.5)) * side_m)
    radius_m = _TILE_RADIUS * side_m + _TREES_M
    values = middles.real, middles.imag, radius_m, low, high, LEAST_ZOOMS[level], level, columns, rows
    for column, value in enumerate(values):
        boxes[:, column] = value
    return boxes


def _root_boxes(camera: Camera, reach_m: float, lowest: float) -> Floats:
    side_m = CELLS * CELLS_M[0]
    middle, most = to_grid(camera.place) / side_m, math.ceil(1.1 * reach_m / side_m + 0.3)
    rows, columns = np.divmod(np.arange((2 * most + 1) ** 2), 2 * most + 1)
    return _tile_boxes(
        0, columns + (middle.real // 1 - most), rows + (middle.imag // 1 - most), lowest, camera.z
    )


def _child_boxes(z: Floats, key: Key) -> Floats:
    rows, columns = np.divmod(np.arange(SPLIT * SPLIT), SPLIT)
    step, z = CELLS // SPLIT, z.reshape(CELLS + 1, CELLS + 1)
    parts = np.lib.stride_tricks.sliding_window_view(z, (step + 1, step + 1))[::step, ::step].reshape(
        SPLIT * SPLIT, -1
    )
    low, high = parts.min(1) - _TREES_M, parts.max(1) + _TREES_M
    return _tile_boxes(key[0] + 1, columns + 1.0 * key[1] * SPLIT, rows + 1.0 * key[2] * SPLIT, low, high)


def _stretch_boxes(land: Land, layer: Layer, index: int) -> Floats:
    road = land.road
    firsts = np.arange(0, len(road.z) - 1, layer.points)
    middles = road.places[np.minimum(firsts + layer.points // 2, len(road.z) - 1)]
    radii_m = layer.points * road.step_m / 2 + np.maximum.reduceat(road.half_widths_m, firsts) + layer.reach_m
    low, high = np.minimum.reduceat(road.z, firsts) - _TREES_M, np.maximum.reduceat(road.z, firsts) + _TREES_M
    values = (
        middles.real,
        middles.imag,
        radii_m,
        low,
        high,
        layer.least,
        -1 - index,
        firsts // layer.points,
        0,
    )
    return np.stack(np.broadcast_arrays(*values), 1)[~np.logical_and.reduceat(road.repeats[:-1], firsts)]
