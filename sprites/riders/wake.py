"""The sheltered air behind a rider: a chain of soft puffs, which bends with the track."""

from itertools import pairwise

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import RIDERS
from sprites.camera import Floats, Points

_AIR = (104, 222, 250)
_EDGE = (225, 252, 255)
_OPACITY = 0.75
_PUFFS_PER_EDGE_STROKE = 2


@RIDERS.keep
def _puff(radius_px: int) -> Surface:
    across = np.linspace(-1, 1, 2 * radius_px + 2)[1:-1]
    ramp = np.clip((1 - np.hypot(across[:, None], across)) / 0.55, 0, 1)
    sprite = Surface(ramp.shape, pygame.SRCALPHA)
    sprite.fill(_AIR)
    pygame.surfarray.pixels_alpha(sprite)[:] = 255 * ramp * ramp * (3 - 2 * ramp)
    return sprite


def draw_wake(surface: Surface, path_px: Points, half_widths_px: Floats, strength: float) -> None:
    """The path runs back from the rider in even steps, each shorter than the wake is wide."""
    age = np.linspace(0, 1, len(path_px))
    fade = min(1, strength) * np.minimum(1, 0.3 + age * 7) * (1 - age)
    steps = np.gradient(path_px)
    step_px = np.maximum(np.abs(steps), 1e-6)

    radii = np.ceil(half_widths_px * 1.2).astype(int)
    overlap = np.maximum(1, 1.45 * radii / step_px)
    alphas = 255 * (1 - (1 - _OPACITY * fade) ** (1 / overlap))
    corners = np.rint(path_px) - radii * (1 + 1j)
    for radius, alpha, corner in zip(radii.tolist(), np.rint(alphas).tolist(), corners.tolist(), strict=True):
        puff = _puff(radius)
        puff.set_alpha(int(alpha))
        surface.blit(puff, (corner.real, corner.imag))

    sideways = 1j * steps / step_px * half_widths_px
    every = slice(None, None, _PUFFS_PER_EDGE_STROKE)
    for edge in (path_px + sideways, path_px - sideways):
        _draw_edge(surface, edge[every], fade[every])


def _draw_edge(surface: Surface, edge_px: Points, fade: Floats) -> None:
    """Lines cannot be translucent, so each stroke mixes its colour with what lies under its far end."""
    screen = surface.get_rect()
    points = zip(edge_px.real.tolist(), edge_px.imag.tolist(), strict=True)
    for (start, end), share in zip(pairwise(points), fade[1:].tolist(), strict=True):
        under = int(end[0]), int(end[1])
        if screen.collidepoint(under):
            pygame.draw.aaline(surface, surface.get_at(under).lerp(_EDGE, share), start, end)
