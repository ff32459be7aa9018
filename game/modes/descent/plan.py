"""A road as the sprites want it, and how much of it the camera must show."""

import math
from functools import lru_cache

import numpy as np

from sim.descent.road import bends_of, curvature_at, curves_of, downhill_mps2, grip_mps2, radius_m
from sim.descent.setup import Challenge
from sim.descent.step import brake_left
from sim.descent.tuning import SECTORS
from sprites.mountain import RoadPlan

ZOOMS = (10, 8, 6, 5, 4)
SIGHT = 530  # canvas units from the rider to the top of the screen

_STEP_M = 0.5
_WALK_M = 2.0
_REACTION_S = 0.8  # to see the apex and decide


@lru_cache(8)
def plan_of(road: Challenge) -> RoadPlan:
    """The road's shape, for drawing. It uses distances along the slope, so is slightly larger than a map."""
    distances_m = np.arange(0, road.length_m + _STEP_M, _STEP_M)
    headings = np.zeros_like(distances_m)
    for bend in bends_of(road):
        share = np.clip((distances_m - bend.start_m) / bend.length_m, 0, 1)
        headings += math.radians(bend.turn_deg) * share**3 * (10 - 15 * share + 6 * share**2)
    return RoadPlan(road.name, road.seed, road.wet, _STEP_M, tuple(headings.tolist()), road.length_m)


def splits_m(road: Challenge) -> list[float]:
    return [road.length_m * sector / SECTORS for sector in range(1, SECTORS + 1)]


def apex_speeds_mps(road: Challenge) -> list[float]:
    """For each bend, the speed at which cornering alone takes all of the grip."""
    return [math.sqrt(grip_mps2(road) * radius_m(road, bend)) for bend in bends_of(road)]


@lru_cache(8)
def zoom_for(road: Challenge) -> int:
    """The closest zoom at which every apex is on the screen before its braking must begin.

    It walks back from each apex as the solver does, but coarsely, so that it need not wait for the kernels.
    """
    downhill, grip, curves = downhill_mps2(road), grip_mps2(road), curves_of(road)
    sight_m = from_m = from_mps = 0.0
    for bend, apex_mps in zip(bends_of(road), apex_speeds_mps(road), strict=True):
        at_m, limit_m2_s2 = bend.apex_m, apex_mps**2
        while at_m > from_m and limit_m2_s2 < from_mps**2 + 2 * downhill * (at_m - from_m):
            cornering = limit_m2_s2 * curvature_at(curves, at_m) / grip
            limit_m2_s2 = max(0.0, limit_m2_s2 + 2 * _WALK_M * (grip * brake_left(cornering) - downhill))
            at_m -= _WALK_M
        if at_m < bend.apex_m:
            sight_m = max(sight_m, bend.apex_m - at_m + _REACTION_S * math.sqrt(limit_m2_s2))
        from_mps = min(apex_mps, math.sqrt(from_mps**2 + 2 * downhill * (bend.apex_m - from_m)))
        from_m = bend.apex_m
    return next((zoom for zoom in ZOOMS if sight_m * zoom <= SIGHT), ZOOMS[-1])
