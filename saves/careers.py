"""Careers as TOML files. Beside each are its previous copy, and the commands of a race in progress."""

import hashlib
import json
import secrets
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import tomli_w

from levels.career import circuit
from levels.files import TEXT_LIMIT_BYTES, BadInputError, convert, read_bytes, read_toml, refuse_newer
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
    """The last played first."""
    files = (data_folder() / "careers").glob(f"*{SUFFIX}")
    return sorted(files, key=lambda path: (-path.lstat().st_mtime_ns, path))


def new_file() -> Path:
    """A rider's name is never part of a path."""
    return data_folder() / "careers" / f"keirin-{secrets.token_hex(6)}{SUFFIX}"


def save_career(path: Path, career: Career) -> None:
    content = {name: value for name, value in msgspec.to_builtins(career).items() if value is not None}
    if path.is_file():
        write_whole(_previous(path), read_bytes(path, TEXT_LIMIT_BYTES))
    write_whole(path, tomli_w.dumps({"format": FORMAT, "seal": _seal(content), "career": content}).encode())


def load_career(path: Path) -> Loaded:
    """A damaged file is set aside, never overwritten, and its previous copy takes its place."""
    try:
        content = read_toml(path)
    except BadInputError as damage:
        return _restored(path, damage)
    if isinstance(stored := content.get("format"), int) and stored > FORMAT:
        refuse_newer(path, stored, FORMAT)
    try:
        return Loaded(_career_in(path, content))
    except BadInputError as damage:
        return _restored(path, damage)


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


def _restored(path: Path, damage: BadInputError) -> Loaded:
    previous = _previous(path)
    try:
        career = _career_in(previous, read_toml(previous))
    except BadInputError:
        raise damage from None
    aside = path.with_suffix(f".damaged-{secrets.token_hex(3)}")
    try:
        path.rename(aside)
    except OSError:
        raise damage from None
    write_whole(path, read_bytes(previous, TEXT_LIMIT_BYTES))
    said = f"{career.you.name}’s career is restored from its previous copy, one step earlier."
    return Loaded(career, f"{said} {damage}. It is kept as {aside.name}.")


def _career_in(path: Path, content: dict[str, Any]) -> Career:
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


def _previous(path: Path) -> Path:
    return path.with_suffix(".previous")
