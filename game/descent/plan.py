"""A road as the sprites want it, and how much of it the camera must show."""

import math
from functools import lru_cache

import numpy as np

from sim.descent.road import bends_of, downhill_mps2, grip_mps2, radius_m
from sim.descent.setup import Challenge
from sprites.mountain import RoadPlan

ZOOMS = (10, 8, 6, 5, 4)
SIGHT = 530  # canvas units from the rider to the top of the screen

_STEP_M = 0.5
_SPARE = 1.3  # a person brakes over a longer distance than the least possible...
_REACTION_S = 1.2  # ...and needs this long to decide


@lru_cache(8)
def plan_of(road: Challenge) -> RoadPlan:
    """Drawn in the road's own distances, which is its map made very slightly larger."""
    distances_m = np.arange(0, road.length_m + _STEP_M, _STEP_M)
    headings = np.zeros_like(distances_m)
    for bend in bends_of(road):
        share = np.clip((distances_m - bend.start_m) / bend.length_m, 0, 1)
        headings += math.radians(bend.turn_deg) * share**3 * (10 - 15 * share + 6 * share**2)
    return RoadPlan(road.name, road.seed, road.wet, _STEP_M, tuple(headings.tolist()), road.length_m)


def apex_speeds_mps(road: Challenge) -> list[float]:
    """For each bend, the speed at which cornering alone takes all of the grip."""
    return [math.sqrt(grip_mps2(road) * radius_m(road, bend)) for bend in bends_of(road)]


@lru_cache(8)
def zoom_for(road: Challenge) -> int:
    """The closest from which every apex is on the screen before its braking must begin."""
    sight_m = from_m = speed_mps = 0.0
    downhill, grip = downhill_mps2(road), grip_mps2(road)
    for bend, apex_mps in zip(bends_of(road), apex_speeds_mps(road), strict=True):
        coasting_m2_s2 = speed_mps**2 + 2 * downhill * (bend.apex_m - from_m)
        braking_m = max(0.0, coasting_m2_s2 - apex_mps**2) / (2 * grip)
        top_mps = math.sqrt(max(0.0, coasting_m2_s2 - 2 * downhill * braking_m))
        sight_m = max(sight_m, _SPARE * braking_m + _REACTION_S * top_mps)
        from_m, speed_mps = bend.apex_m, min(apex_mps, math.sqrt(coasting_m2_s2))
    return next((zoom for zoom in ZOOMS if sight_m * zoom <= SIGHT), ZOOMS[-1])
