"""Watching where text lands on a canvas."""

from itertools import combinations

from pygame import FRect

from sprites import fonts, plates
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import WHITE


class Proofreader(Canvas):
    """It notes text that is cut short, that leaves its plate or the screen, or that runs into other text."""

    def __init__(self, surface, larger_text=False, key_name=str):
        super().__init__(surface, None, larger_text, key_name)
        self._showing, self._faults, self._plates = [], [], [FRect(0, 0, self.width, self.height)]

    def faults(self):
        pairs = combinations(self._showing, 2)
        return self._faults + [
            f"{a} runs into {b}" for (a, one), (b, other) in pairs if one.colliderect(other)
        ]

    def text(self, text, x, y, size=15, colour=WHITE, face="med", align=0, max_width=None):
        width = super().text(text, x, y, size, colour, face, align, max_width)
        if (
            max_width is not None
            and fonts.fit(text, face, self._text_px(size), int(max_width * self.scale))[0] != text
        ):
            self._faults.append(f"{text} is cut short")
        return self._note(text, x - align * width, y, width, size)

    def digits(self, text, x, y, size, colour=WHITE, align=0):
        width = super().digits(text, x, y, size, colour, align)
        return self._note(text, x - align * width, y, width, size)

    def still(self, draw, box, *details):
        draw(self, *box[:2], *details)

    def dim(self, share=0.65):
        super().dim(share)
        self._showing, self._plates = [], self._plates[:1]

    def hints(self, pairs, note=""):
        self._plates = self._plates[:1]
        self._cover(FRect(0, self.height - HINT_BAR_HEIGHT, self.width, HINT_BAR_HEIGHT))
        super().hints(pairs := list(pairs), note)
        self.write_hints(pairs, note, self.height - HINT_BAR_HEIGHT / 2)  # the bar itself is a cached picture

    def _plate(self, sprite, x, y):
        super()._plate(sprite, x, y)
        self._cover(
            FRect(x, y, *((side - 2 * plates.margin_px(self.scale)) / self.scale for side in sprite.size))
        )

    def _cover(self, plate):
        self._plates.append(plate)
        self._showing = [(text, box) for text, box in self._showing if not box.colliderect(plate)]

    def _note(self, text, left, y, width, size):
        box = FRect(left + 1.5, y - 0.3 * size, width - 3, 0.6 * size)
        if text.strip() and width > 3:
            plate = next((each for each in reversed(self._plates) if each.collidepoint(box.center)), FRect())
            if not plate.contains(box):
                self._faults.append(f"{text} does not fit where it is")
            self._showing.append((text, box))
        return width
