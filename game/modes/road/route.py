"""The course as the screens read it: what is under the wheels, what is coming, and how it looks."""

import math
import random
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ui.words import capitalised
from sim.bunch import road_tuning
from sim.bunch.corners import Corner, corners_of
from sim.bunch.road import Floats, centre_line
from sim.core.maths import clamp, smoothstep
from sim.core.resistance import GRAVITY_MPS2
from sim.core.table import columns
from sim.road import tuning
from sim.road.course import ASPHALT, GRAVEL
from sim.road.reading import Climb, Sector, read_course
from sim.road.setup import RoadSetup, Zone
from sim.road.staff import hard_places
from sim.road.state import Stretch
from sim.road.weather import stretches_of
from sprites.country.ribbon import Country, Landmark, Setting
from sprites.outline import Outline

_TYPICAL_KG, _TYPICAL_DRAG_M2 = tuning.TYPICAL_KG + tuning.BIKE_KG, 0.295
_PACE_W = (280.0, 560.0)  # for a rider in the wind: from an easy pace to a hard one
_PAINTED_KM = (100, 50, 30, 20, 10, 5, 3, 2)
_PAINTED_M = (500, 300, 200, 100, 50)
_RUN_IN_ZONES_M = ((15_000, 10_000), (5000, 2000))  # from and to, in distance to go
_CHEERS = ("ALLEZ", "HOP HOP", "VAI", "GO GO", "VENGA")
_WOODS_M, _TREE_LINE_M = 600.0, 1400.0


class Feature(NamedTuple):
    """A climb or a rough sector, with the words for it."""

    from_m: float
    to_m: float
    noun: str  # as it is written inside a sentence
    detail: str

    @property
    def name(self) -> str:
        return capitalised(self.noun)


def _feature_of(place: Climb | Sector) -> Feature:
    length = f"{(place.to_m - place.from_m) / 1000:.1f} km"
    if isinstance(place, Climb):
        noun = "HC climb" if place.category == "HC" else f"cat. {place.category} climb"
        return Feature(place.from_m, place.to_m, noun, f"{length} at {place.grade:.1%}")
    noun = "gravel" if place.surface == GRAVEL else f"{place.surface}-star cobbles"
    return Feature(place.from_m, place.to_m, noun, length)


