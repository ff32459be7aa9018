"""A screen that is worked through one menu."""

from collections.abc import Sequence

from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, HELP
from game.ui.layout import TOP, begin_page
from game.ui.menu import Item, Menu
from game.ui.screen import Screen
from sprites.canvas import Canvas
from sprites.palette import MIST
from sprites.pen import Point

_WIDTH = 560


class MenuScene(Screen):
    def __init__(self, app: App, items: Sequence[Item]) -> None:
        super().__init__(app)
        self.menu = Menu(app.speaker, items)

    def press(self, action: Action) -> None:
        if not self.menu.press(action):
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        self.menu.point(place, clicked)

    def draw_centred(self, canvas: Canvas, title: str, note: str = "") -> None:
        """Draws the whole screen, for a menu of options."""
        begin_page(canvas, title, note)
        row = min(54, (canvas.height - 170) / len(self.menu.items))
        top = max(TOP, canvas.height / 2 - 30 * len(self.menu.items) - 10)
        self.menu.draw(canvas, (canvas.width - _WIDTH) / 2, top, _WIDTH, row)
        note_y = self.menu.boxes[-1].bottom + 36
        canvas.text(self.menu.note, canvas.width / 2, note_y, 18, MIST, align=0.5)
        canvas.hints([*self.menu.hints, HELP, BACK])
