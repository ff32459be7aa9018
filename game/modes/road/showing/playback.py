"""How fast a road race is played: quickly while nothing happens, and slowly for what matters."""

import math

import numpy as np

from game.modes.road.news.look import Matter
from game.modes.road.panels.plates import draw_playback
from game.modes.road.reading.route import Route
from game.modes.road.showing.broadcast import RoadBroadcast
from game.race.playback import Playback
from game.shell.actions import Action
from sim.bunch.corners import corners_in_sight
from sim.bunch.road import Floats
from sim.core.race import View
from sim.road.setup import FINALE_ONLY_M
from sim.road.view import FALLEN, RoadColumns, field_in
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK

_FIXED = (1.0, 4.0, 16.0)  # the speeds of the first settings
REAL_TIME, AUTO, _FAST = 0, len(_FIXED), len(_FIXED) + 1  # settings, in the order of their buttons
_FAST_TIMES = 3.0
_OPENING_S, _FINALE_S = 270.0, 75.0  # of the player's time in ticks, before anything slows it
_ANNOUNCING_S, _LEAST_FINALE_S = 7.0, 40.0  # each further climb or sector takes this of it, in slowdowns
_CLOSE_M = 3000.0  # the finale's ticks are timed up to here
_FINALE_WEIGHTS = (_CLOSE_M, FINALE_ONLY_M), (1.0, 0.4)  # by distance left
_HARD_WEIGHT = 2.5  # a second on a climb or a sector gets so many times more of the player's time
_SLOWEST_CRUISE, _FASTEST_CRUISE = 6.0, 150.0
_SLOWINGS = {"attacks": (1.5, 3.3), "bars": (4.0, 4.0)}  # to this speed, for so many of the player's seconds
_NEWS_SLOWING = (5.0, 2.0)
_SKIPPING, _SKIPPING_CLOSE = 300.0, 8.0  # the first is a tick in each usual frame, which moves evenly
_DOUBLING_S = 0.35
_SLOWING_PER_S = 2.5  # to real time: the speed is 1, plus this for each second of the race that is left

# Wheel by wheel
_CLOSE_SETTINGS = (0.25, 0.5, 1.0, 0.0, 2.0, 4.0)  # 0 is auto
_SEEN_MPS, _SEEN_SPRINT_MPS, _SEEN_BUSY_MPS = 27.0, 17.0, 14.0  # how fast the road may seem to go by
_FASTEST_CLOSE = 4.5
_BUSY_S = 2.0  # of the player's time, after a key
_SPRINT_M, _LAST_S = 600.0, 20.0  # from the line: it slows for the sprint, and then to real time
_NEAR_ITS_SPEED = 0.9  # of a corner's safe speed, from which it needs the hands
_EMPTY_SOON_S = 30.0  # of the race, before his reserve would be gone
_RACING = 1.12  # times the usual speed here, so that a slow corner does not hurry the playback
_QUICKEN_S, _SLOW_S = 1.0, 0.15


