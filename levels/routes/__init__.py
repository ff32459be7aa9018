"""GPX, TCX and FIT routes, turned into courses.

A reader gives the file's fixes (its GPS points), `trail` mends them into a trail,
`shaping` makes a course of that, and `road` makes its road.
"""

import gzip
import zlib
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np

from levels.files import BadInputError, read_bytes
from levels.finding import level_named_by, unzipped
from levels.routes import notes
from levels.routes.fit import read_fit
from levels.routes.fixes import COLUMNS, EndsEarlyError, Fix, Fixes, Floats, RouteError
from levels.routes.markup import read_markup
from levels.routes.road import road_of
from levels.routes.shaping import shape_course
from levels.routes.trail import Trail, clean_trail, refuse_if_too_long
from sim.bunch.road import Road
from sim.core.checks import is_visible
from sim.road.course import Course

LIMIT_BYTES = 64_000_000  # of the file, and again of what a gzipped one holds
READERS = {".gpx": read_markup, ".tcx": read_markup, ".fit": read_fit}
BATCH_FIXES = 20_000


def map_route(path: Path) -> tuple[Course, Road, tuple[str, ...], Floats | None]:
    """The course, its road, the notes, and when the route's rider reached each point of the road."""
    trail = read_trail(path)
    course, remarks = _course_of(path, trail)
    try:
        road, ride_s = road_of(course.name, trail)
    except RouteError as error:
        raise BadInputError(path, str(error)) from error
    return course, road, remarks, ride_s


def _course_of(path: Path, trail: Trail) -> tuple[Course, tuple[str, ...]]:
    """The course takes the file's name: the one inside is often only "Morning Ride"."""
    name = level_named_by(path).strip()[:80]
    try:
        course, remarks = shape_course(name if is_visible(name) else "Route", trail)
    except RouteError as error:
        cause = f"is cut short, and {error}" if notes.ENDS_EARLY in trail.notes else str(error)
        raise BadInputError(path, cause) from error
    return course, trail.notes + remarks


def read_trail(path: Path) -> Trail:
    if not (reader := READERS.get(unzipped(path).suffix.lower())):
        endings = ".toml, .gpx, .tcx or .fit, or in one of the last three and .gz"
        raise BadInputError(path, f"is not a course: its name must end in {endings}")
    ends_early = False
    try:
        fixes, ends_early = _collect(reader(_content(path)))
        trail = clean_trail(fixes)
    except RouteError as error:
        raise BadInputError(path, f"is cut short, and {error}" if ends_early else str(error)) from error
    return replace(trail, notes=(notes.ENDS_EARLY, *trail.notes)) if ends_early else trail


def _content(path: Path) -> bytes:
    """The file's bytes, unpacked if it is gzipped."""
    content = read_bytes(path, LIMIT_BYTES)
    if not content:
        raise RouteError("is empty")
    if unzipped(path) == path:
        return content
    stream, unpacked = gzip.GzipFile(fileobj=BytesIO(content)), BytesIO()
    try:
        while unpacked.write(stream.read1()):
            if unpacked.tell() > LIMIT_BYTES:
                raise RouteError(f"unpacks to more than the limit of {LIMIT_BYTES / 1e6:g} MB")
    except EOFError as error:
        # What came before the cut is sound, and its reader will find that it ends early.
        if not unpacked.tell():
            raise RouteError("is cut short") from error
    except (OSError, zlib.error) as error:
        raise RouteError(f"is not a gzip file, or is damaged ({error})") from error
    return unpacked.getvalue()


def _collect(reading: Iterator[Fix]) -> tuple[Fixes, bool]:
    """The fixes, and whether the file ended early. The length is checked each time that they double."""
    tables: list[Fixes] = []
    batch: list[Fix] = []
    ends_early = False
    try:
        for fix in reading:
            batch.append(fix)
            if len(batch) == BATCH_FIXES:
                tables.append(np.array(batch, COLUMNS))
                batch.clear()
                if len(tables).bit_count() == 1:
                    refuse_if_too_long(np.concatenate(tables))
    except EndsEarlyError:
        ends_early = True
    return np.concatenate([*tables, np.array(batch, COLUMNS)]), ends_early
