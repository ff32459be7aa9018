"""The library of routes that the player has dropped on the window.

Each is a file of two lines, each in its own envelope: its entry, which is all that a list reads, and then the
route as it was mended. Neither holds a latitude, a longitude or a path.
"""

import hashlib
import secrets
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta
from msgspec.structs import replace

from levels.circuits import circuits
from levels.courses import MappedCourse, courses, is_route
from levels.courses.drawn import drawn_level
from levels.files import BadInputError, read_bytes
from levels.finding import Titled, built_in_name
from levels.segments import DAILY, segments
from saves import migrations
from saves.envelope import LIMIT_BYTES, Envelope, Json
from saves.folders import data_folder
from saves.locking import locked
from saves.writing import write_atomically
from sim.bunch.road import Road
from sim.core.checks import Checked, is_plain_text, require_between, require_name, require_one_of
from sim.road.course import LONGEST_M, TERRAINS, Course
from sim.road.reading import read_course

FOLDER, SUFFIX = "routes", ".route"
_ENTRY_LIMIT_BYTES = 4096
_STEP_MS = np.dtype("<u4")


class RouteEntry(Checked, frozen=True):
    """What a list shows of a route. Its figures are for one lap."""

    name: str
    added: Annotated[datetime, Meta(tz=True)]
    terrain: str
    length_m: float
    ascent_m: float
    has_ride: bool  # a rider's times, which can be a ghost
    digest: str  # of everything but its name, by which it is known when it is dropped again

    def __post_init__(self) -> None:
        require_name("name", self.name, 80)
        require_one_of("terrain", self.terrain, TERRAINS)
        require_between("length_m", self.length_m, 0, 2 * LONGEST_M)
        require_between("ascent_m", self.ascent_m, 0, LONGEST_M)


class _Body(Checked, frozen=True):
    course: Course
    road: Road
    notes: tuple[str, ...]
    ride_ms: bytes  # the time of each step from point to point; empty if it has no rider's times

    def __post_init__(self) -> None:
        steps = round(self.road.length_m / self.road.spacing_m)
        if len(self.ride_ms) not in (0, steps * _STEP_MS.itemsize):
            raise ValueError("ride_ms must be empty, or hold a time for each step of the road")
        if not all(map(is_plain_text, self.notes)):
            raise ValueError("each note must be one line of text")


_ENTRY = Envelope(migrations.ROUTE_ENTRY, RouteEntry, Json(), "entry")
_BODY = Envelope(migrations.ROUTE, _Body, Json(), "route")


def read_kept_route(path: Path) -> MappedCourse:
    first_line, _, rest = read_bytes(path, LIMIT_BYTES).partition(b"\n")
    entry, body = _ENTRY.unpack(path, first_line), _BODY.unpack(path, rest)
    ride_s = np.append(0, np.cumsum(np.frombuffer(body.ride_ms, _STEP_MS))) / 1000 if body.ride_ms else None
    return MappedCourse(entry.name, body.course, body.road, body.notes, ride_s)


class RouteLibrary(Mapping[str, MappedCourse]):
    """The kept routes by name, oldest first. Looking one up reads its file, and may raise `BadInputError`.

    The folder is listed once, when it is first needed, and again after each change that is made here.
    """

    def __init__(self) -> None:
        self.folder = data_folder() / FOLDER
        self._listed: tuple[dict[str, tuple[Path, RouteEntry]], list[str]] | None = None

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def __getitem__(self, name: str) -> MappedCourse:
        return read_kept_route(self._files[name][0])._replace(level=name)

    def entries(self) -> list[RouteEntry]:
        return [entry for _, entry in self._files.values()]

    def problems(self) -> list[str]:
        """Each names a file that could not be listed, and is left as it is."""
        return self._listing()[1]

    def keep(self, route: MappedCourse) -> MappedCourse:
        """Keeps a route from `map_course`, unless it is kept already. Returns it under its name here."""
        ride_s = np.zeros(1) if route.ride_s is None else np.maximum.accumulate(route.ride_s)
        ride_ms = np.diff(np.rint(1000 * ride_s)).astype(_STEP_MS).tobytes()
        digest = _digest(route, ride_ms)
        with locked(self.folder / FOLDER):
            self._listed = None
            for entry in self.entries():
                if entry.digest == digest:
                    with suppress(BadInputError):  # a damaged copy stays, and a sound one joins it
                        return self[entry.name]
            name = self._free_name(route.course.name)
            course, road = replace(route.course, name=name), replace(route.road, name=name)
            reading = read_course(course)
            size_m = round(road.length_m, 1), round(reading.ascent_m / course.laps, 1)
            entry = RouteEntry(name, datetime.now(UTC), reading.terrain, *size_m, bool(ride_ms), digest)
            content = _ENTRY.pack(entry) + b"\n" + _BODY.pack(_Body(course, road, route.notes, ride_ms))
            write_atomically(self.folder / f"route-{secrets.token_hex(6)}{SUFFIX}", content)
            self._listed = None
        return route._replace(level=name, course=course, road=road)

    def remove(self, name: str) -> None:
        """Runs that were ridden on it stay, since each holds its own road."""
        path, _ = self._files[name]
        self._listed = None
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise BadInputError(path, f"cannot be removed ({error.strerror})") from error

    def _free_name(self, wanted: str) -> str:
        """The name, with a number after it if `--level` would take it for something else."""
        taken = {name.casefold() for name in (*self, DAILY)}
        built_in: dict[str, Titled] = {**courses(), **{name: each.road for name, each in segments().items()}}
        built_in |= circuits()
        is_file = is_route(Path(wanted)) or wanted.lower().endswith(".toml")
        names = (f"{wanted[:72]} ({number})" if number > 1 else wanted for number in count(1 + is_file))
        free = (name for name in names if name.casefold() not in taken and not drawn_level(name.lower()))
        return next(name for name in free if not built_in_name(name, built_in))

    @property
    def _files(self) -> dict[str, tuple[Path, RouteEntry]]:
        return self._listing()[0]

    def _listing(self) -> tuple[dict[str, tuple[Path, RouteEntry]], list[str]]:
        if self._listed is None:
            found, problems = [], []
            for path in sorted(filter(Path.is_file, self.folder.glob(f"[!.]*{SUFFIX}"))):
                try:
                    found.append((path, _read_entry(path)))
                except BadInputError as error:
                    problems.append(str(error))
            files: dict[str, tuple[Path, RouteEntry]] = {}
            for path, entry in sorted(found, key=lambda each: each[1].added):
                # Files that were copied in from another data folder can share a name.
                name = f"{entry.name[:72]} #{len(files) + 1}" if entry.name in files else entry.name
                files[name] = path, replace(entry, name=name)
            self._listed = files, problems
        return self._listed


def _digest(route: MappedCourse, ride_ms: bytes) -> str:
    unnamed = replace(route.course, name="Any"), replace(route.road, name="Any")
    return hashlib.sha256(msgspec.json.encode(unnamed) + ride_ms).hexdigest()


def _read_entry(path: Path) -> RouteEntry:
    try:
        with path.open("rb") as file:
            return _ENTRY.unpack(path, file.readline(_ENTRY_LIMIT_BYTES))
    except OSError as error:
        raise BadInputError(path, f"cannot be read ({error.strerror})") from error
