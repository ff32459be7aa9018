"""What a device records while no one is riding: its wandering at a stop, and a drive before or after."""

import numpy as np

from levels.routes.fixes import Floats, Mask, running_total, true_runs
from levels.routes.steps import FASTEST_PACE_MPS, Steps, is_jerky
from levels.routes.strays import Rows

WINDOW_S = 180.0  # a rest or a drive lasts at least this long
REST_RADIUS_M = 20.0  # as a root mean square: a receiver indoors stays within it, and a velodrome does not
REST_RISE_M = 10.0  # in a window: more is a slow climb
LEAST_WANDER_M = 200.0  # at one stop: less may be the way in and out
DRIVEN_SHARE = 0.8  # of a window's time, at over the fastest pace
DESCENT_GRADE = 0.02
LONGEST_STEP_S = 30.0  # a longer step counts as this, so that one gap is no drive
LEAST_RIDE_M, RIDE_MPS = 3000.0, 15.0  # a shorter or mostly faster part between drives is the car in town


def wandering(steps: Steps) -> Mask:
    """The fixes between the first and the last of each long stay within a small circle."""
    first, last = _windows(_taken_s(steps))
    east_m, north_m = running_total(steps.east_m), running_total(steps.north_m)

    def means(values: Floats) -> Floats:
        total = running_total(values)
        return np.asarray((total[last + 1] - total[first]) / (last + 1 - first), np.float64)

    variance_m2 = means(east_m**2 + north_m**2) - means(east_m) ** 2 - means(north_m) ** 2
    climbs = np.abs(_rises_m(steps, first, last)) > REST_RISE_M
    rests = (variance_m2 < REST_RADIUS_M**2) & ~climbs
    wanders = np.zeros(len(steps.fixes), np.bool_)
    for start, end in _joined(steps, first[rests], last[rests]):
        # The windows also hold the last of the road in, and the first of the road out.
        off_m = np.hypot(*(each[start:end] - np.median(each[start:end]) for each in (east_m, north_m)))
        near = start + np.flatnonzero(off_m < REST_RADIUS_M)
        if len(near) and steps.length_m[near[0] : near[-1]].sum() > LEAST_WANDER_M:
            wanders[near[0] + 1 : near[-1]] = True
    return wanders


def driven_ends(steps: Steps) -> Mask:
    """The fixes before and after the ride that were too fast for a bicycle; none if no part is a ride."""
    beyond = np.zeros(len(steps.fixes), np.bool_)
    taken_s = _taken_s(steps)
    speeds_mps = steps.length_m / np.where(taken_s > 0, taken_s, np.inf)
    rides = [
        (start, end)
        for start, end in true_runs(~_driven_steps(steps, speeds_mps))
        if (length_m := steps.length_m[start:end]).sum() >= LEAST_RIDE_M
        and np.average(speeds_mps[start:end] < RIDE_MPS, weights=length_m) > 0.5
    ]
    if rides:
        beyond[: rides[0][0]] = beyond[rides[-1][1] + 1 :] = True
    return beyond


def _driven_steps(steps: Steps, speeds_mps: Floats) -> Mask:
    """Where the speed stays over the fastest pace, not downhill, and more evenly than a planner's times."""
    taken_s = np.minimum(_taken_s(steps), LONGEST_STEP_S)
    first, last = _windows(taken_s)
    is_fast = speeds_mps > FASTEST_PACE_MPS
    slow_s, along_m = running_total(taken_s * ~is_fast), running_total(steps.length_m)
    descends = _rises_m(steps, first, last) < -DESCENT_GRADE * (along_m[last] - along_m[first])
    drives = (slow_s[last] - slow_s[first] < (1 - DRIVEN_SHARE) * WINDOW_S) & ~descends
    driven = np.zeros_like(is_fast)
    for start, end in _joined(steps, first[drives], last[drives]):
        fast = start + np.flatnonzero(is_fast[start:end])
        driven[fast[0] : fast[-1] + 1] = not is_jerky(speeds_mps[start:end])
    return driven


def _taken_s(steps: Steps) -> Floats:
    """Each step's time: 0 where it is unknown, a planner's, or the clock goes back."""
    return np.where((steps.longest_s > 0) & (not steps.is_planned), steps.longest_s, 0.0)


def _windows(taken_s: Floats) -> tuple[Rows, Rows]:
    """The first and last fixes of a window from each fix that has a whole one after it."""
    time_s = running_total(taken_s)
    last = np.searchsorted(time_s, time_s + WINDOW_S)
    first = np.flatnonzero(last < len(time_s))
    return first, last[first]


def _rises_m(steps: Steps, first: Rows, last: Rows) -> Floats:
    return np.asarray(steps.fixes["elevation_m"][last] - steps.fixes["elevation_m"][first], np.float64)


def _joined(steps: Steps, first: Rows, last: Rows) -> list[tuple[int, int]]:
    """The first and last fixes of each run of windows that overlap."""
    count = len(steps.fixes)
    return true_runs(np.cumsum(np.bincount(first, minlength=count) - np.bincount(last, minlength=count)) > 0)
