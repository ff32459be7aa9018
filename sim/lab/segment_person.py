"""A simulated person on a segment: he decides five times a second, and his keys act 250 ms late.

He presses only the four keys. He sees the HUD's figures and the corners within 100 m, and knows the time that
gold asks. He knows nothing of the computer's line, braking or pacing.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from sim.bunch import road_tuning
from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.corners import Corner, corners_in_sight, corners_of
from sim.bunch.handling import aim_ahead_m, aim_mps
from sim.core.maths import clamp, lerp
from sim.core.resistance import GRAVITY_MPS2
from sim.lab.reaction import DECISION_S, LATE_S, acted_late
from sim.segment.computer import medal_times_s
from sim.segment.race import Segment, SegmentResult
from sim.segment.setup import SegmentSetup
from sim.segment.view import SegmentView, rider_in

_AT_THE_EDGE_M = 20.0  # an aim that no road is wide enough for
_BRAKES_AT = 0.8  # share of full braking that a corner needs before he starts
_USUAL_GRIP_MPS2 = 6.7
_DOWNHILL = -0.03
_SETTLING = 3  # decisions before a key shows on the HUD
_NO_HURRY_S = 2.5  # from a corner


class Style(NamedTuple):
    line: Literal["out-in-out", "unsteered", "inside", "left", "right"] = "out-in-out"
    nerve: float | None = 0.0  # his speed in corners, from safe at 0 to the limit at 1; None never brakes
    turn_in_s: float = 0.5  # he aims inside this long before his aim point reaches the corner
    swing: float = 1.5  # he swings out for a corner whose safe speed is under this many times his own
    rests: bool = False  # he eases downhill, to refill his reserve
    late_m: float = 0.0  # he is down to speed this far after the corner tightens
    spending: float | None = 1.0  # times the rate that empties his reserve at the line; None is flat out
    freewheels: bool = False  # he leaves his effort alone, having been given none


class Person:
    def __init__(self, setup: SegmentSetup, style: Style) -> None:
        self._style, self._length_m = style, setup.road.length_m
        self._corners = corners_of(setup.road, setup.conditions.rain)
        self._gold_s = medal_times_s(setup)["gold"]
        self._last = self._before = HANDS_OFF  # his last two choices, which he cannot yet see the end of
        self._braking = False
        self._settling = 0  # decisions until his last tap shows on the HUD

    def decide(self, time_s: float, you: SegmentView) -> Controls:
        """He allows for his own lateness, as anyone does who has played for a while."""
        at_m = you.distance_m + you.speed_mps * (LATE_S + DECISION_S / 2)
        corners = corners_in_sight(self._corners, you.distance_m)
        # Letting go of a brake that he has only tapped would just ease his effort.
        tapped = self._braking and self._before.push >= 0 and you.power_w > 0
        self._braking = tapped or (
            not you.fallen and any(self._too_fast(you, at_m, corner) for corner in corners)
        )
        self._before = self._last
        self._settling = _SETTLING if self._braking else max(0, self._settling - 1)
        push = -1 if self._braking else self._effort_key(time_s, you)
        self._last = Controls(push, self._steering_key(you, at_m, [c for c in corners if c.end_m > at_m]))
        return self._last

    def _too_fast(self, you: SegmentView, at_m: float, corner: Corner) -> bool:
        if self._style.nerve is None or at_m > corner.end_m:
            return False
        wanted_mps = lerp((corner.safe_mps, corner.limit_mps), self._style.nerve)
        if at_m > lerp((corner.open_m, corner.apex_m), min(1.0, 2 * self._style.nerve)):
            return bool(you.wide) and you.off_road_m > -0.5 and not self._braking
        slowing_mps2 = GRAVITY_MPS2 * you.grade - _USUAL_GRIP_MPS2 * you.grip_along
        speed_mps = you.speed_mps - slowing_mps2 * (LATE_S + DECISION_S / 2)
        needed = corner.braking_needed(at_m - self._style.late_m, speed_mps, wanted_mps)
        return needed > (_BRAKES_AT / 2 if self._braking else _BRAKES_AT)

    def _steering_key(self, you: SegmentView, at_m: float, corners: list[Corner]) -> int:
        wanted_m = self._wanted_aim_m(you, at_m, corners)
        if wanted_m is None:
            return 0
        if self._last.steer and all(
            corner.start_m - at_m > _NO_HURRY_S * you.speed_mps for corner in corners
        ):
            return 0  # he crosses the road in taps, so as to keep pedalling
        step_m = aim_mps(you.speed_mps) * DECISION_S
        gap_m = wanted_m - you.aim_m - self._last.steer * step_m
        return 0 if abs(gap_m) < 0.6 * step_m else 1 if gap_m > 0 else -1

    def _wanted_aim_m(self, you: SegmentView, at_m: float, corners: list[Corner]) -> float | None:
        line = self._style.line
        if line in ("unsteered", "left", "right"):
            return {"unsteered": None, "left": -_AT_THE_EDGE_M, "right": _AT_THE_EDGE_M}[line]
        aim_at_m = at_m + aim_ahead_m(you.speed_mps)
        for corner in corners:
            inside_m = _AT_THE_EDGE_M if corner.turn_deg > 0 else -_AT_THE_EDGE_M
            slows = line == "out-in-out" and corner.safe_mps < self._style.swing * you.speed_mps
            if aim_at_m < corner.tight_m - self._style.turn_in_s * you.speed_mps:
                return -inside_m if slows else inside_m if line == "inside" else None
            if aim_at_m < corner.end_m - self._style.turn_in_s * you.speed_mps / 2 or (
                not slows and aim_at_m < corner.end_m
            ):
                return inside_m
            if corner is corners[-1] or at_m < corner.apex_m:
                return -inside_m if slows else None
        return None

    def _effort_key(self, time_s: float, you: SegmentView) -> int:
        if self._style.spending is None:
            return 1
        if self._settling or self._style.freewheels:
            return 0
        to_go_m = self._length_m - you.distance_m
        by_speed_s = to_go_m / max(2.0, you.speed_mps)
        left_s = max(1.0, clamp(self._gold_s - time_s, by_speed_s / 2, 2 * by_speed_s))
        # Effort buys the most time where he is slowest.
        slowness = self._length_m / self._gold_s / max(2.0, you.speed_mps)
        slowness = clamp(slowness * slowness, 0.1, 4.0)
        wanted = 1 + you.reserve_j * min(0.5, self._style.spending * slowness / left_s) / you.cp_w
        if self._style.rests and you.grade < _DOWNHILL and slowness < 1:
            wanted = road_tuning.EFFORTS[1]
        misses = [abs(effort - wanted) for effort in road_tuning.EFFORTS]
        rung = misses.index(min(misses))
        if rung == you.rung or misses[int(you.rung)] < 0.1 * wanted or you.dropped:
            return 0
        self._settling = _SETTLING
        return 1 if rung > you.rung else -1


def keys(race: Segment, style: Style) -> Iterator[tuple[int, Controls]]:
    """The keys that he holds, and for how many steps. The caller rides them before it asks for more."""
    person = Person(race.setup, style)
    return acted_late(race, lambda: person.decide(race.time_s, rider_in(race.view())), HANDS_OFF)


def ride(setup: SegmentSetup, style: Style) -> SegmentResult:
    race = Segment(setup)
    for steps, held in keys(race, style):
        race.ride([held], steps)
    return race.result()
