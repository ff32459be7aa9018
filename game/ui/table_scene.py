"""A screen that is worked through one table."""

from typing import Generic, TypeVar

from pygame import FRect

from game.shell.actions import Action
from game.shell.hints import BACK, CHOOSE, HELP, Hints
from game.ui.layout import GAP, begin_page
from game.ui.screen import Screen
from game.ui.table import Table
from sprites.canvas import Canvas
from sprites.palette import MIST
from sprites.pen import Point

T = TypeVar("T")


class TableScene(Screen, Generic[T]):
    table: Table[T]
    when_empty = ""

    def choose(self, item: T) -> None:
        pass

    def turn(self, step: int) -> None:
        """← or → was pressed."""

    def press(self, action: Action) -> None:
        if action.horizontal:
            self.turn(action.horizontal)
        elif action is Action.CONFIRM and self.table.items:
            self.choose(self.table.focused)
        elif not self.table.press(action):
            super().press(action)
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        if self.table.point(place) and clicked:
            self.press(Action.CONFIRM)

    def position(self) -> str:
        return f"{self.table.focus + 1} of {len(self.table.items):,}"

    def draw_table(self, canvas: Canvas, title: str, note: str, hints: Hints, spare: float = 0) -> FRect:
        """Draws the whole screen. Returns the box that `spare` leaves free on the table's right."""
        page = begin_page(canvas, title, note)
        if not self.table.items:
            canvas.text(self.when_empty, canvas.width / 2, 330, 22, MIST, align=0.5)
            canvas.hints([HELP, BACK])
            return FRect()
        self.table.draw(canvas, FRect(page.x, page.y, page.width - spare, page.height))
        canvas.hints([*hints, CHOOSE, HELP, BACK], self.position())
        return FRect(page.right - spare + GAP, page.y, spare - GAP, page.height)
