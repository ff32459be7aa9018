"""Where a stage's lines are, and what each gives."""

from math import fsum

from sim.bunch.road import ASPHALT
from sim.memory import remembered
from sim.road import tuning as road_tuning
from sim.road.course import Course
from sim.road.reading import read_course
from sim.road.setup import Line
from sim.stage_race import tuning


@remembered(64)
def lines_of(course: Course) -> tuple[Line, ...]:
    """A road stage's summits and intermediate sprint, in the order of the road, and then its finish."""
    reading = read_course(course)
    hardest = sorted(reading.climbs, key=lambda climb: -climb.difficulty)
    at_the_end = [climb for climb in hardest if course.distance_m - climb.to_m < road_tuning.SUMMIT_WITHIN_M]
    lines = [
        Line(
            "summit",
            climb.to_m,
            mountain_points=tuning.SUMMIT_POINTS[climb.category],
            category=climb.category,
        )
        for climb in [climb for climb in hardest if climb not in at_the_end][: tuning.MOST_SUMMITS]
    ]
    if sprint_m := _place_for_a_sprint(course, [line.at_m for line in lines]):
        lines.append(Line("sprint", sprint_m, tuning.SPRINT_POINTS, bonuses_s=tuning.SPRINT_BONUSES_S))
    finish = finish_line(course.distance_m, reading.terrain, at_the_end[0].category if at_the_end else None)
    return (*sorted(lines, key=lambda line: line.at_m), finish)


def finish_line(at_m: float, terrain: str, category: str | None = None) -> Line:
    """`category` is that of the climb, at a summit finish."""
    mountain_points = tuning.SUMMIT_POINTS[category] if category else ()
    return Line("finish", at_m, tuning.FINISH_POINTS[terrain], mountain_points, tuning.BONUSES_S, category)


def _place_for_a_sprint(course: Course, summits_m: list[float]) -> float | None:
    """The end of the flattest, straightest kilometre in the middle of the stage, if there is room for one."""
    run_in, (twisty, rough) = round(tuning.SPRINT_RUN_IN_M / course.stretch_m), tuning.SPRINT_FLAWS
    first, last = (round(share * len(course.surfaces)) for share in tuning.SPRINT_BETWEEN)
    flaws = [
        abs(course.elevations_m[at + 1] - course.elevations_m[at]) / course.stretch_m
        + twisty * course.twistiness[at]
        + rough * (course.surfaces[at] != ASPHALT)
        for at in range(last)
    ]
    taken_m = [0.0, *summits_m, course.distance_m]
    ends = [
        end
        for end in range(first, last)
        if all(abs(end * course.stretch_m - at_m) >= tuning.SPRINT_CLEAR_M for at_m in taken_m)
    ]
    return course.stretch_m * min(ends, key=lambda end: fsum(flaws[end - run_in : end])) if ends else None
