"""Advice during a lane race."""

import numpy as np

from sim.lanes.rules import BICYCLE_M, MOST_DRAFT, LaneSetup, speed_to_hold
from sim.lanes.view import LaneColumns
from sprites.world.arrays import Floats

_SPRINT_AT, _LIFT_AT = 1.2, 1.09  # times his speed: on a wheel, and in the wind
_GATHERING_SHARE = 0.15
_RUN_IN_S = 12.0
_NEAR_M = 30.0


def tip(setup: LaneSetup, field: LaneColumns, lanes: Floats, draft: float) -> str:
    you, rules = setup.players_rider, setup.rules
    speed_mps, to_go_m = field.speed_mps[you], rules.distance_m - field.distance_m[you]
    alone_mps, here_mps, on_a_wheel_mps = (
        speed_to_hold(field.energy[you] / (1 - saving), to_go_m) for saving in (0.0, draft, MOST_DRAFT)
    )
    ahead_m = field.distance_m - field.distance_m[you]
    wheels = np.flatnonzero((field.racing > 0) & (ahead_m > 0) & (ahead_m < _NEAR_M))
    wheels = wheels[np.argsort(ahead_m[wheels])]
    if to_go_m > (1 - _GATHERING_SHARE) * rules.distance_m and draft < MOST_DRAFT - 0.01:
        if you and setup.coaches[0] in ("train", "diplomat"):
            if ahead_m[you - 1] < -BICYCLE_M and speed_mps > field.speed_mps[you - 1]:
                return "Ease with ↓, and let your team get ahead to shelter you"
            if ahead_m[you - 1] < BICYCLE_M:
                return "No key yet: your team is lining up ahead, to shelter you"
            if speed_mps < field.speed_mps[you - 1] + 0.3:
                return "Now ↑ to catch your team’s last wheel: a short burst pays for itself"
            return "Let go of ↑: you are closing, and the brakes stop you at 2 m"
        if speed_mps < alone_mps - 1:
            return "Hold ↑ to get up to speed"
    if alone_mps > (_SPRINT_AT if draft else _LIFT_AT) * speed_mps and to_go_m < rules.distance_m / 2:
        return f"Go now: {'change lane, and ' if draft > 0 else ''}speed up to {alone_mps:.0f} m/s"
    if to_go_m < _RUN_IN_S * speed_mps and speed_mps > here_mps:
        return "Too fast to reach the line: ↓"
    if draft > MOST_DRAFT - 0.01:
        if speed_mps > 1.01 * on_a_wheel_mps:
            return "This wheel is faster than you can afford"
        return "On the wheel. Tap ↑ if your shelter drops under 30"
    for wheel in wheels[np.rint(lanes[wheels]) == round(lanes[you])]:
        closing = speed_mps > field.speed_mps[wheel] + 0.05
        return "Closing: the brakes stop you at 2 m" if closing else "Tap ↑ to close up"
    if speed_mps > 1.01 * alone_mps:
        return "Too fast for the wind: find a wheel with ← →, or slow with ↓"
    return "A wheel saves 30%: reach one with ← →" if len(wheels) else "Keep just under what you could hold"
