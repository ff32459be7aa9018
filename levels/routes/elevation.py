"""Mending elevations that no road has: an altimeter's dropouts and resets, and the ground over a tunnel."""

from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, auto
from math import hypot, inf
from typing import NamedTuple

import numpy as np

from levels.routes.fixes import Floats, running_total, true_runs

STEEPEST_GRADE = 0.25  # a course is held to it
IMPOSSIBLE_GRADE = 0.45  # the steepest streets reach 0.37
ROAD_GRADE = 0.08  # a tunnel or a bridge is no steeper
STEEPEST_STAIRS, STEEPEST_TREND = 0.33, 0.12  # on average; and for a slope to carry on through a hump
HIGHEST_WALL_M = 150.0  # of road that is steeper than a course may be, from foot to top
LEAST_CLIFF_M = 10.0  # of height beyond the steepest grade; more in a noisy file
NOISE_MARGIN = 4.0
LEAST_DROPOUT_M = 8.0  # of height, next to a zero
FEW_ZEROS = 3  # so many points in a row are more often a waking altimeter than a coast
LEAST_MISSING_M = 200.0  # of road without elevation, to be worth a note
TREND_M = 200.0  # of road, to measure its slope over
LONGEST_SPIKE_M, LONGEST_STAIR_M, LONGEST_TUNNEL_M = 500.0, 1000.0, 12_000.0
MOST_CLIFFS = 50  # in the ground over one tunnel
SUDDEN_M = 100.0  # a cliff within one step of up to this length is the altimeter's, not the ground's
LONGEST_RESET_M = 200.0  # an altimeter or a map may spread its jump over several points
CLIFF_SHARE = 0.5  # of a hump's height: with less in cliffs, it is a true hill with flaws on its sides
STRAIGHT_SHARE = 0.6  # a tunnel's ends are at least this much of its length apart
RETURN_SHARE = 0.25  # of a hump's height: how near to the road's level it must come back


class Flaw(Enum):
    DROPOUT = auto()
    HUMP = auto()
    RESET = auto()


class Cliff(NamedTuple):
    """A rise or a fall that is too steep for a road, from one point to another."""

    start: int
    end: int
    sign: int


class Profile:
    """An unbroken piece of road, whose elevations are mended in place."""

    def __init__(self, along_m: Floats, east_m: Floats, north_m: Floats, elevation_m: Floats) -> None:
        self.along_m, self.east_m, self.north_m, self.elevation_m = along_m, east_m, north_m, elevation_m

    def reversed(self) -> "Profile":
        """A view of the same road from its other end, which shares these elevations."""
        return Profile(-self.along_m[::-1], self.east_m[::-1], self.north_m[::-1], self.elevation_m[::-1])

    def length_m(self, start: int, end: int) -> float:
        return float(self.along_m[end] - self.along_m[start])

    def rise_m(self, start: int, end: int) -> float:
        return float(self.elevation_m[end] - self.elevation_m[start])

    def grade(self, start: int, end: int) -> float:
        return self.rise_m(start, end) / max(self.length_m(start, end), 1.0)

    def point_at(self, point: int, further_m: float) -> int:
        """The first point that is at least so far along from this one, or else the last."""
        return min(int(np.searchsorted(self.along_m, self.along_m[point] + further_m)), len(self.along_m) - 1)

    def trend(self, point: int, further_m: float) -> float:
        """The grade of the road after a point, or with a negative distance before it."""
        return self.grade(*sorted((point, self.point_at(point, further_m))))

    def straighten(self, start: int, end: int) -> None:
        ends, between = [start, end], slice(start, end)
        self.elevation_m[between] = np.interp(
            self.along_m[between], self.along_m[ends], self.elevation_m[ends]
        )


