"""Falling rain."""

import numpy as np
import pygame

from sprites.canvas import Canvas
from sprites.palette import rgb

_RAIN = rgb("C4D6EA")
_STREAKS = 110
_FALL = complex(-0.24, 1)
_STARTS_ACROSS, _STARTS_DOWN, _NEARNESS = np.random.default_rng(0).random((3, _STREAKS))


def draw_rain(canvas: Canvas, time_s: float) -> None:
    """Draws falling rain. Nearer drops are longer and faster."""
    width_px, height_px = canvas.size_px
    fallen_px = _FALL * (650 + 500 * _NEARNESS) * canvas.scale * time_s
    heads = (_STARTS_ACROSS * width_px + fallen_px.real) % width_px + 1j * (
        (_STARTS_DOWN * height_px + fallen_px.imag) % height_px
    )
    tails = heads - _FALL * (9 + 15 * _NEARNESS) * canvas.scale
    for head, tail in zip(heads.tolist(), tails.tolist(), strict=True):
        canvas.apply(pygame.draw.aaline, _RAIN, (head.real, head.imag), (tail.real, tail.imag))
