"""Models of riders on track bicycles, of their numbers, and of the derny. A model is given by its number.

Postures are overdone, so that a rival's state can be read from above at a glance.
"""

import cmath
import math
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from sprites.palette import INK, NAVY, OWN_STYLE, PATTERNS, SILVER, SKINS, TYRE, WHITE, rgb
from sprites.world.kernels import tables as t
from sprites.world.riders import HELMET, JERSEY, SKIN, Figure
from sprites.world.shapes import RIDERS, Point, Shapes

STEPS = 12  # in a turn of the cranks, or in a throw
NOSE_M = 0.88  # from the middle of a bicycle to the tip of its front tyre


class Posture(IntEnum):
    SEATED = 0
    TUCKED = 1
    STANDING = 2
    LOOKING = 3  # over his right shoulder
    SPENT = 4
    THROWING = 5
    SALUTING = 6


class _Body(NamedTuple):
    hip: tuple[float, float]  # y and z
    neck: tuple[float, float]
    elbow: Point
    rock: float = 0  # of the bicycle, with each stroke
    sway_m: float = 0  # of the shoulders


_BODIES = {
    Posture.SEATED: _Body((-0.3, 1.02), (0.24, 1.18), (0.25, 0.36, 0.98)),
    Posture.TUCKED: _Body((-0.28, 1.0), (0.33, 1.06), (0.16, 0.42, 0.88)),
    Posture.STANDING: _Body((-0.02, 1.2), (0.48, 1.4), (0.42, 0.5, 1.16), 0.36, -0.05),
    Posture.LOOKING: _Body((-0.3, 1.02), (0.16, 1.3), (0.28, 0.32, 1.04)),
    Posture.SPENT: _Body((-0.32, 1.02), (0.16, 1.24), (0.36, 0.28, 1.02), -0.08, 0.17),
    Posture.THROWING: _Body((-0.7, 0.98), (-0.14, 1.08), (0.19, 0.24, 0.94)),
    Posture.SALUTING: _Body((-0.32, 1.02), (-0.1, 1.55), (0.48, 0.02, 1.75)),
}
_DISC, _SWEAT = rgb("30374C"), rgb("C8F2FF")
_BIB_Z = 1.22
# Each digit is one stroke, through the points of a grid that are numbered like a telephone's keys.
_DIGITS = "", "428", "136479", "1365697", "14639", "314697", "317964", "138", "4139746", "6413697"


def _body(posture: Posture, step: int) -> tuple[_Body, float]:
    """The body at this step, and how far its cranks have turned. A throw is made with them level."""
    if posture != Posture.THROWING:
        return _BODIES[posture], step * math.tau / STEPS
    share, before, after = step / (STEPS - 1), _BODIES[Posture.TUCKED], _BODIES[posture]
    parts = (
        tuple(first + (last - first) * share for first, last in zip(*pair, strict=True))
        for pair in zip(before[:3], after[:3], strict=True)
    )
    return _Body(*parts), 0.0  # type: ignore[arg-type]


def _shoulders_x(posture: Posture, body: _Body, crank_rad: float) -> float:
    return 0.08 if posture == Posture.LOOKING else body.sway_m * math.sin(crank_rad)


def _bicycle(figure: Figure, rock: float) -> None:
    """With a disc at the back, three spokes in front, and no brakes."""

    def at(x: float, y: float, z: float) -> Point:
        return x + rock * z, y, z

    rear, front = (
        [
            at(0, hub + turn.real, 0.34 + turn.imag)
            for turn in (cmath.rect(0.33, k * math.tau / 12) for k in range(13))
        ]
        for hub in (-0.5, 0.52)
    )
    for top in range(5):
        figure.add(
            t.FLAT, [rear[corner] for corner in (top, top + 1, 10 - top, 11 - top)], _DISC, RIDERS, least=12
        )
    for start, end in (*pairwise(rear), *pairwise(front)):
        figure.part(start, end, 0.03, TYRE)
    for spoke in 0, 4, 8:
        figure.part(at(0, 0.52, 0.34), front[spoke], 0.022, TYRE, casts=False, fine=True)
    for low, high in pairwise(((-0.5, 0.34), (-0.1, 0.3), (0.42, 0.8), (0.52, 0.34))):
        figure.part(at(0, *low), at(0, *high), 0.034, JERSEY)
    figure.part(at(0, -0.24, 0.82), at(0, 0.5, 0.84), 0.03, JERSEY, casts=False)
    figure.part(at(0, -0.38, 0.95), at(0, -0.14, 0.95), 0.065, TYRE, 0.4, casts=False, fine=True)
    for left, right in pairwise(((-0.19, 0.68), (-0.17, 0.54), (0.17, 0.54), (0.19, 0.68))):
        figure.part(at(*left, 0.84), at(*right, 0.84), 0.026, TYRE, casts=False, fine=True)


