"""Fixes that are not where the rider was: wild ones on the way, and stale ones at either end."""

import numpy as np
from numpy.typing import NDArray

from levels.routes.fixes import Floats, Mask, distances_m, running_total
from levels.routes.steps import FAR_M, GAP_M, GAP_STEPS, LEAST_STEPS, LEG_M, RideClock, Steps

Rows = NDArray[np.intp]

NEAREST_STRAY_M = 50.0  # a smaller error is a receiver's ordinary noise
UNTIMED_STRAY_M = 500.0  # for each fix in the run, where no clock shows that it was out of reach
MOST_JUMPS = 100  # within one run of wild fixes
DETOUR_SHARE = 0.75  # the way past a run of strays is at most this much of the way out and back
REVERSED = -0.7  # the cosine of a turn that sends the road back the way that it came
JUMP_RATIO = 10  # a jump is this many times longer than anything true beside it
LONGEST_LEG_M = 250_000.0  # no road on Earth is straight for longer
SAME_POINT_M = 0.5
STANDING_S = 3.0
STALE_ROAD_SHARE = 0.02  # stale fixes may wander this much of the jump that ends them


def wild_fixes(steps: Steps, clock: RideClock | None) -> Mask:
    """Runs of fixes that jump away from the road and back to it.

    The shortest runs are taken first, since the true road between two of them also looks like one. A run
    that holds another is taken with it only if it is all jumps; otherwise a second search judges it afresh.
    """
    too_fast = steps.too_fast(clock, steps.shortest_s) if clock else np.zeros_like(steps.is_long)
    too_fast &= steps.is_outsized & (steps.length_m > NEAREST_STRAY_M)
    # Jumps near either end are left to `stale_ends`.
    inside = steps.road_to_nearer_end_m(steps.is_outsized) > GAP_STEPS * steps.usual_m
    jumps = np.flatnonzero((steps.is_long | too_fast) & (inside | (clock is None)))
    no_road = np.pad(too_fast, 1, constant_values=True)  # a run leaves a road, not another jump
    found: list[tuple[int, int]] = []
    for apart in range(1, min(len(jumps), MOST_JUMPS + 1)):
        out, back = jumps[:-apart], jumps[apart:]
        if clock:
            suspect = (too_fast[out] | too_fast[back]) & ~no_road[out] & ~no_road[back + 2]
            out, back = out[suspect], back[suspect]
            is_wild = _out_of_reach(steps, clock, out, back)
        else:
            is_wild = _out_of_line(steps, out, back)
        is_wild &= back - out < len(steps.fixes) / 2
        found += zip(out[is_wild].tolist(), back[is_wild].tolist(), strict=True)
    wild = np.zeros(len(steps.fixes), np.bool_)
    for first, last in sorted(found, key=lambda run: run[1] - run[0]):
        if not (wild[first] or wild[last + 1]):  # it must leave and rejoin a road that is still there
            if not wild[first + 1 : last + 1].any() or steps.is_long[first : last + 1].all():
                wild[first + 1 : last + 1] = True
    return wild


def _out_of_reach(steps: Steps, clock: RideClock, out: Rows, back: Rows) -> Mask:
    """Whether the rider had time to go straight past each run of fixes, but not to visit it."""
    before, after = steps.fixes[out], steps.fixes[back + 1]
    past_m, out_m, back_m = distances_m(before, after), steps.length_m[out], steps.length_m[back]
    is_wild: Mask = past_m <= clock.top_speed_mps * np.maximum(after["time_s"] - before["time_s"], 1.0)
    is_wild &= past_m < DETOUR_SHARE * (out_m + back_m)
    if clock.ticks_evenly:  # the times may be a planner's, and the jumps the legs of an out-and-back
        stood = steps.waited_s[out] + steps.waited_s[back + 1] > STANDING_S
        is_wild &= stood | (out_m > FAR_M) | _carries_on(steps, out, back)
    return is_wild


