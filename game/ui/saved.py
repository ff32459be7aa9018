"""The list of saved careers, with a word on any that needs one."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from game.app import App
from game.ui.help import HelpPage
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from levels.files import BadInputError
from sprites.canvas import Canvas

T = TypeVar("T")


def load_each(app: App, files: Iterable[Path], load: Callable[[Path], tuple[T, str]]) -> list[tuple[Path, T]]:
    saved = []
    for path in files:
        try:
            career, warning = load(path)
            saved.append((path, career))
        except BadInputError as error:
            warning = f"{error}. It is left as it is."
        if warning:
            app.notices.warn(warning)
    return saved


class SavedCareers(TableScene[tuple[Path, T] | None]):
    """The last row begins a new one."""

    columns: Sequence[Column]
    page: HelpPage

    def __init__(self, app: App, saved: Sequence[tuple[Path, T]]) -> None:
        super().__init__(app)
        self.table = Table(
            self.columns, [*saved, None], lambda _, row: self.cells(row[1]) if row else ["Begin a new career"]
        )

    def cells(self, career: T) -> list[str]:
        raise NotImplementedError

    def help_page(self) -> HelpPage:
        return self.page

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, self.page.title.upper(), self.page.summary, [("ENTER", "Open")])
