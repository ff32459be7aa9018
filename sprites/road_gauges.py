"""The gauges of a rider on a real road: panels for the screen's corners, and small ones beside him."""

import cmath
import math
from typing import NamedTuple

from pygame import Surface

from sprites.cache import PLATES
from sprites.canvas import Canvas
from sprites.outline import grade_colour
from sprites.palette import AMBER, CYAN, GREEN, INK, MIST, NAVY, RED, SLATE, STEEL, WHITE, Colour, ink_on, mix
from sprites.pen import Box, Pen, arc, xy

LEGS_SIZE, GRIP_SIZE = (252, 122), (252, 100)
NEAR_THE_LIMIT = 0.85  # of the grip

_RESERVE_CELLS = 14
_DIAL_RADIUS = 41
_ARC_RADIUS, _ARC_RAD, _ARC_STEPS = 33, 1.9, 24


class Legs(NamedTuple):
    reserve: float  # a share
    note: str  # what is happening to it
    colour: Colour
    rung: int  # the chosen effort, from 0...
    rungs: int
    steady_rung: int  # ...and the hardest that spends no reserve


def draw_grade(canvas: Canvas, x: float, y: float, grade: float, name: str, note: str) -> None:
    room = max(180, min(270, round(canvas.measure(name, 19, "head")) + 2))
    canvas.slab(x + 142, y, room + 34, 60)
    canvas.slab(x, y, 150, 60, colour := grade_colour(grade))
    ink, peak = ink_on(colour), x + (44 if grade >= 0 else 21)
    canvas.poly(ink, [(x + 16, y + 45), (x + 40, y + 45), (peak, y + 42 - min(18, 160 * abs(grade)))])
    canvas.digits(f"{abs(100 * grade):.1f}", x + 119, y + 30, 46 if abs(grade) < 0.0995 else 38, ink, 1)
    canvas.text("%", x + 121, y + 39, 19, ink, "head")
    canvas.text(name, x + 163, y + 20, 19, WHITE, "head", max_width=room)
    canvas.text(note, x + 160, y + 43, 14, MIST, max_width=room)


def draw_legs(canvas: Canvas, x: float, y: float, speed_mps: float, power_w: float, legs: Legs) -> None:
    canvas.still(_draw_legs_card, (x, y, *LEGS_SIZE), legs.rungs, legs.steady_rung)
    canvas.digits(f"{3.6 * speed_mps:.1f}", x + 86, y + 29, 38, align=1)
    canvas.digits(f"{power_w:.0f}", x + 220, y + 31, 30, AMBER, 1)
    for rung in range(1, legs.rung + 1):
        canvas.rect(GREEN if rung <= legs.steady_rung else AMBER, *_rung_box(x, y, rung, legs.rungs))
    canvas.text(legs.note, x + 74, y + 84, 13, legs.colour, "head", max_width=116)
    canvas.digits(f"{100 * legs.reserve:.0f}", x + 224, y + 84, 16, align=1)
    cells = max(0, min(_RESERVE_CELLS, math.ceil(_RESERVE_CELLS * legs.reserve - 0.05)))
    canvas.still(_draw_cells, (x + 16, y + 95, 222, 15), cells, legs.colour)


def _draw_legs_card(canvas: Canvas, x: float, y: float, rungs: int, steady_rung: int) -> None:
    canvas.card(x, y, *LEGS_SIZE)
    canvas.text("km/h", x + 94, y + 37, 13, MIST)
    canvas.text("W", x + 236, y + 37, 13, MIST, align=1)
    canvas.label("EFFORT", x + 16, y + 61)
    for rung in range(1, rungs):
        canvas.rect(SLATE, *_rung_box(x, y, rung, rungs))
    canvas.rect(WHITE, _rung_box(x, y, steady_rung + 1, rungs)[0] - 2.5, y + 53, 2, 16)
    canvas.label("RESERVE", x + 16, y + 84)
    canvas.label("%", x + 236, y + 85, 1)


def _rung_box(x: float, y: float, rung: int, rungs: int) -> Box:
    step = 168 / (rungs - 1)
    return x + 70 + (rung - 1) * step, y + 63 - rung, step - 3, 4 + rung


def _draw_cells(canvas: Canvas, x: float, y: float, lit: int, colour: Colour) -> None:
    for cell in range(_RESERVE_CELLS):
        canvas.slab(x + cell * 15.7, y, 16, 15, colour if cell < lit else SLATE, shadow=False)


