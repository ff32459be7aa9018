"""The four leaders' jerseys of a stage race. Each has an emblem, so that none is known by colour alone."""

import math
from typing import NamedTuple

from pygame import Surface

from sprites.cache import PLATES
from sprites.canvas import Canvas
from sprites.palette import INK, PLAYER_KIT, RED, Colour, Kit, mix, rgb
from sprites.pen import Pen, Point, star


class Jersey(NamedTuple):
    name: str  # as it is written inside a sentence: "the gold jersey"
    title: str  # of its classification
    colour: Colour
    emblem: tuple[Point, ...]  # an outline within −1 to 1

    def worn_over(self, kit: Kit) -> Kit:
        """The player's riders keep a red helmet and band, so that he can still find them."""
        return Kit(self.colour, RED, RED) if kit == PLAYER_KIT else Kit(self.colour, self.colour, self.colour)


_STAR = tuple(star((0, 0.1), 1.12, 0.46))
_BOLT = (0.45, -1.15), (-0.8, 0.25), (-0.1, 0.25), (-0.45, 1.15), (0.8, -0.25), (0.1, -0.25)
_PEAKS = (-1.05, 0.8), (-0.25, -0.9), (0.2, 0.02), (0.48, -0.35), (1.05, 0.8)
_Y = (
    *((-0.95, -0.9), (-0.38, -0.9), (0, -0.25), (0.38, -0.9), (0.95, -0.9)),
    *((0.26, 0.2), (0.26, 0.95), (-0.26, 0.95), (-0.26, 0.2)),
)
JERSEYS = {
    "overall": Jersey("gold", "Overall", rgb("FFD21F"), _STAR),
    "points": Jersey("mint", "Points", rgb("3CF2B4"), _BOLT),
    "mountains": Jersey("heather", "Mountains", rgb("E07BFF"), _PEAKS),
    "young": Jersey("ice", "Young rider", rgb("D8F1FF"), _Y),
}
_TOO_NEAR = 50  # the distance between two colours
# The right half of a jersey, from the collar to the hem, within −1 to 1
_HALF = (
    (0, -0.72),
    (0.2, -0.78),
    (0.28, -0.94),
    (0.66, -0.8),
    (1.0, -0.2),
    (0.68, 0.0),
    (0.58, -0.16),
    (0.6, 0.94),
)
_SHIRT = (*_HALF, *((-x, y) for x, y in _HALF[:0:-1]))


def apart_from_gold(kit: Kit) -> Kit:
    """A team that could pass for the overall leader rides a stage in its second colour."""
    clashes = math.dist(kit.jersey, JERSEYS["overall"].colour) < _TOO_NEAR
    return Kit(kit.trim, kit.jersey, kit.trim) if clashes else kit


def draw_jersey(canvas: Canvas, classification: str, x: float, y: float, size: float = 20) -> None:
    """The jersey of one of `JERSEYS`, `size` wide and high, with its middle at (x, y)."""
    canvas.stamp(_icon(classification, size, canvas.scale), x, y)


@PLATES.keep
def _icon(classification: str, size: float, scale: float) -> Surface:
    jersey, half = JERSEYS[classification], size / 2
    pen = Pen(size + 4, size + 4, scale, oversample=4)
    shirt = [(half * x, half * y) for x, y in _SHIRT]
    pen.line(INK, [*shirt, shirt[0]], 2.4)  # so that it stands out on a plate of any colour
    pen.poly(jersey.colour, shirt)
    if size >= 30:
        shade = mix(jersey.colour, INK, 0.16)
        pen.poly(shade, [*shirt[3:8], (0.42 * half, 0.94 * half), (0.42 * half, -0.3 * half)])
        pen.line(INK, [*shirt[-2:], *shirt[:3]], 0.05 * size)
    reach = half * (0.4 if size >= 30 else 0.48)
    pen.poly(INK, [(reach * x, reach * y + 0.1 * half) for x, y in jersey.emblem])
    return pen.finish()
