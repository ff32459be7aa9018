"""The slanted, pictured tiles of home and the screens behind it."""

from pathlib import Path

import numpy as np
import pygame
from pygame import FRect, Surface

from sprites.cache import SurfaceCache
from sprites.canvas import Canvas
from sprites.glow import glow
from sprites.palette import INK, NAVY, Colour, mix, rgb
from sprites.plates import SLANT

_TILES = SurfaceCache(26)  # a backdrop and two screens' pictures
_SHADED_SHARE, _SHADE = 0.17, 0.55  # of a picture's foot


def draw_backdrop(canvas: Canvas) -> None:
    canvas.surface.blit(_backdrop(canvas.surface.size))


def slanted(picture: Path | Colour, box: FRect, scale: float) -> Surface:
    """The slab of this box, filled with the middle of a picture or with a colour that fades downwards."""
    return _slanted(picture, round(box.width * scale), round(box.height * scale))


@_TILES.keep
def _backdrop(size_px: tuple[int, int]) -> Surface:
    small = glow((64, 36), (38 / 64, 8 / 36), rgb("1A2A56"), INK, reach=35 / 36)
    return pygame.transform.smoothscale(small, size_px)


@_TILES.keep
def _slanted(filling: Path | Colour, width: int, height: int) -> Surface:
    sprite, down = Surface((width, height), pygame.SRCALPHA), np.arange(height, dtype=np.float32)
    if isinstance(filling, Path):
        picture = pygame.image.load(filling).convert(32)
        zoom = max(width / picture.width, height / picture.height)
        middle = pygame.Rect(0, 0, width / zoom, height / zoom).move_to(center=picture.get_rect().center)
        sprite.blit(pygame.transform.smoothscale(picture.subsurface(middle), sprite.size))
        shade = _SHADE * np.clip(1 - (1 - down / height) / _SHADED_SHARE, 0, 1) ** 2
    else:
        sprite.fill(mix(filling, NAVY, 0.55))
        shade = down / height
    veil = Surface((1, height), pygame.SRCALPHA)
    veil.fill(NAVY)
    pygame.surfarray.pixels_alpha(veil)[:] = 255 * shade
    sprite.blit(pygame.transform.scale(veil, sprite.size))
    across = np.arange(width, dtype=np.float32)[:, None] + 0.5 - (height - down) * SLANT
    inside = np.minimum(across, width - height * SLANT - across)
    pygame.surfarray.pixels_alpha(sprite)[:] = 255 * np.clip(inside + 0.5, 0, 1)
    return sprite
