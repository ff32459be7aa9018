"""GPX, TCX and FIT routes, turned into courses."""

from pathlib import Path

from levels.files import BadInputError, read_bytes
from levels.finding import level_named_by
from levels.routes.fit import read_fit
from levels.routes.markup import read_markup
from levels.routes.shaping import shape_course
from levels.routes.trail import RouteError
from sim.road.course import Course

LIMIT_BYTES = 64_000_000
READERS = {".gpx": read_markup, ".tcx": read_markup, ".fit": read_fit}


def read_route(path: Path) -> Course:
    """The course takes the file's name: the one inside is often only "Morning Ride"."""
    if not (reader := READERS.get(path.suffix.lower())):
        raise BadInputError(path, "is not a course: its name must end in .toml, .gpx, .tcx or .fit")
    name = level_named_by(path).strip()[:80] or "Route"
    try:
        return shape_course(name, reader(read_bytes(path, LIMIT_BYTES)))
    except RouteError as error:
        raise BadInputError(path, str(error)) from error
