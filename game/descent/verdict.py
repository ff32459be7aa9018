"""Why a descent ended as it did, in words."""

from sim.descent.analysis import Crash
from sim.descent.road import bends_of
from sim.descent.setup import Challenge


def crash_verdict(crash: Crash) -> tuple[str, str]:
    where = f"In bend {crash.bend}, at {crash.speed_mps * 3.6:.0f} km/h"
    if not crash.too_fast_mps:
        reason = f"{where}, you asked for {crash.lever:.0%} of the brake when cornering left less than that."
        return (
            reason,
            "Your speed could still have been saved. Brake harder before the bend, and ease off into it.",
        )
    reason = f"{where}, you were {crash.too_fast_mps * 3.6:.1f} km/h too fast."
    if crash.brake_from_m is None:
        return reason, "On this road the brake is needed from the very start."
    earlier_m = crash.distance_m - crash.brake_from_m
    return (
        reason,
        f"The hardest braking had to begin by {crash.brake_from_m:.0f} m, {earlier_m:.0f} m before you fell.",
    )


def finish_verdict(
    road: Challenge, time_s: float, optimal_s: float, losses_s: list[float]
) -> tuple[str, str]:
    behind = (
        f"You were {time_s - optimal_s:.2f} s, or {time_s / optimal_s - 1:.1%}, off the fastest possible run."
    )
    if not bends_of(road):
        return behind, "On a straight, any braking is time lost."
    worst_s = max(losses_s)
    bend = losses_s.index(worst_s) + 1
    return (
        behind,
        f"Bend {bend} and the road after it cost most: {worst_s:.2f} s. Let go of the brake sooner.",
    )
