"""Decides, for a whole road, where crowds gather, where side streets leave it, and how each town is built."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from sprites.world.arrays import Flags, Floats, Indices, Places, ramp, smoothed
from sprites.world.land import Land
from sprites.world.road import ASPHALT, COUNTRY, GRAVEL, RELIEF, TOWN, Roadway
from sprites.world.towns.styles import ALPINE, LOWLAND

STREET_M = 33.0  # how far a side street runs from the road's edge
FOUNTAIN_M = 4.2  # the radius that one needs

_CORNER_PER_M = 1 / 32
_ALPINE_FROM_M = 900
_BLOCK_POINTS = 30, 55  # the least and most between side streets
_CIRCUIT_CROWD = 0.34  # on its straights
_CIRCUIT_FENCE_M = 0.6  # room for a bunch that leans over the kerb
_SAMPLE = 16  # of the road's points, one is looked at in a wide search


class Street(NamedTuple):
    point: int  # of the road, where it leaves
    way: complex
    half_width_m: float


class Plan:
    """Its arrays have a value for each point of the road."""

    def __init__(self, land: Land) -> None:
        road, rng = land.road, np.random.default_rng((land.seed, len(land.road.z)))
        grade = np.gradient(smoothed(road.z, 5)) / (road.step_m * RELIEF)
        cornering = ramp(smoothed(np.abs(road.bends_per_m), 8), 0.008, 0.035)
        summits = _summits(road)
        rural = np.maximum.accumulate(np.arange(len(grade)) * (road.setting == COUNTRY))[summits]
        self.last_ramps: Indices = rural - 20  # just short of each summit, or of the village on it
        self.leans = _leans(road).astype(np.float32)
        self.climbing = ramp(grade, 0.03, 0.06).astype(np.float32)
        self.crowds: Floats = _roadside_crowds(land, grade, cornering, summits)
        start_m, finish_m = (np.abs(road.places - road.place(at_m)) for at_m in (0, road.length_m))
        np.maximum(self.crowds, 0.8 * ramp(start_m, 90, 35), out=self.crowds)
        np.maximum(self.crowds, ramp(finish_m, 230, 70), out=self.crowds)
        self.fenced: Flags = (start_m < 45) | (finish_m < 110)
        self.fenced |= (road.setting == TOWN) & (smoothed(cornering, 9) > 0.04)
        self.fence_m = 0.0  # how much further from the road than usual its boards stand
        if road.is_town_lap:  # a criterium's circuit is closed all the way round
            self.fenced[:], self.fence_m = True, _CIRCUIT_FENCE_M
            self.crowds = np.clip(self.crowds, _CIRCUIT_CROWD + 0.45 * smoothed(cornering, 6), 0.8)

        towns = np.cumsum(np.diff(1 * (road.setting != COUNTRY), prepend=0) > 0)
        styles = rng.permutation(LOWLAND)[towns % len(LOWLAND)]
        self.styles = np.where(road.z > _ALPINE_FROM_M * RELIEF, ALPINE, styles).astype(np.int8)

        self.streets: list[Street] = []
        self.fountains: list[tuple[int, complex]] = []
        self._lay_corners(road, grade)
        self._lay_side_streets(road, rng, (cornering < 0.1) & (np.abs(grade) < 0.08))
        self._road_places = road.places[::_SAMPLE].copy()
        steps_m = np.arange(0, STREET_M + 16, 3)
        discs = [(place, FOUNTAIN_M) for _, place in self.fountains]
        discs += [
            (road.places[point] + way * step_m, half_m + 0.9)
            for point, way, half_m in self.streets
            for step_m in steps_m
        ]
        self._discs = np.array(discs, complex).reshape(-1, 2).T

    def room(self, places: Places) -> Floats:
        """How far each place is from any side street or fountain."""
        middle = places.mean()
        centres, radii = self._discs[:, np.abs(self._discs[0] - middle) < np.abs(places - middle).max() + 16]
        return np.asarray((np.abs(places[:, None] - centres) - radii.real).min(1, initial=99))

    def points_near(self, places: Places, reach_m: float, every: int) -> Indices:
        """Points of any pass of the road within about this reach of the places. Some lie past its end."""
        middle = places.mean()
        near = np.abs(self._road_places - middle) < np.abs(places - middle).max() + reach_m + 2 * _SAMPLE
        return np.asarray((_SAMPLE * np.flatnonzero(near)[:, None] + np.arange(0, _SAMPLE, every)).ravel())

    def _lay_corners(self, road: Roadway, grade: Floats) -> None:
        """A street corner is a crossroads with a fountain beyond it, and a turn back goes round one."""
        tight = (np.abs(road.bends_per_m) > _CORNER_PER_M) & (road.setting != COUNTRY) & ~road.shares
        for first, end in runs(tight).tolist():
            last, middle = end - 1, (first + end) // 2
            turn_rad, half_m = abs(road.angles_rad[last] - road.angles_rad[first]), road.half_widths_m[middle]
            radius_m = 1 / road.bends_per_m[middle]
            if turn_rad > 2.2 and abs(radius_m) - half_m > FOUNTAIN_M:
                self.fountains.append((middle, road.places[middle] - 1j * road.headings[middle] * radius_m))
            elif 0.9 < turn_rad < 2 and abs(grade[middle]) < 0.06:
                self.streets.append(Street(first, road.headings[max(first - 2, 0)], 0.8 * half_m))
                if road.setting[middle] == TOWN:
                    way = -road.headings[min(last + 2, len(grade) - 1)]
                    self.streets.append(Street(last, way, 0.8 * half_m))
                    outwards = 1j * road.headings[middle] * np.sign(radius_m)
                    if turn_rad > 1.3:
                        self.fountains.append((middle, road.places[middle] + outwards * (half_m + 12.5)))

    def _lay_side_streets(self, road: Roadway, rng: np.random.Generator, straight: Flags) -> None:
        points = np.cumsum(rng.integers(*_BLOCK_POINTS, len(road.z) // _BLOCK_POINTS[0]))
        points = points[points < len(road.z)]
        for point in points[(straight & ~road.shares & (road.setting != COUNTRY))[points]].tolist():
            odds, half_m = (0.75, 2.8) if road.setting[point] == TOWN else (0.3, 2.0)
            for side in (-1j, 1j):
                if rng.random() < odds:
                    self.streets.append(Street(point, side * road.headings[point], half_m))


_plans: WeakKeyDictionary[Land, Plan] = WeakKeyDictionary()


def plan_of(land: Land) -> Plan:
    if land not in _plans:
        _plans[land] = Plan(land)
    return _plans[land]


def runs(flags: Flags) -> Indices:
    """A row for each run of true values: its first index, and the one after its last."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def _leans(road: Roadway) -> Floats:
    """How far a roof can seem to lean towards each point, for each metre of its height above it.

    It leans away from the middle of the screen: most at the edge, and more when it lies below the rider.
    """
    z = np.pad(road.z[::_SAMPLE], 6, "edge")
    highest = np.lib.stride_tricks.sliding_window_view(z, 13).max(1)
    return np.asarray(0.95 + 0.6 * ramp(np.repeat(highest, _SAMPLE)[: len(road.z)] - road.z, 4, 26))


