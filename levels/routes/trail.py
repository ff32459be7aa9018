"""The trail: a route's points once they are mended, in metres, and not yet smoothed or resampled."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from levels.routes import notes
from levels.routes.distance import odometer_scales, unridden_gaps
from levels.routes.elevation import Flaw, Profile, mend_elevation
from levels.routes.fixes import Break, Fixes, Floats, Mask, RouteError, distances_m, running_total, select
from levels.routes.not_riding import driven_ends, wandering
from levels.routes.steps import FASTEST_PACE_MPS, LEG_M, RideClock, Steps, read_clock
from levels.routes.strays import has_planned_legs, stale_ends, wild_fixes
from levels.routes.tidying import at_zero, positioned, repeated, without_standing
from sim.road.course import HIGHEST_M, LONGEST_M, LOWEST_M

LEAST_REPEAT_M = 50.0  # to be worth a note
STRAY_SEARCHES = 5  # taking one run of wild fixes out can expose another


@dataclass(frozen=True)
class Trail:
    """Each array has one value for each point. Points are at least 5 m apart, except at a join."""

    along_m: Floats
    # From the start, added up step by step, so that north stays north on a route of any length
    east_m: Floats
    north_m: Floats
    elevation_m: Floats | None
    # When the rider reached each point, from the file's first time, with his stops; NaN at a point with none.
    # None if the times are not a rider's.
    time_s: Floats | None
    # The points where the ride went on after a gap. Each is moved onto the one before, and keeps its time.
    joins: tuple[int, ...]
    notes: tuple[str, ...]  # a sentence for each kind of thing that was mended or left out


def clean_trail(fixes: Fixes) -> Trail:
    """Mends a file's fixes into a trail. Each stage adds to `remarks` what it changed."""
    remarks = [notes.at_zero(zeros)] if (zeros := int(at_zero(fixes).sum())) else []
    fixes = positioned(fixes)
    if not len(fixes):
        raise RouteError("has no route in it: no track or route point has a position")
    fixes = _without_repeats(fixes, remarks)
    steps, clock = _without_strays(Steps(*without_standing(fixes)), remarks)
    if (riding := _without_drives(_without_wandering(steps, remarks), remarks)) is not steps:
        steps, clock = riding, read_clock(riding)
    unridden = unridden_gaps(steps, clock)
    along_m, east_m, north_m = _laid_out(steps, unridden, remarks)
    _require_within_limit(along_m)
    joins = tuple((np.flatnonzero(unridden) + 1).tolist())
    road = Profile(along_m, east_m, north_m, steps.fixes["elevation_m"].copy())
    elevation_m = _mended_elevation_m(road, joins, clock is not None, remarks)
    return Trail(along_m, east_m, north_m, elevation_m, _times_s(steps, along_m), joins, tuple(remarks))


def refuse_if_too_long(first_fixes: Fixes) -> None:
    """Raises if the fixes read so far already pass the length limit, so that reading stops early.

    Only ordinary steps count, since the rest of the file may explain a jump.
    """
    if len(fixes := positioned(first_fixes)):
        steps = Steps(*without_standing(_without_repeats(fixes, [])))
        along_m, _, _ = _laid_out(steps, steps.is_long, [])
        _require_within_limit(along_m)


def _require_within_limit(along_m: Floats) -> None:
    if along_m[-1] > LONGEST_M:
        raise RouteError(f"is longer than the limit of {LONGEST_M // 1000:,} km")


def _without_repeats(fixes: Fixes, remarks: list[str]) -> Fixes:
    repeats = repeated(fixes)
    within = repeats[:-1] & repeats[1:] & (fixes["break_before"][1:] == Break.NONE)
    length_m = float(distances_m(fixes[:-1], fixes[1:])[within].sum())
    if length_m > LEAST_REPEAT_M:
        remarks.append(notes.repeat(length_m))
    return select(fixes, ~repeats)


