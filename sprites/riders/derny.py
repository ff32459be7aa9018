"""The derny and its pacer from above, pointing up. Coordinates are metres, x right and y back."""

import pygame
from pygame import Surface

from sprites.cache import RIDERS
from sprites.palette import AMBER, INK, NAVY, SILVER, STEEL, TYRE, WHITE
from sprites.pen import shadow_of
from sprites.riders.above import layer_pen, turned

LENGTH_M = 2.1


@RIDERS.keep
def upright_derny(px_per_m: float) -> Surface:
    """The derny pointing up, drawn oversize like a rider."""
    pen = layer_pen(1, LENGTH_M + 0.2, px_per_m)
    pen.line(TYRE, [(0, -1), (0, 1)], 0.11)
    pen.line(SILVER, [(0, -0.88), (0, -0.6)], 0.14)  # mudguard
    pen.line(SILVER, [(0.19, 0.2), (0.17, 0.88)], 0.07)  # exhaust
    pen.line(INK, [(0, 0.4), (0, 0.84)], 0.24)
    pen.line(WHITE, [(0, 0.4), (0, 0.84)], 0.2)
    pen.line(TYRE, [(-0.2, 0.98), (0.2, 0.98)], 0.06)  # the roller that a following wheel may touch
    pen.limb(INK, (0, -0.48), (0, -0.1), 0.17, 0.19)
    pen.limb(WHITE, (0, -0.48), (0, -0.1), 0.14, 0.16)  # tank
    pen.disc(AMBER, (0, -0.66), 0.07)
    pen.line(SILVER, [(-0.36, -0.38), (-0.24, -0.55), (0.24, -0.55), (0.36, -0.38)], 0.06)

    for side in (-1, 1):
        pen.limb(STEEL, (side * 0.12, 0.3), (side * 0.29, -0.1), 0.12, 0.09)
        pen.line(INK, [(side * 0.25, 0.14), (side * 0.36, -0.1), (side * 0.34, -0.4)], 0.13)
    pen.line(INK, [(-0.14, 0.2), (0.14, 0.2)], 0.42)
    pen.line(WHITE, [(-0.14, 0.2), (0.14, 0.2)], 0.36)
    for stripe_x in (-0.2, 0, 0.2):
        pen.rect(NAVY, stripe_x - 0.045, 0.05, 0.09, 0.31)
    pen.disc(INK, (0, 0.04), 0.175)
    pen.disc(AMBER, (0, 0.04), 0.15)
    pen.line(WHITE, [(0, -0.08), (0, 0.16)], 0.05)
    return pen.finish()


@RIDERS.keep
def _upright_shadow(px_per_m: float) -> Surface:
    true_size = turned(upright_derny(px_per_m), 0)
    return shadow_of(true_size, 0.06 * px_per_m, 0.35)


def shadow(rotation_deg: float, px_per_m: float) -> Surface:
    return pygame.transform.rotate(_upright_shadow(px_per_m), rotation_deg)