class Route:
    def __init__(self, setup: RoadSetup) -> None:
        self._setup, self.course, self.weather = setup, setup.course, setup.weather
        self.reading = read_course(setup.course)
        self.distance_m = setup.course.distance_m
        self._stretches = stretches_of(setup.course, setup.weather)
        places: list[Climb | Sector] = [*self.reading.climbs, *self.reading.sectors]
        self.features = sorted(map(_feature_of, places))
        end_m = self.distance_m
        summits_m = [climb.to_m for climb in self.reading.climbs if climb.to_m < end_m - 200]
        self._landmarks = [
            *((end_m - 1000 * km, Landmark("paint", f"{km} KM", 0)) for km in _PAINTED_KM),
            *((end_m - metres, Landmark("paint", str(metres), 0)) for metres in _PAINTED_M),
            *((at_m, Landmark("summit", "", 0)) for at_m in summits_m),
            (end_m - tuning.KITE_M, Landmark("kite", "", 0)),
            (end_m, Landmark("finish", "", 0)),
        ]

    @cached_property
    def corners(self) -> tuple[Corner, ...]:
        return corners_of(self._setup.road, self.weather.rain)

    @cached_property
    def outline(self) -> Outline:
        return Outline(centre_line(self._setup.road))

    def stretch_at(self, distance_m: float) -> Stretch:
        return self._stretches[self._index(distance_m)]

    def feature_at(self, distance_m: float) -> Feature | None:
        return next((each for each in self.features if each.from_m <= distance_m < each.to_m), None)

    def climb_at(self, distance_m: float) -> Climb | None:
        return next((each for each in self.reading.climbs if each.from_m <= distance_m < each.to_m), None)

    def to_go_words(self, distance_m: float) -> str:
        return f"{round(float(self.distance_m - distance_m) / 1000, 1):g} km"

    def attack_zones(self) -> list[tuple[str, Zone]]:
        """The places that a plan or an order may name: the hard ones, and the run-in."""
        named = [
            (feature.name if (feature := self.feature_at(zone.to_m - 1)) else "Wall", zone)
            for zone in hard_places(self.reading)
        ]
        for from_m, to_m in _RUN_IN_ZONES_M:
            if self.distance_m > from_m:
                named.append(("Run-in", Zone(self.distance_m - from_m, self.distance_m - to_m)))
        return sorted(named, key=lambda each: each[1].from_m)

    def crosswind_spans(self) -> list[Zone]:
        """Where echelons can form."""
        exposed = columns(self._stretches, ("echelon",))[:, 0] > tuning.ECHELON_WORTH_IT
        edges_m = self.course.stretch_m * np.flatnonzero(np.diff(exposed, prepend=False, append=False))
        return [Zone(from_m, to_m) for from_m, to_m in edges_m.reshape(-1, 2).tolist()]

    def wind_at(self, distance_m: float) -> complex:
        """Where the air goes, in m/s: real along the road, and imaginary to the riders' right."""
        heading_deg = self.course.headings_deg[self._index(distance_m)]
        off_the_nose = math.radians(self.weather.wind_from_deg - heading_deg)
        return -self.weather.wind_mps * complex(math.cos(off_the_nose), math.sin(off_the_nose))

    def echelon_at(self, distance_m: float) -> float:
        """`Riding.echelon` here. A climb is too slow for one, and half its strength shows it in full."""
        stretch = self.stretch_at(distance_m)
        shown = smoothstep(2 * stretch.echelon) * (stretch.grade < tuning.CLIMBING)
        return math.copysign(shown, self.wind_at(distance_m).imag)

    def pace_at(self, distance_m: float, speed_mps: float) -> float:
        """How hard this speed looks here, from 0 to 1."""
        stretch = self.stretch_at(distance_m)
        if stretch.surface != ASPHALT or stretch.grade < 2 * tuning.DESCENT_BELOW:
            return 1.0
        air_mps = speed_mps + stretch.headwind_mps
        force_n = _TYPICAL_KG * GRAVITY_MPS2 * (stretch.slope_sin + road_tuning.ASPHALT_ROLLING)
        force_n += 0.5 * stretch.air_kg_m3 * _TYPICAL_DRAG_M2 * air_mps * abs(air_mps)
        return float(clamp((force_n * speed_mps - _PACE_W[0]) / (_PACE_W[1] - _PACE_W[0]), 0.0, 1.0))

    def expected_times_s(self) -> Floats:
        """Roughly how long a race takes over each stretch."""
        grades = np.diff(self.course.elevations_m) / self.course.stretch_m
        return self.course.stretch_m / np.interp(
            grades, (-0.06, 0, 0.04, 0.08, 0.2), (17, 12.3, 8.2, 5.6, 2.5)
        )

    def setting(self, number: int, from_m: float, to_m: float, to_scale: bool) -> Setting:
        """The look of the ribbon's plot that stands for this part of the course."""
        stretch, chance = self.stretch_at(to_m), random.Random(number)
        to_go_m, climbing = self.distance_m - to_m, stretch.grade > tuning.CLIMBING
        altitude_m = 1000 * stretch.altitude_km
        country: Country = "town" if to_go_m < tuning.KITE_M else "farm"
        if abs(stretch.grade) > 0.035 or altitude_m > _WOODS_M:
            country = "alpine" if altitude_m > _TREE_LINE_M else "woods"
        bend_per_m = 0.0
        if not to_scale:  # whole kilometres pass in one plot, so it takes their twistiness, not their bends
            swing = math.sin(0.62 * number) + 0.5 * math.sin(0.23 * number + 1)
            tightness = clamp(swing * (0.25 + 0.75 * stretch.twistiness), -1, 1)
            bend_per_m = tightness / 50 * 0.8
        landmarks = [
            landmark._replace(share=(at_m - from_m) / (to_m - from_m))
            for at_m, landmark in self._landmarks
            if from_m <= at_m < to_m
        ]
        if climbing and not landmarks and to_go_m > tuning.KITE_M and number % 5 == 0:
            landmarks = [Landmark("paint", chance.choice(_CHEERS), 0.5)]
        rough = stretch.surface != ASPHALT
        return Setting(
            country,
            "gravel" if stretch.surface == GRAVEL else "cobbles" if rough else "asphalt",
            bend_per_m,
            float(stretch.grade),
            crowd=1.0 if to_go_m < 400 else 0.5 if to_go_m < tuning.KITE_M else 0.3 * (climbing or rough),
            fenced=to_go_m < tuning.KITE_M,
            landmarks=tuple(landmarks[-1:] if not to_scale else landmarks),
        )

    def _index(self, distance_m: float) -> int:
        return max(0, min(len(self._stretches) - 1, int(distance_m / self.course.stretch_m)))
