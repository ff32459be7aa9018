"""Taking the bars and giving them back. It goes by the race's clock, so playback changes none of it."""

import math
from collections.abc import Sequence

from game.modes.road.controls.session import RoadSession
from sim.bunch.body import Controls
from sim.bunch.corners import Corner, corners_in_sight
from sim.road import state
from sim.road.saddle import Bars

RUN_IN_S = 2.4  # for which the computer still rides him, wheel by wheel
_IN_HAND_S = 2.0  # he has at least this long before he must brake...
_GENTLE_BRAKING = 0.7  # ...and then needs only this share of his brakes
_MINOR_PLACES, _UP_THE_ROAD_M = 20, 600.0  # with so many riders so far ahead, his race is lost


class Handover:
    def __init__(self, session: RoadSession, corners: Sequence[Corner]) -> None:
        self._session, self._corners = session, corners
        self._since_s: float | None = None  # when the run-in began
        given = [each for _, held in session.recorder.commands for each in held]
        last = next((each for each in reversed(given) if isinstance(each, Bars | Controls)), None)
        self._steering = isinstance(last, Controls)
        # At the last step. It starts from afar for a rider who has yet to be given the bars.
        self._to_go_m = session.to_go_m if isinstance(last, Bars) or session.holds_bars else math.inf

    @property
    def steering(self) -> bool:
        """Whether the run-in is over, so that the arrows ride the bicycle."""
        return self._steering and self._session.holds_bars

    @property
    def count(self) -> int:
        """The run-in's count from three, or else 0. It stays at 1 until the road is clear."""
        session = self._session
        if self._steering or not session.holds_bars or session.exact.status[session.you] != state.RIDING:
            return 0
        ridden_s = 0.0 if self._since_s is None else session.race.time_s - self._since_s
        return max(1, math.ceil(3 * (1 - ridden_s / RUN_IN_S)))

    def hold(self, held: bool) -> None:
        session = self._session
        if session.saddled is not None and session.is_racing(session.saddled) and held != session.holds_bars:
            session.waiting.append(Bars(held))
            self._steering, self._since_s = False, None

    def change_rider(self) -> None:
        self._to_go_m = math.inf

    def hand_over_if_due(self, from_m: float) -> bool:
        """Gives him the bars as he passes `from_m` to go, unless his race is lost. Returns whether it did."""
        session, before_m, self._to_go_m = self._session, self._to_go_m, self._session.to_go_m
        if not 0 < self._to_go_m <= from_m < before_m or session.holds_bars:
            return False
        if (session.exact.distance_m > self._at_m() + _UP_THE_ROAD_M).sum() < _MINOR_PLACES:
            self.hold(True)
        return session.holds_bars

    def run_in(self, eager: bool) -> None:
        """Before each step, ends the run-in if it is over. An `eager` player need not wait for the count."""
        session = self._session
        field, you, time_s = session.exact, session.you, session.race.time_s
        if self.steering and field.status[you] == state.STOPPED:  # he gets another once he is on his way
            self.hold(False)
            self.hold(True)
        riding = session.race.holds_bars and field.wheel_by_wheel[you] and field.status[you] == state.RIDING
        if self._steering or not riding:
            self._since_s = None
            return
        self._since_s = time_s if self._since_s is None else self._since_s
        if eager or time_s >= self._since_s + RUN_IN_S:
            at_m, speed_mps = self._at_m(), float(field.speed_mps[you])
            corners = corners_in_sight(self._corners, at_m)
            self._steering = not any(_asks_too_soon(corner, at_m, speed_mps) for corner in corners)

    def _at_m(self) -> float:
        return float(self._session.exact.distance_m[self._session.you])


def _asks_too_soon(corner: Corner, at_m: float, speed_mps: float) -> bool:
    needed = corner.braking_needed(at_m + _IN_HAND_S * speed_mps, speed_mps)
    return at_m < corner.open_m and speed_mps > corner.safe_mps and needed > _GENTLE_BRAKING
