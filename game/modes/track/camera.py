"""The three cameras on a velodrome. Two follow a rider: they look ahead, and widen with his speed."""

import math
from collections.abc import Sequence

from sim.core.maths import clamp, smoothstep
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.velodrome import Shot, TrackPlan, following, from_the_side, whole_track

# How much track is in view, ahead of the rider's front tyre and behind it
_STILL_SIGHT_M, _SIGHT_S = 11.0, 0.5
_MOST_AHEAD_M, _LEAST_AHEAD_M = 26.0, 11.0
_LEAST_BEHIND_M, _MOST_BEHIND_M = 5.0, 11.0
_ROOM_AHEAD_M, _ROOM_BEHIND_M = 1.5, 3.0  # beyond a rider who is kept in view
_FINISH_SIGHT_M, _BEYOND_THE_LINE_M = 28.0, 3.5
_FINISH_FROM_M, _FINISH_BY_M = 80.0, 40.0  # to go, over which the view opens for the finish
_WIDENING_S, _CLOSING_S, _SLIDING_S = 0.3, 0.7, 0.35
_FOLLOWED_SHARE = 0.75  # of the rider's offset, so that steering moves him on the screen as well
_JOLT = 7.0
_JOLT_FADE_PER_S = 9.0
_JOLT_RAD_PER_S = 55.0
_PANELS_WIDTH, _BANNER_HEIGHT, _TIP_HEIGHT = 290, 56, 30  # the riders keep clear of them
_TOWER_WIDTH, _DASHBOARD_HEIGHT = 262, 215  # and the whole track of these
_GAUGE_HEIGHT = 110


def _wanted_span_m(
    speed_mps: float, to_line_m: float, rivals_m: Sequence[float], players_m: Sequence[float]
) -> tuple[float, float]:
    """Behind and ahead. A leader sees who is behind him, and so does everybody in the finish."""
    near_m = [0.0, *(gap_m for gap_m in rivals_m if -_MOST_BEHIND_M < gap_m < _MOST_AHEAD_M)]
    front_m, back_m = max(near_m), -min(near_m)
    ahead_m = clamp(front_m + _ROOM_AHEAD_M, _STILL_SIGHT_M + _SIGHT_S * speed_mps, _MOST_AHEAD_M)
    finishing = smoothstep((_FINISH_FROM_M - to_line_m) / (_FINISH_FROM_M - _FINISH_BY_M))
    to_the_line_m = clamp(to_line_m + _BEYOND_THE_LINE_M, _LEAST_AHEAD_M, _FINISH_SIGHT_M)
    ahead_m += (to_the_line_m - ahead_m) * finishing
    looks_back = max(finishing, 1 - front_m / _MOST_BEHIND_M)
    most_behind_m = _LEAST_BEHIND_M + (_MOST_BEHIND_M - _LEAST_BEHIND_M) * looks_back
    behind_m = clamp(back_m + _ROOM_BEHIND_M, _LEAST_BEHIND_M, most_behind_m)
    for player_m in players_m:
        behind_m, ahead_m = max(behind_m, _LEAST_BEHIND_M - player_m), max(ahead_m, _LEAST_AHEAD_M + player_m)
    return behind_m, ahead_m


def _eased(elapsed_s: float, ease_s: float) -> float:
    return 1 - math.exp(-elapsed_s / ease_s)


class TrackCamera:
    def __init__(self, plan: TrackPlan) -> None:
        self._plan = plan
        self._distance_m: float | None = None
        self._offset_m = self._time_s = self._jolt = self._jolted_s = 0.0
        self._span_m = [_LEAST_BEHIND_M, _STILL_SIGHT_M]

    def follow(
        self,
        distance_m: float,
        offset_m: float,
        speed_mps: float,
        to_line_m: float,
        elapsed_s: float,
        rivals_m: Sequence[float] = (),
        players_m: Sequence[float] = (),
    ) -> None:
        """`distance_m` is on the lap. Rivals, and players who must stay in view, are metres ahead of it."""
        cut = self._distance_m is None
        self._distance_m, self._time_s = distance_m, self._time_s + elapsed_s
        wanted_m = 1.0 + _FOLLOWED_SHARE * offset_m
        self._offset_m += (wanted_m - self._offset_m) * (1 if cut else _eased(elapsed_s, _SLIDING_S))
        for end, wanted_m in enumerate(_wanted_span_m(speed_mps, to_line_m, rivals_m, players_m)):
            ease_s = _WIDENING_S if wanted_m > self._span_m[end] else _CLOSING_S
            self._span_m[end] += (wanted_m - self._span_m[end]) * (1 if cut else _eased(elapsed_s, ease_s))

    def jolt(self, strength: float) -> None:
        self._jolt, self._jolted_s = strength * _JOLT, self._time_s

    def aimed(self, canvas: Canvas, kind: str, dashboard: bool = True) -> Shot:
        """`dashboard` is whether the whole dashboard is open, and not only the gauge."""
        height = canvas.height - HINT_BAR_HEIGHT - _BANNER_HEIGHT - _TIP_HEIGHT
        if kind == "whole-track":
            height -= _DASHBOARD_HEIGHT if dashboard else _GAUGE_HEIGHT
            box = _TOWER_WIDTH, _BANNER_HEIGHT, canvas.width - _TOWER_WIDTH - 16, height
            return whole_track(canvas, self._plan, box).at(self._time_s)
        age_s = self._time_s - self._jolted_s
        shake = self._jolt * math.exp(-_JOLT_FADE_PER_S * age_s) * math.sin(_JOLT_RAD_PER_S * age_s)
        room = _PANELS_WIDTH + shake, _BANNER_HEIGHT, canvas.width - 2 * _PANELS_WIDTH, height
        span_m, turning = (self._span_m[0], self._span_m[1]), kind != "north-up"
        shot = following(canvas, self._plan, room, self._distance_m or 0.0, self._offset_m, span_m, turning)
        return shot.at(self._time_s)

    def on_the_line(self, canvas: Canvas, offset_m: float) -> Shot:
        return from_the_side(canvas, self._plan, (0, 0, canvas.width, canvas.height), offset_m)
