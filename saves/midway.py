"""Road races saved before their finish. Each is a run file that also holds the race's state."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

import msgspec

from levels.files import BadInputError
from saves.folders import data_folder
from saves.library import Library
from saves.run_file import SUFFIX, Run
from sim.road.race import RoadRace
from sim.road.snapshot import Snapshot, tables_of


def saved_races() -> Library:
    return Library(data_folder() / "saved")


def new_file() -> Path:
    return saved_races().folder / f"road-{secrets.token_hex(6)}{SUFFIX}"


def is_ours(path: Path) -> bool:
    """A file from anywhere else is the player's own, and is never replaced or removed."""
    return os.path.realpath(path.parent) == os.path.realpath(saved_races().folder)


def state_of(race: RoadRace) -> bytes:
    return msgspec.json.encode(race.snapshot())


def resume(run: Run) -> RoadRace:
    return RoadRace(run.setup, msgspec.json.decode(run.midway, type=Snapshot))


def check(path: Path, run: Run) -> None:
    """That it can be resumed. This waits for no kernel."""
    if not run.midway:
        raise BadInputError(path, "is not a road race that was saved midway")
    try:
        tables_of(run.setup, msgspec.json.decode(run.midway, type=Snapshot))
    except (ValueError, RecursionError) as error:
        raise BadInputError(path, f"is not a valid saved race: {error}") from error


def discard(path: Path) -> None:
    with suppress(OSError):  # left behind, it is only offered again
        path.unlink()
