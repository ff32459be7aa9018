"""Races saved before their finish. Each is a run file that also holds the race's state."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from levels.files import BadInputError
from saves.folders import data_folder
from saves.library import Library
from saves.locking import locked
from saves.run_file import SUFFIX, Run, read_run
from saves.schemas import model_change
from saves.writing import discard, write_atomically


class _Midway(Struct, frozen=True):
    race: Raw
    waiting: Raw


class SavedRace(NamedTuple):
    path: Path
    run: Run
    snapshot: bytes | None  # None if today's model cannot restore it, so that the race starts again
    waiting: Sequence[Any] = ()  # commands that were given and not yet ridden

    @property
    def model_change(self) -> str | None:
        return model_change(dict(self.run.header.summary.board.models), self.run.schema.mode)


def saved_races() -> Library:
    return Library(data_folder() / "saved")


def packed_state(snapshot: bytes, waiting: Sequence[Any]) -> bytes:
    """Encodes a race's snapshot and waiting commands, as a run's `midway` field holds them."""
    return msgspec.json.encode(_Midway(Raw(snapshot), Raw(msgspec.json.encode(waiting))))


def read_saved(path: Path) -> SavedRace:
    """Reads and checks a saved race, without loading or compiling any kernel."""
    saved = SavedRace(path, run := read_run(path), None)
    if not run.midway:
        raise BadInputError(path, "is not a race that was saved midway")
    try:
        stored = msgspec.json.decode(run.midway, type=_Midway)
        commands: Any = list[run.schema.command]  # type: ignore[name-defined]
        waiting = msgspec.json.decode(stored.waiting, type=commands)
        run.schema.check_snapshot(run.setup, bytes(stored.race), waiting)
    except (ValueError, RecursionError) as error:
        if saved.model_change:
            return saved
        raise BadInputError(path, f"is not a valid saved race: {error}") from error
    return SavedRace(path, run, bytes(stored.race), waiting)


def supersede(saved: SavedRace | None, successor: Run | None) -> None:
    """Replaces the save that a race was resumed from with `successor`, or deletes it if that is None.

    The old save stays if it is outside the saved races' folder, or another game has overwritten it meanwhile.
    """
    if not (saved or successor):
        return
    folder = saved_races().folder
    with locked(folder):
        replaceable = saved.path if saved and _is_untouched_in(folder, saved) else None
        if successor:
            fresh = folder / f"{successor.schema.mode}-{secrets.token_hex(6)}{SUFFIX}"
            write_atomically(replaceable or fresh, successor.content)
        elif replaceable:
            discard(replaceable)


def _is_untouched_in(folder: Path, saved: SavedRace) -> bool:
    with suppress(OSError):
        return saved.path.parent.samefile(folder) and saved.path.read_bytes() == saved.run.content
    return False
