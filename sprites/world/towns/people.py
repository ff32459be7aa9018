"""Spectators and their flags. They face −y and lean back, so that more than their heads shows from above."""

from functools import cache
from random import Random

import numpy as np

from sprites import palette
from sprites.palette import WHITE, rgb
from sprites.world.arrays import Floats, Places, colours, grey, pick
from sprites.world.kernels import tables as t
from sprites.world.shapes import RIDERS, THINGS, Point, Shapes

POSES = 8  # the later ones cheer
LEAST_ZOOM = 2.6

# Nobody wears red, which is the player's.
SHIRTS = colours("F5F8FF F5F8FF FFD84A 3B7BE0 27345C 2FB6A8 F7A1C8 8A6BD8 9AD1F0 E9DFC6 3C8F5C FF9A2E")
HAIR = colours("2A1E1C 4A3122 2A1E1C C99B52 6B4428 F5F8FF FFD84A")  # the last two are hats
SKINS = np.array(palette.SKINS, float)
_SHIRT, _SKIN, _HAT = 1, 2, 3
_HEADS, _LIMBS = 4.6, 11.5  # the zooms at which they appear


def _at(x: float, forward: float, z: float) -> Point:
    return x, 0.22 * z - 0.15 - forward, z


@cache
def fan(pose: int, has_shadow: bool) -> int:
    shapes, rng = Shapes(), Random(pose)
    if has_shadow:
        shapes.cast((_at(0, 0, 0.1), _at(0, 0, 1.1)), 0.13, 1.4, least=_HEADS + 2)
    shapes.limb(_at(0, 0, 0.25), _at(0, 0, 0.9), 0.1, rgb("2C3658"), THINGS, 1.5, least=_LIMBS)
    shapes.limb(_at(-0.1, 0, 1.25), _at(0.1, 0, 1.25), 0.2, grey(1), THINGS, paint=_SHIRT, least=2)
    for side in (-1, 1):
        if pose >= (5 if side < 0 else 3):
            hand = _at(side * rng.uniform(0.2, 0.5), rng.uniform(0.3, 0.55), rng.uniform(1.4, 2))
            shapes.limb(
                _at(side * 0.24, 0.05, 1.35), hand, 0.06, grey(1), THINGS, paint=_SKIN, sway=0.1, least=_LIMBS
            )
    shapes.limb(_at(0, 0.07, 1.6), _at(0, 0.07, 1.6), 0.125, grey(1), THINGS, paint=_SKIN, least=_LIMBS)
    shapes.limb(_at(0, 0, 1.68), _at(0, 0, 1.68), 0.13, grey(1), THINGS, paint=_HAT, least=_HEADS)
    return shapes.model()


@cache
def umbrella() -> int:
    shapes = Shapes()
    for radius_m, tone, least in (0.5, 0.85, 0), (0.3, 1, _LIMBS), (0.06, 0.3, _LIMBS):
        shapes.limb((0, 0, 2), (0, 0, 2), radius_m, grey(tone), THINGS + 0.4, paint=_SHIRT, least=least)
    return shapes.model()


@cache
def flag() -> int:
    """Three stripes in three paints, flying along x from a pole that leans away from the road."""
    shapes, top = Shapes(), complex(0, 1.9)
    shapes.limb((0, 0, 1.2), (0, top.imag, 3.4), 0.035, WHITE, RIDERS, least=6)

    def cloth(along: float, down: float) -> Point:
        return along * 0.5, top.imag + 0.12 * (round(along) % 2) - down * 0.38, 3.4 - down * 0.2

    for along in range(4):
        for row in range(3):
            piece = [
                cloth(along + i * 1.15, min(3, row + j * 1.1)) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))
            ]
            shapes.add(
                t.SMOOTH,
                piece,
                grey(0.84 if along % 2 else 1),
                RIDERS,
                paint=row + 1,
                sway=0.14 * (along == 3),
                least=3,
            )
    return shapes.model()


def stand_people(
    shapes: Shapes,
    rng: np.random.Generator,
    places: Places,
    z: Floats,
    backs: Places,
    rain: bool,
    cheering: bool = True,
    shirts: Floats | None = None,
    shadow_odds: Floats | float = 1,
) -> None:
    """`backs` point away from what they are watching. In a crush, few shadows show, so few need be cast."""
    count = len(places)
    pose, skin, hair, shirt, turn, size, wet = rng.random((7, count))
    poses = (pose * (POSES if cheering else 3)).astype(int)
    models = np.array([[fan(each, has_shadow) for each in range(POSES)] for has_shadow in (False, True)])
    models = models[1 * (rng.random(count) < shadow_odds), poses]
    shirts = pick(SHIRTS, shirt) if shirts is None else shirts
    backs, z = backs * np.exp(1j * (turn - 0.5)), z + 0.03 * size  # no two are level, to be painted by turns
    paints = shirts, pick(SKINS, skin), pick(HAIR, hair)
    shapes.place(models, places, z, backs, 1.2 + 0.25 * size, paints, least=LEAST_ZOOM)
    if rain:
        dry = wet < 0.22
        shapes.place(
            umbrella(), (places + 0.3 * backs)[dry], z[dry], backs[dry], 1.15, [shirts[dry]], least=LEAST_ZOOM
        )
