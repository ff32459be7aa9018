"""A rider from above, pointing up. Coordinates are metres from the bicycle's middle, x right and y back.

He is three layers, drawn oversize, then stacked and turned for each frame. Only the wheels
depend on lean and only the legs on the cranks, so a few dozen small sprites serve every pose and angle.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Surface

from sprites.cache import RIDERS
from sprites.palette import INK, SHORTS, TYRE, WHITE, Colour, Kit, ink_on, mix
from sprites.pen import Pen, Point, arc, run_length_encoded, shadow_of, stamp

LENGTH_M = 1.8
WIDTH_M = 0.62
OVERSIZE = 1.5

_CRANK_STEPS = 12
_LEAN_STEP_DEG = 6
_MOST_LEAN_STEPS = 8
_LEAN_SHOWN = 0.45  # a true lean would swing the wheels well outside the solid box
_PIVOT_HEIGHT_M = 0.72  # the body stays on the rider's line, and the wheels swing out from under it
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
def _wheels(lean_steps: int, px_per_m: float) -> Surface:
    """The wheels, which open into ellipses as the bicycle leans."""
    pen = layer_pen(WIDTH_M + 0.06, LENGTH_M + 0.08, px_per_m)
    swing = _LEAN_SHOWN * math.sin(math.radians(lean_steps * _LEAN_STEP_DEG))

    def seen(y: float, height: float) -> Point:
        return (_PIVOT_HEIGHT_M - height) * swing, y

    front, rear = ([seen(*point) for point in arc((hub, 0.33), 0.325, points=21)] for hub in (-0.55, 0.55))
    pen.poly((58, 66, 90), rear)  # a disc wheel
    for rim in (front, rear):
        pen.line(TYRE, rim, 0.052)
    pen.line(TYRE, [seen(-0.55, 0.33), seen(-0.45, 0.8)], 0.035)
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


def draw_back(pen: Pen, kit: Kit, number: int) -> None:
    """The shorts, the jersey, and the number unless it is 0."""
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
    if number:
        pen.rect(WHITE, -0.097, 0.035, 0.194, 0.27)
        pen.text(str(number), (0, 0.17), 0.29 if number < 10 else 0.19, INK, "bold")


def draw_helmet(pen: Pen, kit: Kit) -> None:
    outlined_limb(pen, kit.helmet, (0, -0.26), (0, -0.38), 0.074, 0.112)
    pen.limb(mix(kit.helmet, ink_on(kit.helmet), 0.7), (0, -0.25), (0, -0.44), 0.016, 0.024)


@RIDERS.keep
def _body(kit: Kit, number: int, px_per_m: float) -> Surface:
    pen = layer_pen(WIDTH_M + 0.04, 1.44, px_per_m)
    pen.line(kit.jersey, [(0, 0.58), (0, -0.6)], 0.056)
    pen.line(TYRE, [(-0.195, -0.68), (-0.195, -0.56), (0.195, -0.56), (0.195, -0.68)], 0.048)
    for side in (-1, 1):
        shoulder, elbow, hand = (side * 0.16, -0.16), (side * 0.25, -0.35), (side * 0.195, -0.58)
        outlined_limb(pen, kit.skin, elbow, hand, 0.042, 0.033)
        outlined_limb(pen, kit.jersey, shoulder, elbow, 0.06, 0.046)
        pen.disc(kit.trim, elbow, 0.044)
        pen.disc(WHITE, hand, 0.036)
    draw_back(pen, kit, number)
    draw_helmet(pen, kit)
    return pen.finish()


def upright_rider(kit: Kit, number: int, crank_phase: float, lean_deg: float, px_per_m: float) -> Surface:
    """A new, oversize sprite. Lean is positive to the left."""
    lean_steps = max(-_MOST_LEAN_STEPS, min(_MOST_LEAN_STEPS, round(lean_deg / _LEAN_STEP_DEG)))
    crank_step = round(crank_phase * _CRANK_STEPS) % _CRANK_STEPS
    sprite = _wheels(lean_steps, px_per_m).copy()
    for layer in (_legs(kit.skin, crank_step, px_per_m), _body(kit, number, px_per_m)):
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


def layer_jobs(kit: Kit, number: int, px_per_m: float) -> Iterator[Callable[[], object]]:
    """Everything that this rider can need, to be drawn ahead of time."""
    yield partial(_body, kit, number, px_per_m)
    yield partial(_shadows, px_per_m)
    for crank_step in range(_CRANK_STEPS):
        yield partial(_legs, kit.skin, crank_step, px_per_m)
    for lean_steps in range(-_MOST_LEAN_STEPS, _MOST_LEAN_STEPS + 1):
        yield partial(_wheels, lean_steps, px_per_m)
