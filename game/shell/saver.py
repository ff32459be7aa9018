"""Saving that does not give up: whatever cannot be written is kept, and tried again."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from game.shell.notices import Notices
from levels.files import BadInputError

_RETRY_EVERY_S = 5.0


class Saver:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._failed: dict[Hashable, Callable[[], object]] = {}
        self._since_retry_s = 0.0

    @property
    def all_saved(self) -> bool:
        return not self._failed

    def is_saved(self, key: Hashable) -> bool:
        return key not in self._failed

    def save(self, key: Hashable, what: str, write: Callable[[], object]) -> bool:
        """Returns whether it was written. It replaces any earlier write with the same key that failed."""
        self._failed[key] = write
        with self._notices.on_failure(f"{what} is not saved yet. Derny will keep trying."):
            write()
            del self._failed[key]
        return self.is_saved(key)

    def update(self, elapsed_s: float) -> None:
        self._since_retry_s += elapsed_s
        if self._failed and self._since_retry_s > _RETRY_EVERY_S:
            self.retry()
            if self.all_saved:
                self._notices.tell("Everything is saved now.")

    def retry(self) -> None:
        self._since_retry_s = 0.0
        for key, write in list(self._failed.items()):
            with suppress(BadInputError):
                write()
                del self._failed[key]
