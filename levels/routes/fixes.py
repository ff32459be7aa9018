"""A route's points as its file gives them, before anything is mended."""

from enum import IntEnum
from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]
Fixes = NDArray[np.void]  # a table with the columns of `Fix`

METRES_PER_DEGREE = 111_195.0  # on a sphere of the Earth's mean radius


class RouteError(Exception):
    """Why a file holds no route that can be raced."""


class EndsEarlyError(RouteError):
    """The file was never closed, or was cut short. The fixes that it has given are sound."""


class Break(IntEnum):
    """What a file marks between two fixes, from the weakest sign of a gap in the ride to the strongest."""

    NONE = 0
    LAP = 1  # a TCX track, which starts anew with every lap or pause, or a device pausing by itself
    SEGMENT = 2  # a new segment, route or activity
    STOP = 3  # the rider stopped the timer


class Fix(NamedTuple):
    """One GPS point of a file. Whatever the file does not say is NaN."""

    latitude_deg: float
    longitude_deg: float
    elevation_m: float = nan
    time_s: float = nan
    odometer_m: float = nan  # the file's own count of the distance so far
    break_before: int = Break.NONE
    is_planned: bool = False  # the file says so: it is a GPX route point
    points: int = 1  # how many of the file's points it stands for, once those at one place are merged


COLUMNS = np.dtype([(name, np.float64) for name in Fix._fields])


def without_unused_space(content: bytes) -> bytes:
    """Strips the zeros that a device that loses power can leave where it had yet to write."""
    return content.rstrip(b"\0") if content.endswith(bytes(16)) else content


def select(fixes: Fixes, wanted: Mask) -> Fixes:
    """The wanted fixes. A break before a dropped fix passes to the next one that is kept."""
    rows = np.flatnonzero(wanted)
    kept = fixes[rows]
    if len(rows):
        breaks = fixes["break_before"][: rows[-1] + 1]
        kept["break_before"] = np.maximum.reduceat(breaks, np.append(0, rows[:-1] + 1))
    return kept


def offsets_m(start: Fixes, end: Fixes) -> tuple[Floats, Floats]:
    """How far east and north of each start its end is."""
    east_deg = (end["longitude_deg"] - start["longitude_deg"] + 180.0) % 360.0 - 180.0
    north_deg = end["latitude_deg"] - start["latitude_deg"]
    narrowing = np.cos(np.radians(start["latitude_deg"] + north_deg / 2))
    return east_deg * narrowing * METRES_PER_DEGREE, north_deg * METRES_PER_DEGREE


def distances_m(start: Fixes, end: Fixes) -> Floats:
    return np.hypot(*offsets_m(start, end))


def running_total(steps: Floats) -> Floats:
    """The cumulative sum of the steps, starting from 0, so that it has one value for each point."""
    return np.append(0.0, np.cumsum(steps))


def true_runs(mask: Mask) -> list[tuple[int, int]]:
    """Each run of true values, as its first index and the one after its last."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
