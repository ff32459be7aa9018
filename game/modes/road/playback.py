"""How fast a road race is played: quickly while nothing happens, and slowly for what matters."""

import numpy as np

from game.modes.road.broadcast import RoadBroadcast
from game.modes.road.story import Matter
from game.race.playback import SPEEDS, Playback
from game.shell.actions import Action
from sim.core.race import View
from sim.road import tuning
from sim.road.setup import FINALE_ONLY_M
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.country.overlays import draw_playback

_FIXED = (1.0, 4.0, 16.0)  # the speeds of the first settings
REAL_TIME, AUTO, _FAST = 0, len(_FIXED), len(_FIXED) + 1  # settings, in the order of their buttons
_FAST_TIMES = 3.0
# Of the player's time, before anything slows it. A slow last kilometre leaves less for the finale.
_OPENING_S, _FINALE_S, _LEAST_BEFORE_THE_KITE_S = 320.0, 240.0, 110.0
# By distance left, the share of the finale's mean speed
_FINALE_RAMP = (tuning.KITE_M, 5000.0, FINALE_ONLY_M), (0.4, 0.8, 1.5)
_SLOWEST_CRUISE, _FASTEST_CRUISE = 6.0, 150.0
_ATTACK_SLOWING, _NEWS_SLOWING = (1.5, 3.3), (5.0, 2.0)  # to this speed, for so many of the player's seconds
_SKIPPING, _SKIPPING_LAST_KM = 360.0, 8.0
_DOUBLING_S = 0.35


class RoadPlayback(Playback):
    chip_at = (126, 92)

    def __init__(self, broadcast: RoadBroadcast) -> None:
        super().__init__()
        self._broadcast, route = broadcast, broadcast.route
        finale_m, kite_m = max(0.0, route.distance_m - FINALE_ONLY_M), route.distance_m - tuning.KITE_M
        left_s = _FINALE_S - route.expected_s(kite_m, route.distance_m)
        self._finale = route.expected_s(finale_m, kite_m) / max(_LEAST_BEFORE_THE_KITE_S, left_s)
        self._finale *= max(1.0, FINALE_ONLY_M / route.distance_m)  # a short course is not drawn out
        self._opening = max(route.expected_s(0, finale_m) / _OPENING_S, _FINALE_RAMP[1][-1] * self._finale)
        self.setting = AUTO
        self.stopped = False  # by news, until a key is pressed
        self.skipping = False
        self._last_km = SPEEDS.index(1.0)
        self._slowed_to, self._slowed_s = _NEWS_SLOWING

    def is_slowed(self, game_speed_percent: float) -> bool:
        return False  # it is never ranked by time

    def draw(self, canvas: Canvas) -> None:
        if self._broadcast.picture.to_scale:
            super().draw(canvas)
        else:
            state = "STOPPED" if self.stopped else "SKIPPING" if self.skipping else "PLAYBACK"
            draw_playback(canvas, state, 0 if self.stopped else self.speed, self.setting)

    def press(self, action: Action) -> None:
        if not (step := (action is Action.FASTER) - (action is Action.SLOWER)):
            return
        if self._broadcast.picture.to_scale:
            self._last_km = max(0, min(len(SPEEDS) - 1, self._last_km + step))
        else:
            self.setting = max(0, min(_FAST, self.setting + step))
        self._slowed_s = 0.0

    def slow_for(self, matter: Matter) -> None:
        speed, for_s = _ATTACK_SLOWING if matter == "attacks" else _NEWS_SLOWING
        if self._slowed_s <= 0 or speed <= self._slowed_to:
            self._slowed_to, self._slowed_s = speed, for_s
        self.speed = min(self.speed, speed)
        self.skipping = False

    def update(self, elapsed_s: float, view: View) -> None:
        field, watched = field_in(view), self._broadcast.watched
        to_go_m = self._broadcast.route.distance_m - field.distance_m[watched]
        self.choose_speed(elapsed_s, to_go_m, bool(field.wheel_by_wheel[watched]))

    def choose_speed(self, elapsed_s: float, to_go_m: float, last_km: bool, most: float = np.inf) -> float:
        """The speed for this frame. It drops at once, and picks up gradually."""
        self._slowed_s -= elapsed_s
        if self.skipping:
            self.speed = _SKIPPING_LAST_KM if last_km else _SKIPPING
        elif last_km:
            self.speed = SPEEDS[self._last_km]
        else:
            wanted = min(self._cruise(to_go_m), self._slowed_to if self._slowed_s > 0 else np.inf)
            self.speed = min(wanted, most, self.speed * 2 ** (elapsed_s / _DOUBLING_S))
        return self.speed

    def _cruise(self, to_go_m: float) -> float:
        if self.setting < AUTO:
            return _FIXED[self.setting]
        in_the_finale = self._finale * float(np.interp(to_go_m, *_FINALE_RAMP))
        auto = max(_SLOWEST_CRUISE, self._opening if to_go_m > FINALE_ONLY_M else in_the_finale)
        return min(_FASTEST_CRUISE, auto * _FAST_TIMES if self.setting == _FAST else auto)
