"""Reading a run against the fastest one: why it crashed, where its time went, and where to brake."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sim.core.table import as_array
from sim.core.trace import Trace
from sim.descent.fastest import plan
from sim.descent.road import bends_of, curvature_at, curves_of, downhill_mps2, grip_mps2
from sim.descent.setup import Challenge
from sim.descent.step import brake_left
from sim.descent.tuning import HUMAN_GRIP
from sim.descent.view import DescentView, rider_in

_ROUNDING_MPS = 1e-3
_STEADY_EXTRA = 0.25  # of the lever, over what holds the slope
_STEADY_GRIP = 0.95
_STEADY_REACH_M = 300.0


class Crash(NamedTuple):
    distance_m: float
    bend: int  # counted from 1
    speed_mps: float
    too_fast_mps: float  # 0 if the speed could still have been saved, and the brake was to blame
    brake_from_m: float | None  # the last place from which the hardest braking would have saved it
    steady: tuple[float, float] | None  # a place and a lever that, held from there, would have done
    lever: float
    brake_left: float


def explain_crash(challenge: Challenge, trace: Trace) -> Crash:
    last = rider_in(trace.views[-1])
    grid_m, _, _, limits_mps = plan(challenge).profile()
    distances_m = trace.column("distance_m")
    excess_mps = trace.column("speed_mps") - np.interp(distances_m, grid_m, limits_mps)
    doomed = excess_mps[-1] > _ROUNDING_MPS
    savable = np.flatnonzero(excess_mps <= 0)
    return Crash(
        distance_m=last.distance_m,
        bend=max(1, sum(bend.start_m <= last.distance_m for bend in bends_of(challenge))),
        speed_mps=last.speed_mps,
        too_fast_mps=float(excess_mps[-1]) if doomed else 0.0,
        brake_from_m=float(distances_m[savable[-1]]) if doomed and len(savable) else None,
        steady=_steady_braking(challenge, trace, last.distance_m) if doomed else None,
        lever=last.lever,
        brake_left=brake_left(last.lateral_n / (challenge.mass_kg * grip_mps2(challenge))),
    )


def _steady_braking(challenge: Challenge, trace: Trace, crash_m: float) -> tuple[float, float] | None:
    """The last point of the run from which one steady lever reaches the apex, and that lever."""
    apex_m = next((bend.apex_m for bend in bends_of(challenge) if bend.end_m > crash_m), crash_m)
    distances_m, speeds_mps = trace.column("distance_m"), trace.column("speed_mps")
    grip, curves = grip_mps2(challenge), curves_of(challenge)
    lever = min(1.0, math.ceil(20 * challenge.grade / challenge.friction) / 20 + _STEADY_EXTRA)
    ahead_m = np.arange(max(distances_m[0], crash_m - _STEADY_REACH_M), max(apex_m, crash_m), 0.5)
    curvatures = np.abs([curvature_at(curves, at_m) for at_m in ahead_m.tolist()])
    for from_m in ahead_m[ahead_m < crash_m][::-2].tolist():
        gained = 2 * (downhill_mps2(challenge) - lever * grip) * (ahead_m - from_m)
        cornering = (
            np.maximum(0, np.interp(from_m, distances_m, speeds_mps) ** 2 + gained) * curvatures / grip
        )
        if np.hypot(lever, cornering[ahead_m >= from_m]).max() < _STEADY_GRIP:
            return from_m, lever
    return None


def can_coast(challenge: Challenge, rider: DescentView, for_s: float) -> bool:
    """Whether he could leave the brake off for so long, and still get round what is ahead."""
    solved, downhill = plan(challenge, HUMAN_GRIP), downhill_mps2(challenge)
    ahead_m = np.linspace(0, (rider.speed_mps + downhill * for_s / 2) * for_s, 16)
    nodes = np.minimum((rider.distance_m + ahead_m) / solved.grid_m, len(solved.nodes) - 1).astype(int)
    limits_m2_s2 = as_array(solved.nodes)["limit_m2_s2"][nodes]
    return bool((rider.speed_mps**2 + 2 * downhill * ahead_m < limits_m2_s2).all())


def losses_by_bend_s(challenge: Challenge, trace: Trace) -> list[float]:
    """The time lost to the fastest run in each bend.

    A bend's part of the road runs from its own start to the next one's. The first also has what comes before
    it. Nothing is lost before the trace begins.
    """
    grid_m, fastest_s, _, _ = plan(challenge).profile()
    edges_m = [0.0, *(bend.start_m for bend in bends_of(challenge)[1:]), challenge.length_m]
    ridden_m = trace.column("distance_m")
    within_m = np.maximum(edges_m, ridden_m[0])
    behind_s = np.interp(within_m, ridden_m, trace.times_s) - np.interp(within_m, grid_m, fastest_s)
    return [float(after - before) for before, after in pairwise(behind_s)]


def braking_zones_m(challenge: Challenge) -> list[tuple[float, float]]:
    """Where the fastest run has the brake on."""
    grid_m, _, speeds_mps, limits_mps = plan(challenge).profile()
    braking = np.concatenate([[False], speeds_mps[1:-1] >= limits_mps[1:-1], [False]])
    edges_m = grid_m[np.flatnonzero(np.diff(braking)) + 1].tolist()
    return [
        (start_m, end_m)
        for start_m, end_m in zip(edges_m[::2], edges_m[1::2], strict=True)
        if end_m - start_m > 1
    ]
