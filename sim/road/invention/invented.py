"""A road for a course that has only its stretches: a course of legs, or one from a run of 0.3.0.

It follows from the course alone, and is the same on every machine.
"""

import zlib

import numpy as np
from numpy.typing import NDArray

from sim.bunch.road import (
    ASPHALT,
    COUNTRY,
    GRAVEL,
    MOST_POINTS,
    STEEPEST_GRADE,
    TOWN,
    VILLAGE,
    Floats,
    Road,
    pack_road,
)
from sim.core.streams import Stream
from sim.memory import remembered
from sim.road.course import HIGHEST_M, LOWEST_M, Course
from sim.road.invention import figures
from sim.road.invention.figures import Figure, Wish
from sim.road.invention.laying import Layout
from sim.road.invention.tracing import SPACING_M, averaged, shortest_turn_deg, slope_limited

HAIRPIN_GRADE, HAIRPIN_TWISTINESS = 0.045, 0.3  # the least of each
STREET_GRADE, TOWN_BELOW_M = 0.035, 1200.0  # no town is steeper or higher
START_M, FINISH_M, FINISH_TOWN_M = 200.0, 250.0, 1800.0
RUN_IN_M, RUN_IN_WIDTH_M, RUN_IN_TWISTINESS = 3400.0, 9.0, 0.4  # on a road that is no twistier
SETTLEMENTS_APART_M = (3000.0, 9000.0)
DETOURS_DEG = (0.0, 0.0, 0.0, 25.0, -25.0, 50.0, -50.0, 80.0, -80.0, 120.0, -120.0)  # tried in turn
SURFACE_WIDTHS_M = (7.0, 5.5, 5.0, 4.6, 4.3, 4.0, 5.0)  # asphalt, cobbles by their stars, and gravel
TOWN_WIDTH_M, TWISTY_NARROWS_M, HAIRPIN_WIDENS_M = 8.0, 1.2, 2.0


def road_of(course: Course) -> Road:
    """The road that a race on this course is ridden on."""
    return course.road or invented_road(course)


