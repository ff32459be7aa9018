"""The sheltered air behind a rider: a chain of soft puffs, which bends with the track.

One long sprite would need turning in every frame, and would cut across the bends.
"""

import cmath
import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import RIDERS
from sprites.camera import Floats, Points

_AIR = (112, 224, 255)
_EDGE = (232, 253, 255)
_OPACITY = 0.7

_SMALLEST_PUFF_M = 0.22
_PUFF_GROWTH = 1.15
_PUFF_SIZES = 11
_SIZES_IN_A_WAKE = 6
_PUFF_SPACING = 0.95  # in radii; any wider and the chain shows
_MOST_PUFFS = 40
_OPACITY_STEPS = 12
_OPACITY_CURVE = 1.5  # finer steps where a puff is faint
_EDGE_STROKES = 2


class WakeShape(NamedTuple):
    """The puffs of a wake. Each list has a value for each puff, from the rider backwards."""

    behind_m: Floats
    radii_m: list[float]
    sizes: list[int]
    fade: list[float]
    edged: bool


@RIDERS.keep
def puffs(px_per_m: float) -> tuple[Surface, ...]:
    """A puff of each size at each opacity, faintest first. Fading while blitting is five times slower."""
    sprites = []
    for size in range(_PUFF_SIZES):
        radius_px = math.ceil(_SMALLEST_PUFF_M * _PUFF_GROWTH**size * px_per_m)
        across = np.linspace(-1, 1, 2 * radius_px + 2)[1:-1]
        ramp = np.clip((1 - np.hypot(across[:, None], across)) / 0.85, 0, 1)
        cover = 255 * _OPACITY * ramp * ramp * (3 - 2 * ramp)
        for step in range(1, _OPACITY_STEPS + 1):
            sprite = Surface(cover.shape, pygame.SRCALPHA)
            sprite.fill(_AIR)
            pygame.surfarray.pixels_alpha(sprite)[:] = cover * (step / _OPACITY_STEPS) ** _OPACITY_CURVE
            sprites.append(sprite)
    return tuple(sprites)


@lru_cache(256)
def wake_shape(length_m: float, broad: bool) -> WakeShape:
    """A cone of puffs, which grow by a constant ratio, as do the steps between them."""
    first_size = _PUFF_SIZES - _SIZES_IN_A_WAKE - 1 if broad else 0
    growth = _PUFF_GROWTH**_SIZES_IN_A_WAKE
    first_m = _SMALLEST_PUFF_M * _PUFF_GROWTH**first_size
    mean_radius_m = first_m * (growth - 1) / math.log(growth)
    count = min(_MOST_PUFFS, max(_EDGE_STROKES + 3, 1 + round(length_m / (_PUFF_SPACING * mean_radius_m))))
    sizes = np.linspace(0, _SIZES_IN_A_WAKE, count)
    age = (_PUFF_GROWTH**sizes - 1) / (growth - 1)
    fade = np.minimum(1, 0.5 + 5 * age) * (1 - 0.96 * age)
    radii_m = first_m * _PUFF_GROWTH**sizes
    return WakeShape(
        age * length_m,
        radii_m.tolist(),
        [first_size + round(size) for size in sizes],
        fade.tolist(),
        not broad,
    )


def draw_wake(surface: Surface, shape: WakeShape, path_px: Points, strength: float, px_per_m: float) -> None:
    """Draws a wake along `path_px`, which holds the middle of each puff."""
    path, strength, atlas = path_px.tolist(), min(1, strength), puffs(px_per_m)
    blits = []
    for pixel, size, fade in zip(path, shape.sizes, shape.fade, strict=True):
        if step := round(_OPACITY_STEPS * (strength * fade) ** (1 / _OPACITY_CURVE)):
            puff = atlas[size * _OPACITY_STEPS + step - 1]
            reach_px = (puff.width - 1) / 2
            blits.append((puff, (pixel.real - reach_px, pixel.imag - reach_px)))
    surface.fblits(blits)
    if shape.edged:
        _draw_edges(surface, shape, path, strength, px_per_m)


def _draw_edges(
    surface: Surface, shape: WakeShape, path: list[complex], strength: float, px_per_m: float
) -> None:
    """Draws the wake's sides. Lines cannot be translucent, so each mixes with the pixel beneath it."""
    screen = surface.get_rect()
    sideways = cmath.rect(0.78 * px_per_m, cmath.phase(path[-1] - path[0]) + math.pi / 2)
    # The edges stop short of the end, where they would be too faint to be worth their cost.
    joints = [(len(path) - 1) * stroke // (_EDGE_STROKES + 1) for stroke in range(_EDGE_STROKES + 1)]
    for near, far in pairwise(joints):
        for side in (sideways, -sideways):
            start, end = path[near] + side * shape.radii_m[near], path[far] + side * shape.radii_m[far]
            middle = int(start.real + end.real) // 2, int(start.imag + end.imag) // 2
            if screen.collidepoint(middle):
                colour = surface.get_at(middle).lerp(_EDGE, strength * shape.fade[far])
                pygame.draw.aaline(surface, colour, (start.real, start.imag), (end.real, end.imag))
