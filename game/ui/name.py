"""Typing a name."""

from collections.abc import Callable

from game.app import App
from game.keys import Action
from game.scene import Scene
from sprites.canvas import Canvas
from sprites.palette import INK, RED, WHITE

_LONGEST = 24


class NameScene(Scene):
    typing = True

    def __init__(self, app: App, title: str, name: str, keep: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title = title
        self._name = name
        self._keep = keep

    def type(self, text: str) -> None:
        self._name = (self._name + "".join(filter(str.isprintable, text.replace("\u3000", " "))))[:_LONGEST]

    def press(self, action: Action) -> None:
        if action is Action.ERASE:
            self._name = self._name[:-1]
        elif action is Action.CONFIRM:
            self.app.pop()
            if self._name.strip():
                self._keep(self._name.strip())
        else:
            super().press(action)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading(self._title, "Type it, and press Enter")
        x, y = canvas.width / 2, canvas.height / 2 - 20
        canvas.slab(x - 340, y - 36, 680, 72)
        width = canvas.text(self._name, x, y, 38, WHITE, "head", 0.5, max_width=620)
        canvas.rect(RED, x + width / 2 + 4, y - 20, 4, 40)
        canvas.hints([("ENTER", "Keep"), ("BACKSPACE", "Erase"), ("ESC", "Cancel")])
