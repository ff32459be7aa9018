"""What a slit camera sees: one column of pixels for each instant, the earliest on the right."""

import math
import random

import pygame
from pygame import Surface

from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.palette import BAND, STEEL, WHITE, Kit, mix
from sprites.pen import Pen, run_length_encoded
from sprites.riders import side
from sprites.velodrome.plan import SURFACE_COLOURS, TrackSurface

FINISHER_HEIGHT_SHARE = side.HEIGHT_M / side.LENGTH_M  # of his unstretched length

_SHADOW_DEPTH_M = 0.04
_STREAKS = 142
_BLUE_BAND_STREAKS = 4


@STILLS.keep
def _strip(surface: TrackSurface, width_px: int, height_px: int) -> Surface:
    """The background: whatever stands still on the line smears into level streaks."""
    rng = random.Random(2)
    top = mix(SURFACE_COLOURS[surface][0], WHITE, 0.35)
    column = Surface((1, _STREAKS))
    column.fill(BAND)
    for row in range(_STREAKS - _BLUE_BAND_STREAKS):
        column.set_at((0, row), mix(top, WHITE, 0.6 * (row / _STREAKS) ** 0.6 + rng.uniform(-0.11, 0.11)))
    return pygame.transform.scale(column, (width_px, height_px))


def draw_strip(
    canvas: Canvas, surface: TrackSurface, x: float, y: float, width: float, height: float
) -> None:
    canvas.blit(_strip(surface, round(width * canvas.scale), round(height * canvas.scale)), x, y)


@STILLS.keep
def _finisher(kit: Kit, number: int, length_px: int, stretch: float, thrown: float, road: bool) -> Surface:
    """A rider from the side, in a sprite that reaches exactly from tyre to tyre."""
    px_per_m = (length_px - 0.01) / side.LENGTH_M
    ground_m = math.ceil(side.HEIGHT_M * px_per_m) / px_per_m
    pen = Pen(side.LENGTH_M, ground_m + _SHADOW_DEPTH_M, px_per_m, origin=(side.LENGTH_M / 2, ground_m))
    pen.line(mix(WHITE, STEEL, 0.35), [(-0.78, 0.008), (0.76, 0.008)], 0.05)
    side.draw_sprinter(pen, kit, number, crank_rad=number * 1.1 + 1.6, thrown=thrown, road=road)
    return run_length_encoded(pen.finish(stretch))


def draw_finisher(
    canvas: Canvas,
    kit: Kit,
    number: int,
    tip_x: float,
    ground_y: float,
    length: float,
    stretch: float = 1,
    thrown: float = 0,
    road: bool = False,
) -> None:
    """Puts the tip of the front tyre at `tip_x` and the tyres on `ground_y`.

    He is `length * stretch` long, since a slower rider spends longer in the slit, and
    `length * FINISHER_HEIGHT_SHARE` tall. `thrown` is how much of a full throw he has made, from 0 to 1.
    On the `road` he has spoked wheels, where the track has a disc.
    """
    length_px = max(1, round(length * canvas.scale))
    sprite = _finisher(kit, number, length_px, round(stretch, 3), round(thrown, 1), road)
    ground_px = math.ceil(FINISHER_HEIGHT_SHARE * (length_px - 0.01))
    corner = round(tip_x * canvas.scale) - sprite.width, round(ground_y * canvas.scale) - ground_px
    canvas.surface.blit(sprite, corner)