def draw_grip(
    canvas: Canvas, x: float, y: float, across: float, along: float, words: str, colour: Colour
) -> None:
    """The traction circle. Its arrow points down for braking, and the tyres let go at the rim."""
    canvas.still(_draw_dial, (x, y, *GRIP_SIZE))
    middle, used = complex(x + 54, y + 50), math.hypot(across, along)
    if used > 0.2:
        canvas.arrow(
            AMBER if -along > abs(across) else CYAN,
            xy(middle),
            xy(middle + _DIAL_RADIUS * complex(across, -along)),
        )
    canvas.disc(WHITE, *xy(middle), 3.5)
    canvas.text(
        "%", x + 120 + canvas.digits(f"{100 * used:.0f}", x + 114, y + 45, 38), y + 52, 17, MIST, "head"
    )
    canvas.chip(words, x + 112, y + 78, 124, colour, ink_on(colour), size=13)


def _draw_dial(canvas: Canvas, x: float, y: float) -> None:
    canvas.card(x, y, *GRIP_SIZE)
    canvas.disc(mix(NAVY, AMBER, 0.55), x + 54, y + 50, _DIAL_RADIUS - 1)
    canvas.disc(INK, x + 54, y + 50, NEAR_THE_LIMIT * _DIAL_RADIUS)
    canvas.disc(STEEL, x + 54, y + 50, 17, 1)
    canvas.disc(WHITE, x + 54, y + 50, _DIAL_RADIUS, 2)
    canvas.rect(STEEL, x + 20, y + 50, 68, 1)
    canvas.rect(STEEL, x + 54, y + 16, 1, 68)
    canvas.label("GRIP USED", x + 116, y + 18)


def draw_turn(canvas: Canvas, x: float, y: float, size: float, turn_deg: float, colour: Colour) -> None:
    """An arrow that bends as a corner does. It is positive to the right."""
    canvas.stamp(_turn(round(max(-180, min(180, turn_deg)) / 30) * 30, size, colour, canvas.scale), x, y)


@PLATES.keep
def _turn(turn_deg: int, size: float, colour: Colour, scale: float) -> Surface:
    turn_rad = math.radians(max(30, abs(turn_deg)))
    way = cmath.rect(1, turn_rad - math.pi / 2)
    bend = [complex(*point) for point in arc((0.5, 0), 0.5, math.pi, math.pi + turn_rad, 12)]
    shaft, neck = [0.9j, *bend, bend[-1] + 0.2 * way], bend[-1] + 0.15 * way
    head = [neck + 0.65 * way, neck + 0.45j * way, neck - 0.45j * way]
    xs, ys = zip(*map(xy, shaft + head), strict=True)
    middle, zoom = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2, size / 1.9

    def placed(points: list[complex]) -> list[tuple[float, float]]:
        return [
            (math.copysign(zoom, turn_deg) * (at - middle).real, zoom * (at - middle).imag) for at in points
        ]

    pen = Pen(size + 6, size + 6, scale)
    pen.line(colour, placed(shaft), 0.17 * size)
    pen.poly(colour, placed(head))
    return pen.finish()


def draw_arc_gauge(canvas: Canvas, x: float, y: float, side: int, share: float, colour: Colour) -> None:
    """A bracket on the left (−1) or the right (1) of a rider, which fills from its foot."""
    steps = round(_ARC_STEPS * max(0.0, min(1.0, share)))
    canvas.stamp(_arc_gauge(side, steps, colour, canvas.scale), x + side * (_ARC_RADIUS - 7), y)


@PLATES.keep
def _arc_gauge(side: int, steps: int, colour: Colour, scale: float) -> Surface:
    pen = Pen(24, 2 * _ARC_RADIUS, scale, oversample=2)
    points = [
        (side * x, y)
        for x, y in arc((7 - _ARC_RADIUS, 0), _ARC_RADIUS, _ARC_RAD / 2, -_ARC_RAD / 2, _ARC_STEPS + 1)
    ]
    pen.line(NAVY, points[::2], 4.5)
    if steps:
        pen.line(colour, [*points[:steps:2], points[steps]], 3)
    return pen.finish()


def draw_speed_sign(canvas: Canvas, x: float, y: float, speed_mps: float, rim: Colour) -> None:
    canvas.stamp(_sign(rim, canvas.scale), x, y)
    canvas.text(f"{3.6 * speed_mps:.0f}", x - 0.5, y, 19, INK, "head", 0.5)


@PLATES.keep
def _sign(rim: Colour, scale: float) -> Surface:
    pen = Pen(40, 40, scale)
    for colour, radius in ((INK, 19), (rim, 17.5), (WHITE, 13.5)):
        pen.disc(colour, (0, 0), radius)
    return pen.finish()


def draw_aim(canvas: Canvas, x: float, y: float) -> None:
    canvas.stamp(_aim(canvas.scale), x, y)


@PLATES.keep
def _aim(scale: float) -> Surface:
    pen = Pen(18, 18, scale)
    for colour, radius in ((INK, 8), (WHITE, 7), (RED, 4.5)):
        pen.disc(colour, (0, 0), radius)
    return pen.finish()
