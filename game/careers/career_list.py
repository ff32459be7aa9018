"""The list of saved careers or stage races."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Generic, TypeVar

from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from game.ui.help import HelpPage
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from levels.files import BadInputError
from saves.career_files import CareerFile, CareerFolder
from saves.locking import InUseError
from sprites.canvas import Canvas

T = TypeVar("T")


def open_saved(app: App, folder: CareerFolder[T], path: Path) -> CareerFile[T] | None:
    """Opens a file, or says why it cannot be opened."""
    try:
        return app.careers.open(folder, path)
    except InUseError:
        app.notices.warn(f"This {folder.noun} is open in another window. Leave it there to play it here.")
    except BadInputError as error:
        app.notices.warn(f"{error}. It is left as it is.")
    return None


class SavedCareers(TableScene[Path | None], Generic[T]):
    """A table of saved careers, whose last row begins a new one."""

    columns: Sequence[Column]
    fixed_help: HelpPage  # which also gives the heading

    def __init__(self, app: App, folder: CareerFolder[T]) -> None:
        super().__init__(app)
        self._folder = folder
        rows: dict[Path | None, list[str]] = {
            path: self.cells(career) for path, career in app.careers.listing(folder)
        }
        self.is_empty = not rows
        rows[None] = [f"Begin a new {folder.noun}"]
        self.table = Table(self.columns, list(rows), lambda _, path: rows[path])

    def choose(self, item: Path | None) -> None:
        if item is None:
            self.begin()
        elif file := open_saved(self.app, self._folder, item):
            self.play(file)

    @abstractmethod
    def begin(self) -> None: ...

    @abstractmethod
    def play(self, file: CareerFile[T]) -> None: ...

    @abstractmethod
    def cells(self, career: T) -> list[str]: ...

    def draw(self, canvas: Canvas) -> None:
        page = self.fixed_help
        self.draw_table(canvas, page.title.upper(), page.summary, [Hint(Action.CONFIRM, "Open")])
