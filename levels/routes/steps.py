"""The steps from each fix to the next, and what the file's clock says about them."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from levels.routes.fixes import Fixes, Floats, Mask, offsets_m, running_total

GAP_M = 250.0  # a longer step needs explaining, unless the file's steps are all like it
GAP_STEPS = 3.0  # how many times the usual step it must be as well
FAR_M = 25_000.0  # hardly a road is straight for so long
TOP_SPEED_MPS, TOP_SPEED_PACES = 35.0, 4.0  # no step is faster than both
SLOWEST_MPS, FASTEST_PACE_MPS = 1.5, 20.0
UNEVEN_SPEED = 0.25  # the usual change in speed from one step to the next, past which no one rode it
LEAST_STEPS = 5  # to judge a clock by
SPARSE_M = 100.0  # a device records its points closer than this
LEG_M = 1000.0  # a longer step is worth a note, and is rare in a recording


class RideClock(NamedTuple):
    """What a file's times show, if they could be a rider's."""

    pace_mps: float
    ticks_evenly: bool  # as a device's may, and as a planner's does that gives each point a second

    @property
    def top_speed_mps(self) -> float:
        return max(TOP_SPEED_MPS, TOP_SPEED_PACES * self.pace_mps)


class Steps:
    """The steps between consecutive fixes. Each array has one value a step, so one fewer than the fixes."""

    def __init__(self, fixes: Fixes, waited_s: Floats) -> None:
        self.fixes, self.waited_s = fixes, waited_s
        self.is_planned = bool(fixes["is_planned"].any())
        self.east_m, self.north_m = offsets_m(fixes[:-1], fixes[1:])
        self.length_m: Floats = np.hypot(self.east_m, self.north_m)
        self.usual_m = float(np.median(self.length_m)) if len(self.length_m) else 0.0
        self.is_outsized: Mask = self.length_m > GAP_STEPS * self.usual_m
        self.is_long: Mask = self.is_outsized & (self.length_m > GAP_M)
        self.breaks: Floats = fixes["break_before"][1:]
        # A receiver repeats its last position in a tunnel, so a wait may have been spent riding.
        self.longest_s: Floats = np.diff(fixes["time_s"])
        self.shortest_s: Floats = self.longest_s - waited_s[:-1]
        counted_m = np.diff(fixes["odometer_m"])
        self.counted_m: Floats = np.where(counted_m >= 0, counted_m, np.nan)  # some start again every lap

    @cached_property
    def looks_recorded(self) -> bool:
        """Whether the points are close and evenly spaced. A planner puts them only where the road bends."""
        if self.is_planned or len(self.length_m) < LEAST_STEPS or self.usual_m > SPARSE_M:
            return False
        return bool(np.median(np.abs(np.diff(self.length_m))) <= UNEVEN_SPEED * self.usual_m)

    def too_fast(self, clock: RideClock, taken_s: Floats) -> Mask:
        """Whether no bicycle covers each step in the time given. Most clocks count only whole seconds."""
        return self.length_m > clock.top_speed_mps * np.maximum(taken_s, 1.0)

    def road_to_nearer_end_m(self, skipped: Mask) -> Floats:
        """For each step, the road before it or the road after it, whichever is shorter."""
        road_m = running_total(np.where(skipped, 0.0, self.length_m))
        return np.asarray(np.minimum(road_m[:-1], road_m[-1] - road_m[1:]), np.float64)


def is_jerky(speeds_mps: Floats) -> bool:
    """Whether the speed changes more from step to step than a rider's does."""
    return bool(np.median(np.abs(np.diff(speeds_mps))) > UNEVEN_SPEED * np.median(speeds_mps))


def read_clock(steps: Steps) -> RideClock | None:
    """Judges the file's times. None if it has none, or they tell nothing, as with a second a point."""
    timed = ~steps.is_long & (steps.longest_s > 0)
    if steps.is_planned or timed.sum() < max(LEAST_STEPS, len(timed) / 3):
        return None
    speeds_mps = steps.length_m[timed] / steps.longest_s[timed]
    usual_mps = np.median(speeds_mps)
    ticks_evenly = bool(np.ptp(steps.shortest_s) < 0.01)
    often_impossible = np.quantile(speeds_mps, 0.8) > 2 * TOP_SPEED_MPS  # even for a car
    if usual_mps > FASTEST_PACE_MPS or (ticks_evenly and (is_jerky(speeds_mps) or often_impossible)):
        return None
    moving = ~steps.is_long & (steps.longest_s >= 0) & (steps.length_m > usual_mps / 4 * steps.longest_s)
    return RideClock(float(steps.length_m[moving].sum() / steps.longest_s[moving].sum()), ticks_evenly)