def _out_of_line(steps: Steps, out: Rows, back: Rows) -> Mask:
    """Without a clock: whether each run is far from a road of close points that goes on as if it were not."""
    away_m, count = np.minimum(steps.length_m[out], steps.length_m[back]), back - out
    # At either end of the route the step beside is the jump itself, which rules the run out.
    beside_m = np.maximum(steps.length_m[np.maximum(out - 1, 0)], steps.length_m.take(back + 1, mode="clip"))
    is_wild: Mask = away_m > np.minimum(UNTIMED_STRAY_M * count, FAR_M)
    is_wild &= away_m > JUMP_RATIO / 2 * beside_m
    out, back, away_m = out[is_wild], back[is_wild], away_m[is_wild]
    past_m = distances_m(steps.fixes[out], steps.fixes[back + 1])
    is_near = past_m < np.minimum(GAP_STEPS * ((count + 1) * beside_m)[is_wild], away_m / 2)
    is_far_out = (away_m > (LONGEST_LEG_M if steps.is_planned else FAR_M)) & (past_m < away_m / JUMP_RATIO)
    is_wild[is_wild.copy()] = is_far_out | (is_near & _carries_on(steps, out, back))
    return is_wild


def _carries_on(steps: Steps, out: Rows, back: Rows) -> Mask:
    """Whether the road goes on after each run, and neither turns round nor returns to the same point."""
    before, after = np.maximum(out - 1, 0), np.minimum(back + 1, len(steps.length_m) - 1)
    onward = steps.east_m[before] * steps.east_m[after] + steps.north_m[before] * steps.north_m[after]
    turns_round = onward < REVERSED * steps.length_m[before] * steps.length_m[after]
    return ~turns_round & (distances_m(steps.fixes[out], steps.fixes[back + 1]) > SAME_POINT_M)


def stale_ends(steps: Steps, clock: RideClock | None, unridden: Mask) -> Mask:
    """The fixes at either end that are cut off from the ride by a jump, and cover hardly any road."""
    if clock:
        leaps = steps.is_outsized & steps.too_fast(clock, steps.shortest_s)
        leaps &= steps.length_m > 2 * NEAREST_STRAY_M
    else:  # only a leg unlike any inside the route
        inside_m = steps.length_m[(steps.road_to_nearer_end_m(steps.is_outsized) >= GAP_M) & ~unridden]
        longest_m = inside_m.max() if len(inside_m) >= LEAST_STEPS else np.inf
        leaps = ~unridden & (steps.length_m > max(_longest_end_leg_m(steps), JUMP_RATIO * longest_m))
    wandering_m = np.maximum(GAP_M, STALE_ROAD_SHARE * steps.length_m)
    return _cut_off(steps, leaps, steps.is_outsized, wandering_m) | _cut_off(steps, unridden, unridden, GAP_M)


def _longest_end_leg_m(steps: Steps) -> float:
    """The longest first or last leg to believe with no clock: less in a recording with no other leg."""
    road_m = running_total(np.where(steps.is_outsized, 0.0, steps.length_m))
    legs_at_m = road_m[:-1][steps.length_m > LEG_M]
    has_other_legs = len(legs_at_m) > 1 and np.ptp(legs_at_m) >= GAP_M
    return FAR_M if steps.looks_recorded and not has_other_legs else LONGEST_LEG_M


def _cut_off(steps: Steps, cuts: Mask, not_road: Mask, least_road_m: Floats | float) -> Mask:
    """The fixes beyond any cut that has too little road on that side of it."""
    road_m = running_total(np.where(not_road, 0.0, steps.length_m))
    least_m = np.minimum(least_road_m, road_m[-1] / 2)
    beyond = np.zeros(len(steps.fixes), np.bool_)
    if len(leading := np.flatnonzero(cuts & (road_m[:-1] < least_m))):
        beyond[: leading[-1] + 1] = True
    if len(trailing := np.flatnonzero(cuts & (road_m[-1] - road_m[1:] < least_m))):
        beyond[trailing[0] + 1 :] = True
    return beyond


def has_planned_legs(steps: Steps, clock: RideClock) -> bool:
    """Whether evenly ticking times are a planner's after all: well inside the route, a leg takes one tick."""
    legs = steps.is_long & steps.too_fast(clock, steps.longest_s)
    inside = steps.road_to_nearer_end_m(legs) >= GAP_M
    return clock.ticks_evenly and bool((legs & inside & (steps.length_m <= FAR_M)).any())
