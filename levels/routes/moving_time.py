"""A recorded ride's clock, with its stops taken out."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from levels.routes.fixes import Floats, running_total
from levels.routes.trail import Trail

STOPPED_MPS = 0.7  # slower than pushing a bicycle up a wall
# A step held a stop if it takes so many times as long as those around it, and at least so many seconds.
STOP_FACTOR, STOP_S = 2.0, 4.0
AROUND_STEPS = 4  # either side
PLANNED_SPREAD = 0.03  # a planner's made-up speeds vary by less than this share


def moving_time_s(trail: Trail) -> Floats | None:
    """When the rider reached each point of the trail. None if its times are not a rider's."""
    if trail.time_s is None:
        return None
    timed = ~np.isnan(trail.time_s)
    along_m, taken_s = trail.along_m[timed], np.diff(trail.time_s[timed])
    length_m = np.diff(along_m)
    moving = (length_m > 0) & (taken_s >= 0) & (length_m > STOPPED_MPS * taken_s)
    if moving.sum() <= AROUND_STEPS or np.ptp(along_m) < np.ptp(trail.along_m) / 2:
        return None
    paces = taken_s[moving] / length_m[moving]
    slow, usual, fast = np.quantile(paces, (0.9, 0.5, 0.1))
    if slow - fast < PLANNED_SPREAD * usual and length_m[moving].std() > 0.25 * length_m[moving].mean():
        return None  # one speed, at points that no clock spaced
    around = sliding_window_view(np.pad(paces, AROUND_STEPS, "reflect"), 2 * AROUND_STEPS + 1)
    pace = np.interp(trail.along_m[1:], along_m[1:][moving], np.median(around, axis=1))
    step_m = np.diff(trail.along_m)
    step_s = np.diff(np.interp(trail.along_m, along_m, running_total(np.maximum(taken_s, 0.0))))
    is_untimed = (trail.along_m[1:] <= along_m[0]) | (trail.along_m[:-1] >= along_m[-1])
    is_stop = (step_s > STOP_FACTOR * pace * step_m + STOP_S) | (step_m < STOPPED_MPS * step_s)
    return running_total(np.where(is_stop | is_untimed, pace * step_m, step_s))
