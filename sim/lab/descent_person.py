"""A simulated person on the braking descent: he decides five times a second, and his keys act 250 ms late.

He works the lever with the keyboard: up to two notches in a decision, or one of the presets. He knows the
road's bends, but misjudges where each one is. He never stops the clock.
"""

from collections.abc import Iterator
from math import ceil, sqrt
from typing import NamedTuple

from sim.core.maths import clamp, lerp
from sim.core.streams import Stream
from sim.descent.race import Brake, Descent
from sim.descent.road import bends_of, curvature_at, curves_of, downhill_mps2, grip_mps2
from sim.descent.setup import Challenge
from sim.descent.step import brake_left
from sim.descent.view import DescentView, rider_in
from sim.lab.reaction import DECISION_S, LATE_S, acted_late

_NOTCHES = 20
_PRESETS = (0, 5, 10, 15)  # in notches
_MOST_TURN = 2  # notches in one decision
_LOOKS_AHEAD_S = 0.4  # he sets the lever to be at his limit this long after it moves
_HARDEST = 0.85  # of the lever, that he plans on
_LAST_BRAKING = 0.93  # of the grip
_MOST_GRIP = 0.98  # he eases the brake to keep the arrow this far out at most
_MISJUDGES_M = 1.5  # a standard deviation, of a bend's place
_UNLIMITED_M2_S2 = 1e4


class Style(NamedTuple):
    nerve: float = 0.7  # the share that he uses of the grip that holding the slope leaves
    brakes_last: bool = False  # he brakes with nearly all of the grip, whatever he corners with
    finish_mps: float | None = None  # he brakes so as to cross the line at this speed
    seed: int = 0  # of his misjudgements


class Person:
    def __init__(self, road: Challenge, style: Style) -> None:
        self._downhill_mps2, self._grip_mps2 = downhill_mps2(road), grip_mps2(road)
        curves = curves_of(road)
        self._curvatures = [abs(float(curvature_at(curves, at_m))) for at_m in range(ceil(road.length_m) + 1)]
        self._limits_m2_s2 = self._judge_limits(road, style)
        self._last = self._before = 0  # his last two levers, in notches, which he cannot yet see the end of

    def decide(self, you: DescentView) -> Brake:
        at_m, speed_mps = self._coast(you.distance_m, you.speed_mps, self._before, LATE_S - DECISION_S)
        at_m, speed_mps = self._coast(at_m, speed_mps, self._last, DECISION_S)
        limit_mps = sqrt(_at(self._limits_m2_s2, at_m + _LOOKS_AHEAD_S * speed_mps))
        wanted = (self._downhill_mps2 + (speed_mps - limit_mps) / _LOOKS_AHEAD_S) / self._grip_mps2
        near = range(max(0, self._last - _MOST_TURN), min(_NOTCHES, self._last + _MOST_TURN) + 1)
        held = [notch for notch in (*near, *_PRESETS) if self._keeps_grip(at_m, speed_mps, notch)]
        notch = min(held, key=lambda each: abs(each - _NOTCHES * wanted), default=0)
        self._before, self._last = self._last, notch
        return Brake(notch / _NOTCHES)

    def _coast(self, at_m: float, speed_mps: float, notch: int, for_s: float) -> tuple[float, float]:
        """Where he will be, and how fast, after so long with this lever."""
        then_mps = max(0.0, speed_mps + (self._downhill_mps2 - self._grip_mps2 * notch / _NOTCHES) * for_s)
        return at_m + (speed_mps + then_mps) / 2 * for_s, then_mps

    def _keeps_grip(self, at_m: float, speed_mps: float, notch: int) -> bool:
        moments = (at_m, speed_mps), self._coast(at_m, speed_mps, notch, DECISION_S)
        turning = max(mps * mps * _at(self._curvatures, place_m) for place_m, mps in moments)
        return notch / _NOTCHES <= _MOST_GRIP * brake_left(turning / self._grip_mps2 / _MOST_GRIP)

    def _judge_limits(self, road: Challenge, style: Style) -> list[float]:
        """The square of the most speed that he dares at each metre, found by braking back from the line."""
        bends, errors = bends_of(road), Stream(style.seed, "misjudging")
        off_m = [errors.bell(0.0, _MISJUDGES_M) for _ in range(len(bends) + 1)]
        limit = _UNLIMITED_M2_S2 if style.finish_mps is None else style.finish_mps * style.finish_mps
        grip_mps2 = lerp((self._downhill_mps2, self._grip_mps2), style.nerve)
        braking_mps2 = _LAST_BRAKING * self._grip_mps2 if style.brakes_last else grip_mps2
        limits = []
        for at_m in reversed(range(len(self._curvatures))):
            bend = sum(each.end_m < at_m for each in bends)
            curvature = _at(self._curvatures, at_m + off_m[bend])
            limit = min(limit, grip_mps2 / curvature) if curvature else limit
            limits.append(limit)
            braking = min(
                _HARDEST * self._grip_mps2, braking_mps2 * brake_left(limit * curvature / braking_mps2)
            )
            limit = clamp(limit + 2 * (braking - self._downhill_mps2), 0.0, _UNLIMITED_M2_S2)
        return limits[::-1]


def _at(by_metre: list[float], at_m: float) -> float:
    at_m = clamp(at_m, 0.0, len(by_metre) - 1.0)
    index = min(int(at_m), len(by_metre) - 2)
    return lerp((by_metre[index], by_metre[index + 1]), at_m - index)


def levers(race: Descent, style: Style) -> Iterator[tuple[int, Brake]]:
    """Each lever that he sets, and for how many steps. The caller rides them before it asks for the next."""
    person = Person(race.setup.challenge, style)
    return acted_late(race, lambda: person.decide(rider_in(race.view())), Brake())