@remembered(32)  # a director's season comes back to the same courses
def invented_road(course: Course, for_a_bunch: bool = True) -> Road:
    """The whole course, laps and all, with its length, heights and surfaces.

    It keeps to the course's general headings, except where they would take it across itself. A bunch
    gets a wide run-in to a level finish, and a rider alone gets the town's streets.
    """
    steps = int(course.stretch_m / SPACING_M)
    spacing_m, rows = course.stretch_m / steps, np.arange(len(course.surfaces) * steps + 1)
    stretch = np.minimum(rows // steps, len(course.surfaces) - 1)
    heights_m = np.array(course.elevations_m)
    elevation_m = heights_m[stretch] + np.diff(heights_m)[stretch] * (rows - stretch * steps) / steps
    elevation_m = averaged(slope_limited(elevation_m, 0.99 * STEEPEST_GRADE * spacing_m), 10)
    layout = Layout(elevation_m, spacing_m, course.headings_deg[0] % 360)
    setting = np.zeros(len(rows), np.uint8)
    plan = _Plan(course, for_a_bunch)
    while (first := layout.laid) < len(rows):
        setting[first - 1 :] = plan.lay_next(layout, (first - 1) * spacing_m)
    surface = np.array(course.surfaces)[stretch]
    width_m = _widths_m(layout, surface, setting, np.array(course.twistiness)[stretch])
    if for_a_bunch:
        run_in = (rows * spacing_m > course.distance_m - RUN_IN_M) & (surface == ASPHALT)
        run_in &= np.array(course.twistiness)[stretch] < RUN_IN_TWISTINESS
        width_m += averaged(run_in * np.maximum(0, RUN_IN_WIDTH_M - width_m), 20)
    elevation_m = np.clip(elevation_m, LOWEST_M, HIGHEST_M)
    every = 1 if len(rows) <= MOST_POINTS else 2
    columns = layout.x_m, layout.y_m, elevation_m, width_m, surface, setting
    return pack_road(course.name, every * spacing_m, *(column[::every] for column in columns))


class _Plan:
    """Chooses each figure from the stretches that it will cover."""

    def __init__(self, course: Course, for_a_bunch: bool) -> None:
        self._course, self._for_a_bunch = course, for_a_bunch
        headings_deg = [heading % 360 for heading in course.headings_deg]
        self._stream = Stream(zlib.crc32(repr(headings_deg).encode()), "road")  # they hold the legs' seed
        turns_deg = (np.diff(headings_deg, prepend=0) + 180) % 360 - 180
        self._headings_deg = np.cumsum(turns_deg)
        grades = np.abs(np.diff(course.elevations_m)) / course.stretch_m
        self._is_gentle = (grades < STREET_GRADE) & (np.array(course.surfaces) == ASPHALT)
        self._is_steep = grades >= HAIRPIN_GRADE
        self._next_settlement_m = self._stream.uniform(*SETTLEMENTS_APART_M)
        self._was_hairpins = False

    def lay_next(self, layout: Layout, at_m: float) -> int:
        """Lays one figure, and returns its setting."""
        figure, length_m, setting = self._choose(at_m)
        self._was_hairpins = figure is figures.hairpins
        covered = self._stretches(at_m, length_m)
        aim_deg = int(self._headings_deg[covered].sum()) / len(self._headings_deg[covered])
        turn_deg = shortest_turn_deg(layout.pose.heading_deg, aim_deg)
        detours_deg = DETOURS_DEG[:1] if layout.is_crowded else DETOURS_DEG
        for detour_deg in detours_deg:  # first to the side that the road already points to
            wanted_deg = shortest_turn_deg(
                0.0, turn_deg - detour_deg if turn_deg > 0 else turn_deg + detour_deg
            )
            wish = Wish(length_m, wanted_deg, self._course.twistiness[covered.start])
            if layout.try_to_lay(figure(wish, self._stream)):
                return setting
        layout.take_way_out()
        return setting

    def _choose(self, at_m: float) -> tuple[Figure, float, int]:
        course, stream = self._course, self._stream
        here, to_go_m = self._stretches(at_m, 0.0).start, course.distance_m - at_m
        twistiness, surface = course.twistiness[here], course.surfaces[here]
        gentle_m = self._holds_m(at_m, self._is_gentle)
        largest = (
            TOWN if course.elevations_m[here] < TOWN_BELOW_M and gentle_m >= min(to_go_m, 600) else VILLAGE
        )
        if at_m == 0:
            return (
                figures.straight,
                START_M if twistiness < 0.5 else START_M / 4,
                largest if gentle_m else COUNTRY,
            )
        if self._for_a_bunch and to_go_m < RUN_IN_M and surface == ASPHALT and twistiness < RUN_IN_TWISTINESS:
            length_m = to_go_m if to_go_m < 3 * FINISH_M else min(stream.uniform(200, 500), to_go_m - 550)
            return figures.avenue, length_m, largest if to_go_m < FINISH_TOWN_M else VILLAGE
        if to_go_m < 2 * FINISH_M and gentle_m >= to_go_m - 1:
            return figures.straight, to_go_m, largest
        if to_go_m < min(FINISH_TOWN_M, course.distance_m / 4) and gentle_m >= to_go_m - 1:
            return figures.streets, 1.0, largest
        steep_m = min(self._holds_m(at_m, self._is_steep), to_go_m - 100.0)
        if steep_m > 600 and surface in (ASPHALT, GRAVEL) and twistiness > HAIRPIN_TWISTINESS:
            if stream.uniform() < (twistiness - 0.2) * (0.6 if self._was_hairpins else 1.0):
                return figures.hairpins, min(steep_m, stream.uniform(800.0, 2600.0)), COUNTRY
        clear_of_the_run_in = to_go_m > RUN_IN_M + 1800 or not self._for_a_bunch
        if at_m > self._next_settlement_m and gentle_m > 400 and clear_of_the_run_in:
            self._next_settlement_m = at_m + stream.uniform(*SETTLEMENTS_APART_M) * (1.2 - twistiness)
            if largest == TOWN and stream.below(3) == 0:
                return figures.streets, min(gentle_m - 200.0, stream.uniform(700.0, 1600.0)), TOWN
            return figures.lanes, stream.uniform(200.0, 400.0), VILLAGE
        if surface not in (ASPHALT, GRAVEL):
            return figures.lanes, 1.0, COUNTRY
        if to_go_m < FINISH_TOWN_M:  # short figures leave room for the finish
            return figures.open_road, 1.0, VILLAGE if to_go_m < 2 * FINISH_M else COUNTRY
        return figures.open_road, 350.0, COUNTRY

    def _stretches(self, from_m: float, length_m: float) -> slice:
        first = min(int(from_m / self._course.stretch_m), len(self._is_steep) - 1)
        return slice(first, first + max(3, int(length_m / self._course.stretch_m)))

    def _holds_m(self, at_m: float, holds: NDArray[np.bool_]) -> float:
        """How far from here something is true of every stretch."""
        first = self._stretches(at_m, 0.0).start
        stop = first + int(np.argmin(np.append(holds[first:], False)))
        return max(stop * self._course.stretch_m - at_m, 0.0)


def _widths_m(
    layout: Layout, surface: NDArray[np.int64], setting: NDArray[np.uint8], twistiness: Floats
) -> Floats:
    width_m = np.array(SURFACE_WIDTHS_M)[surface]
    width_m -= TWISTY_NARROWS_M * twistiness * ((surface == ASPHALT) & (setting == COUNTRY))
    width_m[(surface == ASPHALT) & (setting == TOWN)] = TOWN_WIDTH_M
    east_m, north_m = (np.pad(np.diff(column, 2), 1) for column in (layout.x_m, layout.y_m))
    is_tight = east_m * east_m + north_m * north_m > 0.06  # as in a bend of 16 m
    return averaged(averaged(width_m + HAIRPIN_WIDENS_M * (is_tight & (setting != TOWN)), 6), 4)
