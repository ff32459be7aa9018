"""A soft pool of light, for a backdrop."""

import numpy as np
import pygame
from pygame import Surface

from sprites.palette import Colour
from sprites.pen import Point


def glow(
    size_px: tuple[int, int],
    middle: Point,
    inner: Colour,
    outer: Colour,
    rays: float = 0.0,
    reach: float = 0.68,
) -> Surface:
    """`middle` is in shares of the size, and `reach` is a share of the height."""
    width, height = size_px
    away = np.add.outer(np.arange(width) - middle[0] * width, 1j * (np.arange(height) - middle[1] * height))
    spokes = np.clip(np.sin(14 * np.angle(away)) * abs(away) / 14, -1, 1) if rays else 0
    light = np.exp(-((abs(away) / (reach * height)) ** 1.6)) * (1 + rays * spokes)
    return pygame.surfarray.make_surface((outer + light[..., None] * np.subtract(inner, outer)).clip(0, 255))
