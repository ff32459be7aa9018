"""A road as the sprites want it, and how much of it the camera must show."""

import math

import numpy as np

from game.race.road_picture import world_of
from sim.bunch.road import ASPHALT, COUNTRY, VILLAGE, CentreLine
from sim.core.sectors import SECTORS
from sim.descent.road import (
    bends_of,
    curvature_at,
    curves_of,
    downhill_mps2,
    grip_mps2,
    radius_m,
    slope_cos,
)
from sim.descent.setup import Challenge
from sim.descent.step import brake_left
from sim.memory import remembered
from sprites.outline import Outline
from sprites.world.camera import sight_for
from sprites.world.light import TimeOfDay
from sprites.world.world import World

WIDTH_M = 8.0  # wider than life, to suit an enlarged rider
MOST_SIGHT_M = 170.0

_STEP_M = 1.0
_VILLAGE_M = 10.0  # before the finish
_FOOT_BY_GRADE_M = (0.02, 0.1, 0.2, 0.3), (100, 300, 1200, 1500)  # the finish's elevation
_MOST_DROP_M = 320.0  # as drawn: from higher up, the view would take too long to build
_TIMES_OF_DAY: tuple[TimeOfDay, ...] = ("noon", "evening", "morning")
_WALK_M = 2.0
_WARNING_S = 3.0  # for the camera to widen, and for the player to see the apex and decide
_BEYOND_THE_APEX = 1.15  # so that it is clear of the panels


@remembered(8)
def line_of(road: Challenge) -> CentreLine:
    """It starts northwards. It uses distances along the slope, so is slightly larger than a map."""
    distances_m = np.linspace(0, road.length_m, round(road.length_m / _STEP_M) + 1)
    step_m, headings, alike = float(distances_m[1]), np.zeros_like(distances_m), np.ones_like(distances_m)
    for bend in bends_of(road):
        share = np.clip((distances_m - bend.start_m) / bend.length_m, 0, 1)
        headings += math.radians(bend.turn_deg) * share**3 * (10 - 15 * share + 6 * share**2)
    places = np.r_[0, np.cumsum(step_m * 1j * np.exp(-0.5j * (headings[1:] + headings[:-1])))]
    to_go_m, drop_m = road.length_m - distances_m, road.length_m * road.grade * slope_cos(road)
    foot_m = np.interp(road.grade, *_FOOT_BY_GRADE_M)
    return CentreLine(
        step_m,
        places.real,
        places.imag,
        foot_m + to_go_m / road.length_m * min(drop_m, _MOST_DROP_M),
        WIDTH_M * alike,
        (ASPHALT * alike).astype(np.uint8),
        np.where(to_go_m < _VILLAGE_M, VILLAGE, COUNTRY).astype(np.uint8),
        np.gradient(headings, step_m),
    )


def world_for(road: Challenge) -> World:
    return world_of(line_of(road), road.seed, _TIMES_OF_DAY[road.seed % len(_TIMES_OF_DAY)], road.wet)


@remembered(8)
def outline_of(road: Challenge) -> Outline:
    return Outline(line_of(road))


def splits_m(road: Challenge) -> list[float]:
    return [road.length_m * sector / SECTORS for sector in range(1, SECTORS + 1)]


def apex_speeds_mps(road: Challenge) -> list[float]:
    """For each bend, the speed at which cornering alone takes all of the grip."""
    return [math.sqrt(grip_mps2(road) * radius_m(road, bend)) for bend in bends_of(road)]


def sight_m(road: Challenge, distance_m: float, speed_mps: float) -> float:
    """How much road to show: what the speed calls for, and any apex whose braking is near."""
    apexes_m = [apex_m for from_m, apex_m in _warnings_m(road) if from_m <= distance_m < apex_m]
    to_apex_m = _BEYOND_THE_APEX * (max(apexes_m, default=0) - distance_m)
    return min(MOST_SIGHT_M, max(sight_for(speed_mps), to_apex_m))


@remembered(8)
def _warnings_m(road: Challenge) -> list[tuple[float, float]]:
    """For each bend that needs braking, where its apex must come into view, and the apex.

    It walks back from each apex as the solver does, but coarsely, so that it need not wait for the kernels.
    """
    downhill, grip, curves = downhill_mps2(road), grip_mps2(road), curves_of(road)
    warnings_m, from_m, from_mps = [], 0.0, 0.0
    for bend, apex_mps in zip(bends_of(road), apex_speeds_mps(road), strict=True):
        at_m, limit_m2_s2 = bend.apex_m, apex_mps**2
        while at_m > from_m and limit_m2_s2 < from_mps**2 + 2 * downhill * (at_m - from_m):
            cornering = limit_m2_s2 * curvature_at(curves, at_m) / grip
            limit_m2_s2 = max(0.0, limit_m2_s2 + 2 * _WALK_M * (grip * brake_left(cornering) - downhill))
            at_m -= _WALK_M
        if at_m < bend.apex_m:
            warnings_m.append((at_m - _WARNING_S * math.sqrt(limit_m2_s2), bend.apex_m))
        from_mps = min(apex_mps, math.sqrt(from_mps**2 + 2 * downhill * (bend.apex_m - from_m)))
        from_m = bend.apex_m
    return warnings_m
