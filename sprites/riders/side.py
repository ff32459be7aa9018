"""A rider from the side, facing right. Points are complex, in metres forward and up from the ground."""

import cmath
import math
from collections.abc import Iterable

from sprites.palette import INK, NAVY, SHORTS, SILVER, TYRE, WHITE, Colour, Kit, mix
from sprites.pen import Pen, Point
from sprites.riders.patterns import STROKES

_WHEEL_RADIUS_M = 0.34
_REAR_HUB = -0.53 + 0.34j
_FRONT_HUB = 0.53 + 0.34j
_BOTTOM_BRACKET = -0.1 + 0.28j
_HEAD_TUBE = 0.37 + 0.83j
_HIP = -0.3 + 1j
_THROWN = -0.32 - 0.06j  # where a full throw takes his body, from its usual place
_CRANK_M = 0.165
_LEG_BONE_M = 0.44
_SPOKE_BEND = 2.6  # radians to the metre, as a slit camera sees them

LENGTH_M = abs(_FRONT_HUB - _REAR_HUB) + 2 * _WHEEL_RADIUS_M
HEIGHT_M = 1.3


def _at(point: complex) -> Point:
    return point.real, -point.imag


def _line(pen: Pen, colour: Colour, points: Iterable[complex], width_m: float) -> None:
    pen.line(colour, [_at(point) for point in points], width_m)


def _curve(middle: complex, radius_m: float, start_rad: float, sweep_rad: float) -> list[complex]:
    steps = math.ceil(abs(sweep_rad) * 8)
    return [middle + cmath.rect(radius_m, start_rad + sweep_rad * step / steps) for step in range(steps + 1)]


def _limb(pen: Pen, colour: Colour, start: complex, end: complex, start_m: float, end_m: float) -> None:
    pen.limb(mix(colour, INK, 0.65), _at(start), _at(end), start_m + 0.008, end_m + 0.008)
    pen.limb(colour, _at(start), _at(end), start_m, end_m)


def _draw_spoked_wheel(pen: Pen, hub: complex, turn_rad: float, spokes: int, width_m: float) -> None:
    _line(pen, TYRE, _curve(hub, _WHEEL_RADIUS_M - 0.03, 0, math.tau), 0.06)
    for spoke in range(spokes):
        straight = (cmath.rect(step * 0.05, turn_rad + spoke * math.tau / spokes) for step in range(7))
        _line(
            pen, TYRE, (hub + point * cmath.rect(1, point.real * _SPOKE_BEND) for point in straight), width_m
        )


def _draw_bicycle(pen: Pen, kit: Kit, turn_rad: float, road: bool) -> None:
    """A track bicycle, or a `road` one."""
    if road:
        for hub in _REAR_HUB, _FRONT_HUB:
            _draw_spoked_wheel(pen, hub, turn_rad, 12, 0.009)
    else:
        pen.disc(TYRE, _at(_REAR_HUB), _WHEEL_RADIUS_M)
        pen.disc((48, 55, 76), _at(_REAR_HUB), _WHEEL_RADIUS_M - 0.03)
        for start_rad in (turn_rad, turn_rad + math.pi):
            _line(pen, kit.jersey, _curve(_REAR_HUB, 0.23, start_rad, 1.3), 0.055)
        _draw_spoked_wheel(pen, _FRONT_HUB, turn_rad, 5, 0.032)
    tubes = (
        (_REAR_HUB, _BOTTOM_BRACKET),
        (_REAR_HUB, -0.22 + 0.7j),
        (_BOTTOM_BRACKET, -0.27 + 0.9j),
        (_BOTTOM_BRACKET, 0.4 + 0.72j),
        (-0.23 + 0.76j, 0.38 + 0.8j),
        (_HEAD_TUBE, _FRONT_HUB),
    )
    for start, end in tubes:
        _limb(pen, kit.jersey, start, end, 0.024, 0.02)
    pen.limb(TYRE, _at(-0.37 + 0.92j), _at(-0.15 + 0.92j), 0.034, 0.018)  # the saddle
    pen.disc(SILVER, _at(_BOTTOM_BRACKET), 0.105)
    pen.disc(SHORTS, _at(_BOTTOM_BRACKET), 0.08)
    _line(pen, TYRE, [_HEAD_TUBE, *_curve(0.55 + 0.745j, 0.085, math.pi / 2, -3.5)], 0.035)


