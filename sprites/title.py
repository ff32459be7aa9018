"""The game's name and its icon."""

from pygame import Surface

from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.palette import BAND, NAVY, RED, WHITE, WOOD
from sprites.pen import Pen, run_length_encoded


@STILLS.keep
def _wordmark(scale: float) -> Surface:
    pen = Pen(370, 116, scale, origin=(0, 0), oversample=2)
    pen.text("DERNY", (182, 47), 128, WHITE)
    for x, width, colour in ((0, 196, RED), (202, 84, WHITE), (292, 44, BAND)):
        pen.poly(colour, [(x + 2, 104), (x + width + 2, 104), (x + width, 114), (x, 114)])
    return run_length_encoded(pen.finish())


def draw_wordmark(canvas: Canvas, x: float, y: float) -> None:
    """Draws the game's name by its top left corner. It is 370 by 116."""
    canvas.blit(_wordmark(canvas.scale), x, y)


def window_icon() -> Surface:
    """A track with the player's red on it."""
    pen = Pen(64, 64, 1, oversample=4)
    corners = [(-20, -20), (20, -20), (20, 20), (-20, 20)]
    pen.poly(NAVY, corners)
    pen.line(NAVY, [*corners, corners[0]], 24)
    for colour, width in ((WOOD, 38), (BAND, 22), (NAVY, 17)):
        pen.line(colour, [(-9, 4), (9, -4)], width)
    pen.disc(WHITE, (10, 12), 9.5)
    pen.disc(RED, (10, 12), 7)
    return pen.finish()
