"""Opening every stored file, to see whether it is whole. Nothing is written, restored or locked."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

from levels import challenges, tour
from levels.files import BadInputError
from levels.season import read_pack
from saves import cups, midway, migrations, rivalries, routes
from saves.director_careers import DIRECTOR_CAREERS
from saves.envelope import Envelope
from saves.folders import data_folder
from saves.keirin_careers import KEIRIN_CAREERS, LEFT_RACE, RIDE_SUFFIX
from saves.run_file import SUFFIX, read_run
from saves.settings import ENVELOPE, settings_file
from saves.spare_copy import PREVIOUS
from saves.stage_races import STAGE_RACES
from saves.tour import EVENTS_FOLDER, STARS_ENVELOPE, progress_file


class Finding(Struct, frozen=True):
    file: str  # within the data folder
    kind: str
    opens: bool
    problem: str | None


class _Reader(NamedTuple):
    kind: str
    read: Callable[[Path], object]


_READERS = {  # by folder, and then by suffix
    "runs": {SUFFIX: _Reader(migrations.RUN.kind, read_run)},
    "saved": {SUFFIX: _Reader("saved road race", midway.read_saved)},
    "challenges": {".json": _Reader(challenges.FORMAT.kind, challenges.read_challenge)},
    cups.FOLDER: {cups.SUFFIX: _Reader(migrations.CUP.kind, cups.ENVELOPE.read)},
    routes.FOLDER: {routes.SUFFIX: _Reader(migrations.ROUTE.kind, routes.read_kept_route)},
    KEIRIN_CAREERS.name: {
        KEIRIN_CAREERS.suffix: _Reader(migrations.KEIRIN_CAREER.kind, KEIRIN_CAREERS.read),
        PREVIOUS: _Reader("keirin career's previous copy", KEIRIN_CAREERS.read),
        RIDE_SUFFIX: _Reader(migrations.RIDE.kind, LEFT_RACE.read),
    },
    DIRECTOR_CAREERS.name: {
        DIRECTOR_CAREERS.suffix: _Reader(migrations.DIRECTOR_CAREER.kind, DIRECTOR_CAREERS.read),
        PREVIOUS: _Reader("director's career's previous copy", DIRECTOR_CAREERS.read),
        SUFFIX: _Reader("director's stage", midway.read_saved),
    },
    STAGE_RACES.name: {
        STAGE_RACES.suffix: _Reader(migrations.STAGE_RACE.kind, STAGE_RACES.read),
        PREVIOUS: _Reader("stage race's previous copy", STAGE_RACES.read),
        SUFFIX: _Reader("stage race's stage", midway.read_saved),
    },
}


def check_every_file(read_event: Callable[[Path], object] = tour.read_event) -> Iterator[Finding]:
    """Only the game knows an event's measures and setups, so it may pass a stricter `read_event`."""
    by_folder = _READERS | {EVENTS_FOLDER: {".toml": _Reader(tour.FORMAT.kind, read_event)}}
    home = data_folder()
    try:
        present = _listed(home)
    except BadInputError as error:
        yield _failed(home, "folder", error)
        return
    with_spares: dict[Path, Envelope[Any]] = {
        rivalries.rivalries_file(): rivalries.ENVELOPE,
        progress_file(): STARS_ENVELOPE,
    }
    spares = {path.with_suffix(PREVIOUS): envelope for path, envelope in with_spares.items()}
    for path in present:
        if path == settings_file():
            yield _check(path, _Reader(migrations.SETTINGS.kind, ENVELOPE.read))
        elif envelope := with_spares.get(path):
            yield _check(path, _Reader(envelope.format.kind, envelope.read))
        elif envelope := spares.get(path):
            yield _check(path, _Reader(f"spare copy of the {envelope.format.kind}", envelope.read))
        elif path.name == "pack":
            yield _check(path, _Reader("content pack", read_pack))
        elif readers := by_folder.get(path.name):
            try:
                files = _listed(path)
            except BadInputError as error:
                yield _failed(path, "folder", error)
            else:
                yield from (_check(file, readers[file.suffix]) for file in files if file.suffix in readers)
    for careers in (KEIRIN_CAREERS, DIRECTOR_CAREERS, STAGE_RACES):
        yield from (
            _failed(path, careers.envelope.format.kind, why) for path, why in careers.missing().items()
        )


def _listed(folder: Path) -> list[Path]:
    """A folder's entries, without hidden files such as the `._` ones that macOS adds to a backup."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise BadInputError(folder, f"cannot be read ({error.strerror})") from error


def _check(path: Path, reader: _Reader) -> Finding:
    try:
        if path.is_fifo():
            raise BadInputError(path, "is a pipe, not a file")
        reader.read(path)
    except BadInputError as error:
        return _failed(path, reader.kind, error)
    return Finding(_relative_name(path), reader.kind, True, None)


def _failed(path: Path, kind: str, error: BadInputError) -> Finding:
    problem = str(error).removeprefix(f"{path}: ").removeprefix(f"{path}, ")
    problem = problem.removeprefix(f"{data_folder()}{os.sep}")
    return Finding(_relative_name(path), kind, False, _encodable(problem))


def _relative_name(path: Path) -> str:
    return _encodable(path.relative_to(data_folder()).as_posix())


def _encodable(text: str) -> str:
    """Replaces what cannot be encoded, since a file's name need not be valid text."""
    return text.encode(errors="replace").decode()
