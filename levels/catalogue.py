"""Finding a velodrome by its name or its file."""

from functools import cache
from pathlib import Path

from levels.finding import built_in_name, level_file, level_named_by, read_level, toml_files
from sim.track.setup import Velodrome

FOLDER = Path(__file__).parent


@cache
def velodromes() -> dict[str, Velodrome]:
    """The built-in tracks by name, shortest first."""
    tracks = {path.stem: read_level(path, Velodrome) for path in toml_files(FOLDER / "velodromes")}
    return dict(sorted(tracks.items(), key=lambda item: item[1].lap_m))


def find_velodrome(name_or_file: str) -> tuple[str, Velodrome]:
    """Returns a level's name and its track: a built-in one, or else a TOML file named by its stem."""
    if name := built_in_name(name_or_file, velodromes()):
        return name, velodromes()[name]
    path = level_file(name_or_file, list(velodromes()))
    return level_named_by(path), read_level(path, Velodrome)
