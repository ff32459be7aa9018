"""Why a race ended as it did, and the strip that says so."""

from typing import NamedTuple

from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, SLATE, WHITE, Colour


class Verdict(NamedTuple):
    reason: str
    advice: str


GRADE_COLOURS = {"A": GOLD, "B": GREEN, "C": WHITE, "D": AMBER}
_VERDICT_HEIGHT = 50


def verdict_top(canvas: Canvas) -> float:
    return canvas.height - HINT_BAR_HEIGHT - _VERDICT_HEIGHT - 6


def draw_verdict(canvas: Canvas, title: str, colour: Colour, reason: str, advice: str) -> None:
    top, width = verdict_top(canvas), canvas.width - 32
    canvas.slab(16, top, width, _VERDICT_HEIGHT, SLATE, shadow=False)
    canvas.slab(16, top, 128, _VERDICT_HEIGHT, colour, shadow=False)
    canvas.text(title, 80, top + _VERDICT_HEIGHT / 2, 22, INK, "head", 0.5, max_width=108)
    canvas.text(reason, 160, top + 16, 19, max_width=width - 164)
    canvas.text(advice, 158, top + 37, 15, AMBER, max_width=width - 164)
