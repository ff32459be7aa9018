"""The cut from one shot or screen to the next."""

import pygame

from sprites.canvas import Canvas
from sprites.palette import INK, RED, Colour
from sprites.plates import SLANT

WIPE_S, COVER_S = 0.25, 0.15
_STRIPE = 40
_PATIENCE_S, _CROSSING_S = 0.6, 0.9


def draw_wipe(canvas: Canvas, left_s: float) -> None:
    """Draws a wipe with `left_s` still to run. It uncovers the picture from the left."""
    if left_s > 0:
        stripe, edge = _STRIPE * canvas.scale, _span(canvas) * (1 - left_s / WIPE_S)
        _band(canvas, RED, edge - stripe, edge)
        _band(canvas, INK, edge, _span(canvas))


def draw_cover(canvas: Canvas, for_s: float) -> None:
    """The wipe that covers the picture first. If it is kept waiting, its stripe goes on crossing."""
    crossing = for_s / COVER_S if for_s < _PATIENCE_S else (for_s - _PATIENCE_S) / _CROSSING_S % 1
    stripe, edge = _STRIPE * canvas.scale, _span(canvas) * crossing
    if for_s < COVER_S:
        _band(canvas, INK, 0, edge)
    else:
        canvas.surface.fill(INK)
    _band(canvas, RED, edge - stripe, edge)


def _span(canvas: Canvas) -> float:
    """In pixels, along the top: from where the stripe enters the picture to where it has left it."""
    width, height = canvas.size_px
    return width + SLANT * height + _STRIPE * canvas.scale


def _band(canvas: Canvas, colour: Colour, left: float, right: float) -> None:
    height = canvas.size_px[1]
    corners = [(left, 0), (right, 0), (right - SLANT * height, height), (left - SLANT * height, height)]
    pygame.draw.polygon(canvas.surface, colour, corners)
