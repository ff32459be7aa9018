"""A group seen from close by while it is too fast for scenery.

The road is straightened, and keeps its width and surface. As for a camera that pans with the riders, the
land beside it is only streaks of its colours.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect, Surface

from sprites.canvas import Canvas
from sprites.pen import PLAIN_MASKS
from sprites.world.arrays import Floats, colours, ramp
from sprites.world.camera import Camera
from sprites.world.land import SHOULDER_M
from sprites.world.light import Light
from sprites.world.painter import paint
from sprites.world.riders import Bunch, add_riders
from sprites.world.road import RELIEF, Roadway
from sprites.world.shapes import Shapes
from sprites.world.surface import SHOULDERS, SURFACES

_LENGTH_M = 200.0
_BLUR_S = 0.45  # over which colours and the width are mixed
# The ground and two streaks: in farmland, high on a mountain and in a town
_FARM, _ALP, _TOWN = map(colours, ("74AE4C 4C8C48 C4C860", "9CA868 78806C C8C4B4", "C4B49C C86444 E8DCC4"))
_LINE = colours("E4E8F4")[0]
_ASIDE, _STARTS, _LENGTHS, _WIDTHS = np.random.default_rng(3).random((4, 30))  # of the streaks
_NUMBERS = np.arange(len(_ASIDE))
_BESIDE, _SIDES, _DARK = _NUMBERS % 3 > 0, 1 - _NUMBERS % 2 * 2, _NUMBERS % 4 < 2
_STRENGTHS = 0.3 + 0.5 * _LENGTHS
# A streak's tint, as shares of the ground, its dark and its pale, the shoulder and the road
_TINTS = np.where(
    _BESIDE,
    [1 - _STRENGTHS, _STRENGTHS * _DARK, _STRENGTHS * ~_DARK, 0 * _ASIDE, 0 * _ASIDE],
    np.outer((0, 0, 0, 0, 1), 0.95 + 0.11 * _WIDTHS),
).T


class _Straight(NamedTuple):
    spacing_m: float
    x_m: Floats
    y_m: Floats
    elevation_m: Floats
    width_m: Floats
    surface: NDArray[np.uint8]
    setting: NDArray[np.uint8]


@cache
def straight_road() -> Roadway:
    """The road that a strip's riders stand on. The strip's middle is at distance 0."""
    y_m, plain = np.arange(0, _LENGTH_M, 4.0), np.zeros(50, np.uint8)
    return Roadway(_Straight(4.0, 0 * y_m, y_m, 0 * y_m, 0 * y_m + 7, plain, plain))


class Strip:
    def __init__(self, road: Roadway, light: Light) -> None:
        self._road, self._light = road, light
        self._surface = Surface((0, 0))
        self._colours = np.zeros((5, 3))  # the land's three, the shoulder's and the road's
        self._rolled = self.half_width_m = 0.0

    def move(self, distance_m: float, speed_mps: float, elapsed_s: float) -> None:
        """`speed_mps` is as it seems, at this playback."""
        road, share = self._road, min(1.0, elapsed_s / _BLUR_S)
        point = int(road.point(distance_m))
        land = (
            _TOWN if road.setting[point] else _FARM + (_ALP - _FARM) * ramp(road.z[point] / RELIEF, 900, 1900)
        )
        here = np.vstack([land, SHOULDERS[road.surface[point]], SURFACES[road.surface[point]]])
        self._colours += share * (here * np.minimum(1, self._light.sunlit) - self._colours)
        self.half_width_m += share * (float(road.half_widths_m[point]) - self.half_width_m)
        self._rolled += elapsed_s * min(2.2, speed_mps / 25)

    def draw(self, canvas: Canvas, box: FRect, zoom: float, bunch: Bunch, size: float, at_m: float) -> None:
        """The bunch's distances are from the strip's middle. Those nearest to `at_m` are drawn in full."""
        pixels = round(box.width * canvas.scale), round(box.height * canvas.scale)
        if self._surface.size != pixels:
            self._surface = Surface(pixels, 0, 32, PLAIN_MASKS)
        self._draw_ground(zoom * canvas.scale)
        camera, shapes = Camera(0j, 1.0, 1j, zoom, at_m), Shapes()
        add_riders(shapes, straight_road(), bunch, size, camera)
        riders = shapes.chunk(lasting=False), 1, 1
        with canvas.inset(self._surface, box.x, box.y) as inset:
            paint(inset, camera, self._light, [riders], over=True)

    def _draw_ground(self, px_per_m: float) -> None:
        fill, (width, height) = self._surface.fill, self._surface.size
        ground, _, _, shoulder, road = self._colours
        half, edge = self.half_width_m * px_per_m, (self.half_width_m + 0.6 * SHOULDER_M) * px_per_m
        line = road + (_LINE - road) * float(ramp(road[2] - road[0], 5, 25))  # only asphalt is so blue
        for colour, middle, reach in (
            (ground, 0, width / 2),
            (shoulder, 0, edge),
            (road, 0, half),
            ((3 * road + line) / 4, 0, 0.08 * px_per_m),
            *((line, side * (half - 0.3 * px_per_m), 0.07 * px_per_m) for side in (-1, 1)),
        ):
            fill(
                colour.astype(int).tolist(), (round(width / 2 + middle - reach), 0, round(2 * reach), height)
            )
        lefts = width / 2 + _SIDES * np.where(
            _BESIDE, edge + 4 + _ASIDE * (width / 2 - edge), 0.9 * half * _ASIDE
        )
        lengths, widths = height * (0.2 + 0.5 * _LENGTHS), px_per_m * (0.07 + 0.22 * _WIDTHS * _BESIDE)
        tops = (_STARTS + self._rolled * (0.8 + 0.4 * _WIDTHS)) % 1 * (height + lengths) - lengths
        tints = (_TINTS @ self._colours).astype(int).tolist()
        boxes = np.stack(
            [lefts, np.maximum(tops, 0), widths + 0.5, lengths + np.minimum(tops, 0)], 1
        ).tolist()
        for tint, streak in zip(tints, boxes, strict=True):
            fill(tint, streak)
