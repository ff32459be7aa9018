"""The invented peloton."""

from functools import cache

from levels.catalogue import FOLDER
from levels.files import convert, read_toml
from sim.road.setup import Team


@cache
def peloton() -> tuple[Team, ...]:
    """One file a team, in the order of their names."""
    return tuple(convert(path, read_toml(path), Team) for path in sorted((FOLDER / "teams").glob("*.toml")))
