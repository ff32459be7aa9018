"""What a staff reads from a course: its terrain, climbs, walls, rough sectors and finale."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import fsum
from typing import NamedTuple

from msgspec import Struct

from sim.bunch.road import ASPHALT, GRAVEL
from sim.core.maths import clamp, exp, how_far, lerp
from sim.memory import remembered
from sim.road import tuning
from sim.road.course import Course, stars_of

CLIMBING_GRADE = 0.025  # anything gentler is a false flat, which neither starts nor ends a climb
SHORTEST_CLIMB_M = 500.0
GENTLEST_CLIMB = 0.03
# The least difficulty of each category. 15 is 600 m at 5%; 600 is 12 km at just over 7%.
CATEGORIES = (("HC", 600.0), ("1", 300.0), ("2", 150.0), ("3", 75.0), ("4", 15.0))
# A respite ends a climb once it gives back this share of the height won over a false flat, within bounds.
RESPITE_SHARE, LEAST_RESPITE_M, MOST_RESPITE_M = 0.3, 10.0, 80.0
SHORTEST_WALL_M, WALL_GRADE = 200.0, 0.06
COBBLED_SHARE, GRAVEL_SHARE = 0.06, 0.12  # of the distance: 11 and 22 km in 180
MOUNTAIN_DIFFICULTY = 900.0  # of the long climbs together: one great pass, or three of first category
LONG_CLIMB_GAIN_M = 400.0
MOUNTAINOUS_ASCENT, HILLY_ASCENT = 0.018, 0.010  # metres climbed for each metre ridden
SUMMIT_FINISH_M = 3000.0  # too near the line for the dropped to come back
FINALE_M = (30e3, 60e3)  # on an easy road, and if this share of the longest is climbs and sectors:
HARD_FINALE_SHARE = 0.4
# One selection leaves a third of the chance of a bunch sprint. Each of these makes one, just before the line:
SELECTIVE_GAIN_M, SELECTIVE_GRADE = 100.0, 0.07
SELECTIVE_SECTOR_M = 1000.0  # of five stars
REGROUPING_M = 25e3  # and so much road after it leaves a third of that
_ROUNDING = 1e-9  # so that exactly 6% counts as 6%


class Climb(Struct, frozen=True):
    from_m: float
    to_m: float
    gain_m: float
    grade: float  # rise over run
    difficulty: float  # kilometres times the square of the grade in percent
    category: str


class Wall(Struct, frozen=True):
    from_m: float
    to_m: float
    grade: float


class Sector(Struct, frozen=True):
    from_m: float
    to_m: float
    surface: int  # as in Course.surfaces


class Finishes(NamedTuple):
    """How likely the road is to bring each kind of finish: a bunch sprint, or a selection on hard road."""

    sprint: float
    hills: float
    mountain: float
    cobbles: float
    gravel: float


class CourseFeatures(Struct, frozen=True):
    """A course's terrain and features."""

    terrain: str
    distance_m: float
    ascent_m: float
    climbs: tuple[Climb, ...]
    walls: tuple[Wall, ...]
    sectors: tuple[Sector, ...]
    finale_from_m: float
    finishes: Finishes

    @property
    def toil(self) -> float:
        """From 0 to 1: how much climbing there is to wear out a chase."""
        return how_far(tuning.TOIL_ASCENT, self.ascent_m / self.distance_m)


@remembered(64)
def read_course(course: Course) -> CourseFeatures:
    ascent_m = ascent_of(course.elevations_m)
    climbs, sectors = tuple(_climbs(course)), tuple(_sectors(course))
    terrain = _rough_terrain(course) or _relief(course.distance_m, ascent_m, climbs)
    finale_from_m = _finale_from_m(course.distance_m, (*climbs, *sectors))
    walls, finishes = tuple(_walls(course)), _finishes(course.distance_m, climbs, sectors)
    return CourseFeatures(
        terrain, course.distance_m, ascent_m, climbs, walls, sectors, finale_from_m, finishes
    )


def ascent_of(elevations_m: Sequence[float]) -> float:
    ascent_m = 0.0
    for before_m, after_m in pairwise(elevations_m):
        if after_m > before_m:
            ascent_m += after_m - before_m
    return ascent_m


def _climbs(course: Course) -> Iterator[Climb]:
    for foot, top in _rises(course):
        length_m = (top - foot) * course.stretch_m
        gain_m = course.elevations_m[top] - course.elevations_m[foot]
        grade = gain_m / length_m
        difficulty = 10.0 * gain_m * grade
        category = next((name for name, least in CATEGORIES if difficulty >= least - _ROUNDING), None)
        if category and length_m >= SHORTEST_CLIMB_M and grade >= GENTLEST_CLIMB - _ROUNDING:
            yield Climb(foot * course.stretch_m, top * course.stretch_m, gain_m, grade, difficulty, category)


