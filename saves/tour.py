"""The Tour's stars. They are only ever added to, so the progress of two open games merges without loss."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from levels.files import BadInputError, NewerError
from levels.tour.event import STARS
from saves import migrations
from saves.career_files import PREVIOUS
from saves.envelope import LIMIT_BYTES, Envelope, Toml
from saves.folders import data_folder
from saves.locking import locked
from saves.writing import set_aside, write_atomically
from sim.core.checks import Checked

EVENTS_FOLDER = "events"  # in the data folder, for a player's own

_LESSONS = {  # the names that 0.3.0 kept in the settings
    "Find the draft": "find-the-draft",
    "Time the kick": "time-the-kick",
    "Load the kilo start": "load-the-kilo-start",
    "Brake before the bend": "brake-before-the-bend",
    "Sit in an echelon": "sit-in-an-echelon",
}


class Progress(Checked, frozen=True):
    """An event that has been changed or removed keeps its entry."""

    stars: dict[str, tuple[Annotated[int, Meta(ge=1, le=STARS)], ...]] = msgspec.field(default_factory=dict)

    def with_stars(self, event: str, won: Iterable[int]) -> "Progress":
        stars = tuple(sorted({*self.stars.get(event, ()), *won}))
        return Progress({**self.stars, event: stars}) if stars else self

    def merged(self, other: "Progress") -> "Progress":
        for event, won in other.stars.items():
            self = self.with_stars(event, won)
        return self

    def with_lessons(self, passed: Iterable[str]) -> "Progress":
        """A lesson that was passed before there was a Tour is worth its first star."""
        return self.merged(Progress({_LESSONS[name]: (1,) for name in passed if name in _LESSONS}))


STARS_ENVELOPE = Envelope(migrations.TOUR, Progress, Toml(), "tour")


def progress_file() -> Path:
    return data_folder() / "tour.toml"


def events_folder() -> Path:
    return data_folder() / EVENTS_FOLDER


def load_progress() -> tuple[Progress, BadInputError | None]:
    """All that the file and its spare copy hold, and what is wrong with the file, if anything."""
    progress, problem = Progress(), None
    try:
        progress = _read(progress_file())
    except BadInputError as error:
        problem = error
    with suppress(BadInputError):
        progress = progress.merged(_read(progress_file().with_suffix(PREVIOUS)))
    return progress, problem


def add_progress(progress: Progress) -> Progress:
    """Stores it together with whatever is there, and returns the whole.

    A damaged file is first copied aside. One that is from a newer Derny, or cannot be read, raises.
    """
    files = progress_file(), progress_file().with_suffix(PREVIOUS)
    with locked(progress_file()):
        for path in files:
            try:
                progress = progress.merged(_read(path))
            except NewerError:
                raise
            except BadInputError:
                set_aside(path, LIMIT_BYTES)
        for path in files:
            write_atomically(path, STARS_ENVELOPE.pack(progress))
    return progress


def _read(path: Path) -> Progress:
    return STARS_ENVELOPE.read(path) if os.path.lexists(path) else Progress()
