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
        self.players_row: int | None = None  # if set, this row is red and the focus is grey; −1 for no row

    @property
    def focused(self) -> T:
        return self.items[self.focus]

    def press(self, action: Action) -> bool:
        return self.move_focus(action, len(self.items))

    def point(self, place: Point) -> bool:
        return self.focus_at(place, len(self.items))

    def draw(self, canvas: Canvas, box: FRect) -> None:
        top, count = box.y + _HEADINGS, len(self.items)
        rows = max(1, int((box.height - _HEADINGS) // _ROW))
        self.first_shown = first = min(self.focus, max(self.first_shown, self.focus - rows + 1))
        self.boxes = [FRect(box.x, top + row * _ROW, box.width, _ROW) for row in range(rows)]
        self._draw_row(canvas, box, [column.heading for column in self._columns], box.y + 8, None)
        for index, row in zip(range(first, count), self.boxes, strict=False):
            focused = index == self.focus
            red = index == self.players_row or (focused and self.players_row is None)
            colour = RED if red else STEEL if focused else NAVY
            canvas.slab(row.x, row.y, row.width - 10, _ROW - 3, colour, shadow=False)
            cells = self._cells(index, self.items[index])
            self._draw_row(canvas, box, cells, row.centery - 1.5, focused or red)
        if count > rows:
            height = rows * _ROW - 3
            thumb = max(16.0, height * rows / count)
            canvas.rect(SLATE, box.right - 4, top, 4, height)
            canvas.rect(MIST, box.right - 4, top + (height - thumb) * first / (count - rows), 4, thumb)

    def _draw_row(self, canvas: Canvas, box: FRect, cells: Sequence[str], y: float, lit: bool | None) -> None:
        """Draws one row's text, which is brighter if `lit`. For the headings, `lit` is None."""
        unit = (box.width - 38) / sum(column.width for column in self._columns)
        left = box.x + 14
        for column, cell in zip(self._columns, cells, strict=False):
            room = column.width * unit - 14
            x = left + 7 + column.align * room
            if lit is None:
                canvas.label(cell, x, y, column.align)
            elif column.bold:
                canvas.text(cell, x, y, 19, WHITE, "head", column.align, room)
            else:
                canvas.text(cell, x, y, 16, WHITE if lit else MIST, "med", column.align, room)
            left += column.width * unit
