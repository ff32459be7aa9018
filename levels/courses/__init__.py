"""Road courses: the invented ones, course files and routes."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from levels.courses.legs import Itinerary, build_course
from levels.files import BadInputError, parse_toml
from levels.finding import (
    built_in_name,
    level_named_by,
    level_text,
    numbered_files,
    read_level,
    suggestion,
    unzipped,
)
from levels.roads.invented import invented_road
from sim.bunch.road import Floats, Road
from sim.road.course import Course


class OpenedCourse(NamedTuple):
    level: str
    course: Course
    notes: tuple[str, ...] = ()  # what was mended or left out of a route; for showing, and never stored


class MappedCourse(NamedTuple):
    """A course with its road, which is one lap of a route that is raced as laps."""

    level: str
    course: Course
    road: Road
    notes: tuple[str, ...] = ()
    # When a recorded ride reached each of the road's points, with its stops taken out
    ride_s: Floats | None = None


@cache
def courses() -> Mapping[str, Course]:
    """The built-in courses by name, from flat to gravel."""
    return {name: _built_in(name) for name in _files()}


def open_course(name_or_file: str) -> OpenedCourse:
    """Finds a built-in course by its name or title, or else reads a file, whose stem names the level."""
    if name_or_file.lower() in _files():  # so that only this course is built
        return OpenedCourse(name_or_file.lower(), _built_in(name_or_file.lower()))
    path = Path(name_or_file)
    if not path.suffix and (name := built_in_name(name_or_file, courses())):
        return OpenedCourse(name, courses()[name])
    if not path.suffix and path.name == name_or_file:
        raise BadInputError(name_or_file, f"no such road course; {suggestion(name_or_file, _files())}")
    if path.suffix.lower() == ".toml":
        return OpenedCourse(level_named_by(path), _read_legs(path))
    from levels.routes import read_route  # slow to import, and only a route needs it

    return OpenedCourse(level_named_by(path), *read_route(path))


def map_course(name_or_file: str) -> MappedCourse:
    """As `open_course`, with the course's road: a route's real one, or else one that is invented for it."""
    path = Path(name_or_file)
    if path.suffix.lower() in ("", ".toml"):
        level, course, notes = open_course(name_or_file)
        return MappedCourse(level, course, invented_road(course), notes)
    from levels.routes import course_of, read_trail
    from levels.routes.road import road_of

    trail = read_trail(path)
    course, notes = course_of(path, trail)
    road, ride_s = road_of(course.name, trail)
    return MappedCourse(level_named_by(path), course, road, notes, ride_s)


def is_course(path: Path) -> bool:
    return unzipped(path).suffix.lower() in (".gpx", ".tcx", ".fit") or (
        path.suffix.lower() == ".toml" and "legs" in parse_toml(path, level_text(path))
    )


@cache
def _files() -> dict[str, Path]:
    return numbered_files(Path(__file__).parent)


@cache
def _built_in(name: str) -> Course:
    return _read_legs(_files()[name])


def _read_legs(path: Path) -> Course:
    itinerary = read_level(path, Itinerary)
    try:
        return build_course(itinerary)
    except ValueError as error:
        raise BadInputError(path, str(error)) from error
