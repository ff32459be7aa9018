"""The careers that this game has open. One that could not be saved stays open, until it is."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from game.shell.notices import Notices
from game.shell.saver import Saver
from levels.files import BadInputError
from saves.career_files import CareerFile, CareerFolder

C = TypeVar("C")

_CHANGED_ELSEWHERE = "Another program changed this {}. Yours goes on as a second, listed first."


class OpenCareers:
    def __init__(self, notices: Notices, saver: Saver) -> None:
        self._saver = saver
        self._notices = notices
        self._open: list[CareerFile[Any]] = []
        self._playing: CareerFile[Any] | None = None

    def listing(self, folder: CareerFolder[C]) -> Iterator[tuple[Path, C]]:
        """The folder's careers: any that are open, then the last played. A bad file is named in a warning.

        They come one at a time, since each takes megabytes, and Python keeps much of what it has once held.
        """
        opened = {file.path: file.career for file in self._open if file.path.parent == folder.path}
        for problem in folder.missing().values():
            self._notices.warn(str(problem))
        yield from opened.items()
        for path in folder.files():
            try:
                if path not in opened:
                    yield path, folder.peek(path)
            except BadInputError as error:
                self._notices.warn(f"{error}. It is left as it is.")

    def begin(self, folder: CareerFolder[C], career: C) -> CareerFile[C]:
        self._playing = file = folder.begin(career)
        self._open.append(file)
        self.save(file)
        return file

    def open(self, folder: CareerFolder[C], path: Path) -> CareerFile[C]:
        """Reads the career afresh, since another game may have played it after it was listed."""
        file = next((file for file in self._open if file.path == path), None)
        if file is None:
            file, warning = folder.open(path)
            self._open.append(file)
            if warning:
                self._notices.warn(warning)
        self._playing = file
        return file

    def save(self, file: CareerFile[Any]) -> bool:
        def write() -> None:
            if file.save():
                self._notices.warn(_CHANGED_ELSEWHERE.format(file.noun))
            if file is not self._playing:
                self._release(file)

        return self._saver.save(file, f"The {file.noun}", write)

    def close(self, file: CareerFile[Any]) -> None:
        self._playing = None
        if self._saver.is_saved(file):
            self._release(file)

    def _release(self, file: CareerFile[Any]) -> None:
        file.release()
        self._open = [each for each in self._open if each is not file]
