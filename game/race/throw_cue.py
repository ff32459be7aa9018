"""The cue that times a bicycle throw, in any bunch finish."""

from pygame import FRect

from game.ui.advice import Advice, HeldOrTapped
from sim.bunch.tuning import THROW_OUT_S
from sprites.canvas import Canvas
from sprites.palette import GOLD, GREEN, INK, SLATE, WHITE

CUE_M = 45.0  # from the line
WELL_TIMED_S = 0.09  # either side of the best moment


def cue_words(thrown: bool, pedalling: bool) -> Advice:
    """One who holds the key is not told to let go, or he would coast all the way to the gold."""
    if thrown:
        return "THROWN!"
    held = "keep going, and re-press" if pedalling else "press"
    return HeldOrTapped(f"THROW: {held} $up on the gold", "THROW: tap $up on the gold")


def draw_cue(
    canvas: Canvas, box: FRect, speed_mps: float, to_line_m: float, thrown: bool, words: str
) -> None:
    """Draws the last metres as a strip, along which his wheel runs through the best place to throw."""
    (middle, y), left, width = box.center, box.x + 24, box.width - 60

    def across(to_go_m: float) -> float:
        return left + width * (1 - to_go_m / CUE_M)

    first_m, last_m = (speed_mps * (THROW_OUT_S + side * WELL_TIMED_S) for side in (1, -1))
    now = last_m <= to_line_m <= first_m
    canvas.panel(box)
    canvas.text(words, middle, y - 14, 18, GOLD if now else WHITE, "head", 0.5, width)
    canvas.rect(SLATE, left, y + 5, width, 16)
    canvas.rect(GOLD, across(first_m), y + 2, across(last_m) - across(first_m), 22)
    for square in range(8):
        row, column = divmod(square, 2)
        canvas.rect(WHITE if (row + column) % 2 else INK, left + width + 6 * column, y + 1 + 6 * row, 6, 6)
    canvas.disc(INK, across(to_line_m), y + 13, 11)
    canvas.disc(GREEN if thrown else WHITE, across(to_line_m), y + 13, 9, 3)
