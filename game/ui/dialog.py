"""A menu over a frozen screen."""

from collections.abc import Callable, Sequence

from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, SELECT, Hints
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from sprites.canvas import Canvas
from sprites.palette import WHITE

_WIDTH = 340


class Dialog(MenuScene):
    repeats_arrows = False  # an arrow may still be held from the race
    hints: Hints = (CHOOSE, SELECT, BACK)

    def __init__(
        self, app: App, title: str, items: Sequence[Item], behind: Callable[[Canvas], object], note: str = ""
    ) -> None:
        super().__init__(app, items)
        self._title = title
        self._draw_behind = behind
        self._note = note

    def close(self) -> None:
        self.app.keys.forget_presses()

    def draw(self, canvas: Canvas) -> None:
        self._draw_behind(canvas)
        canvas.dim()
        x, top = canvas.width / 2, canvas.height / 2 - 25 * len(self.menu.items) + 5
        canvas.text(self._title, x, top - 50, 52, WHITE, "head", 0.5)
        self.menu.draw(canvas, x - _WIDTH / 2, top, _WIDTH, 50)
        if note := self.menu.note:
            width, y = canvas.measure(note, 18) + 48, self.menu.boxes[-1].bottom + 28
            canvas.slab(x - width / 2, y - 17, width, 34)
            canvas.text(note, x, y, 18, WHITE, align=0.5)
        canvas.hints(self.hints, self._note)
