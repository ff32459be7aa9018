"""The track in miniature, north up."""

from typing import Any

import numpy as np
from pygame import Surface

from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.palette import AZURE, INK, MIST, SLATE, rgb
from sprites.pen import Box, Pen, Point, xy
from sprites.velodrome.plan import INNER_EDGE_M, SURFACE_COLOURS, Oval, TrackPlan, oval_of

_TRACK_SHARE = 0.11  # of the map's height: wider than life, so that a rider's line can be seen
_LAWN = rgb("24564A")


def _flat(oval: Oval, distances_m: Any, offset_m: float) -> Any:
    """Metres to the right of the map's middle, and down from it, as x + iy."""
    return np.conjugate(oval.places(distances_m, 0.0) + offset_m * oval.outwards(distances_m))


def _fit(oval: Oval, width: float, height: float) -> tuple[float, float]:
    """Canvas units to the metre, and how much wider than life the track is drawn."""
    track = _TRACK_SHARE * min(height, width * oval.half_width_m / oval.half_length_m)
    zoom = min((width / 2 - track) / oval.half_length_m, (height / 2 - track) / oval.half_width_m)
    return zoom, track / (zoom * oval.plan.fence_m)


@STILLS.keep
def _sprite(plan: TrackPlan, width: float, height: float, scale: float) -> Surface:
    oval = oval_of(plan)
    zoom, widening = _fit(oval, width, height)
    pen = Pen(width + 2, height + 2, scale)

    def outline(distances_m: list[float], offset_m: float) -> list[Point]:
        return [
            xy(point) for point in (zoom * _flat(oval, np.array(distances_m), offset_m * widening)).tolist()
        ]

    lap_m = oval.cuts(plan.lap_m / 120).tolist()
    pen.poly(SURFACE_COLOURS[plan.surface][0], outline(lap_m, plan.fence_m))
    pen.poly(AZURE, outline(lap_m, INNER_EDGE_M))
    pen.poly(_LAWN if plan.setting == "park" else SLATE, outline(lap_m, -0.2 * plan.width_m))
    for distance_m, line_width in ((0, 2), (-200, 0.8)):
        pen.line(INK, outline([distance_m], 0) + outline([distance_m], plan.fence_m), line_width)
    pen.text(f"{plan.lap_m:.0f} m", (0, 0), min(16, 0.6 * zoom * oval.half_width_m), MIST)
    return pen.finish()


class Minimap:
    """A map of the track, fitted in a box in canvas units. It holds no picture, so it is cheap to make."""

    def __init__(self, plan: TrackPlan, box: Box) -> None:
        left, top, self._width, self._height = box
        self._oval = oval_of(plan)
        self._middle = complex(left + self._width / 2, top + self._height / 2)
        self._zoom, self._widening = _fit(self._oval, self._width, self._height)

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(_sprite(self._oval.plan, self._width, self._height, canvas.scale), *xy(self._middle))

    def locate(self, distance_m: float, offset_m: float) -> Point:
        return xy(
            self._middle + self._zoom * complex(_flat(self._oval, distance_m, offset_m * self._widening))
        )
