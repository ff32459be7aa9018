"""A rider from above, pointing up. Coordinates are metres from the bicycle's middle, x right and y back.

He is three layers, drawn oversize, then stacked and turned. Only the legs depend on the cranks.
"""

import math

import pygame
from pygame import Surface

from sprites.cache import RIDERS
from sprites.palette import INK, SHORTS, TYRE, WHITE, Colour, Kit, ink_on, mix
from sprites.pen import Pen, Point, run_length_encoded, shadow_of, stamp

LENGTH_M = 1.8
WIDTH_M = 0.62
OVERSIZE = 1.5

_CRANK_STEPS = 12
_SHADOW_TURNS = 36
_OUTLINE_M = 0.014


def layer_pen(width_m: float, length_m: float, px_per_m: float) -> Pen:
    return Pen(width_m, length_m, px_per_m * OVERSIZE)


def turned(upright: Surface, rotation_deg: float) -> Surface:
    """An oversize sprite at its true size and any angle."""
    return pygame.transform.rotozoom(upright, rotation_deg, 1 / OVERSIZE)


def outlined_limb(pen: Pen, colour: Colour, start: Point, end: Point, start_m: float, end_m: float) -> None:
    pen.limb(mix(colour, INK, 0.7), start, end, start_m + _OUTLINE_M, end_m + _OUTLINE_M)
    pen.limb(colour, start, end, start_m, end_m)


@RIDERS.keep
def _wheels(px_per_m: float) -> Surface:
    pen = layer_pen(WIDTH_M + 0.06, LENGTH_M + 0.08, px_per_m)
    for hub in (-0.55, 0.55):
        pen.line(TYRE, [(0, hub - 0.325), (0, hub + 0.325)], 0.052)
    return pen.finish()


@RIDERS.keep
def _legs(skin: Colour, crank_step: int, px_per_m: float) -> Surface:
    pen = layer_pen(WIDTH_M, 0.92, px_per_m)
    for side in (-1, 1):
        push = side * math.cos(crank_step * math.tau / _CRANK_STEPS)
        hip = side * 0.09, 0.33
        knee = side * (0.195 + 0.025 * push), 0.07 - 0.15 * push
        heel = side * 0.165, 0.2 - 0.2 * push
        hem = hip[0] + 0.55 * (knee[0] - hip[0]), hip[1] + 0.55 * (knee[1] - hip[1])
        outlined_limb(pen, WHITE, heel, (heel[0], heel[1] - 0.1), 0.04, 0.04)
        pen.limb(skin, knee, heel, 0.055, 0.04)
        outlined_limb(pen, skin, hip, knee, 0.085, 0.062)
        pen.limb(SHORTS, hip, hem, 0.098, 0.082)
    return pen.finish()


def draw_back(pen: Pen, kit: Kit) -> None:
    """The shorts and the jersey."""
    pen.limb(SHORTS, (-0.055, 0.35), (0.055, 0.35), 0.11, 0.11)
    flank = [
        (0.07, 0.35),
        (0.127, 0.3),
        (0.132, 0.12),
        (0.17, -0.03),
        (0.21, -0.14),
        (0.185, -0.22),
        (0.08, -0.26),
    ]
    back = flank + [(-x, y) for x, y in reversed(flank)]
    pen.line(mix(kit.jersey, INK, 0.7), [*back, back[0]], 2 * _OUTLINE_M)
    pen.poly(kit.jersey, back)
    pen.poly(mix(kit.jersey, INK, 0.2), flank + [(x - 0.06, y) for x, y in reversed(flank)])
    pen.poly(kit.trim, [(-0.18, -0.06), (0, -0.02), (0.18, -0.06), (0.2, -0.12), (0, -0.08), (-0.2, -0.12)])


def draw_helmet(pen: Pen, kit: Kit) -> None:
    outlined_limb(pen, kit.helmet, (0, -0.26), (0, -0.38), 0.074, 0.112)
    pen.limb(mix(kit.helmet, ink_on(kit.helmet), 0.7), (0, -0.25), (0, -0.44), 0.016, 0.024)


@RIDERS.keep
def _body(kit: Kit, px_per_m: float) -> Surface:
    pen = layer_pen(WIDTH_M + 0.04, 1.44, px_per_m)
    pen.line(kit.jersey, [(0, 0.58), (0, -0.6)], 0.056)
    pen.line(TYRE, [(-0.195, -0.68), (-0.195, -0.56), (0.195, -0.56), (0.195, -0.68)], 0.048)
    for side in (-1, 1):
        shoulder, elbow, hand = (side * 0.16, -0.16), (side * 0.25, -0.35), (side * 0.195, -0.58)
        outlined_limb(pen, kit.skin, elbow, hand, 0.042, 0.033)
        outlined_limb(pen, kit.jersey, shoulder, elbow, 0.06, 0.046)
        pen.disc(kit.trim, elbow, 0.044)
        pen.disc(WHITE, hand, 0.036)
    draw_back(pen, kit)
    draw_helmet(pen, kit)
    return pen.finish()


def upright_rider(kit: Kit, crank_phase: float, px_per_m: float) -> Surface:
    """A new, oversize sprite."""
    crank_step = round(crank_phase * _CRANK_STEPS) % _CRANK_STEPS
    sprite = _wheels(px_per_m).copy()
    for layer in (_legs(kit.skin, crank_step, px_per_m), _body(kit, px_per_m)):
        stamp(sprite, layer, sprite.width / 2, sprite.height / 2)
    return sprite


@RIDERS.keep
def _shadows(px_per_m: float) -> tuple[Surface, ...]:
    """A rider's shadow at each angle. Half a turn is enough, since it is the same at both ends."""
    pen = Pen(WIDTH_M + 0.1, LENGTH_M + 0.2, px_per_m)
    pen.line(INK, [(0, -0.82), (0, 0.82)], 0.11)
    pen.oval(INK, (0, 0), 0.25, 0.52)
    upright = shadow_of(pen.finish(), 0.05 * px_per_m, 0.33)
    angles_deg = (180 * turn / _SHADOW_TURNS for turn in range(_SHADOW_TURNS))
    return tuple(run_length_encoded(pygame.transform.rotate(upright, angle_deg)) for angle_deg in angles_deg)


def shadow(rotation_deg: float, px_per_m: float) -> Surface:
    return _shadows(px_per_m)[round(rotation_deg / 180 * _SHADOW_TURNS) % _SHADOW_TURNS]
