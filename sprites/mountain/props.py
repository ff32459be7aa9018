"""The small pictures that dress a mountain. Each takes pixels to the metre last, and is lit from top left."""

import cmath
import math
import random
from itertools import pairwise

from pygame import Surface

from sprites.cache import SCENERY
from sprites.mountain.weather import dulled
from sprites.palette import AMBER, INK, NAVY, RIVAL_KITS, WHITE, Colour, mix, rgb
from sprites.pen import Pen, run_length_encoded, with_shadow, xy
from sprites.scenery.props import all_round, ragged_ring

SHADOW_REACH = 1.45  # of a pine's or a rock's sprite, in radii
CHEVRON_RADIUS_M = 1.3
CAR_RADIUS_M = 2.5

_SHADE_RAD = 0.6
_CHEVRON_TURNS = 48


@SCENERY.keep
def pine(look: int, radius_m: float, gloom: float, px_per_m: float) -> tuple[Surface, ...]:
    chance = random.Random(look)
    radius_px = radius_m * px_per_m
    pen = Pen(2 * SHADOW_REACH, 2 * SHADOW_REACH, radius_px, oversample=2)
    darkest = mix(mix(rgb("1F6650"), rgb("3C7D46"), look % 3 * 0.3), INK, 0.2)
    for tier, size in enumerate((1, 0.76, 0.52, 0.28)):
        colour = dulled(mix(darkest, rgb("8CCD7D"), tier * 0.17), gloom / 2)
        middle, corners, turn_rad = complex(-0.04, -0.04) * tier, 22 - 4 * tier, chance.random()
        tips = [
            cmath.rect(
                size * (0.74 if tip % 2 else chance.uniform(0.92, 1)), turn_rad + tip * math.tau / corners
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
    chance = random.Random(look)
    radius_px = radius_m * px_per_m
    pen = Pen(2 * SHADOW_REACH, 2 * SHADOW_REACH, radius_px)
    faces = 7
    foot, crown = ragged_ring(chance, 0, 1, faces), ragged_ring(chance, -0.12 - 0.12j, 0.54, faces)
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
    chance = random.Random(look)
    pen = Pen(2.3, 2.3, px_per_m)
    for clump in range(3):
        x, y = xy(cmath.rect(chance.uniform(0.3, 0.8), look + 2.1 * clump + chance.random()))
        if look % 3:
            for spread in (-0.2, 0, 0.2):
                pen.line(dulled(rgb("548E4C"), gloom), [(x + spread / 3, y), (x + spread, y - 0.32)], 0.08)
        else:
            pen.disc(dulled(rgb("FAE882") if look % 2 else WHITE, gloom), (x, y), 0.13)
    return (run_length_encoded(pen.finish()),)


@SCENERY.keep
def chevron_board(px_per_m: float) -> tuple[Surface, ...]:
    pen = Pen(1.4, 2.2, 2 * px_per_m, oversample=2)
    pen.rect(WHITE, -0.64, -1, 1.28, 2)
    pen.rect(NAVY, -0.53, -0.89, 1.06, 1.78)
    for y in (-0.74, 0):
        wing = [(0.44, y + 0.38), (0.44, y + 0.74)]
        pen.poly(AMBER, [(0, y), *wing, (0, y + 0.36), *((-x, down) for x, down in reversed(wing))])
    return all_round(pen.finish(), _CHEVRON_TURNS, CHEVRON_RADIUS_M, px_per_m)


@SCENERY.keep
def team_car(colour: Colour, px_per_m: float) -> Surface:
    """With spare bicycles on its roof. It is turned as a whole, so its shadow lies straight beneath it."""
    pen = Pen(2.6, 4.9, px_per_m)
    pen.line(INK, [(-1.02, -0.75), (1.02, -0.75)], 0.16)
    flank = [(0.55, -1.8), (0.62, 0), (0.58, 1.85)]
    body = [(0, -1.9), *flank, *((-x, y) for x, y in reversed(flank)), (0, -1.9)]
    pen.line(mix(colour, INK, 0.55), body, 0.7)
    pen.poly(colour, body)
    pen.line(colour, body, 0.56)
    pen.poly(
        NAVY, [(-0.74, -1), (0, -1.15), (0.74, -1), (0.78, 1.6), (0.6, 1.95), (-0.6, 1.95), (-0.78, 1.6)]
    )
    pen.rect(mix(colour, WHITE, 0.25), -0.62, -0.45, 1.24, 2)
    for side in (-1, 1):
        pen.line(rgb("FFF5C8"), [(side * 0.42, -2.05), (side * 0.68, -1.93)], 0.13)
    for x, kit in zip((-0.38, 0, 0.38), RIVAL_KITS, strict=False):
        pen.line(INK, [(x, -0.35), (x, 1.4)], 0.09)
        pen.line(kit.jersey, [(x, 0.2), (x, 0.85)], 0.14)
    return with_shadow(pen.finish(), 0, 0.2 * px_per_m, 0.5)
