"""The camera over a circuit. It turns with the road, and comes as close as will show the road ahead."""

import cmath
import math

import numpy as np

from sprites.world.camera import Camera
from sprites.world.road import Roadway

SIGHT_M, SIGHT_IN_THE_WHEELS_M, BEHIND_M = 60.0, 25.0, 7.0
ROOM = 860.0, 640.0  # on the canvas, between the panels

_BEHIND_SHARE = 0.24  # of the sight, at least, which keeps him clear of the tips
_CLOSEST_ZOOM = 24.0
_SIGHT_EASE_S, _ZOOM_EASE_S, _TURN_EASE_S, _AIM_EASE_S = 1.6, 0.7, 0.35, 0.3
_CUT_M = 60.0  # a rider who moves further than this in one frame is cut to, not followed
_SHARES = np.linspace(0, 1, 17)
_BELL = np.sin(_SHARES * math.pi) ** 2 / 8
_TURN_OVER_M = (-22.0, 44.0)  # the stretch round him whose mean heading is up


class CircuitCamera:
    """Distances may be of any lap."""

    def __init__(self, road: Roadway) -> None:
        self._road = road
        self._distance_m = math.inf
        self._sight_m = self._behind_m = self._angle_rad = self._time_s = 0.0
        self._zoom, self._aim_m = 1.0, 0j
        self._north_up = False

    def follow(
        self,
        distance_m: float,
        elapsed_s: float,
        sight_m: float = SIGHT_M,
        behind_m: float = BEHIND_M,
        north_up: bool = False,
        room: tuple[float, float] = ROOM,
    ) -> Camera:
        """Fits the road from `behind_m` behind him to `sight_m` ahead into `room`."""
        road, at_m = self._road, distance_m % self._road.length_m
        cut = abs(distance_m - self._distance_m) > _CUT_M or north_up != self._north_up
        self._distance_m, self._north_up, self._time_s = distance_m, north_up, self._time_s + elapsed_s

        def eased(ease_s: float) -> float:
            return 1.0 if cut else 1 - math.exp(-elapsed_s / ease_s)

        self._sight_m += (sight_m - self._sight_m) * eased(_SIGHT_EASE_S)
        self._behind_m += (behind_m - self._behind_m) * eased(_ZOOM_EASE_S)
        around_m = at_m + np.interp(_SHARES, (0, 1), _TURN_OVER_M)
        angle_rad = math.pi / 2 if north_up else float(road.read(road.angles_rad, around_m) @ _BELL)
        self._angle_rad += math.remainder(angle_rad - self._angle_rad, math.tau) * eased(_TURN_EASE_S)
        up, rider = cmath.rect(1, self._angle_rad), complex(road.read(road.places, at_m))

        back_m = max(self._behind_m, _BEHIND_SHARE * self._sight_m)
        shown_m = at_m - back_m + _SHARES * (back_m + self._sight_m)
        seen = (road.read(road.places, shown_m) - rider) / up  # real is up the screen
        low, high = complex(seen.real.min(), seen.imag.min()), complex(seen.real.max(), seen.imag.max())
        size = high - low + (2 + 2j) * float(road.half_width(at_m))
        zoom = min(_CLOSEST_ZOOM, room[0] / size.imag, room[1] / (high - low + 1).real)
        self._zoom *= (zoom / self._zoom) ** eased(_ZOOM_EASE_S)
        # While the zoom catches up, it is the road ahead that is cut short, and never the rider.
        middle = (low + high) / 2
        middle = complex(min(middle.real, room[1] / 2 / self._zoom + low.real), middle.imag)
        self._aim_m += (middle - self._aim_m) * eased(_AIM_EASE_S)
        # The eye stays nearly over him, so that no roof leans across the bunch.
        shift = 1j * (0.7 * self._aim_m * self._zoom).conjugate() - 14j
        place = rider + 0.3 * self._aim_m * up
        return Camera(place, float(road.height(at_m)), up, self._zoom, at_m, shift, self._time_s)
