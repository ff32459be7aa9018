"""Levels by name or by file."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from levels.files import BadInputError, convert, read_toml
from sim.track.setup import Velodrome

FOLDER = Path(__file__).parent


@cache
def velodromes() -> dict[str, Velodrome]:
    """The built-in tracks by name, shortest first."""
    tracks = {path.stem: _read_velodrome(path) for path in sorted((FOLDER / "velodromes").glob("*.toml"))}
    return dict(sorted(tracks.items(), key=lambda item: item[1].lap_m))


def find_velodrome(name_or_file: str) -> tuple[str, Velodrome]:
    """A built-in track by either of its names, or else a TOML file, whose stem then names the level."""
    if name_or_file in velodromes():
        return name_or_file, velodromes()[name_or_file]
    for name, velodrome in velodromes().items():
        if velodrome.name.lower() == name_or_file.lower():
            return name, velodrome
    path = level_file(name_or_file, list(velodromes()))
    return level_named_by(path), _read_velodrome(path)


def _read_velodrome(path: Path) -> Velodrome:
    return convert(path, read_toml(path), Velodrome)


def level_named_by(path: Path) -> str:
    return "".join(filter(str.isprintable, path.stem))


def level_file(name_or_file: str, names: list[str]) -> Path:
    path = Path(name_or_file)
    if path.suffix or path.name != name_or_file:
        return path
    raise BadInputError(
        f"--level {name_or_file}", f"no such level for this mode; {hint(name_or_file, names)}"
    )


def hint(unknown: str, names: Iterable[str]) -> str:
    close = get_close_matches(unknown.lower(), names, 1)
    return f"did you mean {close[0]}?" if close else "`derny levels` lists them"
