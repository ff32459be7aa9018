"""Gusts that blow across the picture."""

import numpy as np
import pygame

from sprites.canvas import Canvas

_MOST_GUSTS = 22
_STRONGEST_MPS = 10.0
_STARTS_ACROSS, _STARTS_DOWN, _LENGTHS = np.random.default_rng(1).random((3, _MOST_GUSTS))
_AIR = (225, 250, 255)


def draw_gusts(canvas: Canvas, blown: complex, towards: complex, wind_mps: float) -> None:
    """Draws streaks of wind. `blown` is how far the air has moved, and `towards` its direction now."""
    strength = min(1.0, wind_mps / _STRONGEST_MPS)
    count, surface = round(_MOST_GUSTS * strength * strength), canvas.surface
    heads = (_STARTS_ACROSS * canvas.width + blown.real) % canvas.width + 1j * (
        (_STARTS_DOWN * canvas.height + blown.imag) % canvas.height
    )
    screen = surface.get_rect()
    for head, length in zip((heads[:count] * canvas.scale).tolist(), _LENGTHS.tolist(), strict=False):
        third = towards * (10 + 14 * length) * canvas.scale
        if screen.collidepoint(head.real, head.imag):
            under = surface.get_at((int(head.real), int(head.imag)))
            for start in (head, head + third * (-0.6 + 0.35j)):
                for piece in range(3):  # lines cannot be translucent, so the tail fades in steps
                    near, far = start - piece * third, start - (piece + 1) * third
                    colour = under.lerp(_AIR, 0.7 - 0.22 * piece)
                    pygame.draw.aaline(surface, colour, (near.real, near.imag), (far.real, far.imag))
