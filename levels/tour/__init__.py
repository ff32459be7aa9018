"""The Tour's chapters and events. An event's own file says which chapter it is in, and where."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from levels.files import BadInputError, convert, parse_toml
from levels.finding import level_named_by, level_text, read_level, toml_files
from levels.formats import Format
from levels.tour.event import EventPlan, TourEvent
from sim.core.checks import Checked

FOLDER = Path(__file__).parent
FORMAT = Format("Tour event")
OWN = "own/"  # begins the id of a player's event, so that it can never take a built-in one's stars


class Chapter(NamedTuple):
    number: int  # from 1; a player's own events are chapter 0
    name: str
    line: str
    land: str  # what its part of the route looks like
    opens_at: int  # stars
    events: tuple[TourEvent, ...]


class _Heading(Checked, frozen=True):
    name: str
    line: str
    land: str
    opens_at: int


class _Headings(Checked, frozen=True):
    chapters: tuple[_Heading, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    events = [read_event(path, prefix="") for path in toml_files(FOLDER / "events")]
    events.sort(key=lambda event: event.plan.place)
    found = []
    for number, each in enumerate(read_level(FOLDER / "chapters.toml", _Headings).chapters, 1):
        own = tuple(event for event in events if event.plan.chapter == number)
        found.append(Chapter(number, each.name, each.line, each.land, each.opens_at, own))
    return tuple(chapter for chapter in found if chapter.events)


def read_event(path: Path, prefix: str = OWN) -> TourEvent:
    fields = parse_toml(path, level_text(path))
    FORMAT.readable(path, fields.get("format", 1))
    return TourEvent(prefix + level_named_by(path), path, convert(path, fields, EventPlan))


def is_event(path: Path) -> bool:
    """Whether a file is meant as an event, however well it is written."""
    try:
        return path.suffix.lower() == ".toml" and "stars" in parse_toml(path, level_text(path))
    except BadInputError:
        return False
