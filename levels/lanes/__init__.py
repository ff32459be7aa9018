"""Lane race levels: the built-in ones, and files."""

from functools import cache
from pathlib import Path

from levels.catalogue import level_file, level_named_by
from levels.files import convert, read_toml
from sim.lanes.rules import Rules


@cache
def lane_levels() -> dict[str, Rules]:
    return {path.stem: _read(path) for path in sorted(Path(__file__).parent.glob("*.toml"))}


def find_lanes(name_or_file: str) -> tuple[str, Rules]:
    if name_or_file.lower() in lane_levels():
        return name_or_file.lower(), lane_levels()[name_or_file.lower()]
    path = level_file(name_or_file, list(lane_levels()))
    return level_named_by(path), _read(path)


def _read(path: Path) -> Rules:
    return convert(path, read_toml(path), Rules)
