"""A list of things to do and values to change, with one focus that keys and mouse share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect

from game.shell.actions import Action
from game.shell.hints import CHOOSE, LEFT_RIGHT, SELECT, Hint, Hints
from game.shell.sound.speaker import Speaker
from game.ui.focus import Focusable
from sprites.canvas import Canvas
from sprites.palette import MIST, NAVY, RED, WHITE
from sprites.pen import Point

T = TypeVar("T")
Note = str | Callable[[], str]  # one that names a key is worded each time that it is shown

_VALUE_SHARE = 0.58  # of a row's width


@dataclass(frozen=True)
class Item:
    label: str
    choose: Callable[[], None] | None = None
    value: Callable[[], str] | None = None
    change: Callable[[int], None] | None = None  # by one step, back or on
    note: Note = ""

    @property
    def worded_note(self) -> str:
        return self.note if isinstance(self.note, str) else self.note()


def cycled(choices: Sequence[T], current: T, step: int) -> T:
    index = choices.index(current) if current in choices else 0
    return choices[(index + step) % len(choices)]


class Menu(Focusable):
    def __init__(self, speaker: Speaker, items: Sequence[Item]) -> None:
        super().__init__()
        self._speaker = speaker
        self.items = items

    @property
    def focused(self) -> Item:
        return self.items[self.focus]

    @property
    def note(self) -> str:
        return self.focused.worded_note

    def press(self, action: Action) -> bool:
        """Acts on a key, and returns whether the menu used it."""
        item = self.focused
        if action.vertical:
            self.move_focus(action, len(self.items))
        elif action is Action.CONFIRM and item.choose:
            item.choose()
        elif action in (Action.LEFT, Action.RIGHT, Action.CONFIRM) and item.change:
            item.change(-1 if action is Action.LEFT else 1)
        else:
            return False
        self._speaker.play("tick")
        return True

    def point(self, place: Point, clicked: bool) -> None:
        if self.focus_at(place, len(self.items)) and clicked:
            box = self.boxes[self.focus]
            sideways = Action.LEFT if place[0] < box.right - box.width * _VALUE_SHARE / 2 else Action.RIGHT
            self.press(sideways if self.focused.change else Action.CONFIRM)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, row_height: float = 44) -> None:
        self.boxes = [FRect(x, y + row * row_height, width, row_height - 6) for row in range(len(self.items))]
        for index, (item, box) in enumerate(zip(self.items, self.boxes, strict=True)):
            focused = index == self.focus
            canvas.slab(box.x, box.y, box.width, box.height, RED if focused else NAVY)
            if item.value:
                canvas.text(item.label.upper(), x + 22, box.centery, 17, WHITE if focused else MIST, "head")
                _draw_value(canvas, item.value(), box, focused, item.change is not None)
            else:
                canvas.text(item.label.upper(), x + 22, box.centery, 22, WHITE, "head", max_width=width - 70)
                if focused:
                    draw_pointer(canvas, box.right - 30, box.centery, 1, 8)

    def draw_with_note(self, canvas: Canvas, x: float, y: float, width: float, row_height: float) -> None:
        self.draw(canvas, x, y, width, row_height)
        canvas.paragraph(self.note, x + 14, self.boxes[-1].bottom + 24, width - 28, 17, MIST)

    @property
    def hints(self) -> Hints:
        changing = [Hint(LEFT_RIGHT, "Change")] if any(item.change for item in self.items) else []
        return [SELECT, CHOOSE, *changing]


def draw_pointer(canvas: Canvas, x: float, y: float, side: int, size: float, bright: bool = True) -> None:
    reach = side * size * 0.7
    canvas.poly(WHITE if bright else MIST, [(x - reach, y - size), (x + reach, y), (x - reach, y + size)])


def _draw_value(canvas: Canvas, value: str, box: FRect, focused: bool, stepped: bool) -> None:
    left, right = box.right - box.width * _VALUE_SHARE, box.right - 24
    canvas.text(value, (left + right) / 2, box.centery, 19, WHITE, "head", 0.5, max_width=right - left - 24)
    if stepped:
        draw_pointer(canvas, left, box.centery, -1, 5, focused)
        draw_pointer(canvas, right, box.centery, 1, 5, focused)
