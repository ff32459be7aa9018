"""What stands beside a mountain road. Each takes pixels to the metre last."""

from pygame import Surface

from sprites.cache import SCENERY
from sprites.palette import AMBER, INK, NAVY, RIVAL_KITS, WHITE, Colour, mix, rgb
from sprites.pen import Pen, with_shadow
from sprites.scenery.props import rotated_copies

CHEVRON_RADIUS_M = 1.3
CAR_RADIUS_M = 2.5

_CHEVRON_TURNS = 48


@SCENERY.keep
def chevron_board(px_per_m: float) -> tuple[Surface, ...]:
    pen = Pen(1.4, 2.2, 2 * px_per_m, oversample=2)
    pen.rect(WHITE, -0.64, -1, 1.28, 2)
    pen.rect(NAVY, -0.53, -0.89, 1.06, 1.78)
    for y in (-0.74, 0):
        wing = [(0.44, y + 0.38), (0.44, y + 0.74)]
        pen.poly(AMBER, [(0, y), *wing, (0, y + 0.36), *((-x, down) for x, down in reversed(wing))])
    return rotated_copies(pen.finish(), _CHEVRON_TURNS, CHEVRON_RADIUS_M, px_per_m)


@SCENERY.keep
def team_car(colour: Colour, px_per_m: float) -> Surface:
    """A car with spare bicycles on its roof. It is turned whole, so its shadow lies straight beneath."""
    pen = Pen(2.6, 4.9, px_per_m)
    pen.line(INK, [(-1.02, -0.75), (1.02, -0.75)], 0.16)
    flank = [(0.55, -1.8), (0.62, 0), (0.58, 1.85)]
    body = [(0, -1.9), *flank, *((-x, y) for x, y in reversed(flank)), (0, -1.9)]
    pen.line(mix(colour, INK, 0.55), body, 0.7)
    pen.poly(colour, body)
    pen.line(colour, body, 0.56)
    pen.poly(
        NAVY, [(-0.74, -1), (0, -1.15), (0.74, -1), (0.78, 1.6), (0.6, 1.95), (-0.6, 1.95), (-0.78, 1.6)]
    )
    pen.rect(mix(colour, WHITE, 0.25), -0.62, -0.45, 1.24, 2)
    for side in (-1, 1):
        pen.line(rgb("FFF5C8"), [(side * 0.42, -2.05), (side * 0.68, -1.93)], 0.13)
    for x, kit in zip((-0.38, 0, 0.38), RIVAL_KITS, strict=False):
        pen.line(INK, [(x, -0.35), (x, 1.4)], 0.09)
        pen.line(kit.jersey, [(x, 0.2), (x, 0.85)], 0.14)
    return with_shadow(pen.finish(), 0, 0.2 * px_per_m, 0.5)
