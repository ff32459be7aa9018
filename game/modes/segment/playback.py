"""A long segment plays faster wherever it does not need the hands."""

import math

import numpy as np

from game.modes.segment.broadcast import SegmentBroadcast
from game.modes.segment.guide import Guide
from game.race.playback import Playback
from game.shell.actions import Action
from sim.bunch.corners import corners_in_sight
from sim.bunch.road import Floats
from sim.core.race import View
from sim.memory import remembered
from sim.segment.view import SegmentView, rider_in
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, SLATE, WHITE

_LONG_S = 240.0  # of the computer's ride; a shorter one is all played in real time
_FASTEST = 8.0
_SEEN_MPS, _SEEN_MPS2 = 34.0, 30.0  # the most speed and cornering that the picture may seem to have
_DESCENDING_MPS = 14.0  # at this speed nothing is sped up
_IN_HAND_S, _LAST_S = 4.0, 15.0  # of real time, before a corner that needs the hands and before the line
_RAMP_S = 3.0  # of the race, for each step of 1×
_NEAR_ITS_SPEED = 0.85  # of a corner's safe speed, from which it needs the hands
_LOW_RESERVE_S = 12.0  # of the race, before it would be empty
_QUICKEN_S, _SLOW_S = 0.8, 0.15


class AdaptivePlayback(Playback):
    """Chooses its own speed while the setting is 1×. − then holds it to real time, and + frees it again."""

    chip_at = (366, 30)

    def __init__(self, broadcast: SegmentBroadcast, speed: float, most: Floats | None = None) -> None:
        """`most` is the greatest speed at each point of the road, if not the usual."""
        super().__init__(speed)
        self._broadcast, self._guide = broadcast, broadcast.guide
        self._most = _most_speeds(self._guide) if most is None else most
        self._setting = Playback(speed)
        self._may_speed_up = True
        self._wanted = 1.0

    def update(self, elapsed_s: float, view: View) -> None:
        you = rider_in(view)
        self._wanted = min(self._most_for(you), float(self._most[self._guide.index(you.distance_m)]))
        if self._setting.speed == 1:
            wanted = self._wanted if self._may_speed_up else 1.0
            ease_s = _QUICKEN_S if wanted > self.speed else _SLOW_S
            self.speed = max(1.0, wanted + (self.speed - wanted) * math.exp(-elapsed_s / ease_s))
            self.speed = 1.0 if wanted == 1 and self.speed < 1.01 else self.speed
        self._broadcast.speed_up = max(1.0, self.speed)

    def press(self, action: Action) -> None:
        switch = Action.SLOWER if self._may_speed_up else Action.FASTER
        if action is switch and self._setting.speed == 1 and self._wanted > 1:
            self._may_speed_up = not self._may_speed_up
        elif action in (Action.SLOWER, Action.FASTER):
            self._setting.press(action)
            self.speed = self._setting.speed

    def draw(self, canvas: Canvas) -> None:
        x, y = canvas.width - self.chip_at[0], self.chip_at[1]
        if self._setting.speed != 1:
            super().draw(canvas)
        elif self.speed >= 1.1:
            canvas.slab(x, y - 12, 110, 24, AMBER, shadow=False)
            canvas.text(
                "× SPEED", x + 14 + canvas.digits(f"{self.speed:.1f}", x + 14, y, 16, INK), y, 16, INK, "head"
            )
        elif not self._may_speed_up and self._wanted > 1:
            canvas.chip("REAL TIME", x, y, 110, SLATE, WHITE, 24, 16)

    def _most_for(self, you: SegmentView) -> float:
        """The player's own state may call for real time, even where the computer's ride was calm."""
        corners = corners_in_sight(self._guide.corners, you.distance_m)
        needs_hands = (
            bool(you.fallen or you.off_road_m > 0 or you.speed_mps > _DESCENDING_MPS)
            or any(you.speed_mps > _NEAR_ITS_SPEED * corner.safe_mps for corner in corners)
            or (not you.dropped and you.reserve_j < _LOW_RESERVE_S * (you.power_w - 1.05 * you.cp_w))
        )
        return 1.0 if needs_hands else math.inf


@remembered(1)
def _most_speeds(guide: Guide) -> Floats:
    """How many times faster each point of the road may be played. It changes gradually."""
    ride, times_s = guide.computer, guide.computer.times_s
    if ride.time_s < _LONG_S:
        return np.ones(len(times_s))
    bends_per_m = np.maximum(np.abs(guide.line.curvature_per_m), 1e-6)
    seen_mps = np.minimum(_SEEN_MPS, np.sqrt(_SEEN_MPS2 / bends_per_m))
    most = np.clip(seen_mps / np.maximum(1.0, ride.speeds_mps), 1, _FASTEST)
    busy_s = np.append(times_s[ride.busy | (ride.speeds_mps > _DESCENDING_MPS)], np.inf)
    soon = busy_s[np.searchsorted(busy_s, times_s)] < times_s + _IN_HAND_S
    most[soon | (times_s < _IN_HAND_S) | (times_s > ride.time_s - _LAST_S)] = 1
    ramp = times_s / _RAMP_S
    after, before = np.minimum.accumulate(most - ramp), np.minimum.accumulate((most + ramp)[::-1])[::-1]
    return np.asarray(np.maximum(1, np.round(np.minimum(after + ramp, before - ramp), 6)))
