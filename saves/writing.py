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
_WAITS_TO_REPLACE_S = (0.005, 0.02, 0.05, 0.1, 0.2)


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
            _replace_patiently(temporary, path)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise BadInputError(path, f"cannot be written ({error.strerror})") from error


def _replace_patiently(temporary: Path, path: Path) -> None:
    """Windows refuses while a reader, a virus scanner or a sync tool has either file open."""
    for wait_s in _WAITS_TO_REPLACE_S:
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(wait_s)
    temporary.replace(path)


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
    for within in ("", "runs", "saved", *careers, "challenges", "cups", "routes", "exports", "logs"):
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


def written_ns(*paths: Path) -> int:
    """When the last of these was written, or 0 if none is there."""
    times_ns = [0]
    for path in paths:
        with suppress(OSError):
            times_ns.append(path.stat().st_mtime_ns)
    return max(times_ns)
