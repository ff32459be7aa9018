"""Lane race levels: the built-in ones, and files."""

from functools import cache
from pathlib import Path

from levels.finding import find_level, read_level, toml_files
from sim.lanes.rules import Rules


@cache
def lane_levels() -> dict[str, Rules]:
    return {path.stem: read_level(path, Rules) for path in toml_files(Path(__file__).parent)}


def find_lanes(name_or_file: str) -> tuple[str, Rules]:
    return find_level(name_or_file, lane_levels(), lambda path: read_level(path, Rules))
