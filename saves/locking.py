"""Locks between games that share a data folder. The system holds them, so none outlives a crash."""

from contextlib import ExitStack, suppress
from pathlib import Path

from levels.files import BadInputError


class InUseError(BadInputError):
    """Another game holds the file's lock."""


def locked(path: Path, wait_s: float = 2.0) -> ExitStack:
    """Takes the lock that guards a file. Closing what it returns, or leaving its `with`, releases it.

    Where no lock can be had, as in a read-only folder or on some network disks, the game goes on without.
    """
    from filelock import FileLock, Timeout  # slow to import, and most commands need no lock

    held = ExitStack()
    with suppress(OSError):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            held.enter_context(
                FileLock(path.with_name(f".{path.name}.lock"), timeout=wait_s, thread_local=False)
            )
        except Timeout as error:
            raise InUseError(path, "is in use by another game") from error
    return held
