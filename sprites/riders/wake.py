"""The sheltered air behind a rider: a chain of soft puffs, which bends with the track.

Turning one long sprite for each rider costs twice as much, and it would cut across the bends.
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites.cache import RIDERS
from sprites.camera import Floats, Points

_AIR = (112, 224, 255)
_EDGE = (232, 253, 255)
_OPACITY = 0.62

_SMALLEST_PUFF_M = 0.22
_PUFF_GROWTH = 1.15
_PUFF_SIZES = 12
_SIZES_IN_A_WAKE = 6
_PUFF_SPACING = 0.85  # in radii; any wider and the chain shows
_MOST_PUFFS = 40
_OPACITY_STEPS = 12
_EDGE_STROKES = 4


class WakeShape(NamedTuple):
    """For each puff, from the rider backwards."""

    behind_m: Floats
    radii_m: Floats
    sizes: NDArray[np.intp]
    fade: Floats


def _radius_px(size: int, px_per_m: float) -> int:
    return math.ceil(_SMALLEST_PUFF_M * _PUFF_GROWTH**size * px_per_m)


@RIDERS.keep
def _puffs(size: int, px_per_m: float) -> tuple[Surface, ...]:
    """One size at every opacity, faintest first: fading a sprite as it is blitted is five times slower."""
    across = np.linspace(-1, 1, 2 * _radius_px(size, px_per_m) + 2)[1:-1]
    ramp = np.clip((1 - np.hypot(across[:, None], across)) / 0.8, 0, 1)
    cover = 255 * _OPACITY * ramp * ramp * (3 - 2 * ramp)
    sprites = []
    for step in range(1, _OPACITY_STEPS + 1):
        sprite = Surface(cover.shape, pygame.SRCALPHA)
        sprite.fill(_AIR)
        pygame.surfarray.pixels_alpha(sprite)[:] = cover * (step / _OPACITY_STEPS) ** 1.5
        sprites.append(sprite)
    return tuple(sprites)


def puff_jobs(px_per_m: float) -> Iterator[Callable[[], object]]:
    return (partial(_puffs, size, px_per_m) for size in range(_PUFF_SIZES))


@lru_cache(256)
def wake_shape(length_m: float, broad: bool) -> WakeShape:
    """A cone. Its puffs grow by a constant ratio, and so do the steps between them."""
    first_size = _PUFF_SIZES - _SIZES_IN_A_WAKE - 1 if broad else 0
    growth = _PUFF_GROWTH**_SIZES_IN_A_WAKE
    first_m = _SMALLEST_PUFF_M * _PUFF_GROWTH**first_size
    mean_radius_m = first_m * (growth - 1) / math.log(growth)
    count = min(_MOST_PUFFS, max(_EDGE_STROKES + 1, 1 + round(length_m / (_PUFF_SPACING * mean_radius_m))))
    sizes = np.linspace(0, _SIZES_IN_A_WAKE, count)
    age = (_PUFF_GROWTH**sizes - 1) / (growth - 1)
    fade = np.minimum(1, 0.5 + 5 * age) * (1 - 0.96 * age)
    return WakeShape(
        age * length_m, first_m * _PUFF_GROWTH**sizes, first_size + np.rint(sizes).astype(int), fade
    )


def draw_wake(surface: Surface, shape: WakeShape, path_px: Points, strength: float, px_per_m: float) -> None:
    """`path_px` holds the middle of each puff."""
    fade = min(1, strength) * shape.fade
    steps = np.rint(_OPACITY_STEPS * fade ** (1 / 1.5)).astype(int).tolist()
    path, sizes = path_px.tolist(), shape.sizes.tolist()
    atlas = {size: _puffs(size, px_per_m) for size in set(sizes)}
    blits = []
    for pixel, size, step in zip(path, sizes, steps, strict=True):
        if step:
            puff = atlas[size][step - 1]
            blits.append((puff, (pixel.real + (1 - puff.width) / 2, pixel.imag + (1 - puff.width) / 2)))
    surface.fblits(blits)
    _draw_edges(surface, path, (0.78 * px_per_m * shape.radii_m).tolist(), fade.tolist())


def _draw_edges(
    surface: Surface, path: list[complex], half_widths_px: list[float], fade: list[float]
) -> None:
    """Lines cannot be translucent, so each stroke mixes its colour with what lies under its middle."""
    chord = path[-1] - path[0]
    if not chord:
        return
    screen = surface.get_rect()
    sideways = 1j * chord / abs(chord)
    joints = [(len(path) - 1) * stroke // _EDGE_STROKES for stroke in range(_EDGE_STROKES + 1)]
    for near, far in pairwise(joints):
        for side in (sideways, -sideways):
            start, end = path[near] + side * half_widths_px[near], path[far] + side * half_widths_px[far]
            middle = int(start.real + end.real) // 2, int(start.imag + end.imag) // 2
            if screen.collidepoint(middle):
                colour = surface.get_at(middle).lerp(_EDGE, fade[(near + far + 1) // 2])
                pygame.draw.aaline(surface, colour, (start.real, start.imag), (end.real, end.imag))
