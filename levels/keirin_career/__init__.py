"""The tracks of the keirin career."""

from functools import cache
from pathlib import Path

from levels.catalogue import find_velodrome, velodromes
from sim.keirin_career.state import Circuit


@cache
def circuit() -> Circuit:
    return Circuit(velodromes(), find_velodrome(str(Path(__file__).with_name("summit.toml")))[1])
