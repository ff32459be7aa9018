"""The invented peloton."""

from functools import cache
from pathlib import Path

from levels.finding import read_level, toml_files
from sim.road.setup import Team


@cache
def peloton() -> tuple[Team, ...]:
    """The built-in teams, one from each file, in the order of their names."""
    return tuple(read_level(path, Team) for path in toml_files(Path(__file__).with_name("teams")))
