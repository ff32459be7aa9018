"""Words beside riders, placed clear of each other, the riders and the panels. Places are on the canvas."""

from collections.abc import Iterable
from itertools import product

import numpy as np
from pygame import FRect

from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.jerseys import draw_jersey
from sprites.palette import WHITE, Colour, ink_on
from sprites.pen import xy

JERSEY_ROOM = 20  # in a tag, for a leader's jersey
_GAP, _STEP, _MOST_STEPS = 16, 9, 40
_TURNS = np.exp(1j * np.add.outer((0, np.pi), (0, 0.45, -0.45))).ravel()  # from straight out to his side
_TURN_STEPS = (0, 2, 2, 0.5, 2.5, 2.5)  # how much further out a tag goes before it takes each turn
_TRIES = sorted(product(range(_MOST_STEPS), range(len(_TURNS))), key=lambda at: at[0] + _TURN_STEPS[at[1]])
_ONE_SIDE_TRIES = [(step, turn) for step, turn in _TRIES if turn < len(_TURNS) // 2]


class TagRoom:
    """One frame's tags. Those drawn first get the best places.

    A tag leaves its rider's `middle` in the direction `out`. Among `bodies`, it takes the other side if that
    has room nearer, since beyond another rider it would seem to be his. With none, it keeps to its side, and
    `clear` says how far out the crowd ends.
    """

    def __init__(self, canvas: Canvas, half_width: float, bodies: Iterable[complex] = ()) -> None:
        self.canvas, self._half_width = canvas, half_width
        self.boxes: list[FRect] = []
        self.panels: list[FRect] = []  # to keep clear of
        width, height = (side / canvas.scale for side in canvas.size_px)
        self.screen = FRect(0, 0, width, height - HINT_BAR_HEIGHT)
        self._bodies = [_box(place, 2 * half_width, 2 * half_width) for place in bodies]

    def sees(self, place: complex) -> bool:
        point = xy(place)
        return self.screen.collidepoint(point) and not any(box.collidepoint(point) for box in self.panels)

    def tag_player(
        self,
        middle: complex,
        out: complex,
        words: str,
        jersey: Colour,
        clear: float = 0,
        worn: str | None = None,
    ) -> FRect | None:
        """In his own colour, with an arrow. Returns its box, if he is in the picture."""
        if not self.screen.collidepoint(xy(middle)):
            return None
        width = 50 + JERSEY_ROOM * bool(worn)
        box, tip, away = self._place(middle, out, width, 24, max(2 * _GAP - 8, clear + 8), WHITE)
        for colour, size in (WHITE, 1.0), (jersey, 0.55):
            centre = tip + 10 * away
            self.canvas.poly(colour, [xy(centre + size * away * corner) for corner in (-9, 5 + 8j, 5 - 8j)])
        self.canvas.slab(box.x, box.y, box.width, box.height, WHITE)
        draw_tag(self.canvas, box.inflate(-4, -4), words, 16, jersey, worn, WHITE)
        return box

    def tag(
        self,
        middle: complex,
        out: complex,
        words: str,
        colour: Colour,
        clear: float = 0,
        worn: str | None = None,
    ) -> None:
        """`worn` is a leader's jersey, to show before the words."""
        if self.sees(middle):
            width = self.canvas.measure(words, 14, "head") + 20 + JERSEY_ROOM * bool(worn)
            box = self._place(middle, out, width, 20, _GAP + clear, colour)[0]
            draw_tag(self.canvas, box, words, 14, colour, worn)

    def _place(
        self, middle: complex, out: complex, width: float, height: float, gap: float, colour: Colour
    ) -> tuple[FRect, complex, complex]:
        """Takes the nearest free box, and draws a line to it. Gives the line's start and way too."""
        ways, taken = (_TURNS * out / abs(out)).tolist(), [*self._bodies, *self.boxes, *self.panels]
        for step, turn in _TRIES if self._bodies else _ONE_SIDE_TRIES + _TRIES:
            tip = middle + ways[turn] * self._half_width
            edge = tip + ways[turn] * (gap + step * _STEP)
            centre = edge + complex(ways[turn].real * width, ways[turn].imag * height) / 2
            box = _box(centre, width, height).clamp(self.screen)
            if box.inflate(4, 4).collidelist(taken) < 0:
                break
        self.canvas.line(colour, [xy(tip + 2 * ways[turn]), box.center], 1.5)
        self.boxes.append(box)
        return box, tip, ways[turn]


def draw_tag(
    canvas: Canvas,
    box: FRect,
    words: str,
    size: float,
    colour: Colour,
    worn: str | None,
    ink: Colour | None = None,
) -> None:
    inset = JERSEY_ROOM * bool(worn)
    canvas.slab(box.x, box.y, box.width, box.height, colour, shadow=False)
    x, room = box.centerx + inset / 2, box.width - 4 - inset
    canvas.text(words, x, box.centery, size, ink or ink_on(colour), "head", 0.5, room)
    if worn:
        draw_jersey(canvas, worn, box.x + 15, box.centery, 22)


def _box(middle: complex, width: float, height: float) -> FRect:
    return FRect(middle.real - width / 2, middle.imag - height / 2, width, height)
