"""Pines, rocks and grass. Each takes pixels to the metre last, and is lit from top left."""

import cmath
import math
import random
from itertools import pairwise

from pygame import Surface

from sprites.cache import SCENERY
from sprites.palette import INK, WHITE, mix, rgb
from sprites.pen import Pen, run_length_encoded, with_shadow, xy
from sprites.scenery.props import ragged_ring
from sprites.weather import dulled

SHADOW_REACH = 1.45  # of a pine's or a rock's sprite, in radii
_SHADE_RAD = 0.6


@SCENERY.keep
def pine(look: int, radius_m: float, gloom: float, px_per_m: float) -> tuple[Surface, ...]:
    rng = random.Random(look)
    radius_px = radius_m * px_per_m
    pen = Pen(2 * SHADOW_REACH, 2 * SHADOW_REACH, radius_px, oversample=2)
    darkest = mix(mix(rgb("1F6650"), rgb("3C7D46"), look % 3 * 0.3), INK, 0.2)
    for tier, size in enumerate((1, 0.76, 0.52, 0.28)):
        colour = dulled(mix(darkest, rgb("8CCD7D"), tier * 0.17), gloom / 2)
        middle, corners, turn_rad = complex(-0.04, -0.04) * tier, 22 - 4 * tier, rng.random()
        tips = [
            cmath.rect(
                size * (0.74 if tip % 2 else rng.uniform(0.92, 1)), turn_rad + tip * math.tau / corners
            )
            for tip in range(corners)
        ]
        for first, second in pairwise([*tips, tips[0]]):
            shade = 0.16 + 0.2 * math.cos(cmath.phase(first + second) - _SHADE_RAD)
            pen.poly(mix(colour, rgb("082830"), shade), [xy(middle), xy(middle + first), xy(middle + second)])
    return (
        run_length_encoded(with_shadow(pen.finish(), 0.38 * radius_px, 0.07 * radius_px, 0.33 - gloom / 3)),
    )


@SCENERY.keep
def rock(look: int, radius_m: float, gloom: float, px_per_m: float) -> tuple[Surface, ...]:
    rng = random.Random(look)
    radius_px = radius_m * px_per_m
    pen = Pen(2 * SHADOW_REACH, 2 * SHADOW_REACH, radius_px)
    faces = 7
    foot, crown = ragged_ring(rng, 0, 1, faces), ragged_ring(rng, -0.12 - 0.12j, 0.54, faces)
    for face in range(faces):
        shade = 0.5 + 0.5 * math.cos((face - 0.5) * math.tau / faces - _SHADE_RAD)
        colour = dulled(mix(rgb("C8CCD0"), rgb("5C667E"), shade), gloom)
        pen.poly(colour, [foot[face - 1], foot[face], crown[face], crown[face - 1]])
    pen.poly(dulled(rgb("DADCDC"), gloom), crown)
    pen.poly(dulled(rgb("C2C7CE"), gloom), [crown[-1], *crown[:3], (-0.1, -0.1)])
    return (run_length_encoded(with_shadow(pen.finish(), 0.28 * radius_px, 0.08 * radius_px)),)


@SCENERY.keep
def grass(look: int, gloom: float, px_per_m: float) -> tuple[Surface, ...]:
    """A few tufts or, for one look in three, flowers."""
    rng = random.Random(look)
    pen = Pen(2.3, 2.3, px_per_m)
    for clump in range(3):
        x, y = xy(cmath.rect(rng.uniform(0.3, 0.8), look + 2.1 * clump + rng.random()))
        if look % 3:
            for spread in (-0.2, 0, 0.2):
                pen.line(dulled(rgb("548E4C"), gloom), [(x + spread / 3, y), (x + spread, y - 0.32)], 0.08)
        else:
            pen.disc(dulled(rgb("FAE882") if look % 2 else WHITE, gloom), (x, y), 0.13)
    return (run_length_encoded(pen.finish()),)
