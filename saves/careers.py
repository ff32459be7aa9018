"""Careers as TOML files. Beside each are its previous copy, and the commands of a race in progress."""

import hashlib
import json
import secrets
from pathlib import Path
from typing import NamedTuple

import msgspec
import tomli_w

from levels.career import circuit
from levels.files import TEXT_LIMIT_BYTES, BadInputError, convert, read_bytes, read_toml, refuse_newer
from saves.copies import files_in, read_or_restore, write_keeping_a_copy
from saves.folders import data_folder
from saves.writing import write_whole
from sim.bunch.body import Controls
from sim.career.state import SUMMIT, Career

FORMAT = 1
SUFFIX = ".toml"

Commands = list[tuple[int, tuple[Controls, ...]]]


class Loaded(NamedTuple):
    career: Career
    warning: str = ""


class _Ride(msgspec.Struct):
    race_seed: int
    commands: Commands


def career_files() -> list[Path]:
    return files_in("careers", SUFFIX)


def new_file() -> Path:
    """A rider's name is never part of a path."""
    return data_folder() / "careers" / f"keirin-{secrets.token_hex(6)}{SUFFIX}"


def save_career(path: Path, career: Career) -> None:
    content = {name: value for name, value in msgspec.to_builtins(career).items() if value is not None}
    sealed = {"format": FORMAT, "seal": _seal(content), "career": content}
    write_keeping_a_copy(path, tomli_w.dumps(sealed).encode())


def load_career(path: Path) -> Loaded:
    return Loaded(*read_or_restore(path, _read))


def save_ride(path: Path, race_seed: int, commands: Commands) -> None:
    write_whole(path.with_suffix(".ride"), msgspec.json.encode(_Ride(race_seed, commands)))


def load_ride(path: Path, race_seed: int) -> Commands:
    """What was ridden of that race, if it is the one that was left."""
    file = path.with_suffix(".ride")
    if not file.is_file():
        return []
    try:
        ride = msgspec.json.decode(read_bytes(file, TEXT_LIMIT_BYTES), type=_Ride)
    except (ValueError, RecursionError) as error:
        raise BadInputError(file, f"is damaged ({error})") from error
    if any(len(held) != 1 for _, held in ride.commands):
        raise BadInputError(file, "is damaged (its commands are not for one rider)")
    return ride.commands if ride.race_seed == race_seed else []


def _read(path: Path) -> Career:
    content = read_toml(path)
    refuse_newer(path, content.get("format"), FORMAT)
    if content.get("seal") != _seal(content.get("career")):
        raise BadInputError(path, "has been edited or damaged: it does not match its seal")
    career = convert(path, content["career"], Career)
    if career.meeting and career.meeting.level not in (*circuit().tracks, SUMMIT):
        raise BadInputError(path, f"is at a track that this Derny lacks: {career.meeting.level[:40]!r}")
    return career


def _seal(content: object) -> str:
    """Of the values and not the bytes, so that an editor's line endings do no harm."""
    return hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()