def mend_elevation(road: Profile, is_timed: bool) -> list[tuple[Flaw, float]]:
    """Gives every point an elevation, unless none has one. Returns each flaw and how far along it was."""
    is_known = ~np.isnan(road.elevation_m)
    if not is_known.any():
        return []
    # Where most points have none, as between a planner's waypoints, nothing is amiss.
    missing = true_runs(~is_known) if is_known.mean() > 0.5 else []
    dropouts_m = [road.along_m[a] for a, b in missing if road.length_m(a, b - 1) > LEAST_MISSING_M]
    known = Profile(*(each[is_known] for each in (road.along_m, road.east_m, road.north_m, road.elevation_m)))
    dropouts_m += _fill_false_zeros(known)
    least_m = _least_cliff_m(known)
    wall_m = inf if is_timed else HIGHEST_WALL_M  # what a rider has been up is a road, however high
    humps_m = _level_humps(known, least_m, wall_m)
    humps_m += [-at_m for at_m in _level_humps(known.reversed(), least_m, wall_m)]
    resets_m = _undo_resets(known, least_m)
    road.elevation_m[:] = np.interp(road.along_m, known.along_m, known.elevation_m)
    found = ((Flaw.DROPOUT, dropouts_m), (Flaw.HUMP, humps_m), (Flaw.RESET, resets_m))
    return [(flaw, float(at_m)) for flaw, places_m in found for at_m in places_m]


def _fill_false_zeros(road: Profile) -> list[float]:
    """Fills in the zeros that mean "no reading", and returns how far along each run of them was.

    A road that is truly at sea level gets there gradually.
    """
    last = len(road.along_m) - 1
    is_false, places_m = np.zeros(last + 1, np.bool_), []

    def is_abrupt(zero: int, beside: int, are_few: bool) -> bool:
        beyond = min(max(2 * beside - zero, 0), last)
        grade = abs(road.grade(*sorted((beside, beyond)))) if road.elevation_m[beyond] else 0.0
        step_m = abs(road.length_m(zero, beside))
        steepest = min(max(2 * grade, ROAD_GRADE), STEEPEST_GRADE) if are_few else STEEPEST_GRADE
        most_m = max(steepest * step_m, LEAST_DROPOUT_M + min(grade, IMPOSSIBLE_GRADE) * step_m)
        return bool(abs(road.elevation_m[beside]) > most_m)

    for start, stop in true_runs(road.elevation_m == 0):
        edges = [
            (zero, beside) for zero, beside in ((start, start - 1), (stop - 1, stop)) if 0 <= beside <= last
        ]
        are_few = stop - start <= min(FEW_ZEROS, last / 4)
        if edges and all(is_abrupt(*edge, are_few) for edge in edges):
            is_false[start:stop] = True
            places_m.append(float(road.along_m[start]))
    road.elevation_m[:] = np.interp(road.along_m, road.along_m[~is_false], road.elevation_m[~is_false])
    return places_m


def _least_cliff_m(road: Profile) -> float:
    """How far a cliff must stand out from this file's noise."""
    jolts_m = np.abs(np.diff(road.elevation_m, 2)) - STEEPEST_GRADE * np.diff(road.along_m)[1:]
    return max(LEAST_CLIFF_M, NOISE_MARGIN * float(np.percentile(jolts_m, 75)) if len(jolts_m) > 20 else 0.0)


def _cliffs(road: Profile, least_m: float) -> list[Cliff]:
    """Every cliff that is not a stair, in order along the road."""
    found = [cliff for sign in (1, -1) for cliff in _cliffs_one_way(road, least_m, sign)]
    return sorted(cliff for cliff in found if not _is_stair(road, cliff))


def _cliffs_one_way(road: Profile, least_m: float, sign: int) -> Iterator[Cliff]:
    excess_m = sign * road.elevation_m - STEEPEST_GRADE * road.along_m  # grows only where it is too steep
    start = end = 0
    for step in np.flatnonzero(np.diff(excess_m) > 0).tolist():
        # A ledge does not end a cliff, since noise puts them in every one.
        if end == 0 or excess_m[step] <= max(excess_m[start], excess_m[end] - least_m / 2):
            if excess_m[end] - excess_m[start] >= least_m:
                yield Cliff(start, end, sign)
            start, end = step, step + 1
        elif excess_m[step + 1] > excess_m[end]:
            end = step + 1
    if excess_m[end] - excess_m[start] >= least_m:
        yield Cliff(start, end, sign)


