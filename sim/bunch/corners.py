"""A road's corners, the speed that each allows, and which one a rider must think of next."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from math import pi, sqrt
from typing import NamedTuple

import numpy as np

from sim.bunch import road_tuning as tuning
from sim.bunch.conditions import friction_of, hardest_braking_mps2
from sim.bunch.road import CentreLine, Floats, Road, centre_line
from sim.core.maths import cos
from sim.core.resistance import GRAVITY_MPS2
from sim.memory import remembered

_FASTEST_MPS = 40.0


class Corner(NamedTuple):
    number: int  # from 1
    start_m: float
    tight_m: float  # where it tightens: be down to speed by here
    apex_m: float
    open_m: float  # where it opens: hold the speed down until here
    end_m: float
    turn_deg: float  # positive to the right
    radius_m: float  # of the centre line, at its tightest
    safe_mps: float  # with grip to spare and no steering
    limit_mps: float  # with all the grip and all the road
    slowing_mps2: float  # what full brakes give on the way in, allowing for the slope

    def braking_needed(self, distance_m: float, speed_mps: float, to_mps: float | None = None) -> float:
        """The share of full braking that gets a rider down to its safe speed, or to `to_mps`, in time.

        It allows for the time that the brakes take to come on. Past 1 it is too late.
        """
        to_mps = self.safe_mps if to_mps is None else to_mps
        coming_on_s = tuning.TAP_S + tuning.BRAKE_MPS2 / tuning.BRAKE_ON_MPS3 / 2
        room_m = max(1.0, self.tight_m - distance_m - speed_mps * coming_on_s)
        return max(0.0, speed_mps * speed_mps - to_mps * to_mps) / (2 * room_m * self.slowing_mps2)


@remembered(4)
def corners_of(road: Road, rain: bool) -> tuple[Corner, ...]:
    line = centre_line(road)
    turned_rad = np.cumsum(line.curvature_per_m) * line.spacing_m
    bends_per_m = mean_curvature(turned_rad, line.spacing_m, tuning.CORNER_SMOOTHING_M)
    asks = tuning.CORNER_MPS * tuning.CORNER_MPS * np.abs(bends_per_m) / GRAVITY_MPS2
    side = np.sign(bends_per_m) * (asks > friction_of(line.surface, rain))
    edges = [0, *(np.flatnonzero(np.diff(side)) + 1).tolist(), len(side)]
    spans = [
        (first, end)
        for first, end in pairwise(edges)
        if side[first] * (turned_rad[end - 1] - turned_rad[first]) > tuning.CORNER_TURN_RAD
    ]
    return tuple(
        _corner(number, line, first, bends_per_m[first:end], rain)
        for number, (first, end) in enumerate(spans, 1)
    )


def corners_in_sight(corners: Sequence[Corner], distance_m: float) -> Sequence[Corner]:
    """The corner that he is in, if any, and those that begin within sight."""
    first = bisect_right(corners, distance_m, key=lambda corner: corner.end_m)
    return corners[
        first : bisect_right(corners, distance_m + tuning.SIGHT_M, key=lambda corner: corner.start_m)
    ]


def next_corner(corners: Sequence[Corner], distance_m: float, speed_mps: float) -> Corner | None:
    """The corner to show: the nearest that has yet to open, unless another in sight needs more braking."""
    ahead = [corner for corner in corners_in_sight(corners, distance_m) if corner.open_m > distance_m]
    return max(ahead, key=lambda corner: corner.braking_needed(distance_m, speed_mps), default=None)


def mean_curvature(turned_rad: Floats, spacing_m: float, over_m: float) -> Floats:
    reach = max(1, round(over_m / spacing_m / 2))
    padded = np.pad(turned_rad, reach, "edge")
    return (padded[2 * reach :] - padded[: -2 * reach]) / (2 * reach * spacing_m)


def squared_limits(step_m: float, turn_per_m: Floats, grip_mps2: Floats, slowing_mps2: Floats) -> Floats:
    """The square of the most speed at each point: its own limit, or less to brake from for a later one."""
    own = np.minimum(_FASTEST_MPS * _FASTEST_MPS, grip_mps2 / np.maximum(1e-6, np.abs(turn_per_m)))
    shed = 2 * step_m * np.cumsum(np.maximum(0.4, slowing_mps2))  # by braking all the way from the start
    return np.asarray(np.minimum.accumulate((own + shed)[::-1])[::-1] - shed)


def _corner(number: int, line: CentreLine, first: int, bends_per_m: Floats, rain: bool) -> Corner:
    spacing_m, end = line.spacing_m, first + len(bends_per_m)
    sharpness = np.abs(bends_per_m)
    turned_rad = np.cumsum(sharpness) * spacing_m
    turn_rad, radius_m = float(turned_rad[-1]), 1 / float(sharpness.max())
    tight = np.flatnonzero(sharpness * radius_m > 0.6)
    apex = first + int(tight[0] + tight[-1]) // 2
    grip_mps2 = GRAVITY_MPS2 * float(friction_of(line.surface[first:end], rain).min())
    # The widest arc that starts and ends so far outside its apex. Even unsteered, he cuts a corner a little.
    widening = 1 / (1 - cos(min(turn_rad, pi) / 2))
    room_m = float(line.width_m[apex]) - 2 * tuning.AIM_MARGIN_M
    unsteered_m = radius_m + min(radius_m / 2, 0.1 * room_m * widening)
    widest_m = radius_m + min(2 * radius_m, room_m * (widening - 0.5))
    before = max(0, apex - round(tuning.SIGHT_M / 2 / spacing_m))
    grade = float(line.elevation_m[apex] - line.elevation_m[before]) / (max(1, apex - before) * spacing_m)
    # Downhill, part of the grip goes on holding the speed.
    holding_mps2 = GRAVITY_MPS2 * max(0.0, -float(np.diff(line.elevation_m[first:end]).min())) / spacing_m
    turning_mps2 = sqrt(max(1.0, grip_mps2 * grip_mps2 - holding_mps2 * holding_mps2))
    return Corner(
        number=number,
        start_m=first * spacing_m,
        tight_m=(first + int(tight[0])) * spacing_m,
        apex_m=apex * spacing_m,
        open_m=(first + int(tight[-1])) * spacing_m,
        end_m=(end - 1) * spacing_m,
        turn_deg=float(np.sign(bends_per_m[0])) * turn_rad * 180 / pi,
        radius_m=radius_m,
        safe_mps=sqrt(tuning.SAFE_GRIP * turning_mps2 * unsteered_m),
        limit_mps=sqrt(turning_mps2 * widest_m),
        slowing_mps2=max(0.5, hardest_braking_mps2(grip_mps2) + GRAVITY_MPS2 * min(0.0, grade)),
    )
