"""A camera that flies without a cut, from just over a rider to kilometres above him."""

import cmath
import math

import numpy as np

from sprites.canvas import LAYOUT_HEIGHT
from sprites.world.arrays import ramp
from sprites.world.camera import Camera
from sprites.world.road import Roadway

_SIGHT = 0.66 * LAYOUT_HEIGHT  # the room on the screen for the road ahead
AHEAD = 0.24  # of that, from the rider to the middle of the screen
HIGH_SIGHTS_M = 1300.0, 4200.0  # at which the relief's two levels of detail look best

_RELIEF_ZOOMS = 6.4, 4.0  # between which the relief takes the world's place
# A bunch takes its share of a frame, so scenery has less: a longer lens, and by zoom, less detail.
_FOCAL_LENGTH = 1150
_DETAILS = (2.0, 4.0), (1.0, 0.72)
_CLIMB_PER_S = 5.0  # how stiff the spring is that sets the height
_TRAVEL_PER_S = 3.0  # the most that it travels, in sights
_CATCH_UP_PER_S = 4.0
_CUT_M = 20_000.0
_TURN_EASE_S = (60, 1200), (0.25, 1.6)  # by sight
_TURN_PER_S = (60, 400, 1200), (6.0, 1.6, 0.35)  # the most, in radians
_SAMPLES = np.linspace(-1, 1, 97)
_BELL = np.cos(_SAMPLES * math.pi / 2) ** 2 / 48


def zoom_for(sight_m: float) -> float:
    return _SIGHT / sight_m


def relief_share(camera: Camera) -> float:
    """0 where only the world is seen, and 1 where only the relief is."""
    return float(ramp(math.log(camera.zoom), *map(math.log, _RELIEF_ZOOMS)))


class FlyingCamera:
    """Follows a place on the road. If that moves too fast to follow, it climbs until it can."""

    def __init__(self, road: Roadway) -> None:
        self._road = road
        self.north_up = False
        self._wanted_m = math.inf
        self._lag_m = self._height = self._climb_per_s = self._angle_rad = self._time_s = 0.0

    @property
    def sight_m(self) -> float:
        return math.exp(self._height)

    def cut(self) -> None:
        self._wanted_m = math.inf

    def follow(
        self, distance_m: float, sight_m: float, steady_m: float, shift: complex, elapsed_s: float
    ) -> Camera:
        """`sight_m` asks for that much road ahead. It turns with the road's mean over `steady_m` each way."""
        moved_m, self._wanted_m = distance_m - self._wanted_m, distance_m
        self._time_s += elapsed_s
        if abs(self._lag_m + moved_m) > _CUT_M:
            self._lag_m, self._height, self._climb_per_s = 0.0, math.log(sight_m), 0.0
            self._angle_rad = self._heading_rad(distance_m, sight_m, steady_m)
        else:
            most_m = _TRAVEL_PER_S * self.sight_m * elapsed_s
            closing_m = moved_m + self._lag_m * min(1.0, _CATCH_UP_PER_S * elapsed_s)
            self._lag_m += moved_m - max(-most_m, min(most_m, closing_m))
            self._climb(max(sight_m, min(abs(self._lag_m), HIGH_SIGHTS_M[-1])), elapsed_s)
            wanted_rad = self._heading_rad(distance_m - self._lag_m, self.sight_m, steady_m)
            ease_s, most_rad = (float(np.interp(self.sight_m, *each)) for each in (_TURN_EASE_S, _TURN_PER_S))
            turn_rad = math.remainder(wanted_rad - self._angle_rad, math.tau)
            self._angle_rad += most_rad * elapsed_s * math.tanh(turn_rad / (most_rad * (ease_s + elapsed_s)))
        return self._camera(distance_m - self._lag_m, self.sight_m, self._angle_rad, shift)

    def settled(self, distance_m: float, sight_m: float) -> Camera:
        """Where it would come to rest."""
        return self._camera(distance_m, sight_m, self._heading_rad(distance_m, sight_m, 0), 0j)

    def _climb(self, sight_m: float, elapsed_s: float) -> None:
        """A critically damped spring, on the logarithm of the height."""
        above, fading = self._height - math.log(sight_m), math.exp(-_CLIMB_PER_S * elapsed_s)
        swing = (self._climb_per_s + _CLIMB_PER_S * above) * elapsed_s
        self._height = math.log(sight_m) + (above + swing) * fading
        self._climb_per_s = (self._climb_per_s - _CLIMB_PER_S * swing) * fading

    def _heading_rad(self, distance_m: float, sight_m: float, steady_m: float) -> float:
        around_m = distance_m + 0.2 * sight_m + _SAMPLES * max(steady_m, 18 + 0.9 * sight_m)
        return (
            math.pi / 2 if self.north_up else float(self._road.read(self._road.angles_rad, around_m) @ _BELL)
        )

    def _camera(self, distance_m: float, sight_m: float, angle_rad: float, shift: complex) -> Camera:
        road, around_m = self._road, distance_m + sight_m * (AHEAD + 0.5 * _SAMPLES)
        place, z = road.read(road.places, around_m) @ _BELL, road.height(around_m - AHEAD * sight_m) @ _BELL
        up, zoom = cmath.rect(1, angle_rad), zoom_for(sight_m)
        detail = float(np.interp(zoom, *_DETAILS))
        return Camera(
            complex(place), float(z), up, zoom, distance_m, shift, self._time_s, _FOCAL_LENGTH, detail
        )
