"""The cut from one shot or screen to the next."""

import pygame

from sprites.canvas import Canvas
from sprites.palette import INK, RED
from sprites.plates import SLANT

WIPE_S = 0.25
_STRIPE = 40


def draw_wipe(canvas: Canvas, left_s: float) -> None:
    """Draws a wipe with `left_s` still to run. It uncovers the picture from the left."""
    if left_s > 0:
        (width, height), stripe = canvas.size_px, _STRIPE * canvas.scale
        slant = SLANT * height
        edge = (width + slant + stripe) * (1 - left_s / WIPE_S)
        for colour, left, right in ((RED, edge - stripe, edge), (INK, edge, width + slant + stripe)):
            pygame.draw.polygon(
                canvas.surface,
                colour,
                [(left, 0), (right, 0), (right - slant, height), (left - slant, height)],
            )
