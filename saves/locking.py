"""Locks between games that share a data folder. The system holds them, so none outlives a crash."""

from contextlib import ExitStack
from pathlib import Path

from levels.files import BadInputError


class InUseError(BadInputError):
    """Another game holds the file's lock."""


def locked(path: Path, wait_s: float = 2.0) -> ExitStack:
    """Takes the lock that guards a file. Closing what it returns, or leaving its `with`, releases it."""
    from filelock import FileLock, Timeout  # slow to import, and most commands need no lock

    held = ExitStack()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        held.enter_context(FileLock(path.with_name(f".{path.name}.lock"), timeout=wait_s))
    except Timeout as error:
        raise InUseError(path, "is open in another window") from error
    except OSError as error:
        raise BadInputError(path, f"cannot be written ({error.strerror})") from error
    return held