def _rises(course: Course) -> Iterator[tuple[int, int]]:
    """The foot and top of each part of the road that outclimbs a false flat."""
    false_flat_m = CLIMBING_GRADE * course.stretch_m
    heights_m = [elevation_m - false_flat_m * at for at, elevation_m in enumerate(course.elevations_m)]
    foot = 0
    while foot < len(heights_m) - 1:
        if heights_m[foot + 1] <= heights_m[foot]:
            foot += 1
            continue
        top, ends_below_m = foot, heights_m[foot]
        for at in range(foot + 1, len(heights_m)):
            if heights_m[at] > heights_m[top]:
                top, won_m = at, heights_m[at] - heights_m[foot]
                respite_m = clamp(RESPITE_SHARE * won_m, LEAST_RESPITE_M, MOST_RESPITE_M)
                ends_below_m = heights_m[top] - min(won_m, respite_m)
            elif heights_m[at] <= ends_below_m:
                break
        yield foot, top
        foot = top


def _walls(course: Course) -> Iterator[Wall]:
    least_m = WALL_GRADE * course.stretch_m - _ROUNDING
    steep = [after_m - before_m >= least_m for before_m, after_m in pairwise(course.elevations_m)]
    for is_steep, foot, top in _runs(steep):
        length_m = (top - foot) * course.stretch_m
        if is_steep and length_m >= SHORTEST_WALL_M:
            gain_m = course.elevations_m[top] - course.elevations_m[foot]
            yield Wall(foot * course.stretch_m, top * course.stretch_m, gain_m / length_m)


def _sectors(course: Course) -> Iterator[Sector]:
    for surface, first, end in _runs(course.surfaces):
        if surface != ASPHALT:
            yield Sector(first * course.stretch_m, end * course.stretch_m, surface)


def _runs(values: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Each run of equal values: the value, its first index, and the index after its last."""
    first = 0
    for value, run in groupby(values):
        end = first + len(list(run))
        yield value, first, end
        first = end


def _rough_terrain(course: Course) -> str | None:
    stretches, gravel = len(course.surfaces), course.surfaces.count(GRAVEL)
    cobbled = stretches - gravel - course.surfaces.count(ASPHALT)
    if cobbled / COBBLED_SHARE + gravel / GRAVEL_SHARE < stretches:
        return None
    return "cobbles" if cobbled >= gravel else "gravel"


def _relief(distance_m: float, ascent_m: float, climbs: Sequence[Climb]) -> str:
    long_difficulty = last_difficulty = 0.0
    for climb in climbs:
        if climb.gain_m >= LONG_CLIMB_GAIN_M:
            long_difficulty += climb.difficulty
        if climb.to_m >= distance_m - SUMMIT_FINISH_M:
            last_difficulty = max(last_difficulty, climb.difficulty)
    least = dict(CATEGORIES)
    if (
        long_difficulty >= MOUNTAIN_DIFFICULTY
        or last_difficulty >= least["1"]
        or (long_difficulty >= least["HC"] and ascent_m >= MOUNTAINOUS_ASCENT * distance_m)
    ):
        return "mountain"
    if ascent_m >= HILLY_ASCENT * distance_m or long_difficulty >= least["1"] or last_difficulty > 0:
        return "hilly"
    return "flat"


def _finishes(distance_m: float, climbs: Sequence[Climb], sectors: Sequence[Sector]) -> Finishes:
    selections = dict.fromkeys(Finishes._fields[1:], 0.0)
    for climb in climbs:
        steepness = (climb.grade - CLIMBING_GRADE) / (SELECTIVE_GRADE - CLIMBING_GRADE)
        kind = "mountain" if climb.to_m - climb.from_m > tuning.LONG_CLIMB_M else "hills"
        selections[kind] += (
            steepness * climb.gain_m / SELECTIVE_GAIN_M * exp((climb.to_m - distance_m) / REGROUPING_M)
        )
    for sector in sectors:
        kind, stars = "gravel" if sector.surface == GRAVEL else "cobbles", stars_of(sector.surface)
        length = (sector.to_m - sector.from_m) / SELECTIVE_SECTOR_M
        selections[kind] += stars / 5 * length * exp((sector.to_m - distance_m) / REGROUPING_M)
    total = fsum(selections.values())
    sprint = exp(-total)
    return Finishes(sprint, *((1 - sprint) * each / total if each else 0.0 for each in selections.values()))


def _finale_from_m(distance_m: float, features: Sequence[Climb | Sector]) -> float:
    """The harder the end of a course is, the further out its finale begins."""
    from_m = distance_m - FINALE_M[1]
    hard_m = fsum([max(0.0, each.to_m - max(from_m, each.from_m)) for each in features])
    length_m = lerp(FINALE_M, min(1.0, hard_m / (HARD_FINALE_SHARE * FINALE_M[1])))
    return _foot_of(max(0.0, distance_m - 1000.0 * round(length_m / 1000)), features)


def _foot_of(at_m: float, features: Sequence[Climb | Sector]) -> float:
    """Moves a point back until it is inside no climb and no sector."""
    for feature in sorted(features, key=lambda feature: -feature.from_m):
        if feature.from_m < at_m < feature.to_m:
            at_m = feature.from_m
    return at_m
