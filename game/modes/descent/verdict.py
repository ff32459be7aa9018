"""Why a descent ended as it did, in words."""

from game.race.verdict import Verdict
from sim.descent.analysis import Crash
from sim.descent.road import bends_of
from sim.descent.setup import Challenge


def crash_verdict(crash: Crash) -> Verdict:
    where = f"In bend {crash.bend}, at {crash.speed_mps * 3.6:.0f} km/h"
    reason = f"{where}, you were {crash.too_fast_mps * 3.6:.1f} km/h too fast."
    if not crash.too_fast_mps:
        left = f"{min(crash.brake_left, crash.lever - 0.01):.0%}"
        reason = f"{where}, you asked for {crash.lever:.0%} of the brake when cornering left only {left}."
        advice = "Your speed could still have been saved. Brake before the bend, and ease off into it."
    elif crash.brake_from_m is None:
        advice = "On this road the brake is needed from the very start."
    else:
        advice = f"Even perfect braking had to begin by {int(crash.brake_from_m)} m."
        if crash.steady:
            advice += f" A steady {crash.steady[1]:.0%} from {int(crash.steady[0])} m gets you to the apex."
    return Verdict(reason, advice)


def finish_verdict(road: Challenge, time_s: float, optimal_s: float, losses_s: list[float]) -> Verdict:
    worst_s = max(losses_s)
    if worst_s < 0.01:
        advice = "There is nothing left to gain here."
    elif not bends_of(road):
        advice = "On a straight, any braking is time lost."
    else:
        bend = losses_s.index(worst_s) + 1
        advice = f"Bend {bend} and the road after it cost most: {worst_s:.2f} s. Let go of the brake sooner."
    behind = f"{time_s - optimal_s:.2f} s, or {time_s / optimal_s - 1:.1%}"
    return Verdict(f"You were {behind}, off the fastest possible run.", advice)
