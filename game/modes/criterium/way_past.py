"""The way out of a box: the nearest lane with clear road ahead, marked for a player who is held up."""

import math

import numpy as np

from game.modes.criterium.situation import Situation
from game.race.marks import draw_mark
from sim.bunch.peloton.tuning import LANE_M
from sim.bunch.road_tuning import AIM_MARGIN_M
from sim.bunch.tuning import LENGTH_M
from sprites.canvas import Canvas
from sprites.palette import GREEN
from sprites.world.camera import Camera
from sprites.world.road import Roadway

_CLEAR_M = 12.0  # ahead of him
_LANES = 81  # tried across the road
_CORNERING_GRIP = 0.5  # with more of it in use he can hardly pedal, so it is no time to pass
_STAYS_S, _EASE_S = 1.2, 0.15  # so that it neither flickers nor jumps
_CHEVRONS_M = (2.0, 4.5, 7.0, 9.5, 12.0)  # ahead of him
_CHEVRON = ((-0.7, -0.45), (0.0, 0.0), (-0.7, 0.45))


def clear_lane_m(now: Situation, road: Roadway, rider: int) -> float | None:
    """The offset nearest to his aim that has nobody beside him or just ahead. None in a corner."""
    field = now.field
    if abs(field.grip_across[rider]) > _CORNERING_GRIP:
        return None
    ahead_m = field.distance_m - field.distance_m[rider]
    in_the_way = (field.shown > 0) & (ahead_m > -LENGTH_M) & (ahead_m < _CLEAR_M)
    in_the_way[rider] = False
    room_m = float(road.half_width(now.round_the_lap_m(rider))) - AIM_MARGIN_M
    lanes_m = np.linspace(-room_m, room_m, _LANES)
    clear_m = lanes_m[(np.abs(lanes_m[:, None] - field.offset_m[in_the_way]) > LANE_M).all(1)]
    return float(clear_m[np.abs(clear_m - field.aim_m[rider]).argmin()]) if len(clear_m) else None


class WayPast:
    """One rider's, from when he is boxed in until a moment after he is free."""

    def __init__(self, road: Roadway, rider: int) -> None:
        self._road, self._rider = road, rider
        self._boxed_s = -math.inf
        self.lane_m: float | None = None

    def follow(self, now: Situation, elapsed_s: float) -> None:
        if now.field.boxed[self._rider]:
            self._boxed_s = now.time_s
        wanted = 0 <= now.time_s - self._boxed_s < _STAYS_S
        lane_m = clear_lane_m(now, self._road, self._rider) if wanted else None
        if lane_m is not None and self.lane_m is not None:
            lane_m += (self.lane_m - lane_m) * math.exp(-elapsed_s / _EASE_S)
        self.lane_m = lane_m

    def draw(self, canvas: Canvas, camera: Camera, now: Situation) -> None:
        if self.lane_m is not None:
            for ahead_m in _CHEVRONS_M:
                self._draw_chevron(canvas, camera, now.round_the_lap_m(self._rider) + ahead_m, self.lane_m)

    def _draw_chevron(self, canvas: Canvas, camera: Camera, at_m: float, lane_m: float) -> None:
        def at(ahead_m: float, right_m: float) -> complex:
            place = self._road.place(at_m + ahead_m, lane_m + right_m)
            return complex(camera.see(canvas, place, self._road.height(at_m)))

        draw_mark(canvas, GREEN, at, _CHEVRON)