class RoadPlayback(Playback):
    def __init__(self, broadcast: RoadBroadcast, fastest: float = math.inf) -> None:
        """`fastest` limits the automatic speed."""
        super().__init__()
        self._broadcast, self._route = broadcast, broadcast.route
        self._auto = np.minimum(fastest, _auto_speeds(self._route))
        self._usual_mps = self._route.course.stretch_m / self._route.expected_times_s()
        self.setting = AUTO
        self.stopped = False  # by news, until a key is pressed
        self.skipping = False
        self.hands_on = False  # whether a player holds the bars
        self._close, self._close_setting = False, _CLOSE_SETTINGS.index(0)
        self._busy_s = 0.0
        self._slowed_to, self._slowed_s = _NEWS_SLOWING

    def is_slowed(self, game_speed_percent: float) -> bool:
        return False  # it is never ranked by time

    def draw(self, canvas: Canvas, close: bool | None = None) -> None:
        if not (self._close if close is None else close):
            state = "STOPPED" if self.stopped else "SKIPPING" if self.skipping else "PLAYBACK"
            draw_playback(canvas, state, 0 if self.stopped else self.speed, self.setting)
        elif abs(self.speed - 1) >= 0.1:
            figure = f"{self.speed:.1f}" if self.speed > 1 else f"{self.speed:g}"
            canvas.chip(
                f"{figure}× SPEED",
                canvas.width - 384 - 84 * bool(self._route.all_lines),
                30,
                110,
                AMBER,
                INK,
                24,
                16,
            )

    def press(self, action: Action) -> None:
        if not (step := (action is Action.FASTER) - (action is Action.SLOWER)):
            return
        if self._close:
            self._close_setting = max(0, min(len(_CLOSE_SETTINGS) - 1, self._close_setting + step))
        else:
            self.setting = max(0, min(_FAST, self.setting + step))
        self._slowed_s = 0.0

    def slow_for(self, matter: Matter) -> None:
        speed, for_s = _SLOWINGS.get(matter, _NEWS_SLOWING)
        if self._slowed_s <= 0 or speed <= self._slowed_to:
            self._slowed_to, self._slowed_s = speed, for_s
        self.speed = min(self.speed, speed)
        self.skipping = False

    def keep_busy(self) -> None:
        """The player is using the arrows."""
        self._busy_s = _BUSY_S

    def slow_to_real_time(self, within_s: float) -> None:
        """Eases to real time, which it reaches after so many seconds of the race."""
        self.skipping = False
        self.speed = min(max(self.speed, 1 + _SLOWING_PER_S), 1 + _SLOWING_PER_S * within_s)
        self.keep_busy()

    def update(self, elapsed_s: float, view: View, most: float = math.inf) -> None:
        """Chooses the speed for this frame. It drops at once, and picks up gradually."""
        field, watched = field_in(view), self._broadcast.watched
        self._slowed_s, self._busy_s = self._slowed_s - elapsed_s, self._busy_s - elapsed_s
        self._close = bool(field.wheel_by_wheel[watched])
        most = min(most, self._slowed_to if self._slowed_s > 0 else math.inf)
        if self.skipping:
            self.speed = _SKIPPING_CLOSE if self._close else _SKIPPING
        elif not self._close:
            wanted = self._cruise(float(np.fmax(0, field.distance_m[watched])))
            self.speed = min(wanted, most, self.speed * 2 ** (elapsed_s / _DOUBLING_S))
        elif 0 < (chosen := _CLOSE_SETTINGS[self._close_setting]) <= 1:
            self.speed = chosen
        else:
            wanted = max(chosen, min(most, self._close_up(field, watched)))
            speed = max(1.0, min(_SKIPPING_CLOSE, self.speed))
            left = (speed - wanted) * math.exp(-elapsed_s / (_QUICKEN_S if wanted > speed else _SLOW_S))
            self.speed = wanted + (left if abs(left) > 0.01 else 0.0)

    def _cruise(self, at_m: float) -> float:
        if self.setting < AUTO:
            return _FIXED[self.setting]
        auto = float(self._auto[self._route.index_at(at_m)])
        return min(_FASTEST_CRUISE, auto * _FAST_TIMES if self.setting == _FAST else auto)

    def _close_up(self, field: RoadColumns, rider: int) -> float:
        """Real time wherever the hands are needed, and otherwise as fast as the eye can follow the road."""
        at_m, speed_mps = float(field.distance_m[rider]), max(1.0, float(field.speed_mps[rider]))
        to_go_m, route = self._route.distance_m - at_m, self._route
        if self.hands_on and (line := route.line_after(at_m)):  # it is sprinted for like the finish
            to_go_m = line.at_m - at_m
        if to_go_m < _LAST_S * speed_mps or self.setting == REAL_TIME:
            return 1.0
        cornering = not field.following[rider] and any(  # a wheel would do the braking for him
            speed_mps > _NEAR_ITS_SPEED * corner.safe_mps and at_m < corner.open_m
            for corner in corners_in_sight(route.corners, at_m)
        )
        emptying = field.reserve_j[rider] < _EMPTY_SOON_S * (field.power_w[rider] - 1.05 * field.cp_w[rider])
        if self.hands_on and (cornering or emptying or field.wheel_by_wheel[rider] == FALLEN):
            return 1.0
        seen_mps = (
            _SEEN_BUSY_MPS if self._busy_s > 0 else _SEEN_SPRINT_MPS if to_go_m < _SPRINT_M else _SEEN_MPS
        )
        usual_mps = _RACING * float(self._usual_mps[self._route.index_at(at_m)])
        return max(1.0, min(_FASTEST_CLOSE, seen_mps / max(speed_mps, usual_mps)))


def _auto_speeds(route: Route) -> Floats:
    """For each stretch. The finale's time goes to its climbs and sectors, and to what is nearest the line."""
    times_s = route.expected_times_s()
    at_m = route.course.stretch_m * (np.arange(len(times_s)) + 0.5)
    to_go_m = route.distance_m - at_m
    finale, hard = to_go_m <= FINALE_ONLY_M, np.zeros(len(times_s), bool)
    for feature in route.features:
        hard |= (feature.from_m < at_m) & (at_m < feature.to_m)
    weights = np.interp(to_go_m, *_FINALE_WEIGHTS) * np.where(hard, _HARD_WEIGHT, 1.0)
    weighted_s = np.sum((times_s * weights)[finale & (to_go_m > _CLOSE_M)])
    announced = sum(_CLOSE_M < route.distance_m - each.from_m <= FINALE_ONLY_M for each in route.features)
    finale_s = max(_LEAST_FINALE_S, _FINALE_S - _ANNOUNCING_S * max(0, announced - 1))
    # A short course is not drawn out.
    speeds = weighted_s / finale_s / weights * max(1.0, FINALE_ONLY_M / route.distance_m)
    speeds[~finale] = max(np.sum(times_s[~finale]) / _OPENING_S, speeds[finale].min())
    return np.asarray(np.maximum(_SLOWEST_CRUISE, speeds))