def _summits(road: Roadway) -> Indices:
    """The highest point for 500 m either way, where that is 25 m above the kilometre before it."""
    last = int(road.point(road.length_m))
    z = road.z[: last + 1 : _SAMPLE] / RELIEF
    around = np.lib.stride_tricks.sliding_window_view(np.pad(z, (32, 16), "edge"), 49)
    highest = (z > around[:, 16:32].max(1)) & (z >= around[:, 32:].max(1))
    return _SAMPLE * np.flatnonzero(highest & (z > around[:, :32].min(1) + 25))


def _attractions(road: Roadway, grade: Floats, cornering: Floats) -> Iterator[Floats]:
    """The crowds drawn by climbs, ramps, hairpins, stones and streets, one at a time to spare memory."""
    yield 0.04 * ramp(grade, 0.04, 0.07)
    yield 0.8 * ramp(grade, 0.07, 0.15)
    yield cornering * (0.3 * ramp(-grade, 0.02, 0.05) + 0.9 * ramp(grade, 0.01, 0.04))
    yield np.where(road.surface == GRAVEL, 0.14, 0.42) * (road.surface != ASPHALT) * (1 + cornering)
    yield np.where(road.setting == TOWN, 0.2, 0.1) * (road.setting != COUNTRY) * (1 + 2.8 * cornering)


def _roadside_crowds(land: Land, grade: Floats, cornering: Floats, summits: Indices) -> Floats:
    """People go where the riders are slow. 1 is a crowd five deep."""
    road = land.road
    crowds = reduce(np.maximum, _attractions(road, grade, cornering))
    for summit in summits.tolist():
        near = np.arange(max(0, summit - 130), min(len(crowds), summit + 40))
        crowds[near] = np.maximum(crowds[near], ramp(near - summit, -130, -30) * ramp(near - summit, 40, 10))
    along = road.distances_m.astype(complex)
    families = 0.25 * ramp(land.noise(along + 300j, 13), 0.8 - 0.3 * ramp(grade, 0.02, 0.06), 0.95)
    return np.asarray(np.maximum(smoothed(crowds, 3) * (1 + 0.25 * land.noise(along, 19)), families))
