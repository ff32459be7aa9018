"""Confetti for a win."""

import cmath
import math
from functools import cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect

from sprites.canvas import Canvas
from sprites.palette import CYAN, GOLD, RED, SLATE, WHITE, Colour, mix
from sprites.pen import xy

_COLOURS = (GOLD, GOLD, GOLD, WHITE, RED, CYAN)
_BURST_S = 0.16  # the time constant of the throw, after which a piece only flutters down
_CORNERS = (-1 - 0.6j, 0.8 - 0.6j, 1 + 0.6j, -0.8 + 0.6j)


class _Piece(NamedTuple):
    across: float  # where the throw takes it, in shares of the box
    down: float
    fall_s: float  # from the top of the box to its foot
    spin_rad_s: float
    colour: Colour


@cache
def _pieces(count: int, dimmest: float) -> list[_Piece]:
    rng = Random(count)
    return [
        _Piece(
            rng.triangular(-0.05, 1.05),
            rng.triangular(-0.35, 0.75, 0.0),
            rng.uniform(2.0, 2.85),
            rng.uniform(2, 6),
            mix(rng.choice(_COLOURS), SLATE, dimmest * rng.random()),
        )
        for _ in range(count)
    ]


def draw_confetti(canvas: Canvas, box: FRect, age_s: float, near: bool = True) -> None:
    """It is thrown up from the foot of the box, and flutters down through it.

    `near` pieces are large and bright, and have gone in 4 s. The others are a backdrop, and fall for ever.
    """
    if age_s <= 0:
        return
    pieces, size = (_pieces(110, 0.15), 6.5) if near else (_pieces(260, 0.65), 3.8)
    thrown, scale = 1 - math.exp(-age_s / _BURST_S), canvas.scale
    for index, piece in enumerate(pieces):
        down = 1 + thrown * (piece.down - 1) + age_s / piece.fall_s / (1 if near else 2)
        if not near and down > 1 and age_s > 1:
            down %= 1
        angle = index + piece.spin_rad_s * age_s
        x = box.centerx + thrown * (piece.across - 0.5) * box.width + 12 * math.sin(angle / 2)
        if 0 < down < 1 and box.x + 2 * size < x < box.right - 2 * size:
            middle = complex(x, box.y + 2 * size + down * (box.height - 4 * size))
            spin, tumble = cmath.rect(size, angle / 3), math.cos(angle)
            corners = [xy(scale * (middle + spin * complex(at.real, at.imag * tumble))) for at in _CORNERS]
            canvas.apply(pygame.draw.polygon, piece.colour, corners)
