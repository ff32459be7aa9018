"""Entering a name: typed, or picked letter by letter with the arrows, a pad or the mouse."""

from collections.abc import Callable

from pygame import FRect

from game.shell.actions import ARROWS, Action
from game.shell.app import App
from game.shell.hints import BACK, SELECT, UP_DOWN, Hint
from game.ui.screen import Screen
from sim.core.checks import is_plain_text, is_visible
from sim.track.athletes import PLAYER_NAME
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, NAVY, RED, WHITE
from sprites.pen import Point

_LONGEST = 24
_SPACE, _ERASE, _DONE = "SPACE", "ERASE", "DONE"
_KEYS = ("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-’.&", (_SPACE, _ERASE, _DONE))
_WIDTH, _ROW = 680, 54


def own_name(app: App) -> str:
    """Empty until the player has given one."""
    return "" if app.settings.name == PLAYER_NAME else app.settings.name


class NameScene(Screen):
    typing = True

    def __init__(self, app: App, title: str, name: str, keep: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title = title
        self._name = name
        self._keep = keep
        self._boxes: dict[tuple[int, int], FRect] = {}
        self._focus_on(_DONE if name else "A")

    def type(self, text: str) -> None:
        self._add("".join(filter(is_plain_text, text)))
        self._focus_on(_DONE)

    def press(self, action: Action) -> None:
        if action in ARROWS:
            self._move(action)
        elif action is Action.ERASE:
            self._erase()
        elif action is Action.CONFIRM:
            self._strike(_KEYS[self._row][self._column])
        else:
            super().press(action)
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        """Passing over a key does not take the focus from someone who is typing."""
        for (row, column), box in self._boxes.items():
            if clicked and box.collidepoint(place):
                self._row, self._column = row, column
                self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading(self._title, "Type it, or pick its letters")
        x, y = canvas.width / 2, canvas.height / 2 - 140
        canvas.slab(x - _WIDTH / 2, y - 36, _WIDTH, 72, WHITE)
        width = canvas.text(self._name, x, y, 38, INK, "head", 0.5, max_width=_WIDTH - 60)
        canvas.rect(RED, x + width / 2 + 4, y - 20, 4, 40)
        for row, keys in enumerate(_KEYS):
            for column, key in enumerate(keys):
                width = _WIDTH / len(keys)
                box = self._boxes[row, column] = FRect(
                    x - _WIDTH / 2 + column * width, y + 70 + row * _ROW, width, _ROW - 6
                )
                colours = (RED, WHITE) if (row, column) == (self._row, self._column) else (NAVY, MIST)
                canvas.chip(key, box.x, box.centery, box.width, *colours, box.height, 24)
        canvas.hints(
            [SELECT, Hint((Action.LEFT, *UP_DOWN, Action.RIGHT), "Move"), Hint(Action.ERASE, "Erase"), BACK]
        )

    def _focus_on(self, key: str) -> None:
        self._row, self._column = next(
            (row, list(keys).index(key)) for row, keys in enumerate(_KEYS) if key in list(keys)
        )

    def _move(self, action: Action) -> None:
        if action.horizontal:
            self._column = (self._column + action.horizontal) % len(_KEYS[self._row])
        else:
            across = (self._column + 0.5) / len(_KEYS[self._row])
            self._row = (self._row + action.vertical) % len(_KEYS)
            self._column = int(across * len(_KEYS[self._row]))

    def _strike(self, key: str) -> None:
        if key == _ERASE:
            self._erase()
        elif key != _DONE:
            self._add(" " if key == _SPACE else key.lower() if self._name[-1:].isalpha() else key)
        elif is_visible(self._name):
            self.app.pop()
            self._keep(self._name.strip())
        else:
            self.app.notices.tell("A name needs at least one letter.")

    def _erase(self) -> None:
        """The last character that takes room, with the invisible ones round it, such as joiners."""
        seen = [place for place, char in enumerate(self._name) if char.isspace() or is_visible(char)]
        self._name = self._name[: max(seen, default=0)].rstrip("\N{ZERO WIDTH JOINER}")

    def _add(self, text: str) -> None:
        self._name = (self._name + text)[:_LONGEST]
