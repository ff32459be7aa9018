"""The small pictures that scenery is dressed with. Each takes pixels to the metre last; props are square."""

import cmath
import math
import random
from collections.abc import Callable

import pygame
from pygame import Surface

from sprites import fonts
from sprites.cache import SCENERY
from sprites.palette import NAVY, SKINS, STEEL, Colour, mix, rgb
from sprites.pen import Pen, Point, run_length_encoded, stamp, with_shadow, xy

Prop = Callable[[float], tuple[Surface, ...]]  # square pictures, evenly round one turn

SPECTATOR_LOOKS = 11
SPECTATOR_RADIUS_M = 0.47

_SHIRTS = tuple(map(rgb, ("E8ECF5", "4C82E0", "F0CC58", "48B088", "8C70D8", "7CB8E0", "38A8B0", "5A6C9C")))
_HAIR = tuple(map(rgb, ("2A1E1E", "5A3A26", "D0A860", "B8BCC8", "3C2A22")))
_SPECTATOR_TURNS = 24
_LEAST_PX_PER_M_FOR_LIMBS = 19


@SCENERY.keep
def lettering(text: str, colour: Colour, opacity: float, size_m: float, px_per_m: float) -> Surface:
    """Text with a clear border, without which rotating would cut its edges."""
    size_px = round(size_m * px_per_m)
    image = fonts.render(text, "head", size_px, colour)
    image.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    # Centred on the capitals and cropped to the ink, since turning costs by the pixel.
    middle_px = round(fonts.capitals_middle_px("head", size_px))
    ink = image.get_bounding_rect()
    half_height_px = 2 + max(middle_px - ink.top, ink.bottom - middle_px)
    bordered = Surface((image.width + 4, 2 * half_height_px), pygame.SRCALPHA)
    bordered.fill((*colour, 0))
    bordered.blit(image, (2, half_height_px - middle_px), special_flags=pygame.BLEND_RGBA_MAX)
    return bordered


def rotated_copies(upright: Surface, turns: int, radius_m: float, px_per_m: float) -> tuple[Surface, ...]:
    """Makes a prop from a picture drawn at twice its size: a sprite and shadow for each of `turns`."""
    side_px = math.ceil(2 * radius_m * px_per_m)
    pictures = []
    for turn in range(turns):
        square = Surface((side_px, side_px), pygame.SRCALPHA)
        stamp(square, pygame.transform.rotozoom(upright, -360 * turn / turns, 0.5), side_px / 2, side_px / 2)
        pictures.append(run_length_encoded(with_shadow(square, 0.09 * px_per_m, 0.04 * px_per_m)))
    return tuple(pictures)


@SCENERY.keep
def spectator(look: int, gloom: float, px_per_m: float) -> tuple[Surface, ...]:
    shirt, skin, hair, trousers = (
        mix(colours[look % len(colours)], NAVY, gloom) for colours in (_SHIRTS, SKINS, _HAIR, (STEEL,))
    )
    if px_per_m < _LEAST_PX_PER_M_FOR_LIMBS:
        return speck(shirt, 0.26, px_per_m)

    pen = Pen(0.72, 0.72, 2 * px_per_m, oversample=2)
    cheering = look % 3 == 0
    for side in (-1, 1):
        pen.line(trousers, [(side * 0.08, 0.03), (side * 0.09, -0.19)], 0.13)
        if cheering:
            pen.line(skin, [(side * 0.22, 0.03), (side * 0.27, -0.25)], 0.08)
            pen.line(shirt, [(side * 0.21, 0.05), (side * 0.23, -0.08)], 0.12)
    pen.oval(shirt, (0, 0.07), 0.28, 0.15)
    pen.disc(skin, (0, -0.02), 0.105)
    pen.disc(hair, (0, 0.025), 0.11)
    return rotated_copies(pen.finish(), _SPECTATOR_TURNS, SPECTATOR_RADIUS_M, px_per_m)


@SCENERY.keep
def speck(colour: Colour, radius_m: float, px_per_m: float) -> tuple[Surface, ...]:
    """Someone far away."""
    side_m = 2 * radius_m + 1 / px_per_m
    pen = Pen(side_m, side_m, px_per_m, oversample=4)
    pen.disc(colour, (0, 0), radius_m)
    return (pen.finish(),)


def ragged_ring(rng: random.Random, middle: complex, radius: float, count: int) -> list[Point]:
    """Points evenly round a circle, each a random way inside it."""
    return [
        xy(middle + cmath.rect(radius * rng.uniform(0.78, 1), step * math.tau / count))
        for step in range(count)
    ]


@SCENERY.keep
def tree(look: int, radius_m: float, px_per_m: float) -> tuple[Surface, ...]:
    """A leafy crown, lit from the top left. The sprite reaches 1.35 radii, to hold the shadow."""
    rng = random.Random(look)
    radius_px = radius_m * px_per_m
    pen = Pen(2.7, 2.7, radius_px, oversample=2)
    darkest = mix(rgb("246842"), rgb("467C34"), look % 3 / 2)
    for tier, (spread, clump) in enumerate(((0.62, 0.38), (0.48, 0.33), (0.28, 0.24))):
        colour = mix(darkest, rgb("AAD764"), tier * 0.24)
        middle = complex(-0.11, -0.1) * tier
        pen.disc(colour, xy(middle), spread)
        for place in ragged_ring(rng, middle, spread, 9 - tier):
            pen.disc(colour, place, clump * rng.uniform(0.75, 1))
    return (run_length_encoded(with_shadow(pen.finish(), 0.3 * radius_px, 0.05 * radius_px)),)
