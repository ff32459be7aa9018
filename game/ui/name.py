"""Entering a name: typed, or picked letter by letter with the arrows, a pad or the mouse."""

from collections.abc import Callable

from pygame import FRect

from game.shell.actions import ARROWS, Action
from game.shell.app import App
from game.shell.hints import BACK, FOUR_ARROWS, SELECT, Hint
from game.ui.focus import Focusable
from game.ui.layout import begin_page, split_across
from game.ui.screen import Screen
from sim.core.checks import is_plain_text, is_visible
from sim.track.athletes import PLAYER_NAME
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, NAVY, RED, WHITE
from sprites.pen import Point

_LONGEST = 24
_LONGEST_COMPOSED = 40  # it may yet be converted to fewer characters
_SPACE, _ERASE, _DONE = "SPACE", "ERASE", "DONE"
_KEYS = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ-’.&", _SPACE, _ERASE, _DONE)
_ACROSS = 10  # keys in a full row
_ROWS = [_KEYS[first : first + _ACROSS] for first in range(0, len(_KEYS), _ACROSS)]
_WIDTH, _ROW_HEIGHT = 680, 54


def own_name(app: App) -> str:
    """The player's name, or nothing if he has not given one."""
    return "" if app.settings.name == PLAYER_NAME else app.settings.name


class NameScene(Screen):
    typing = True

    def __init__(self, app: App, title: str, name: str, on_done: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title = title
        self._name = name
        self._on_done = on_done
        self._keyboard = Focusable()
        self._keyboard.focus = _KEYS.index(_DONE) if name else 0

    def type(self, text: str) -> None:
        self._add("".join(filter(is_plain_text, text)))
        self._keyboard.focus = _KEYS.index(_DONE)

    def press(self, action: Action) -> None:
        if action in ARROWS:
            self._move(action)
        elif action is Action.ERASE:
            self._erase()
        elif action is Action.CONFIRM:
            self._press_key(_KEYS[self._keyboard.focus])
        else:
            super().press(action)
            return
        self.app.speaker.play("tick")

    def point(self, place: Point, clicked: bool) -> None:
        """Only a click moves the focus, so that a stray pointer does not disturb typing."""
        if clicked and self._keyboard.focus_at(place, len(_KEYS)):
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        begin_page(canvas, self._title, "Type it, or pick its letters")
        x, y = canvas.width / 2, canvas.height / 2 - 140
        self._draw_field(canvas, FRect(x - _WIDTH / 2, y - 36, _WIDTH, 72))
        self._keyboard.boxes = []
        for row, keys in enumerate(_ROWS):
            line = FRect(x - _WIDTH / 2, y + 70 + row * _ROW_HEIGHT, _WIDTH, _ROW_HEIGHT - 6)
            self._keyboard.boxes += split_across(line, *[None] * len(keys), gap=0)
        for index, (key, box) in enumerate(zip(_KEYS, self._keyboard.boxes, strict=True)):
            colours = (RED, WHITE) if index == self._keyboard.focus else (NAVY, MIST)
            canvas.chip(key, box.x, box.centery, box.width, *colours, box.height, 24)
        canvas.hints([SELECT, Hint(FOUR_ARROWS, "Move"), Hint(Action.ERASE, "Erase"), BACK])

    def _draw_field(self, canvas: Canvas, box: FRect) -> None:
        """The name, and after it whatever an input method is composing, underlined."""
        composed, (x, y) = self._composed, box.center
        whole = self._name + composed
        width = canvas.measure(whole, 38, "head")
        size = 38 * min(1, (box.width - 60) / max(1, width))
        named, width = canvas.measure(self._name, size, "head"), canvas.measure(whole, size, "head")
        left = x - width / 2
        canvas.slab_in(box, WHITE)
        canvas.text(self._name, left, y, size, INK, "head")
        canvas.text(composed, left + named, y, size, RED, "head")
        canvas.rect(RED, left + named, y + 23, width - named, 3)
        canvas.rect(RED, left + width + 4, y - 20, 4, 40)
        self.app.input.compose_in(FRect(left + named, box.y, box.right - left - named, box.height))

    @property
    def _composed(self) -> str:
        return "".join(filter(is_plain_text, self.app.input.text.composition))[:_LONGEST_COMPOSED]

    def _move(self, action: Action) -> None:
        """Moves the focus to the next key along, or to the nearest in the next row."""
        row, column = divmod(self._keyboard.focus, _ACROSS)
        across = ((column + action.horizontal) % len(_ROWS[row]) + 0.5) / len(_ROWS[row])
        row = (row + action.vertical) % len(_ROWS)
        self._keyboard.focus = row * _ACROSS + int(across * len(_ROWS[row]))

    def _press_key(self, key: str) -> None:
        if self._composed:  # only a click or a pad gets here meanwhile, and it keeps what is shown
            self._add(self._composed)
            self.app.input.text.restart()
        if key == _ERASE:
            self._erase()
        elif key != _DONE:
            self._add(" " if key == _SPACE else key.lower() if self._name[-1:].isalpha() else key)
        elif is_visible(self._name):
            self.app.pop()
            self._on_done(self._name.strip())
        else:
            self.app.notices.tell("A name needs at least one letter.")

    def _erase(self) -> None:
        """Erases the last character that takes room, with any invisible ones round it, such as joiners."""
        seen = [place for place, char in enumerate(self._name) if char.isspace() or is_visible(char)]
        self._name = self._name[: max(seen, default=0)].rstrip("\N{ZERO WIDTH JOINER}")

    def _add(self, text: str) -> None:
        self._name = (self._name + text)[:_LONGEST]
