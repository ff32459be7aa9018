"""Speed against distance, for one run or two."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pygame import FRect

from sprites.canvas import Canvas
from sprites.palette import CYAN, MIST, RED, SLATE
from sprites.pen import Point

_POINTS = 300
_STYLES = ((RED, 3.0), (CYAN, 1.5))  # thick and thin, as well as red and cyan
_TICKS_KMH = (1, 2, 5, 10, 20, 50, 100, 200)


class Curve(NamedTuple):
    name: str
    distances_m: NDArray[np.float64]  # they may cover only part of the length
    speeds_mps: NDArray[np.float64]
    length_m: float
    splits: int


def draw_speed_chart(canvas: Canvas, box: FRect, curves: Sequence[Curve]) -> None:
    canvas.panel(box, "SPEED, km/h")
    if not curves:
        canvas.text("Nothing to chart.", box.centerx, box.centery, 18, MIST, align=0.5)
        return
    plot = FRect(box.x + 48, box.y + 42, box.width - 84, box.height - 74)
    length_m = curves[0].length_m
    spans_m = [np.clip(curve.distances_m[[0, -1]], 0, length_m) for curve in curves]
    along_m = [np.linspace(from_m, to_m, _POINTS) for from_m, to_m in spans_m]
    lines_kmh = [
        3.6 * np.interp(at_m, c.distances_m, c.speeds_mps) for at_m, c in zip(along_m, curves, strict=True)
    ]
    # The first metres of a standing start would squash the rest.
    least, most = min(line[_POINTS // 20 :].min() for line in lines_kmh), np.max(lines_kmh)
    tick = next(tick for tick in _TICKS_KMH if most - least <= 6 * tick)
    low = tick * math.floor(least / tick)
    high = max(low + tick, tick * math.ceil(most / tick))

    def at(distance_m: float, kmh: float) -> Point:
        up = max(0.0, (kmh - low) / (high - low))
        return plot.x + plot.width * distance_m / length_m, plot.bottom - plot.height * up

    for kmh in range(low, high + 1, tick):
        canvas.rect(SLATE, plot.x, at(0, kmh)[1], plot.width, 1)
        canvas.label(str(kmh), plot.x - 10, at(0, kmh)[1], 1)
    for distance_m in np.linspace(0, length_m, curves[0].splits + 1).tolist():
        canvas.rect(SLATE, at(distance_m, low)[0], plot.y, 1, plot.height)
        canvas.label(f"{distance_m:.0f} m", at(distance_m, low)[0], plot.bottom + 15, 0.5)
    right = box.right - 20
    for index in reversed(range(len(curves))):
        colour, width = _STYLES[index]
        first = max(0, int(np.argmax(lines_kmh[index] >= low)) - 1)
        canvas.line(colour, list(map(at, along_m[index].tolist(), lines_kmh[index].tolist()))[first:], width)
        room = min(240, 0.32 * box.width)
        right -= canvas.text(curves[index].name, right, box.y + 18, 15, MIST, align=1, max_width=room) + 8
        canvas.line(colour, [(right - 22, box.y + 18), (right, box.y + 18)], width)
        right -= 44
