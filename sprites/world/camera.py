"""Cameras over the world. They look straight down, and work in the canvas's layout units."""

import cmath
import math
from typing import Any, NamedTuple

import numpy as np

from sprites.canvas import LAYOUT_HEIGHT, Canvas
from sprites.world.arrays import ramp
from sprites.world.kernels.project import DEEPEST_M
from sprites.world.road import Roadway

LEAST_ZOOM = 1.0
LEAST_SIGHT_M, MOST_SIGHT_M = 28.0, 100.0

_SIGHT_S = 5.0  # the road in view ahead takes this long to ride
_AHEAD = 0.76 * LAYOUT_HEIGHT  # the room for it on the screen
_ZOOM_EASE_S, _TURN_EASE_S = 1.1, 0.25
_CUT_M = 60  # a rider who moves further than this in one frame is cut to, not followed
_SAMPLES = np.linspace(-1, 1, 17)
_BELL = np.cos(_SAMPLES * math.pi / 2) ** 2 / 8


class Camera(NamedTuple):
    place: complex  # on the map, straight under the eye
    z: float  # the height that is drawn at `zoom`
    up: complex  # the unit vector on the map that points up the screen
    zoom: float  # layout units to the metre
    distance_m: float  # the part of the road that it is looking at
    shift: complex = 0j  # of `place` from the middle of the canvas; y is down
    time_s: float = 0.0  # moves rain, flags and arms
    focal_length: float = 660  # the eye's height times the zoom. A longer one sees less of a valley
    detail: float = 1  # scenery has the detail of this share of the zoom

    @property
    def eye_m(self) -> float:
        return self.focal_length / self.zoom

    @property
    def rider_size(self) -> float:
        """How much riders are enlarged, to be seen from this far."""
        return max(1.3, 3.2 * (5.5 / self.zoom) ** 0.65)

    def nadir(self, canvas: Canvas) -> complex:
        return complex(*canvas.size_px) / (2 * canvas.scale) + self.shift

    def scale_at(self, z: Any) -> Any:
        """How much bigger things look at these heights: `kernels.project.scale_at`, for arrays."""
        rise = np.maximum(z - self.z, -DEEPEST_M) / self.eye_m
        below = np.maximum(-rise, 0)
        return (1 + np.abs(rise)) / ((1 + below) ** 2 + below**2)

    def see(self, canvas: Canvas, places: Any, z: Any) -> Any:
        """Where these appear on the canvas, as x + iy."""
        ahead = (places - self.place) / self.up * self.zoom * self.scale_at(z)
        return self.nadir(canvas) - 1j * np.conjugate(ahead)


def sight_for(speed_mps: float) -> float:
    return min(MOST_SIGHT_M, max(LEAST_SIGHT_M, _SIGHT_S * speed_mps))


class ChaseCamera:
    """Follows a rider. It turns with the road, looks ahead, and widens with his speed."""

    def __init__(self, road: Roadway, north_up: bool = False) -> None:
        self._road, self.north_up = road, north_up
        self._distance_m = math.inf
        self._sight_m = self._angle_rad = self._time_s = 0.0

    def follow(
        self, distance_m: float, speed_mps: float, elapsed_s: float, sight_m: float | None = None
    ) -> Camera:
        """Call it once a frame. `sight_m` asks for that much road ahead, whatever the speed."""
        road, cut = self._road, abs(distance_m - self._distance_m) > _CUT_M
        self._distance_m, self._time_s = distance_m, self._time_s + elapsed_s

        def eased(ease_s: float) -> float:
            return 1.0 if cut else 1 - math.exp(-elapsed_s / ease_s)

        self._sight_m += ((sight_m or sight_for(speed_mps)) - self._sight_m) * eased(_ZOOM_EASE_S)
        sight_m = self._sight_m
        around_m = distance_m + 0.2 * sight_m + _SAMPLES * (30 + 0.4 * sight_m)
        angle_rad = math.pi / 2 if self.north_up else float(road.read(road.angles_rad, around_m) @ _BELL)
        self._angle_rad += math.remainder(angle_rad - self._angle_rad, math.tau) * eased(_TURN_EASE_S)
        up, zoom = cmath.rect(1, self._angle_rad), max(LEAST_ZOOM, _AHEAD / sight_m)

        # The middle of the screen is on the road ahead, and the eye stays nearly over the rider.
        rider = complex(road.place(distance_m))
        ahead = complex(road.read(road.places, distance_m + sight_m * 0.5 * (1 + _SAMPLES)) @ _BELL) - rider
        ahead *= 0.56 + 0.26 * float(ramp(sight_m, LEAST_SIGHT_M, 70))
        shift = 1j * (0.75 * ahead / up * zoom).conjugate()
        return Camera(
            rider + 0.25 * ahead, float(road.height(distance_m)), up, zoom, distance_m, shift, self._time_s
        )
