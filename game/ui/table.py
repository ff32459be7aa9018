"""A scrolling table with one focused row. Only the rows in view are put into words."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.shell.actions import Action
from game.ui.focus import Focusable
from sprites.canvas import Canvas
from sprites.palette import MIST, NAVY, RED, SLATE, STEEL, WHITE
from sprites.pen import Point

T = TypeVar("T")

_ROW = 31
_HEADINGS = 22


class Column(NamedTuple):
    heading: str
    width: float  # a share of the sum of all widths
    align: float = 0
    bold: bool = False


class Table(Focusable, Generic[T]):
    def __init__(
        self, columns: Sequence[Column], items: Sequence[T], cells: Callable[[int, T], Sequence[str]]
    ) -> None:
        super().__init__()
        self._columns = columns
        self._cells = cells
        self.items = items
        self.players_row: int | None = None  # red is then his, and the focus is shown more quietly
        self._box = FRect()

    @property
    def focused(self) -> T:
        return self.items[self.focus]

    def press(self, action: Action) -> bool:
        return self.move_focus(action, len(self.items))

    def point(self, place: Point) -> bool:
        return self.focus_at(place, len(self.items))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._box = box
        self.first_shown = min(self.focus, max(self.first_shown, self.focus - self._rows + 1))
        self.boxes = [
            FRect(box.x, box.y + _HEADINGS + row * _ROW, box.width, _ROW) for row in range(self._rows)
        ]
        self._draw_cells(canvas, [column.heading for column in self._columns], box.y + 8, None)
        for row, index in enumerate(
            range(self.first_shown, min(len(self.items), self.first_shown + self._rows))
        ):
            y, focused = box.y + _HEADINGS + row * _ROW, index == self.focus
            red = index == self.players_row or (focused and self.players_row is None)
            canvas.slab(
                box.x, y, box.width - 10, _ROW - 3, RED if red else STEEL if focused else NAVY, shadow=False
            )
            self._draw_cells(
                canvas, self._cells(index, self.items[index]), y + _ROW / 2 - 1.5, focused or red
            )
        if len(self.items) > self._rows:
            height = self._rows * _ROW - 3
            thumb = max(16.0, height * self._rows / len(self.items))
            down = (height - thumb) * self.first_shown / (len(self.items) - self._rows)
            canvas.rect(SLATE, box.right - 4, box.y + _HEADINGS, 4, height)
            canvas.rect(MIST, box.right - 4, box.y + _HEADINGS + down, 4, thumb)

    @property
    def _rows(self) -> int:
        return max(1, int((self._box.height - _HEADINGS) // _ROW))

    def _draw_cells(self, canvas: Canvas, cells: Sequence[str], y: float, focused: bool | None) -> None:
        """`focused` is None for the headings."""
        unit = (self._box.width - 38) / sum(column.width for column in self._columns)
        left = self._box.x + 14
        for column, cell in zip(self._columns, cells, strict=False):
            room = column.width * unit - 14
            x = left + 7 + column.align * room
            if focused is None:
                canvas.label(cell, x, y, column.align)
            elif column.bold:
                canvas.text(cell, x, y, 19, WHITE, "head", column.align, room)
            else:
                canvas.text(cell, x, y, 16, WHITE if focused else MIST, "med", column.align, room)
            left += column.width * unit
