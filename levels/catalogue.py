"""Finding a velodrome by its name or its file."""

from functools import cache
from pathlib import Path

from levels.finding import find_level, read_level, toml_files
from sim.track.setup import Velodrome

FOLDER = Path(__file__).parent


@cache
def velodromes() -> dict[str, Velodrome]:
    """The built-in tracks by name, shortest first."""
    tracks = {path.stem: read_level(path, Velodrome) for path in toml_files(FOLDER / "velodromes")}
    return dict(sorted(tracks.items(), key=lambda item: item[1].lap_m))


def find_velodrome(name_or_file: str) -> tuple[str, Velodrome]:
    return find_level(name_or_file, velodromes(), lambda path: read_level(path, Velodrome))
