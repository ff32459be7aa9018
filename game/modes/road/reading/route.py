"""The course as the screens read it: what is under the wheels, and what is coming."""

import math
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ui.words import capitalised
from sim.bunch.corners import Corner, corners_of
from sim.bunch.road import GRAVEL, Floats, Road, centre_line
from sim.core.table import columns
from sim.memory import remembered
from sim.road import tuning
from sim.road.reading import Climb, Sector, read_course
from sim.road.setup import Line, RoadSetup, Zone
from sim.road.staff import hard_places
from sim.road.state import Stretch
from sim.road.weather import stretches_of
from sprites.outline import Outline

_RUN_IN_ZONES_M = ((15_000, 10_000), (5000, 2000))  # from and to, in distance to go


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


@remembered(1)
def _outline_of(road: Road) -> Outline:
    """Kept, so that the race has the one that was made while it loaded."""
    return Outline(centre_line(road))


class Route:
    def __init__(self, setup: RoadSetup) -> None:
        self.setup, self.course, self.weather = setup, setup.course, setup.weather
        self.reading = read_course(setup.course)
        self.all_lines = setup.lines  # of a stage, with its finish
        self.lines = [line for line in setup.lines if line.kind != "finish"]  # its sprints and summits
        self.distance_m = setup.course.distance_m
        self._stretches = stretches_of(setup.course, setup.weather)
        places: list[Climb | Sector] = [*self.reading.climbs, *self.reading.sectors]
        self.features = sorted(map(_feature_of, places))

    @cached_property
    def corners(self) -> tuple[Corner, ...]:
        return corners_of(self.setup.road, self.weather.rain)

    @cached_property
    def outline(self) -> Outline:
        return _outline_of(self.setup.road)

    def stretch_at(self, distance_m: float) -> Stretch:
        return self._stretches[self.index_at(distance_m)]

    def feature_at(self, distance_m: float) -> Feature | None:
        return next((each for each in self.features if each.from_m <= distance_m < each.to_m), None)

    def line_after(self, distance_m: float) -> Line | None:
        return next((line for line in self.lines if line.at_m > distance_m), None)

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
        return self.spans_of(columns(self._stretches, ("echelon",))[:, 0] > tuning.ECHELON_WORTH_IT)

    def spans_of(self, chosen: NDArray[np.bool_]) -> list[Zone]:
        """Each unbroken run of the stretches that are chosen."""
        edges_m = self.course.stretch_m * np.flatnonzero(np.diff(chosen, prepend=False, append=False))
        return [Zone(from_m, to_m) for from_m, to_m in edges_m.reshape(-1, 2).tolist()]

    def wind_at(self, distance_m: float) -> complex:
        """Where the air goes, in m/s: real along the road, and imaginary to the riders' right."""
        heading_deg = self.course.headings_deg[self.index_at(distance_m)]
        off_the_nose = math.radians(self.weather.wind_from_deg - heading_deg)
        return -self.weather.wind_mps * complex(math.cos(off_the_nose), math.sin(off_the_nose))

    def expected_times_s(self) -> Floats:
        """Roughly how long a race takes over each stretch."""
        grades = np.diff(self.course.elevations_m) / self.course.stretch_m
        return self.course.stretch_m / np.interp(
            grades, (-0.06, 0, 0.04, 0.08, 0.2), (17, 12.3, 8.2, 5.6, 2.5)
        )

    def index_at(self, distance_m: float) -> int:
        """Of the stretch there, or the nearest one."""
        return max(0, min(len(self._stretches) - 1, int(distance_m / self.course.stretch_m)))
