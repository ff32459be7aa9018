"""Stage races that are played by themselves: the built-in ones, and the player's own files."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from levels.files import blaming
from levels.finding import find_level, numbered_files, read_level
from levels.stage_races.days import WrittenDay, stages_of
from sim.core.checks import Checked
from sim.stage_race.itinerary import Itinerary


class _WrittenRace(Checked, frozen=True):
    """The contents of a stage race's file."""

    name: str
    stages: tuple[WrittenDay, ...]
    about: str = ""


@cache
def stage_races() -> Mapping[str, Itinerary]:
    """The built-in races by name, shortest first."""
    return {name: _read(path) for name, path in numbered_files(Path(__file__).parent).items()}


def open_stage_race(name_or_file: str) -> tuple[str, Itinerary]:
    return find_level(name_or_file, stage_races(), _read)


def _read(path: Path) -> Itinerary:
    written = read_level(path, _WrittenRace)
    with blaming(path):
        return Itinerary(written.name, stages_of(written.stages, fewest=2), written.about)
