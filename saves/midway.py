"""Road races saved before their finish. Each is a run file that also holds the race's state."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from levels.files import BadInputError
from saves.folders import data_folder
from saves.library import Library
from saves.run_file import SUFFIX, Run
from sim.core.events import NOBODY
from sim.road.orders import Order
from sim.road.race import Command, RoadRace, check_commands
from sim.road.saddle import Effort, Saddle
from sim.road.snapshot import Snapshot, tables_of


def saved_races() -> Library:
    return Library(data_folder() / "saved")


def new_file() -> Path:
    return saved_races().folder / f"road-{secrets.token_hex(6)}{SUFFIX}"


def is_ours(path: Path) -> bool:
    """A file from anywhere else is the player's own, and is never replaced or removed."""
    return os.path.realpath(path.parent) == os.path.realpath(saved_races().folder)


class Midway(Struct, frozen=True):
    race: Snapshot
    waiting: tuple[Order | Effort | Saddle, ...]  # for the next step


def state_of(race: RoadRace, waiting: Sequence[Command]) -> bytes:
    return msgspec.json.encode({"race": race.snapshot(), "waiting": waiting})


def resume(run: Run) -> tuple[RoadRace, list[Command]]:
    stored = msgspec.json.decode(run.midway, type=Midway)
    return RoadRace(run.setup, stored.race), list(stored.waiting)


def check(path: Path, run: Run) -> None:
    """That it can be resumed. This waits for no kernel."""
    if not run.midway:
        raise BadInputError(path, "is not a road race that was saved midway")
    try:
        stored = msgspec.json.decode(run.midway, type=Midway)
        check_commands(
            stored.waiting, run.setup, tables_of(run.setup, stored.race).contests[0].saddled != NOBODY
        )
    except (ValueError, RecursionError) as error:
        raise BadInputError(path, f"is not a valid saved race: {error}") from error


def discard(path: Path) -> None:
    with suppress(OSError):  # left behind, it is only offered again
        path.unlink()
