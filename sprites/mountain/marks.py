"""What a ride adds to the road: painted zones, and the mark of a skid."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sprites.camera import Camera, Points
from sprites.canvas import Canvas
from sprites.mountain.plan import HALF_WIDTH_M, Road, RoadPlan, road_of
from sprites.mountain.surface import asphalt
from sprites.palette import TYRE, Colour, mix
from sprites.pen import stroke, xy

# In canvas units.
_BAR_SPACING = 16
_BAR_WIDTH = 2
_FIRST_BAR_WIDTH = 5
_SKID_WIDTH = 3


class RoadMark(NamedTuple):
    from_m: float
    to_m: float
    colour: Colour


@lru_cache(4)
def _bars(road: Road, zoom: float, marks: tuple[RoadMark, ...]) -> tuple[Points, list[tuple[Colour, int]]]:
    """The two ends of each bar, and its colour and width. A bold one across the road opens each mark."""
    distances_m: list[float] = []
    half_lengths_m: list[float] = []
    styles: list[tuple[Colour, int]] = []
    for from_m, to_m, colour in marks:
        gaps = max(0, round((to_m - from_m) * zoom / _BAR_SPACING))
        distances_m += [from_m, *(from_m + (to_m - from_m) * (gap + 1) / gaps for gap in range(gaps))]
        half_lengths_m += [HALF_WIDTH_M - 0.5] + [0.62 * HALF_WIDTH_M] * gaps
        styles += [(colour, _FIRST_BAR_WIDTH)] + [(colour, _BAR_WIDTH)] * gaps
    return road.points(np.array(distances_m)[:, None], np.outer(half_lengths_m, (-1, 1))), styles


def draw_marks(canvas: Canvas, road: Road, camera: Camera, marks: Sequence[RoadMark]) -> None:
    ends, styles = _bars(road, camera.zoom, tuple(marks))
    projection, (width_px, height_px) = camera.projection(canvas.scale), canvas.surface.size
    pixels, reach_px = projection.pixels(ends), 2 * HALF_WIDTH_M * projection.px_per_m
    from_middle = pixels[:, 0] - complex(width_px, height_px) / 2
    beyond_px = np.maximum(np.abs(from_middle.real) - width_px / 2, np.abs(from_middle.imag) - height_px / 2)
    shown = np.flatnonzero(beyond_px < reach_px)
    for bar, (left, right) in zip(shown.tolist(), pixels[shown].tolist(), strict=True):
        colour, width = styles[bar]
        stroke(canvas.surface, colour, (xy(left), xy(right)), width * canvas.scale)


def draw_skid(canvas: Canvas, plan: RoadPlan, camera: Camera, points: Sequence[tuple[float, float]]) -> None:
    """Draws a skid mark through (distance, offset) points, in metres."""
    if len(points) > 1:
        path = camera.projection(1).pixels(road_of(plan).points(*np.array(points, float).T))
        canvas.line(mix(asphalt(plan.wet), TYRE, 0.7), [xy(point) for point in path.tolist()], _SKID_WIDTH)
