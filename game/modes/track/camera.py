"""The three cameras on a velodrome, easing after one rider."""

import math

from sim.track.view import RiderView
from sprites.camera import Camera
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.velodrome import TrackPlan, heading_up, north_up, whole_track

_EASE_PER_S = 3.0
_FOLLOWED_SHARE = 0.75  # of the rider's offset, so that steering moves him on the screen as well
_LOOK_AHEAD_M = 2.5  # north up has no fixed "ahead" to leave room for
_HIGHEST, _LOWEST = 0.54, 0.84  # where the rider sits, as a share of the way down the screen
_DOWN_PER_M = 0.024
_SLIDE_PER_S = 0.8
_JOLT = 7.0
_JOLT_FADE_PER_S = 9.0
_JOLT_RAD_PER_S = 55.0
_TOWER_WIDTH, _DASHBOARD_HEIGHT = 262, 200  # the whole track keeps clear of them


class TrackCamera:
    def __init__(self, plan: TrackPlan, start_m: float) -> None:
        self._plan = plan
        self._start_m = start_m
        self._distance_m = 0.0
        self._offset_m: float | None = None
        self._down = _HIGHEST
        self._jolt = self._since_jolt_s = 0.0

    def follow(self, rider: RiderView, elapsed_s: float, to_front_m: float = 6.0) -> None:
        """Eases after a rider. The further back he is, the lower he sits, to keep the front in view."""
        self._distance_m = self._start_m + rider.distance_m - 0.9
        wanted_m = 1.0 + _FOLLOWED_SHARE * rider.offset_m
        wanted_down = min(_LOWEST, _HIGHEST + _DOWN_PER_M * to_front_m)
        if self._offset_m is None:
            self._offset_m, self._down = wanted_m, wanted_down
        self._down += (wanted_down - self._down) * (1 - math.exp(-_SLIDE_PER_S * elapsed_s))
        self._offset_m += (wanted_m - self._offset_m) * (1 - math.exp(-_EASE_PER_S * elapsed_s))
        self._since_jolt_s += elapsed_s

    def jolt(self, strength: float) -> None:
        self._jolt, self._since_jolt_s = strength * _JOLT, 0.0

    def aimed(self, canvas: Canvas, kind: str) -> Camera:
        height = canvas.height - HINT_BAR_HEIGHT
        if kind == "whole-track":
            box = (_TOWER_WIDTH, 50, canvas.width - _TOWER_WIDTH - 16, height - 106 - _DASHBOARD_HEIGHT)
            return whole_track(self._plan, box, rider_length=28)
        age_s = self._since_jolt_s
        shake = self._jolt * math.exp(-_JOLT_FADE_PER_S * age_s) * math.sin(_JOLT_RAD_PER_S * age_s)
        x, offset_m = canvas.width / 2 + shake, self._offset_m or 0.0
        if kind == "north-up":
            return north_up(self._plan, self._distance_m + _LOOK_AHEAD_M, offset_m, (x, height / 2))
        return heading_up(self._plan, self._distance_m, offset_m, (x, height * self._down))

    def on_the_line(self, canvas: Canvas) -> Camera:
        """A camera on the finish line, side on, as a judge sees it."""
        return north_up(self._plan, -4.0, 1.5, (canvas.width / 2, canvas.height / 2))
