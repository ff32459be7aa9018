"""A roundel for each kind of race: a pictogram on a disc in its family's colour."""

import math

from pygame import Surface

from sprites.cache import PLATES
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, GOLD, GREEN, INK, STEEL, VIOLET, WHITE, mix
from sprites.pen import Pen, Point, arc

_COLOURS = {
    **dict.fromkeys(("keirin", "sprint", "elimination", "kilo", "200m"), CYAN),
    **dict.fromkeys(("segment", "descent"), AMBER),
    **dict.fromkeys(("criterium", "road"), GREEN),
    "lanes": VIOLET,
    "cup": GOLD,
}
_QUARTER = math.pi / 2
_OVAL = [*arc((2.2, 0), 3.4, -_QUARTER, _QUARTER, 9), *arc((-2.2, 0), 3.4, _QUARTER, 3 * _QUARTER, 9)]
_WATCH: list[list[Point]] = [arc((0, 0.8), 4.6), [(-1.4, -5.6), (1.4, -5.6)], [(0, -5.6), (0, -4)]]
# On a disc of radius 10.
_LINES: dict[str, list[list[Point]]] = {
    "keirin": [[*_OVAL, _OVAL[0]], [(1, 1.6), (1, 5.2)]],
    "sprint": [[(x - 2, -4), (x + 2, 0), (x - 2, 4)] for x in (-2.2, 2.8)],
    "elimination": [[(-4, -4), (4, 4)], [(-4, 4), (4, -4)]],
    "kilo": [*_WATCH, [(0, 0.8), (1.8, -1.4)]],
    "200m": [[(-5.5, -3), (-1, -3)], [(-6, 0), (-2.5, 0)], [(-5.5, 3), (-1, 3)], arc((2.8, 0), 3)],
    "descent": [
        [(-4, -5), (2.5, -3.6), *arc((2.6, -2.1), 1.5, -1.3, 1.4, 6), (-2.6, 0.6)],
        [*arc((-2.6, 2.1), 1.5, 4.5, 1.8, 6), (4, 5)],
    ],
    "criterium": [[(-4.5, -4.5), (4.5, -4.5), (4.5, 0), (0.6, 0), (0.6, 4.5), (-4.5, 4.5), (-4.5, -4.5)]],
    "lanes": [[(x, -reach), (x, reach)] for x, reach in ((-4, 3.6), (0, 5.4), (4, 3.6))],
    "cup": [arc((-3.4, -2.2), 2, _QUARTER, 3 * _QUARTER, 7), arc((3.4, -2.2), 2, -_QUARTER, _QUARTER, 7)],
}
_SHAPES: dict[str, list[Point]] = {
    "segment": [(-6.5, 4), (-1.6, -5.5), (1, -0.6), (2.8, -2.8), (6.5, 4)],
    "road": [
        (-2, -5),
        (0, -3.8),
        (2, -5),
        (6.4, -2.6),
        (5, 0),
        (3.3, -0.8),
        (3.3, 5.4),
        (-3.3, 5.4),
        (-3.3, -0.8),
        (-5, 0),
        (-6.4, -2.6),
    ],
    "cup": [
        (-3.6, -5.4),
        (3.6, -5.4),
        (3.2, -0.4),
        (0.9, 1.8),
        (0.9, 3.8),
        (3, 5.6),
        (-3, 5.6),
        (-0.9, 3.8),
        (-0.9, 1.8),
        (-3.2, -0.4),
    ],
}


def draw_roundel(canvas: Canvas, kind: str, middle: Point, radius: float, lit: bool = True) -> None:
    """`kind` is a mode's name, or "cup". Any other gets a plain disc."""
    canvas.stamp(_roundel(kind, lit, round(radius * canvas.scale)), *middle)


@PLATES.keep
def _roundel(kind: str, lit: bool, radius_px: int) -> Surface:
    pen, colour = Pen(21, 21, max(1, radius_px) / 10), _COLOURS.get(kind, WHITE) if lit else STEEL
    pen.disc(WHITE if lit else mix(STEEL, WHITE, 0.3), (0, 0), 10)
    pen.disc(colour, (0, 0), 9)
    pen.poly(mix(colour, INK, 0.14), arc((0, 0), 9, -0.7, math.pi - 0.7))
    for line in _LINES.get(kind, ()):
        pen.line(INK, line, 1.1 if kind == "cup" else 1.5)
    if kind in _SHAPES:
        pen.poly(INK, _SHAPES[kind])
    return pen.finish()
