"""How far the rider went: which gaps he did not ride, and whether the positions are to scale."""

from math import isnan

import numpy as np

from levels.routes.fixes import Break, Floats, Mask
from levels.routes.steps import FAR_M, FASTEST_PACE_MPS, GAP_M, SLOWEST_MPS, RideClock, Steps

LONGEST_TUNNEL_M, HIGHEST_TUNNEL_M = 5000.0, 300.0  # from one end to the other
COASTING_GRADE = 0.03  # down a steeper road, a rider may go at many times his usual pace
LONGEST_CATCH_UP_M = 2000.0  # a receiver that has lagged behind jumps up to this far
LONGEST_DAWDLE_M = 1000.0  # a rider may set off from a stop this far before his device does
TUNNEL_PACE, LEG_PACE, PLANNED_PACE = 2.5, 1.6, 1.02  # how many times faster or slower than the usual pace
COUNTED_SHARE, UNCOUNTED_SHARE = 0.7, 0.1  # of a gap, by the odometer
OUT_OF_SCALE = 1.25  # more than a wrong wheel size, or the corners that sparse points cut
BLOCK_STEPS = 10  # an odometer may move only every few seconds
SOUND_SHARE = 0.9  # of the blocks, in an odometer that can be believed


def unridden_gaps(steps: Steps, clock: RideClock | None) -> Mask:
    """The steps where the ride stopped and went on elsewhere."""
    unridden = steps.is_long | ((steps.breaks >= Break.SEGMENT) & (steps.length_m > GAP_M))
    # Against the odometer's usual rate, in case it is dead or the positions are out of scale
    rates = steps.counted_m / np.maximum(steps.length_m, 1.0)
    usual = np.median(known) if len(known := rates[~np.isnan(rates)]) else 0.0
    for step in np.flatnonzero(unridden).tolist():
        unridden[step] = not _was_ridden(steps, step, clock, rates[step] / usual if usual else np.nan)
    return unridden


def _was_ridden(steps: Steps, step: int, clock: RideClock | None, counted_share: float) -> bool:
    """Whether a long step is a tunnel or a planner's straight leg. With no odometer the share is NaN."""
    length_m, longest_s = float(steps.length_m[step]), float(steps.longest_s[step])
    if steps.breaks[step] == Break.STOP:
        return False
    if counted_share > COUNTED_SHARE and length_m <= FAR_M:
        return True
    unbroken = bool(steps.breaks[step] == Break.NONE) and not counted_share < UNCOUNTED_SHARE
    if clock is None or isnan(longest_s):
        return unbroken
    least_mps, most_mps = length_m / max(longest_s, 1.0), length_m / max(float(steps.shortest_s[step]), 1.0)

    def keeps_pace(within: float) -> bool:
        return least_mps <= clock.pace_mps * within and most_mps >= clock.pace_mps / within

    if unbroken and 1 / PLANNED_PACE < least_mps / clock.pace_mps < PLANNED_PACE:
        return True
    before_m, after_m = steps.fixes["elevation_m"][step : step + 2]
    rise_m = after_m - before_m if before_m and after_m else 0.0  # a zero may be no reading
    if abs(rise_m) > HIGHEST_TUNNEL_M:
        return False
    is_fast = least_mps > clock.pace_mps
    coasts = is_fast and least_mps < FASTEST_PACE_MPS and rise_m < -COASTING_GRADE * length_m
    if not (keeps_pace(TUNNEL_PACE) or coasts):
        return unbroken and length_m <= (LONGEST_CATCH_UP_M if is_fast else LONGEST_DAWDLE_M)
    if length_m <= LONGEST_TUNNEL_M:  # even into a new segment: some devices start one on losing the signal
        return True
    return unbroken and not steps.looks_recorded and length_m <= FAR_M and keeps_pace(LEG_PACE)


def odometer_scales(steps: Steps, unridden: Mask) -> Floats | None:
    """What to multiply each step by, if the positions are out of scale with an odometer that is sound.

    Indoor rides do this: their positions are borrowed from a map of some other size.
    """
    counted = ~unridden & ~np.isnan(steps.counted_m)
    if not counted.any() or counted.sum() < SOUND_SHARE * (~unridden).sum():
        return None
    block = np.maximum(np.cumsum(counted) - 1, 0) // BLOCK_STEPS
    counted_m, mapped_m, taken_s = (
        np.bincount(block[counted], values[counted])
        for values in (steps.counted_m, steps.length_m, steps.longest_s)
    )
    scales = counted_m / np.maximum(mapped_m, 1.0)
    is_sound = (scales > 0.01) & (scales < 100)
    if is_sound.mean() < SOUND_SHARE:
        return None
    if (timed := taken_s > 0).any():
        if not SLOWEST_MPS < np.median(counted_m[timed] / taken_s[timed]) < FASTEST_PACE_MPS:
            return None
    if 1 / OUT_OF_SCALE < counted_m[is_sound].sum() / mapped_m[is_sound].sum() < OUT_OF_SCALE:
        return None
    return np.asarray(np.where(is_sound, scales, np.median(scales))[block], np.float64)
