"""Road courses: the built-in ones, drawn ones, course files and routes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from levels.courses.drawn import KINDS, Drawn, drawn_level
from levels.courses.legs import Itinerary, build_course
from levels.files import BadInputError, blaming, parse_toml
from levels.finding import (
    built_in_name,
    level_named_by,
    level_text,
    numbered_files,
    read_level,
    suggestion,
    titles_in,
    unzipped,
)
from levels.roads.fitting import with_road
from sim.bunch.road import Floats, Road
from sim.core.streams import MAX_SEED
from sim.memory import remembered
from sim.road.course import Course
from sim.road.invention.invented import invented_road
from sim.road.reading import read_course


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

    def opened(self) -> OpenedCourse:
        """A route, ready to be raced on its own road."""
        return OpenedCourse(self.level, with_road(self.course, self.road), self.notes)


class NoSuchCourseError(BadInputError):
    """What was asked for is no course's name, and no file's."""


class _NamedCourses(Mapping[str, Course]):
    """Any built-in or drawn course by its name, built when it is asked for. It lists only the built-in."""

    def __getitem__(self, name: str) -> Course:
        drawn = drawn_level(name)
        return _drawn(drawn) if drawn else _built_in(name)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and (name in _files() or drawn_level(name) is not None)

    def __iter__(self) -> Iterator[str]:
        return iter(_files())

    def __len__(self) -> int:
        return len(_files())


NAMED_COURSES: Mapping[str, Course] = _NamedCourses()
NONE_KEPT: Mapping[str, MappedCourse] = {}


@cache
def courses() -> Mapping[str, Course]:
    """The built-in courses by name, from flat to gravel."""
    return {name: _built_in(name) for name in _files()}


def course_titles() -> Mapping[str, str]:
    """The built-in courses' titles by name, without building any."""
    return titles_in(Path(__file__).parent)


def course_names() -> list[str]:
    return list(_files())


def terrain_of(name: str) -> str:
    """The terrain of a built-in or drawn course. A drawn one is not built for it."""
    drawn = drawn_level(name)
    return drawn.terrain if drawn else read_course(_built_in(name)).terrain


def course_suggestion(unknown: str, others: Iterable[str] = ()) -> str:
    """What to tell someone who gave an unknown name for a course."""
    kind = re.sub(r"[-_ ]*\d*$", "", unknown[:80].lower())
    if kind in KINDS:
        return f"a drawn course is a kind and a number from 0 to {MAX_SEED}, such as {kind}-17"
    number = unknown[len(kind) :].lstrip("-_ ")
    drawn = [name for kind in KINDS if drawn_level(name := f"{kind}-{number}")]
    return suggestion(unknown, [*_files(), *others, *drawn])


def open_course(name_or_file: str, kept: Mapping[str, MappedCourse] = NONE_KEPT) -> OpenedCourse:
    """Finds a built-in course by name or title, a kept route or a drawn course by name, or reads a file.

    A file's stem names the level. `kept` holds the player's own routes: pass a `saves.routes.RouteLibrary`.
    """
    found = _find(name_or_file, kept)
    return found if isinstance(found, OpenedCourse) else _mapped(found).opened()


def map_course(name_or_file: str, kept: Mapping[str, MappedCourse] = NONE_KEPT) -> MappedCourse:
    """As `open_course`, with the course's road: a route's real one, or else one that is invented for it."""
    found = _find(name_or_file, kept)
    if isinstance(found, OpenedCourse):
        return MappedCourse(found.level, found.course, invented_road(found.course))
    return _mapped(found)


def _mapped(route: MappedCourse | Path) -> MappedCourse:
    if isinstance(route, MappedCourse):
        return route
    from levels.routes import map_route  # slow to import, and only a route needs it

    return MappedCourse(level_named_by(route), *map_route(route))


def is_route(path: Path) -> bool:
    return unzipped(path).suffix.lower() in (".gpx", ".tcx", ".fit")


def is_course(path: Path) -> bool:
    return is_route(path) or (path.suffix.lower() == ".toml" and "legs" in parse_toml(path, level_text(path)))


def _find(name_or_file: str, kept: Mapping[str, MappedCourse]) -> OpenedCourse | MappedCourse | Path:
    """A course of legs, a kept route, or the path of a route that has yet to be read."""
    if name_or_file.lower() in _files():  # so that only this course is built
        return OpenedCourse(name_or_file.lower(), _built_in(name_or_file.lower()))
    path = Path(name_or_file)
    if path.suffix.lower() == ".toml":
        return OpenedCourse(level_named_by(path), _read_legs(path))
    if is_route(path):
        return path
    drawn = drawn_level(name_or_file.lower())
    if not (path.suffix or drawn) and (name := built_in_name(name_or_file, courses())):
        return OpenedCourse(name, courses()[name])
    if name := next((name for name in kept if name.casefold() == name_or_file.casefold()), None):
        return kept[name]
    if drawn:  # after the kept routes, one of which may have had the name first
        return OpenedCourse(drawn.level, _drawn(drawn))
    if not path.suffix and path.name == name_or_file:
        hint = course_suggestion(name_or_file, kept)
        raise NoSuchCourseError(name_or_file, f"no such road course; {hint}")
    return path


@cache
def _files() -> dict[str, Path]:
    return numbered_files(Path(__file__).parent)


@cache
def _built_in(name: str) -> Course:
    return _read_legs(_files()[name])


@remembered(64)
def _drawn(drawn: Drawn) -> Course:
    return build_course(drawn.itinerary())


def _read_legs(path: Path) -> Course:
    itinerary = read_level(path, Itinerary)
    with blaming(path):
        return build_course(itinerary)
