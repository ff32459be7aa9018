"""A race's days as they are written, in a stage race's file or a season's calendar."""

from collections.abc import Sequence

from msgspec.structs import replace

from levels.courses import NAMED_COURSES, course_suggestion, terrain_of
from levels.courses.drawn import drawn_level
from sim.core.checks import Checked, require_between
from sim.stage_race.itinerary import MOST_STAGES, Stage

REST = "rest"


class WrittenStage(Checked, frozen=True):
    course: str
    time_trial: bool | None = None  # by default, only on a course that was drawn as one


WrittenDay = str | WrittenStage  # a course's name, REST, or a stage in full


def stages_of(days: Sequence[WrittenDay], fewest: int, field: str = "stages") -> tuple[Stage, ...]:
    """Builds no drawn course. Raises ValueError, which names the day by its index in `field`."""
    count = sum(day != REST for day in days)
    require_between(f"the number of stages in `{field}`", count, fewest, MOST_STAGES)
    stages: list[Stage] = []
    for index, day in enumerate(days):
        where = f"at `{field}[{index}]`"
        if day != REST:
            stages.append(_stage(WrittenStage(day) if isinstance(day, str) else day, where))
        elif stages and not stages[-1].rest_after and index < len(days) - 1:
            stages[-1] = replace(stages[-1], rest_after=True)
        else:
            raise ValueError(f"a rest day must lie between two stages - {where}")
    return tuple(stages)


def _stage(written: WrittenStage, where: str) -> Stage:
    level = written.course
    if level not in NAMED_COURSES:
        raise ValueError(f"no course is named {level[:40]!r} - {where}; {course_suggestion(level, [REST])}")
    drawn = drawn_level(level)
    as_drawn = drawn is not None and drawn.is_time_trial
    return Stage(level, terrain_of(level), as_drawn if written.time_trial is None else written.time_trial)
