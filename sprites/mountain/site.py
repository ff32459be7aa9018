"""What the parts of a mountain's scenery share while they are laid out: sizes, light, and the room left."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from sprites.camera import Floats, Points
from sprites.mountain.plan import HALF_WIDTH_M, Road
from sprites.palette import Colour
from sprites.weather import WET_GLOOM, dulled

Pictures = TypeVar("Pictures")

SHOULDER_EDGE_M = HALF_WIDTH_M + 0.9

_SIGHT = 1100  # canvas units from the rider to the farthest corner of a view
_FAR_M = 25


def enlarged(draw: Callable[[float], Pictures], enlargement: float) -> Callable[[float], Pictures]:
    """Wraps a drawing function so that it draws larger by this factor."""
    return lambda px_per_m: draw(px_per_m * enlargement)


class Site:
    def __init__(self, road: Road, zoom: float) -> None:
        self.road = road
        self.zoom = zoom
        self.rng = road.plan.rng()
        self.gloom = WET_GLOOM if road.plan.wet else 0
        # Props shrink less than the ground does as the view widens, which keeps them legible and few.
        self.enlargement = 0.55 + 6 / zoom
        self.error_m = 0.4 / zoom  # how far a straight piece may stray from a curve
        self._sight_m = _SIGHT / zoom
        self._line = road.points(road.distances_every(2), 0)
        self._reserved = np.empty(0, np.complex128)

    def lit(self, colour: Colour) -> Colour:
        """The colour in this road's weather."""
        return dulled(colour, self.gloom)

    def souths_m(self, step_m: float) -> Floats:
        """Rows across all that can be seen. The run-off reaches far enough for most views by itself."""
        spare_m = self._sight_m / 2
        return np.arange(self._line.imag.min() - spare_m, self._line.imag.max() + spare_m, step_m)

    def span_m(self, south_m: float) -> tuple[float, float]:
        """How far west and east a row can be seen."""
        easts_m = self._line.real[np.abs(self._line.imag - south_m) < self._sight_m]
        return easts_m.min() - self._sight_m, easts_m.max() + self._sight_m

    def reserve(self, places: Points) -> None:
        """Keeps trees and rocks off these places."""
        self._reserved = np.concatenate([self._reserved, places])

    def from_road_m(self, places: Points) -> Floats:
        return _nearest_m(places, self._line)

    def from_reserved_m(self, places: Points) -> Floats:
        return _nearest_m(places, self._reserved)


def _nearest_m(places: Points, others: Points) -> Floats:
    """Each place's distance to the nearest of `others`, up to `_FAR_M`. Quick for a west-east band."""
    north_m, south_m = places.imag.min(initial=np.inf), places.imag.max(initial=-np.inf)
    near = others[(others.imag > north_m - _FAR_M) & (others.imag < south_m + _FAR_M)]
    return np.asarray(np.abs(places[:, None] - near).min(axis=1, initial=_FAR_M))
