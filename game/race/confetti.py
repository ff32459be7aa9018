"""A burst of confetti for a win."""

import cmath
import math
from random import Random

from pygame import FRect

from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, GOLD, RED, WHITE
from sprites.pen import xy

LASTS_S = 4.0
_PIECES = 110
_COLOURS = (GOLD, GOLD, AMBER, RED, CYAN, WHITE)
_FALL_S = (1.4, 2.4)  # from the top of the box to its foot
_CORNERS = (-6 - 3.5j, 6 - 3.5j, 6 + 3.5j, -6 + 3.5j)


def draw_confetti(canvas: Canvas, box: FRect, age_s: float) -> None:
    """It flutters down through the box, and has all gone after `LASTS_S`."""
    if age_s >= LASTS_S:
        return
    rng = Random(0)
    for index in range(_PIECES):
        fall_s, across, turn = rng.uniform(*_FALL_S), rng.random(), rng.uniform(2, 6)
        fallen = (age_s - rng.uniform(0, LASTS_S - _FALL_S[1])) / fall_s
        if 0 < fallen < 1:
            angle = index + turn * age_s
            x = box.x + 24 + across * (box.width - 48) + 14 * math.sin(angle / 2)
            middle, spin = complex(x, box.y + 7 + fallen * (box.height - 14)), cmath.rect(1, angle / 3)
            tumbled = (complex(corner.real, corner.imag * math.cos(angle)) for corner in _CORNERS)
            canvas.poly(_COLOURS[index % len(_COLOURS)], [xy(middle + spin * each) for each in tumbled])