def _is_stair(road: Profile, cliff: Cliff) -> bool:
    """Whether it is a true slope catching up: coarse maps and slow altimeters hold a height, then step."""
    start, end, sign = cliff
    earliest = road.point_at(start, -LONGEST_STAIR_M)
    changes = np.flatnonzero(road.elevation_m[earliest:start] != road.elevation_m[start])
    if not len(changes) and earliest > 0:
        return False
    held_from = earliest + int(changes[-1]) + 1 if len(changes) else 0
    tread_m, height_m = road.length_m(held_from, end), abs(road.rise_m(start, end))
    before_m = road.rise_m(road.point_at(start, -2 * tread_m), start)
    after_m = road.rise_m(end, road.point_at(end, 1.5 * tread_m))
    return height_m < STEEPEST_STAIRS * tread_m and max(sign * before_m, sign * after_m) > height_m / 3


def _level_humps(road: Profile, least_m: float, wall_m: float) -> list[float]:
    """Runs the road straight under a hill, over a valley, or through a spike, that begins with a cliff.

    A cliff that a road could climb, up to the height of `wall_m`, is a true wall and begins nothing.
    """
    cliffs, places_m, done = _cliffs(road, least_m), [], 0
    for cliff in cliffs:
        is_wall = not _is_impossible(road, cliff) and abs(road.rise_m(cliff.start, cliff.end)) <= wall_m
        if cliff.start >= done and not is_wall and (ends := _hump(road, cliff, cliffs, done)):
            road.straighten(*ends)
            places_m.append(float(road.along_m[list(ends)].mean()))
            done = ends[1]
    return places_m


def _hump(road: Profile, cliff: Cliff, cliffs: list[Cliff], earliest: int) -> tuple[int, int] | None:
    """The first and last points of the hump that this cliff begins, if the road comes back to its level."""
    start = max(_foot(road, cliff), earliest)
    is_impossible = _is_impossible(road, cliff)
    following = bisect_left(cliffs, (cliff.end,))
    cliffs_m = {cliff.sign: abs(road.rise_m(cliff.start, cliff.end)), -cliff.sign: 0.0}  # up, and down
    for other in cliffs[following : following + MOST_CLIFFS]:
        if road.length_m(start, other.end) > LONGEST_TUNNEL_M:
            break
        cliffs_m[other.sign] += abs(road.rise_m(other.start, other.end))
        if other.sign == cliff.sign or _is_road_between(road, cliff, other):
            continue
        end = _far_foot(road, other)
        if max(cliffs_m.values()) < CLIFF_SHARE * np.ptp(road.elevation_m[start : end + 1]):
            continue
        # Riding up a wall and down again makes a hump too, but not a straight one.
        if _comes_back(road, start, end, cliff.sign) and (is_impossible or _is_straight(road, start, end)):
            return start, end
    if is_impossible and not _is_sudden(road, cliff):  # a hill with one gentler side
        reach = road.point_at(cliff.end, 5 * road.length_m(cliff.start, cliff.end))
        end = _end_of_slope(road, slice(cliff.end, reach + 1), -cliff.sign)
        falls_back = road.rise_m(cliff.end, end) / road.rise_m(cliff.start, cliff.end) < -0.5
        if falls_back and _comes_back(road, start, end, cliff.sign):
            return start, end
    return None


def _is_impossible(road: Profile, cliff: Cliff) -> bool:
    return abs(road.grade(cliff.start, cliff.end)) > IMPOSSIBLE_GRADE


