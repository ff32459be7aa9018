"""Writing a file so that a kill at any moment leaves either the old one or the new one, whole."""

import os
import secrets
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from levels.files import BadInputError, read_bytes
from saves.folders import data_folder

_ABANDONED_AFTER_S = 60  # a younger temporary file may be another game's, still being written


def write_atomically(path: Path, content: bytes) -> None:
    temporary = path.parent / f".derny-{secrets.token_hex(8)}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _sweep_once(path.parent)
        try:
            with temporary.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(path, f"cannot be written ({error.strerror})") from error


def set_aside(path: Path, limit_bytes: int) -> Path:
    """Copies a damaged file to a name of its own, which it returns, so that it can be written over."""
    aside = path.with_suffix(f".damaged-{secrets.token_hex(3)}")
    write_atomically(aside, read_bytes(path, limit_bytes))
    return aside


def discard(path: Path) -> None:
    """Deletes a file, ignoring errors. Use it only where the file does no harm if it stays."""
    with suppress(OSError):
        path.unlink()


def sweep_the_data_folder() -> None:
    """Removes the temporary files that a killed game left behind."""
    careers = ("careers", "directors", "stage-races")
    for within in ("", "runs", "saved", *careers, "challenges", "routes", "exports", "logs"):
        _sweep(data_folder() / within, f".*{'[0-9a-f]' * 16}.tmp")


@cache
def _sweep_once(folder: Path) -> None:
    """Removes abandoned temporary files, only those with the game's prefix: it may be any folder."""
    _sweep(folder, ".derny-*.tmp")


def _sweep(folder: Path, pattern: str) -> None:
    with suppress(OSError):
        for file in folder.glob(pattern):
            if time.time() - file.lstat().st_mtime > _ABANDONED_AFTER_S:
                discard(file)
