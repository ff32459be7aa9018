"""The slanted slabs and cut-cornered cards behind the broadcast graphics. Sizes are in device pixels.

Only a plate's ends are ever shaded. Its middle repeats one row or column, so a new size costs little.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites.cache import PLATES
from sprites.palette import NAVY, STEEL, Colour
from sprites.pen import SHADOW, Point, run_length_encoded

SLANT = 0.2
_CORNER_CUT = 12
_MARGIN = 8
_SHADOW_DROP = (1, 3)
_SHADOW_BLUR = 4.5
_SHADOW_OPACITY = 0.4


def margin_px(scale: float) -> int:
    """The room left for the shadow on every side of a plate's sprite."""
    return math.ceil(_MARGIN * scale)


@PLATES.keep
def slab(width: int, height: int, colour: Colour, shadow: bool, scale: float) -> Surface:
    end_width = math.ceil(height * SLANT) + margin_px(scale)
    short_width = min(width, 2 * end_width + 2)
    return _stretched(_short_slab(short_width, height, colour, shadow, scale), width - short_width, 0)


@PLATES.keep
def card(width: int, height: int, colour: Colour, scale: float) -> Surface:
    side = 2 * (math.ceil(_CORNER_CUT * scale) + margin_px(scale))
    small_width, small_height = min(width, side), min(height, side)
    small = _small_card(small_width, small_height, colour, scale)
    return _stretched(small, width - small_width, height - small_height)


@PLATES.keep
def _short_slab(width: int, height: int, colour: Colour, shadow: bool, scale: float) -> Surface:
    lean = min(height * SLANT, width - 0.5)
    return _shaded([(lean, 0), (width, 0), (width - lean, height), (0, height)], colour, shadow, scale)


@PLATES.keep
def _small_card(width: int, height: int, colour: Colour, scale: float) -> Surface:
    cut = min(_CORNER_CUT * scale, width / 2, height / 2)
    corners = [(0, 0), (width - cut, 0), (width, cut), (width, height), (cut, height), (0, height - cut)]
    return _shaded(corners, colour, True, scale)


def _depth_inside(
    corners: Sequence[Point], x: NDArray[np.float64], y: NDArray[np.float64]
) -> NDArray[np.float64]:
    """How far each pixel lies inside a convex, clockwise outline; negative outside it."""
    depth = np.full((len(x), len(y)), np.inf)
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        length = math.hypot(x1 - x0, y1 - y0)
        depth = np.minimum(depth, np.add.outer((x - x0) * (y0 - y1) / length, (y - y0) * (x1 - x0) / length))
    return depth


def _shaded(corners: Sequence[Point], colour: Colour, shadow: bool, scale: float) -> Surface:
    margin = margin_px(scale)
    width, height = (round(max(axis)) for axis in zip(*corners, strict=True))
    x = np.arange(-margin, width + margin, dtype=np.float64) + 0.5
    y = np.arange(-margin, height + margin, dtype=np.float64) + 0.5
    depth = _depth_inside(corners, x, y)
    cover = np.clip(depth + 0.5, 0, 1)

    sprite = Surface(depth.shape, pygame.SRCALPHA)
    sprite.fill(colour)
    if shadow and colour == NAVY:  # navy would vanish against the backdrop without an outline
        outline = np.clip(scale + 0.5 - depth, 0, 1)[..., None]
        pygame.surfarray.pixels3d(sprite)[:] = colour + outline * np.subtract(STEEL, colour)
    pygame.surfarray.pixels_alpha(sprite)[:] = 255 * cover
    if not shadow:
        return sprite

    shadow_depth = _depth_inside(corners, x - _SHADOW_DROP[0] * scale, y - _SHADOW_DROP[1] * scale)
    ramp = np.clip(0.5 + shadow_depth / (2 * _SHADOW_BLUR * scale), 0, 1)
    under = Surface(depth.shape, pygame.SRCALPHA)
    under.fill(SHADOW)
    pygame.surfarray.pixels_alpha(under)[:] = 255 * _SHADOW_OPACITY * ramp * ramp * (3 - 2 * ramp)
    under.blit(sprite)
    return under


def _stretched(small: Surface, extra_width: int, extra_height: int) -> Surface:
    """Enlarges a plate by repeating its middle column and row."""
    rows = pygame.surfarray.array2d(small).T
    for axis, extra in ((1, extra_width), (0, extra_height)):
        repeats = np.ones(rows.shape[axis], int)
        repeats[len(repeats) // 2] += extra
        rows = np.repeat(rows, repeats, axis)
    sprite = Surface(rows.T.shape, pygame.SRCALPHA)
    pygame.surfarray.pixels2d(sprite).T[:] = rows
    return run_length_encoded(sprite)
