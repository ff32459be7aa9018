"""Directors' careers. They are JSON, since a world of 648 riders is saved after every decision."""

import hashlib
import secrets
from pathlib import Path

import msgspec

from levels.courses import courses
from levels.files import BadInputError, read_bytes, refuse_newer
from levels.season import BUILT_IN
from saves.copies import LIMIT_BYTES, files_in, read_or_restore, write_keeping_a_copy
from saves.folders import data_folder
from sim.season.state import Director

FORMAT = 1
_FOLDER, _SUFFIX = "directors", ".json"


class _Sealed(msgspec.Struct):
    format: int
    seal: str = ""
    career: msgspec.Raw = msgspec.Raw()


def pack_folder() -> Path:
    """The player's own pack, if he has put one in the data folder."""
    own = data_folder() / "pack"
    return own if own.is_dir() else BUILT_IN


def director_files() -> list[Path]:
    return files_in(_FOLDER, _SUFFIX)


def new_file() -> Path:
    return data_folder() / _FOLDER / f"director-{secrets.token_hex(6)}{_SUFFIX}"


def save_director(path: Path, career: Director) -> None:
    content = msgspec.json.encode(career)
    sealed = _Sealed(FORMAT, hashlib.sha256(content).hexdigest(), msgspec.Raw(content))
    write_keeping_a_copy(path, msgspec.json.encode(sealed))


def load_director(path: Path) -> tuple[Director, str]:
    """With a warning, if it had to be restored."""
    return read_or_restore(path, _read)


def _read(path: Path) -> Director:
    try:
        sealed = msgspec.json.decode(read_bytes(path, LIMIT_BYTES).decode("utf-8-sig"), type=_Sealed)
        refuse_newer(path, sealed.format, FORMAT)
        if hashlib.sha256(bytes(sealed.career)).hexdigest() != sealed.seal:
            raise ValueError("it does not match its seal")
        career = msgspec.json.decode(sealed.career, type=Director)
    except (ValueError, RecursionError) as error:
        raise BadInputError(path, f"has been edited or damaged: {error}") from error
    if lacking := {stage for race in career.races for stage in race.stages} - courses().keys():
        raise BadInputError(path, f"has a course that this Derny lacks: {min(lacking)[:40]!r}")
    return career