def _is_sudden(road: Profile, cliff: Cliff) -> bool:
    """Whether nearly all of its height is in one short step."""
    steps_m = cliff.sign * np.diff(road.elevation_m[cliff.start : cliff.end + 1])
    step = cliff.start + int(steps_m.argmax())
    return bool(steps_m.max() > 0.7 * steps_m.sum()) and road.length_m(step, step + 1) <= SUDDEN_M


def _is_road_between(road: Profile, first: Cliff, second: Cliff) -> bool:
    """Whether the altimeter still followed the road after a reset, as far as a wall or another reset."""

    def is_reset(cliff: Cliff) -> bool:
        return _is_sudden(road, cliff) or road.length_m(cliff.start, cliff.end) <= LONGEST_RESET_M

    if not is_reset(first) or road.length_m(first.end, second.start) <= LONGEST_SPIKE_M:
        return False
    is_stuck = np.ptp(road.elevation_m[first.end : second.start + 1]) == 0
    return not _is_impossible(road, second) or (is_reset(second) and not is_stuck)


def _foot(road: Profile, cliff: Cliff) -> int:
    """Where the ground leaves the road: a hill starts more gently than its steepest part."""
    if _is_sudden(road, cliff):
        return cliff.start
    near = slice(road.point_at(cliff.start, -road.length_m(cliff.start, cliff.end)), cliff.start + 1)
    return int(near.start + np.argmin(cliff.sign * road.elevation_m[near] - ROAD_GRADE * road.along_m[near]))


def _far_foot(road: Profile, cliff: Cliff) -> int:
    """Where the ground meets the road again, after the cliff that ends a hump."""
    if _is_sudden(road, cliff):
        return cliff.end
    reach = road.point_at(cliff.end, road.length_m(cliff.start, cliff.end))
    return _end_of_slope(road, slice(cliff.end, reach + 1), cliff.sign)


def _end_of_slope(road: Profile, near: slice, sign: int) -> int:
    """Where the ground stops rising, or falling, more steeply than a road does."""
    return int(near.start + np.argmax(sign * road.elevation_m[near] - ROAD_GRADE * road.along_m[near]))


def _comes_back(road: Profile, start: int, end: int, sign: int) -> bool:
    """Whether the end is about level with the start, or where the road's own slope would put it."""
    height_m = float((sign * (road.elevation_m[start:end] - road.elevation_m[start])).max())
    grades = np.array([0.0, road.trend(start, -TREND_M), road.trend(end, TREND_M)])
    grades = grades[np.abs(grades) <= STEEPEST_TREND]
    misses_m = np.abs(road.rise_m(start, end) - grades * road.length_m(start, end))
    return bool(misses_m.min() < RETURN_SHARE * height_m) and abs(road.grade(start, end)) < IMPOSSIBLE_GRADE


def _is_straight(road: Profile, start: int, end: int) -> bool:
    apart_m = hypot(road.east_m[end] - road.east_m[start], road.north_m[end] - road.north_m[start])
    return apart_m > STRAIGHT_SHARE * road.length_m(start, end)


def _undo_resets(road: Profile, least_m: float) -> list[float]:
    """Takes out each impossible cliff that is left. Most of the road keeps the heights that it had."""
    steps_m, places_m = np.zeros(len(road.along_m) - 1), []
    for cliff in _cliffs(road, least_m):
        start, end, _ = cliff
        if _is_impossible(road, cliff):
            # The gentler side gives the true grade, since the other may hold another cliff.
            sides = [road.trend(start, -TREND_M)] if start > 0 else []
            if end < len(steps_m):
                sides.append(road.trend(end, TREND_M))
            grade = np.clip(min(sides, key=abs, default=0.0), -STEEPEST_GRADE, STEEPEST_GRADE)
            span = slice(start, end + 1)
            steps_m[start:end] = np.diff(road.elevation_m[span]) - grade * np.diff(road.along_m[span])
            places_m.append(float(road.along_m[start]))
    errors_m = running_total(steps_m)
    road.elevation_m[:] -= errors_m - np.sort(errors_m)[len(errors_m) // 2]
    return places_m
