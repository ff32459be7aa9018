"""Road races saved before their finish. Each is a run file that also holds the race's state."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from levels.files import BadInputError
from saves.folders import data_folder
from saves.kinds import model_change
from saves.library import Library
from saves.locking import locked
from saves.run_file import SUFFIX, Run, read_run
from saves.writing import discard, write_whole
from sim.core.events import NOBODY
from sim.road.orders import Order
from sim.road.race import Command, RoadRace, check_commands
from sim.road.saddle import Effort, Saddle
from sim.road.snapshot import Snapshot, tables_of


def saved_races() -> Library:
    return Library(data_folder() / "saved")


class SavedRace(NamedTuple):
    path: Path
    run: Run
    resumes: bool  # if not, today's model cannot take up its state, and it starts again

    @property
    def model_change(self) -> str | None:
        return model_change(dict(self.run.header.summary.board.models), "road")


class Midway(Struct, frozen=True):
    race: Snapshot
    waiting: tuple[Order | Effort | Saddle, ...]  # for the next step


def state_of(race: RoadRace, waiting: Sequence[Command]) -> bytes:
    return msgspec.json.encode({"race": race.snapshot(), "waiting": waiting})


def resume(run: Run) -> tuple[RoadRace, list[Command]]:
    stored = msgspec.json.decode(run.midway, type=Midway)
    return RoadRace(run.setup, stored.race), list(stored.waiting)


def read_saved(path: Path) -> SavedRace:
    """This waits for no kernel."""
    saved = SavedRace(path, run := read_run(path), resumes=True)
    if not run.midway:
        raise BadInputError(path, "is not a road race that was saved midway")
    try:
        stored = msgspec.json.decode(run.midway, type=Midway)
        check_commands(
            stored.waiting, run.setup, tables_of(run.setup, stored.race).contests[0].saddled != NOBODY
        )
    except (ValueError, RecursionError) as error:
        if not saved.model_change:
            raise BadInputError(path, f"is not a valid saved race: {error}") from error
        return saved._replace(resumes=False)
    return saved


def supersede(saved: SavedRace | None, successor: Run | None) -> None:
    """Puts a race's new state, or none once it is over, in place of the one that it was resumed from.

    That one stays if it is from outside the saved races, or if another game has saved over it meanwhile.
    """
    if not (saved or successor):
        return
    folder = saved_races().folder
    with locked(folder):
        replaceable = saved.path if saved and _is_untouched_in(folder, saved) else None
        if successor:
            write_whole(replaceable or folder / f"road-{secrets.token_hex(6)}{SUFFIX}", successor.content)
        elif replaceable:
            discard(replaceable)


def _is_untouched_in(folder: Path, saved: SavedRace) -> bool:
    with suppress(OSError):
        return saved.path.parent.samefile(folder) and saved.path.read_bytes() == saved.run.content
    return False
