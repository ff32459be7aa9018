"""A recorded ride as a segment's ghost.

A road holds no latitude or longitude, so it is found in the ride by its shape and its heights.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from levels.courses import NONE_KEPT, MappedCourse, map_course
from levels.files import BadInputError
from levels.segments import Segment
from sim.bunch.road import Floats, Road, centre_line

_OPENING_M, _OPENING_PLACES = 1500.0, 30  # the start of the segment, which is looked for all along the ride
_MOST_TRIES = 12
_STEP_M, _AHEAD_M = 20.0, 70.0  # each step along the segment is looked for within so much of the ride
_SAME_ROAD_M, _LOST_M = 12.0, 45.0  # the usual distance between the two, and the greatest
_SHORT_ROAD_M, _SHORT_ROAD_SHARE = 3.0, 0.005  # a short stretch must fit within this, plus this of its length
_ALTIMETER_M = 120.0  # two recordings of one place may differ in height by this much...
_PROFILE_M, _PROFILE_SHARE = 4.0, 0.1  # ...and their profiles by this, plus this of the stretch's rise

Places = NDArray[np.complex128]


def find_ride_s(segment: Segment, name_or_file: str, kept: Mapping[str, MappedCourse] = NONE_KEPT) -> Floats:
    """When a route's rider reached each point of the segment's road, from 0, with his stops taken out.

    The route may be the segment's own, or another ride that took the same road in the same direction.
    """
    route = map_course(name_or_file, kept)
    if route.ride_s is None:
        raise BadInputError(name_or_file, "is declined as a ghost: it has no rider's times in it")
    rows = _own_rows(segment, route.road)
    if rows is None and (rows := _matched_rows(segment.road, route.road)) is None:
        cause = f"it does not ride all of {segment.road.name} in that direction"
        raise BadInputError(name_or_file, f"is declined as a ghost: {cause}")
    ride_s = np.interp(rows, np.arange(len(route.ride_s)), route.ride_s)
    return np.asarray(np.round(ride_s - ride_s[0], 3), np.float64)


def _own_rows(segment: Segment, ridden: Road) -> Floats | None:
    """The rows of the ride's road that the segment was cut from, if it was."""
    places, whole = _places(segment.road), _places(ridden)
    first = round((segment.span_m or (0.0,))[0] / ridden.spacing_m)
    part = whole[first : first + len(places)]
    is_own = len(part) == len(places) and np.abs(part - part[0] - places).max() < 0.01
    return first + np.arange(len(places), dtype=np.float64) if is_own else None


def _matched_rows(road: Road, ridden: Road) -> Floats | None:
    """For each of the road's points, the row of the ride's road that is at the same place."""
    places, whole = _places(road), _places(ridden)
    opening_m = np.linspace(0.0, min(_OPENING_M, 0.9 * road.length_m), _OPENING_PLACES)
    own, theirs = (np.rint(opening_m / each.spacing_m).astype(int) for each in (road, ridden))
    starts = np.arange(0, len(whole) - theirs[-1], 2)
    shifts = whole[starts[:, None] + theirs] - places[own]
    misfit_m = shifts.std(axis=1)
    heights_m, ridden_m = (centre_line(each).elevation_m for each in (road, ridden))
    if np.ptp(heights_m) and np.ptp(ridden_m):  # a file with no heights is read as level
        misfit_m[~_heights_agree(heights_m[own], ridden_m[starts[:, None] + theirs])] = np.inf
    same_road_m = min(_SAME_ROAD_M, _SHORT_ROAD_M + _SHORT_ROAD_SHARE * road.length_m)
    marks = np.linspace(0, len(places) - 1, int(road.length_m / _STEP_M) + 1).astype(int)
    for _ in range(_MOST_TRIES):
        if not (misfit_m < _LOST_M).any():
            break
        best = int(misfit_m.argmin())
        shift, found = shifts[best].mean(), np.array([starts[best]])
        for _ in range(3):  # each pass lines the two up better
            found = _followed(places[marks] + shift, whole, int(found[0]), round(_AHEAD_M / ridden.spacing_m))
            misses = whole[found] - places[marks[: len(found)]] - shift
            shift += misses.mean()
        if len(found) == len(marks) and np.abs(misses).mean() < same_road_m:
            pace = np.gradient(found.astype(np.float64))  # evened out, so that the ghost does not jerk
            even = np.convolve(np.pad(pace, 2, "edge"), np.ones(5) / 5, "valid")
            rows = np.append(0.0, np.cumsum((even[1:] + even[:-1]) / 2))
            rows = found[0] + rows * np.ptp(found) / rows[-1]
            return np.asarray(np.interp(np.arange(len(places)), marks, rows), np.float64)
        misfit_m[np.abs(starts - starts[best]) * ridden.spacing_m < 4 * _LOST_M] = np.inf
    return None


def _heights_agree(heights_m: Floats, candidates_m: Floats) -> NDArray[np.bool_]:
    """For each row of candidates. A short stretch has the shape of many roads, so this tells them apart."""
    apart_m = candidates_m - heights_m
    same_profile = apart_m.std(axis=1) < _PROFILE_M + _PROFILE_SHARE * np.ptp(heights_m)
    return np.asarray(same_profile & (np.abs(apart_m.mean(axis=1)) < _ALTIMETER_M))


def _followed(marks: Places, whole: Places, start: int, ahead: int) -> NDArray[np.intp]:
    """The ride's row that is nearest to each mark in turn, for as long as one is near."""
    found = [max(start - ahead // 2, 0)]
    for mark in marks.tolist():
        apart_m = np.abs(whole[found[-1] : found[-1] + ahead] - mark)
        found.append(found[-1] + int(apart_m.argmin()))
        if apart_m.min() > _LOST_M:
            return np.array(found[1:-1] or found[:1])
    return np.array(found[1:])


def _places(road: Road) -> Places:
    line = centre_line(road)
    return line.x_m + 1j * line.y_m