@cache
def racer(posture: Posture, step: int, ghost: bool, pattern: str) -> int:
    figure, (body, crank_rad) = Figure(not ghost, pattern), _body(posture, step)
    (hip_y, hip_z), (neck_y, neck_z), elbow = body[:3]
    rock, x = body.rock * math.sin(crank_rad), _shoulders_x(posture, body, crank_rad)
    _bicycle(figure, rock)
    figure.pedal((0.1, hip_y, hip_z), (0.25 if posture == Posture.SPENT else 0.19, 0.3), crank_rad, rock)
    if posture == Posture.SALUTING:
        figure.salute((0, hip_y + 0.04, hip_z + 0.06), crank_rad)
        return figure.model()
    for side in -1, 1:
        twist = -0.08 * side * (posture == Posture.LOOKING)
        bent, hand = (side * elbow[0] + rock * 0.5 + x, *elbow[1:]), (side * 0.19 + rock * 0.84, 0.63, 0.84)
        figure.arm((side * 0.17 + x, neck_y + twist, neck_z), bent, hand)
    hip, chest = (0, hip_y + 0.08, hip_z + 0.06), (x, neck_y - 0.06, neck_z)
    figure.part(hip, chest, 0.155, JERSEY, 1.25, 0.024)
    figure.pattern(hip, chest, (0.62, 1.28))  # above the number

    head = complex(1.6 * x, neck_y + 0.17)
    gaze = cmath.rect(1, -0.6) if posture == Posture.LOOKING else cmath.rect(1, math.pi / 2 - 3 * x)

    def on_head(ahead_m: float, across_m: float = 0) -> Point:
        place = head + gaze * complex(ahead_m, across_m)
        return place.real, place.imag, neck_z + 0.13

    if posture == Posture.LOOKING:
        figure.part(on_head(0.1), on_head(0.15), 0.105, SKIN, outline_m=0.02)
    figure.part(on_head(0.12, -0.05), on_head(0.12, 0.05), 0.05, NAVY, casts=False, fine=True)  # the visor
    figure.part(on_head(-0.11), on_head(0.02), 0.075, HELMET, 1.5, 0.024)
    if posture == Posture.SPENT:
        for side in -1, 1:
            flown = (step / STEPS + side / 4) % 1
            drop = complex(side * (0.3 + 0.3 * flown), neck_y + 0.2 - 0.5 * flown)
            tail = drop + complex(-0.1 * side, 0.12)
            ends = (drop.real, drop.imag, 1.3), (tail.real, tail.imag, 1.3)
            figure.part(*ends, 0.06, _SWEAT, 0.3, 0.02, casts=False)
    return figure.model()


@cache
def bib_place(posture: Posture, step: int) -> complex:
    """Where his number is pinned, as x + iy."""
    body, crank_rad = _body(posture, step)
    return complex(0.4 * _shoulders_x(posture, body, crank_rad), body.hip[0] + 0.2)


@cache
def bib(number: int) -> int:
    shapes, order = Shapes(), RIDERS + 0.004
    shapes.limb((0, -0.04, _BIB_Z), (0, 0.04, _BIB_Z), 0.135, WHITE, order, flags=t.LUMINOUS, least=20)
    keys = (divmod(int(key) - 1, 3) for key in _DIGITS[number])
    for start, end in pairwise((0.055 * (column - 1), 0.1 * (1 - row), _BIB_Z) for row, column in keys):
        shapes.limb(start, end, 0.023, INK, order, least=20)
    return shapes.model()


@cache
def derny() -> int:
    """A moped, whose rider sits bolt upright to shelter the field."""
    figure, jacket, cream = Figure(True), rgb("2B3350"), rgb("F2E6C4")
    for hub in -0.55, 0.55:
        figure.part((0, hub - 0.3, 0.34), (0, hub + 0.3, 0.34), 0.05, TYRE)
        figure.part((0, hub - 0.2, 0.7), (0, hub + 0.16, 0.7), 0.06, cream, outline_m=0.015)
    figure.part((-0.16, 0, 0.3), (0.16, 0, 0.3), 0.12, SILVER, outline_m=0.015)
    figure.part((0.17, -0.1, 0.3), (0.17, -0.8, 0.3), 0.035, SILVER, 1.4, 0.012)
    figure.part((-0.13, 0.5, 1), (0.13, 0.5, 1), 0.1, rgb("FFB325"), outline_m=0.02)  # the tank
    for side in -1, 1:
        figure.part((0, 0.42, 1.05), (side * 0.33, 0.3, 1.1), 0.025, SILVER, outline_m=0.012)
        figure.part((side * 0.12, -0.35, 1), (side * 0.3, 0.05, 0.85), 0.1, jacket, 0.8)
        figure.part((side * 0.3, -0.05, 1.2), (side * 0.32, 0.28, 1.12), 0.055, SKINS[0], outline_m=0.015)
        figure.part((side * 0.24, -0.26, 1.45), (side * 0.33, 0, 1.2), 0.08, cream, 0.8, 0.02)
    figure.part((0, -0.4, 1.05), (0, -0.3, 1.4), 0.2, jacket, outline_m=0.02)
    figure.part((-0.14, -0.3, 1.45), (0.14, -0.3, 1.45), 0.16, cream, outline_m=0.024)
    figure.part((0, -0.22, 1.7), (0, -0.2, 1.7), 0.125, rgb("FFB325"), outline_m=0.024)
    return figure.model()


def prepare_racers() -> Iterator[None]:
    for posture in Posture:
        for step in range(STEPS):
            for pattern in {PATTERNS[0], OWN_STYLE.pattern}:
                racer(posture, step, False, pattern)
            racer(min(posture, Posture.STANDING), step, True, PATTERNS[0])
            yield
    for number in range(1, len(_DIGITS)):
        bib(number)
    derny()
