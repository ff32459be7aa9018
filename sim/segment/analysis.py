"""Where a ride's time went against the computer's: corner by corner, and on the stretches between."""

from bisect import bisect_right
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from sim.bunch import road_tuning
from sim.bunch.corners import Corner, corners_of
from sim.bunch.road import Floats
from sim.core.trace import Trace
from sim.segment import tuning
from sim.segment.computer import ComputerRide, computer_ride
from sim.segment.setup import SegmentSetup

# fall         he fell, or was getting back up to speed
# verge        he ran off the edge
# early-brake  he began to brake well before the computer
# line         he was far from the computer's line
# slow-corner  he was on the line, but slower than it allows
# braking      he braked where the computer had no need to
# empty        he had emptied his reserve, or had too little left to give what he asked for
# effort       he chose less power than the computer gave
# slow-exit    he carried too little speed from the part before
Cause = Literal[
    "fall", "verge", "early-brake", "line", "slow-corner", "braking", "empty", "effort", "slow-exit"
]


class Figures(NamedTuple):
    """How one rider rode one part."""

    time_s: float
    least_mps: float
    power_w: float  # on average
    reserve_j: float  # at its end
    brake_from_m: float | None  # where he first braked


class Part(NamedTuple):
    """A corner with its braking zone and its exit, or a stretch with no corner. A fall is all in one."""

    from_m: float
    to_m: float
    corner: Corner | None
    lost_s: float  # negative for a gain. The parts add up to the whole gap
    cause: Cause | None  # the chief one, or None if next to nothing was lost
    yours: Figures
    computers: Figures
    off_line_m: float  # on average, from the computer's line


class _Ride(NamedTuple):
    """A ride at each point of the road. The names are `ComputerRide`'s."""

    times_s: Floats
    offsets_m: Floats
    speeds_mps: Floats
    powers_w: Floats
    reserves_j: Floats
    braking: Floats
    off_road_m: Floats


class _Place(NamedTuple):
    """What a part is built round: a corner, or a fall away from any. Each figure is a point of the road."""

    start: int
    end: int
    corner: Corner | None
    remount: int = 0  # where he rode on after falling here


def where_time_went(setup: SegmentSetup, trace: Trace) -> list[Part]:
    """The parts in road order. They cover what was ridden, which in practice or an abandon is not all."""
    best, spacing_m = computer_ride(setup), setup.road.spacing_m
    distances_m = trace.column("distance_m")
    first = int(np.ceil(distances_m[0] / spacing_m))
    last = min(len(best.times_s) - 1, int(distances_m[-1] / spacing_m))
    points_m = np.arange(len(best.times_s)) * spacing_m

    def by_point(values: Floats) -> Floats:
        return np.asarray(np.interp(points_m, distances_m, values))

    names = ("offset_m", "speed_mps", "power_w", "reserve_j", "brake_mps2", "off_road_m")
    yours = _Ride(by_point(trace.times_s), *(by_point(trace.column(name)) for name in names))
    yours = yours._replace(braking=yours.braking / road_tuning.BRAKE_MPS2)
    falls = _falls(trace, spacing_m)
    efforts = np.take(road_tuning.EFFORTS, trace.column("rung").astype(int))
    asked_w = by_point(efforts * trace.column("cp_w"))
    empty = (by_point(trace.column("dropped")) > 0) | (
        yours.reserves_j < tuning.NEARLY_EMPTY * best.reserves_j
    )
    parts = []
    for start, end, corner in _divide(setup, _places(setup, falls), len(best.times_s) - 1):
        start, end = max(start, first), min(end, last)
        if start < end:
            span, from_m, to_m = slice(start, end + 1), start * spacing_m, end * spacing_m
            you, it = _figures(yours, span, spacing_m), _figures(best, span, spacing_m)
            off_line_m = float(np.abs(yours.offsets_m[span] - best.offsets_m[span]).mean())
            part = Part(from_m, to_m, corner, you.time_s - it.time_s, None, you, it, off_line_m)
            fell = any(start <= max(first, left) < end for left, _ in falls)
            eased = asked_w[span].mean() < it.power_w
            cause = _cause(part, fell, yours.off_road_m[span].max() > 0, empty[span].mean() > 0.25, eased)
            parts.append(part._replace(cause=cause))
    return parts


