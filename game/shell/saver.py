"""Saving that does not give up: whatever cannot be written is kept, and tried again.

Writes happen in the order in which they were asked for, whether in the frame or off it.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import NamedTuple

from game.shell.notices import Notices
from levels.files import BadInputError

_RETRY_EVERY_S = 5.0
_NICENESS = 10


class _Write(NamedTuple):
    key: Hashable
    what: str
    write: Callable[[], object]


class Saver:
    def __init__(self, notices: Notices) -> None:
        self.uses_a_thread = False  # worth it only while somebody watches the frames
        self._notices = notices
        self._failed: dict[Hashable, Callable[[], object]] = {}
        self._under_way: deque[tuple[_Write, Future[object]]] = deque()
        self._thread = ThreadPoolExecutor(1, initializer=_give_way_to_frames)
        self._since_retry_s = 0.0

    @property
    def all_saved(self) -> bool:
        """Whether no write has failed. One that is under way has not."""
        return not self._failed

    def is_saved(self, key: Hashable) -> bool:
        return key not in self._failed

    def save(self, key: Hashable, what: str, write: Callable[[], object]) -> bool:
        """Returns whether it was written. It replaces any earlier write with the same key that failed."""
        self.wait()
        self._see_through(_Write(key, what, write), write)
        return self.is_saved(key)

    def save_off_the_frame(self, key: Hashable, what: str, write: Callable[[], object]) -> None:
        """`write` runs in another thread, so it must use nothing that the game goes on changing.

        It replaces any earlier write with the same key that has not begun. To read its file, first `wait`.
        """
        if not self.uses_a_thread:
            self.save(key, what, write)
            return
        for earlier, job in self._under_way:
            if earlier.key == key:
                job.cancel()
        self._under_way.append((_Write(key, what, write), self._thread.submit(write)))

    def wait(self) -> None:
        """Until every write has been made, or has failed."""
        while self._under_way:
            self._take_the_oldest()

    def update(self, elapsed_s: float) -> None:
        while self._under_way and self._under_way[0][1].done():
            self._take_the_oldest()
        self._since_retry_s += elapsed_s
        if self._failed and self._since_retry_s > _RETRY_EVERY_S and not self._under_way:
            self.retry()
            if self.all_saved:
                self._notices.tell("Everything is saved now.")

    def retry(self) -> None:
        self.wait()
        self._since_retry_s = 0.0
        for key, write in list(self._failed.items()):
            with suppress(BadInputError):
                write()
                del self._failed[key]

    def _take_the_oldest(self) -> None:
        asked, job = self._under_way[0]
        if not job.cancelled():
            wait([job])  # while it is still listed, so that what is saved after a Ctrl+C waits for it too
        self._under_way.popleft()
        if not job.cancelled():
            self._see_through(asked, job.result)

    def _see_through(self, asked: _Write, attempt: Callable[[], object]) -> None:
        self._failed[asked.key] = asked.write
        with self._notices.on_failure(f"{asked.what} is not saved yet. Derny will keep trying."):
            attempt()
            del self._failed[asked.key]


def _give_way_to_frames() -> None:
    """Drawing can use two cores. Only on Linux does this lower one thread, and not the whole game."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)  # noqa: TID251
