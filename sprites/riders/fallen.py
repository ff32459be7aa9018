"""A crash from above: the bicycle on its side, and the rider sprawled beside it."""

import pygame
from pygame import Surface

from sprites.cache import RIDERS
from sprites.palette import SHORTS, WHITE, Kit
from sprites.pen import Pen, stamp, with_shadow
from sprites.riders import side
from sprites.riders.above import OVERSIZE, draw_back, draw_helmet, outlined_limb


def _sprawled(kit: Kit, px_per_m: float) -> Surface:
    pen = Pen(1.3, 1.9, px_per_m * OVERSIZE, origin=(0.65, 0.72), oversample=2)
    legs = (((-0.08, 0.36), (-0.36, 0.6), (-0.2, 0.95)), ((0.08, 0.36), (0.14, 0.74), (0.3, 1.05)))
    for hip, knee, ankle in legs:
        outlined_limb(pen, kit.skin, knee, ankle, 0.06, 0.04)
        outlined_limb(pen, kit.skin, hip, knee, 0.085, 0.062)
        pen.limb(SHORTS, hip, ((hip[0] + knee[0]) / 2, (hip[1] + knee[1]) / 2), 0.1, 0.088)
        outlined_limb(pen, WHITE, ankle, (ankle[0] - 0.09, ankle[1] + 0.05), 0.045, 0.036)
    arms = (((-0.16, -0.17), (-0.41, -0.3), (-0.34, -0.58)), ((0.16, -0.17), (0.42, -0.1), (0.54, 0.13)))
    for shoulder, elbow, hand in arms:
        outlined_limb(pen, kit.skin, elbow, hand, 0.042, 0.033)
        outlined_limb(pen, kit.jersey, shoulder, elbow, 0.06, 0.046)
        outlined_limb(pen, WHITE, hand, hand, 0.038, 0.038)
    draw_back(pen, kit)
    draw_helmet(pen, kit)
    return pen.finish()


@RIDERS.keep
def upright_fallen(kit: Kit, px_per_m: float) -> Surface:
    """A fallen rider and his bicycle, drawn oversize. They lie so flat that the shadow turns with them."""
    pen = Pen(side.LENGTH_M + 0.04, 1.02, px_per_m * OVERSIZE, origin=(0.89, 1), oversample=2)
    side.draw_bicycle(pen, kit, turn_rad=0, spoke_bend=0)
    bicycle = pygame.transform.rotate(pen.finish(), 90)

    oversize_px_per_m = px_per_m * OVERSIZE
    sprite = Surface((1.9 * oversize_px_per_m, 2.2 * oversize_px_per_m), pygame.SRCALPHA)
    stamp(sprite, bicycle, 1.32 * oversize_px_per_m, 1.2 * oversize_px_per_m)
    stamp(sprite, _sprawled(kit, px_per_m), 0.52 * oversize_px_per_m, 0.9 * oversize_px_per_m)
    return with_shadow(sprite, 0.05 * oversize_px_per_m, 0.05 * oversize_px_per_m)
