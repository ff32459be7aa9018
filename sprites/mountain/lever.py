"""A brake lever on a dropped handlebar, seen from the right. Lengths are in canvas units."""

import cmath
import math
from itertools import pairwise

from pygame import Surface

from sprites.cache import PLATES
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, MIST, SILVER, SLATE, STEEL, WHITE, mix
from sprites.pen import Pen, arc, run_length_encoded, xy

_WIDTH, _HEIGHT = 120, 90
_PULL_STEPS = 20
_FULL_SWING_RAD = 0.62
_PIVOT = 95 + 24j
# Points down the blade from its pivot, each with the blade's half width there.
_BLADE = (
    (0j, 5.5),
    (4 + 12j, 5.2),
    (6 + 24j, 4.5),
    (6.5 + 35j, 3.8),
    (7.5 + 45j, 3.2),
    (11 + 54j, 2.8),
    (15 + 58j, 3),
)


def _draw_handlebar(pen: Pen) -> None:
    bar = [(8, 20), *arc((42, 48), 28, -math.pi / 2, math.pi / 2, 19), (16, 76)]
    pen.line(INK, bar, 14)
    pen.line(STEEL, bar, 11)
    pen.line(mix(STEEL, MIST, 0.35), [(x - 1, y - 2) for x, y in bar], 3)
    for turn in range(-4, 5):  # the edges of the tape
        inner, outer = (
            42 + 48j + cmath.rect(*polar) for polar in ((23, 0.36 * turn), (33, 0.36 * turn + 0.12))
        )
        pen.line(SLATE, [xy(inner), xy(outer)], 1)
    pen.line(SILVER, [(8, 20), (26, 20)], 9)


@PLATES.keep
def _sprite(pull_steps: int, scale: float) -> Surface:
    pen = Pen(_WIDTH, _HEIGHT, scale, origin=(0, 0), oversample=2)
    _draw_handlebar(pen)
    pull = pull_steps / _PULL_STEPS
    swing = cmath.rect(1, _FULL_SWING_RAD * pull)
    for colour, shift, share, rim in (
        (INK, 0, 1, 1.5),
        (mix(SILVER, STEEL, 0.3), 0, 1, 0),
        (WHITE, -1, 0.5, 0),
    ):
        joints = [
            (xy(_PIVOT + shift + point * swing), share * half_width + rim) for point, half_width in _BLADE
        ]
        for (start, start_radius), (end, end_radius) in pairwise(joints):
            pen.limb(colour, start, end, start_radius, end_radius)
    for colour, rim in ((INK, 1.5), (mix(STEEL, MIST, 0.2), 0)):
        pen.limb(colour, (65, 30), (92, 22), 9.5 + rim, 8 + rim)
        pen.limb(colour, (92, 22), (96, 11), 8 + rim, 5.5 + rim)
    pen.disc(INK, xy(_PIVOT - 2), 4)
    pen.disc(mix(SILVER, AMBER, pull), xy(_PIVOT - 2), 2.8)
    return run_length_encoded(pen.finish())


def draw_lever(canvas: Canvas, x: float, y: float, pull: float) -> None:
    """Draws the lever by its top left corner. A pull from 0 to 1 swings the blade left, to the bar."""
    canvas.blit(_sprite(round(max(0, min(1, pull)) * _PULL_STEPS), canvas.scale), x, y)
