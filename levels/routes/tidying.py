"""The first pass over a file's fixes: one row for each place, and each stretch of the ride once."""

from itertools import pairwise
from math import cos, hypot, radians

import numpy as np

from levels.routes.fixes import METRES_PER_DEGREE, Break, Fixes, Floats, Mask, distances_m, select
from levels.routes.steps import GAP_M
from sim.road.course import HIGHEST_M, LOWEST_M

STANDING_M = 5.0  # a receiver wanders this far while its rider waits at the lights
SAME_RIDE_M = 50.0  # two recordings of one ride agree within this at any moment
SAME_RIDE_SHARE = 0.8  # of their points


def positioned(fixes: Fixes) -> Fixes:
    """The fixes that have a position. Some devices put elevation and distance in records of their own."""
    fixes = fixes.copy()
    latitude_deg, longitude_deg = fixes["latitude_deg"], fixes["longitude_deg"]
    has_position = (np.abs(latitude_deg) <= 90) & (np.abs(longitude_deg) <= 180)
    # A value out of range is a device's way to say "unknown".
    for column, low, high in (("elevation_m", LOWEST_M, HIGHEST_M), ("odometer_m", 0, 1e9)):
        values = fixes[column]
        values[~((values >= low) & (values <= high))] = np.nan
        spare = np.where(has_position, np.nan, values)
        fixes[column] = np.where(np.isnan(values), _nearer_neighbour(spare, fixes["time_s"]), values)
    return select(fixes, has_position & ~at_zero(fixes))


def at_zero(fixes: Fixes) -> Mask:
    """The fixes at 0°, 0°, which some receivers write while they have no position."""
    return np.asarray((fixes["latitude_deg"] == 0) & (fixes["longitude_deg"] == 0), np.bool_)


def _nearer_neighbour(values: Floats, time_s: Floats) -> Floats:
    """For each row, the value in the row before or after it: whichever has one, and is nearer in time."""
    before, after = np.append(np.nan, values)[:-1], np.append(values, np.nan)[1:]
    before_is_nearer = np.diff(time_s, prepend=np.nan) < np.diff(time_s, append=np.nan)
    return np.where(np.isnan(after) | (before_is_nearer & ~np.isnan(before)), before, after)


def repeated(fixes: Fixes) -> Mask:
    """The fixes that duplicate earlier ones. Laps do not count, since their times go on."""
    return _repeated_in_time(fixes) | _copied_segments(fixes)


def _repeated_in_time(fixes: Fixes) -> Mask:
    """Where the clock goes back, and the rider is again where he was at those times."""
    repeats = np.zeros(len(fixes), np.bool_)
    timed = np.flatnonzero(~np.isnan(fixes["time_s"]))
    fixes = fixes[timed]
    time_s = fixes["time_s"]
    rewinds = np.cumsum(np.diff(time_s, prepend=-np.inf) < 0)
    if not rewinds.any():
        return repeats
    is_new = time_s > np.maximum.accumulate(np.append(-np.inf, time_s[:-1]))
    new, then = fixes[is_new], fixes.copy()
    for column in ("latitude_deg", "longitude_deg"):
        then[column] = np.interp(time_s, new["time_s"], np.unwrap(new[column], period=360))
    overlaps = ~is_new & (rewinds > 0) & (time_s >= time_s[0])
    agrees = overlaps & (distances_m(then, fixes) < SAME_RIDE_M)
    is_copy = np.bincount(rewinds, agrees) >= SAME_RIDE_SHARE * np.bincount(rewinds, overlaps)
    repeats[timed] = overlaps & is_copy[rewinds]
    return repeats


def _copied_segments(fixes: Fixes) -> Mask:
    """Segments that match an earlier one in every value, unless they carry on from the last, as laps do."""
    repeats = np.zeros(len(fixes), np.bool_)
    starts = (np.flatnonzero(fixes["break_before"][1:] != Break.NONE) + 1).tolist()
    is_apart = np.append(False, distances_m(fixes[:-1], fixes[1:]) > GAP_M)
    points = np.column_stack([fixes[column] for column in ("latitude_deg", "longitude_deg", "time_s")])
    seen: set[bytes] = set()
    for start, end in pairwise([0, *starts, len(fixes)]):
        segment = points[start:end].tobytes()
        repeats[start:end] = is_apart[start] and segment in seen
        seen.add(segment)
    return repeats


def without_standing(fixes: Fixes) -> tuple[Fixes, Floats]:
    """The first fix at each place, and how long the rider stayed there."""
    moved = np.zeros(len(fixes), np.bool_)
    least_deg = STANDING_M / METRES_PER_DEGREE
    last_north = last_east = 1000.0  # off the map, so that the first fix is kept
    places = zip(fixes["latitude_deg"].tolist(), fixes["longitude_deg"].tolist(), strict=True)
    for row, (north, east) in enumerate(places):
        if hypot(north - last_north, (east - last_east) * cos(radians(north))) >= least_deg:
            moved[row], last_north, last_east = True, north, east
    leaving = np.append(moved[1:], True)
    waited_s = np.nan_to_num(fixes["time_s"][leaving] - fixes["time_s"][moved])
    kept = select(fixes, moved)
    kept["points"] = np.diff(np.flatnonzero(moved), append=len(fixes))
    return kept, np.maximum(waited_s, 0.0)
