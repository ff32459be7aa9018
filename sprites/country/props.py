"""What stands beside a road race. Each takes pixels to the metre last."""

import math

from pygame import Surface

from sprites.cache import SCENERY
from sprites.country.ribbon import HALF_WIDTH_M
from sprites.palette import INK, NAVY, RED, WHITE, mix, rgb
from sprites.pen import Pen, run_length_encoded, with_shadow

_STRAW = rgb("F0D488")


@SCENERY.keep
def bale(px_per_m: float) -> tuple[Surface, ...]:
    pen = Pen(1.8, 1.8, px_per_m)
    pen.disc(_STRAW, (0, 0), 0.6)
    coil = [
        (0.012 * step * math.cos(step * 0.42), 0.012 * step * math.sin(step * 0.42)) for step in range(49)
    ]
    pen.line(rgb("C49A48"), coil, 0.05)
    return (run_length_encoded(with_shadow(pen.finish(), 0.2 * px_per_m, 0.06 * px_per_m)),)


@SCENERY.keep
def cow(look: int, px_per_m: float) -> tuple[Surface, ...]:
    pen = Pen(2.8, 2.8, px_per_m)
    x, y = math.cos(look * 2.2), math.sin(look * 2.2)
    hide = rgb("8A5A3C") if look % 2 else rgb("262B3D")
    pen.limb(WHITE, (-0.5 * x, -0.5 * y), (0.35 * x, 0.35 * y), 0.38, 0.35)
    pen.disc(hide, (-0.35 * x + 0.12 * y, -0.35 * y - 0.12 * x), 0.23)
    pen.disc(hide, (0.2 * x - 0.14 * y, 0.2 * y + 0.14 * x), 0.17)
    pen.limb(hide, (0.72 * x, 0.72 * y), (0.98 * x, 0.98 * y), 0.18, 0.12)
    return (run_length_encoded(with_shadow(pen.finish(), 0.2 * px_per_m, 0.06 * px_per_m)),)


@SCENERY.keep
def line_across(kind: str, px_per_m: float) -> Surface:
    """The finish, kite or summit line, painted so that it never hides a rider. Up is forwards."""
    half_m = HALF_WIDTH_M
    pen = Pen(2 * half_m + 0.2, 3.2, px_per_m, oversample=2)
    if kind == "finish":
        pen.rect(WHITE, -half_m, -0.36, 2 * half_m, 0.72)
        pen.rect(INK, -half_m, -0.03, 2 * half_m, 0.06)
        columns = round(2 * half_m / 0.47)
        square_m = 2 * half_m / columns
        for row in range(2):
            for column in range(columns):
                colour = NAVY if (row + column) % 2 else WHITE
                pen.rect(
                    colour, -half_m + column * square_m, -0.36 - (row + 1) * square_m, square_m, square_m
                )
    elif kind == "kite":
        pen.rect(WHITE, -half_m, -1.5, 2 * half_m, 0.16)
        pen.poly(WHITE, [(-1.9, -1.4), (1.9, -1.4), (0, 1.55)])
        pen.poly(RED, [(-1.6, -1.3), (1.6, -1.3), (0, 1.25)])
    else:
        pen.rect(WHITE, -half_m, -0.3, 2 * half_m, 0.6)
        for dot in range(11):
            pen.disc(mix(NAVY, WHITE, 0.1), ((dot - 5) * 0.84, 0), 0.17)
    return pen.finish()