def _falls(trace: Trace, spacing_m: float) -> list[tuple[int, int]]:
    """For each fall, the last point before it and the first after he rode on."""
    changes = np.flatnonzero(np.diff(np.pad(trace.column("fallen") > 0, 1))).reshape(-1, 2)
    points = (trace.column("distance_m") / spacing_m).astype(int).tolist()
    return [(points[down], points[up - 1] + 1) for down, up in changes.tolist()]


def _places(setup: SegmentSetup, falls: list[tuple[int, int]]) -> list[_Place]:
    """Every corner, with the falls that it caused, and the falls that none did."""
    spacing_m = setup.road.spacing_m
    places = [
        _Place(round(corner.start_m / spacing_m), round(corner.end_m / spacing_m), corner)
        for corner in corners_of(setup.road, setup.conditions.rain)
    ]
    for left, remount in falls:
        after = bisect_right(places, left, key=lambda place: place.start)
        if after and left <= places[after - 1].end + tuning.BLAMED_M / spacing_m:
            places[after - 1] = places[after - 1]._replace(remount=remount)
        else:
            places.insert(after, _Place(left, remount, None, remount))
    return places


def _divide(setup: SegmentSetup, places: list[_Place], last: int) -> list[tuple[int, int, Corner | None]]:
    """The road's parts, as their first and last points."""
    reaches_m = *tuning.CORNER_REACH_M, *tuning.STRETCH_M, tuning.AFTER_A_FALL_M
    run_in, run_out, least, most, after_a_fall = (round(m / setup.road.spacing_m) for m in reaches_m)
    most = max(most, round(tuning.STRETCH_SHARE * last))
    parts: list[tuple[int, int, Corner | None]] = []
    reached = 0

    def stretch_to(end: int) -> None:
        edges = np.linspace(reached, end, 1 + -(-(end - reached) // most)).round().astype(int).tolist()
        parts.extend((start, stop, None) for start, stop in pairwise(edges))

    for number, (start, end, corner, remount) in enumerate(places):
        if start - run_in - reached >= least:
            stretch_to(start - run_in)
            reached = start - run_in
        following = places[number + 1].start if number + 1 < len(places) else last + 2 * run_in
        exit_end = min(end + run_out, end + (following - end) // 3)
        if remount:
            exit_end = max(exit_end, remount + 1, min(remount + after_a_fall, following))
        exit_end = min(last, max(exit_end, reached + 1))
        parts.append((reached, exit_end, corner))
        reached = exit_end
    stretch_to(last)
    return parts


def _figures(ride: _Ride | ComputerRide, span: slice, spacing_m: float) -> Figures:
    times_s = ride.times_s[span]
    time_s = float(times_s[-1] - times_s[0])
    braked = np.flatnonzero(ride.braking[span] > tuning.REAL_BRAKING)
    return Figures(
        time_s=time_s,
        least_mps=float(ride.speeds_mps[span].min()),
        power_w=float((ride.powers_w[span][1:] * np.diff(times_s)).sum()) / max(time_s, 1e-9),
        reserve_j=float(ride.reserves_j[span][-1]),
        brake_from_m=float(span.start + braked[0]) * spacing_m if len(braked) else None,
    )


def _cause(part: Part, fell: bool, left_the_road: bool, empty: bool, eased: bool) -> Cause | None:
    you, it = part.yours, part.computers
    if part.lost_s < tuning.WORTH_A_CAUSE_S:
        return None
    if fell or left_the_road:
        return "fall" if fell else "verge"
    if you.brake_from_m is not None and it.brake_from_m is None:
        return "line" if part.corner and part.off_line_m > tuning.OFF_LINE_M else "braking"
    if part.corner and you.brake_from_m is not None and it.brake_from_m is not None:
        if it.brake_from_m - you.brake_from_m > tuning.EARLY_M:
            return "early-brake"
        if you.least_mps < tuning.SLOWER * it.least_mps:
            return "line" if part.off_line_m > tuning.OFF_LINE_M else "slow-corner"
    if empty:
        return "empty"
    if you.power_w < tuning.SLOWER * it.power_w and (eased or you.reserve_j < it.reserve_j):
        return "effort" if eased else "empty"
    return "line" if part.corner and part.off_line_m > tuning.OFF_LINE_M else "slow-exit"