def _draw_leg(pen: Pen, skin: Colour, hip: complex, crank_rad: float, shade: float) -> None:
    pedal = _BOTTOM_BRACKET + cmath.rect(_CRANK_M, crank_rad)
    ankle = pedal + (-0.08 + 0.08j)
    reach = ankle - hip
    bend_m = math.sqrt(max(0, _LEG_BONE_M**2 - abs(reach / 2) ** 2))
    knee = hip + reach / 2 + 1j * reach / abs(reach) * bend_m
    calf = knee + (ankle - knee) * 0.3 - 0.012
    tone = mix(skin, INK, shade)
    _line(pen, SILVER, [_BOTTOM_BRACKET, pedal], 0.03)
    _limb(pen, tone, calf, ankle, 0.06, 0.03)
    _limb(pen, tone, hip, knee, 0.1, 0.058)
    pen.limb(tone, _at(knee), _at(calf), 0.056, 0.06)
    _limb(pen, mix(WHITE, INK, shade), ankle, pedal + 0.05, 0.04, 0.026)
    _limb(pen, mix(SHORTS, INK, shade), hip, hip + (knee - hip) * 0.65, 0.115, 0.083)


def draw_sprinter(pen: Pen, kit: Kit, number: int, crank_rad: float, thrown: float, road: bool) -> None:
    """`thrown` is 0 to 1: he goes back off the saddle, with straight arms, level cranks and his head down."""
    back, turn_rad = thrown * _THROWN, crank_rad
    crank_rad = math.pi if thrown > 0.3 else crank_rad
    _draw_leg(pen, kit.skin, _HIP + back, crank_rad + math.pi, shade=0.3)
    _draw_bicycle(pen, kit, turn_rad, road)

    waist, ribs, chest = -0.27 + 1.04j + back, -0.02 + 1.12j + back, 0.25 + 1.1j + back
    _limb(pen, kit.jersey, waist, ribs, 0.12, 0.13)
    _limb(pen, kit.jersey, ribs, chest, 0.13, 0.115)
    pen.limb(kit.jersey, _at(waist), _at(ribs), 0.12, 0.13)  # covers the outline between the two
    for *ends, radius in STROKES[kit.pattern]:  # between the number and the shoulder
        start, end = (_at(complex(0.28 * at.imag - 0.02, 1.118 - 0.088 * at.real) + back) for at in ends)
        pen.limb(kit.trim, start, end, 0.1 * radius, 0.1 * radius)
    _draw_leg(pen, kit.skin, _HIP + back, crank_rad, shade=0)
    pen.rect(WHITE, *_at(-0.14 + 1.2j + back), 0.15, 0.16)
    pen.text(str(number), _at(-0.065 + 1.12j + back), 0.17 if number < 10 else 0.13, INK)

    head = back - 0.08j * thrown
    _limb(pen, kit.skin, 0.45 + 1.12j + head, 0.5 + 1.06j + head, 0.075, 0.055)
    _limb(pen, kit.helmet, 0.33 + 1.23j + head, 0.48 + 1.18j + head, 0.045, 0.1)
    _limb(pen, NAVY, 0.49 + 1.115j + head, 0.57 + 1.115j + head, 0.028, 0.032)  # the visor
    elbow, hand = 0.3 + 0.865j - 0.05 * thrown, 0.56 + 0.7j
    _limb(pen, kit.skin, elbow, hand, 0.042, 0.03)
    _limb(pen, kit.jersey, chest, elbow, 0.066, 0.046)
    _limb(pen, WHITE, hand, hand + 0.03, 0.036, 0.036)