def _without_strays(steps: Steps, remarks: list[str]) -> tuple[Steps, RideClock | None]:
    given, clock = steps, read_clock(steps)
    for _ in range(STRAY_SEARCHES):
        if not (wild := wild_fixes(steps, clock)).any():
            break
        steps = _without(steps, wild)
    if clock and has_planned_legs(steps, clock):
        clock = None
    steps = _without(steps, stale_ends(steps, clock, unridden_gaps(steps, clock)))
    if strays := int(given.fixes["points"].sum() - steps.fixes["points"].sum()):
        remarks.append(notes.strays(strays, float(given.length_m.sum() - steps.length_m.sum())))
    return steps, clock


def _without_wandering(steps: Steps, remarks: list[str]) -> Steps:
    kept = _without(steps, wanders := wandering(steps))
    if wanders.any():
        remarks.append(notes.wandering(float(steps.length_m.sum() - kept.length_m.sum())))
    return kept


def _without_drives(steps: Steps, remarks: list[str]) -> Steps:
    driven = driven_ends(steps)
    if not driven.any() or odometer_scales(steps, steps.is_long) is not None:  # out of scale only looks fast
        return steps
    along_m = running_total(steps.length_m)
    ridden_m = along_m[~driven]
    remarks.append(notes.driven(float(ridden_m[0]), float(along_m[-1] - ridden_m[-1])))
    return _without(steps, driven)


def _without(steps: Steps, dropped: Mask) -> Steps:
    return Steps(select(steps.fixes, ~dropped), steps.waited_s[~dropped]) if dropped.any() else steps


def _laid_out(steps: Steps, unridden: Mask, remarks: list[str]) -> tuple[Floats, Floats, Floats]:
    """How far along, east and north each point is."""
    scales = odometer_scales(steps, unridden)
    shares = np.where(unridden, 0.0, 1.0 if scales is None else scales)
    along_m = running_total(steps.length_m * shares)
    if unridden.any():
        remarks.append(notes.gaps(float(steps.length_m[unridden].sum()), along_m[1:][unridden].tolist()))
    if (kept := steps.is_long & ~unridden & (np.diff(along_m) > LEG_M)).any():
        remarks.append(notes.straights(float(np.diff(along_m)[kept].sum()), along_m[:-1][kept].tolist()))
    if scales is not None:
        remarks.append(notes.rescaled(float(along_m[-1]), float(steps.length_m[~unridden].sum())))
    return along_m, running_total(steps.east_m * shares), running_total(steps.north_m * shares)


def _mended_elevation_m(
    road: Profile, joins: tuple[int, ...], is_timed: bool, remarks: list[str]
) -> Floats | None:
    """Mends each piece between joins alone, then raises or lowers it to meet the one before."""
    elevation_m = road.elevation_m
    if not np.nan_to_num(elevation_m).any():  # some planners write zeros for none
        return None
    found: list[tuple[Flaw, float]] = []
    last_m = np.nan
    for start, stop in pairwise((0, *joins, len(elevation_m))):
        piece = slice(start, stop)
        found += mend_elevation(
            Profile(road.along_m[piece], road.east_m[piece], road.north_m[piece], elevation_m[piece]),
            is_timed,
        )
        if not np.isnan(elevation_m[start]):
            elevation_m[piece] += np.nan_to_num(last_m - elevation_m[start])
            last_m = elevation_m[stop - 1]
    for flaw in Flaw:
        if places_m := [at_m for kind, at_m in found if kind is flaw]:
            remarks.append(notes.elevation(flaw, places_m))
    known = ~np.isnan(elevation_m)
    elevation_m = np.interp(road.along_m, road.along_m[known], elevation_m[known])
    # Joined climbs can pass the highest road allowed. Moving the whole trail keeps their shape.
    elevation_m += max(LOWEST_M - elevation_m.min(), 0.0) - max(elevation_m.max() - HIGHEST_M, 0.0)
    return np.clip(elevation_m, LOWEST_M, HIGHEST_M)


def _times_s(steps: Steps, along_m: Floats) -> Floats | None:
    time_s: Floats = steps.fixes["time_s"]
    timed = steps.longest_s > 0
    if not timed.any() or np.median(np.diff(along_m)[timed] / steps.longest_s[timed]) > FASTEST_PACE_MPS:
        return None
    return np.asarray(time_s - time_s[~np.isnan(time_s)][0], np.float64)
