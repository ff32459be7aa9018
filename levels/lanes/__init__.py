"""Lane race levels: the built-in ones, and files."""

from functools import cache
from pathlib import Path

from levels.finding import built_in_name, level_file, level_named_by, read_level, toml_files
from sim.lanes.rules import Rules


@cache
def lane_levels() -> dict[str, Rules]:
    return {path.stem: read_level(path, Rules) for path in toml_files(Path(__file__).parent)}


def find_lanes(name_or_file: str) -> tuple[str, Rules]:
    if name := built_in_name(name_or_file, lane_levels()):
        return name, lane_levels()[name]
    path = level_file(name_or_file, list(lane_levels()))
    return level_named_by(path), read_level(path, Rules)
