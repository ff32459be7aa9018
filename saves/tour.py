"""The Tour's stars. They are only ever added to, so the progress of two open games merges without loss."""

from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from levels.files import BadInputError
from levels.tour.event import STARS
from saves import migrations
from saves.envelope import Envelope, Toml
from saves.folders import data_folder
from saves.spare_copy import add_to, copies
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
    problems: dict[Path, BadInputError] = {}
    progress = reduce(Progress.merged, copies(progress_file(), STARS_ENVELOPE, problems), Progress())
    return progress, problems.get(progress_file())


def add_progress(progress: Progress) -> Progress:
    """Stores it together with whatever is there, and returns the whole."""
    return add_to(progress_file(), STARS_ENVELOPE, lambda stored: reduce(Progress.merged, stored, progress))
