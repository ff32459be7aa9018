"""Speed against distance, for one run or two."""

import math
from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.records.ghost import Ghost
from game.ui.words import clock
from sprites.canvas import Canvas
from sprites.palette import CYAN, MIST, RED, SLATE, WHITE
from sprites.pen import Point

_POINTS = 160
_STYLES = ((RED, 3.0), (CYAN, 1.5))  # thick and thin, as well as red and cyan


def draw_speed_chart(canvas: Canvas, box: FRect, runs: Sequence[Ghost]) -> None:
    canvas.card(box.x, box.y, box.width, box.height, "SPEED, km/h")
    if not runs:
        canvas.text("Nothing to chart.", box.centerx, box.centery, 18, MIST, align=0.5)
        return
    plot = FRect(box.x + 48, box.y + 42, box.width - 84, box.height - 74)
    timing = runs[0].timing
    distances_m = np.linspace(0, timing.length_m, _POINTS)
    curves_kmh = [3.6 * np.interp(distances_m, run.distances_m, run.speeds_mps) for run in runs]
    # The first metres of a standing start would squash the rest.
    least, most = min(curve[_POINTS // 20 :].min() for curve in curves_kmh), np.max(curves_kmh)
    tick = next(tick for tick in (1, 2, 5, 10, 20, 50) if most - least <= 6 * tick)
    low = tick * math.floor(least / tick)
    high = max(low + tick, tick * math.ceil(most / tick))

    def at(distance_m: float, kmh: float) -> Point:
        up = max(0.0, (kmh - low) / (high - low))
        return plot.x + plot.width * distance_m / timing.length_m, plot.bottom - plot.height * up

    for kmh in range(low, high + 1, tick):
        canvas.rect(SLATE, plot.x, at(0, kmh)[1], plot.width, 1)
        canvas.label(str(kmh), plot.x - 10, at(0, kmh)[1], 1)
    for distance_m in np.linspace(0, timing.length_m, len(timing.splits_s) + 1).tolist():
        canvas.rect(SLATE, at(distance_m, low)[0], plot.y, 1, plot.height)
        canvas.label(f"{distance_m:.0f} m", at(distance_m, low)[0], plot.bottom + 15, 0.5)
    right = box.right - 20
    for run, curve_kmh, (colour, width) in reversed(list(zip(runs, curves_kmh, _STYLES, strict=False))):
        first = max(0, int(np.argmax(curve_kmh >= low)) - 1)
        canvas.line(colour, list(map(at, distances_m.tolist(), curve_kmh.tolist()))[first:], width)
        right -= canvas.text(clock(run.timing.time_s), right, box.y + 18, 15, WHITE, "head", 1) + 6
        right -= canvas.text(run.label, right, box.y + 18, 15, MIST, align=1, max_width=150) + 8
        canvas.line(colour, [(right - 22, box.y + 18), (right, box.y + 18)], width)
        right -= 44
