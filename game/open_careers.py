"""The careers that this game has open. One that could not be saved stays open, and is tried again."""

from pathlib import Path
from typing import Any, TypeVar

from game.ui.notices import Notices
from levels.files import BadInputError
from saves.career_files import CareerFile, CareerFolder

C = TypeVar("C")


class OpenCareers:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._open: list[CareerFile[Any]] = []

    def listing(self, folder: CareerFolder[C]) -> list[tuple[Path, C]]:
        """The latest first. A file that does not open is named in a warning."""
        careers: dict[Path, C] = {
            file.path: file.career for file in self._open if file.path.parent == folder.path
        }
        for path in folder.files():
            try:
                if path not in careers:
                    careers[path] = folder.look_at(path)
            except BadInputError as error:
                self._notices.warn(f"{error}. It is left as it is.")
        return list(careers.items())

    def begin(self, folder: CareerFolder[C], career: C) -> CareerFile[C]:
        self._open.append(file := folder.begin(career))
        self.save(file)
        return file

    def open(self, folder: CareerFolder[C], path: Path) -> CareerFile[C]:
        """It is read afresh, since another game may have played it after it was listed."""
        for file in self._open:
            if file.path == path:
                return file
        file, warning = folder.open(path)
        if warning:
            self._notices.warn(warning)
        self._open.append(file)
        return file

    def save(self, file: CareerFile[Any]) -> None:
        with self._notices.on_failure(
            "The career is not saved. Derny will try again at each step, and as it quits."
        ):
            if file.save():
                self._notices.warn("Another program changed this career, so yours goes on as a second one.")

    def close(self, file: CareerFile[Any]) -> None:
        if file.unsaved:
            self.save(file)
        if not file.unsaved:
            file.release()
            self._open.remove(file)

    def close_all(self) -> None:
        while self._open:
            file = self._open.pop()
            if file.unsaved:
                with self._notices.on_failure("The career’s latest steps are lost."):
                    file.save()
            file.release()
