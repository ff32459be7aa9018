"""Trees, rocks and the other things that stand about in the country. Each function gives a model's number.

Those that take a paint are coloured by it. `variant` picks one of several shapes.
"""

import cmath
import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from random import Random

from sprites.palette import INK, WHITE, rgb
from sprites.world.arrays import colours, grey
from sprites.world.kernels import tables as t
from sprites.world.shapes import THINGS, Point, Shapes

PINES = colours("23704F 1F6650 2F8052 1C5C4C 23704F 2F8052 1F6650 4C9450 3C8850 86A845")
LEAVES = colours("4C9C44 3C8C48 62AC48 34804C 4C9C44 78B444 3C8C48 A8B440")
ROCKS = colours("D2CCC2 D8CCB8 C4C2C0 C8C4B8")
HEDGES = colours("3C8444 448C44 387C48")
PETALS = colours("FFFFFF FFFFFF FFDE60 D8B4FF")
VARIANTS = 4

_FULL = (255, 255, 255)
_NEAR, _CLOSE = 4.0, 9.5  # the zooms at which a tree gains its tiers
TREE, TREE_SHADOW, _LOW = 5.0, 5.6, 0.5  # layers. Trees are UNSHADED, so their shadows may follow them.


def up(place: complex, z: float) -> Point:
    return place.real, place.imag, z


def ring(count: int, start_rad: float = 0.0) -> list[complex]:
    return [cmath.rect(1, start_rad + step * math.tau / count) for step in range(count)]


def rectangle(
    left: float, right: float, near: float, far: float, z: float = 0, far_z: float | None = None
) -> list[Point]:
    """Its corners, clockwise from the far left."""
    far_z = z if far_z is None else far_z
    return [(left, far, far_z), (right, far, far_z), (right, near, z), (left, near, z)]


def variants(model: Callable[[int], int]) -> list[int]:
    return [model(variant) for variant in range(VARIANTS)]


def _tier(
    shapes: Shapes,
    rng: Random,
    count: int,
    reach_m: float,
    notch: float,
    low_m: float,
    peak: Point,
    tone: float,
    least: float,
) -> None:
    """A cone of kites. `notch` is how far out the rim is between their tips."""
    gap, middle = cmath.rect(notch, math.pi / count), complex(*peak[:2])
    for way in ring(count, rng.random() * 6):
        rim = [
            up(middle + way * reach_m * each, low_m)
            for each in (gap.conjugate(), rng.uniform(0.92, 1.1), gap)
        ]
        kind = t.FACET if least >= _CLOSE or low_m < 2.5 else t.FLAT
        shapes.add(
            kind,
            [peak, *rim],
            grey(tone),
            TREE + low_m / 20,
            paint=1,
            light=0.7,
            facing=way * 0.8,
            least=least,
            flags=t.UNSHADED,
        )


def _far_tree(shapes: Shapes, rng: Random, notch: float, tall_m: float) -> None:
    """A lit half and a shaded one, if its y axis lies along the shadows."""
    rim = [
        up(way * (notch if index % 2 else 3) * rng.uniform(0.9, 1.1), 1.5 + tall_m * (index == 0))
        for index, way in enumerate(ring(6))
    ]
    for face, facing in (rim[:4], 0.4j), ([*rim[3:], rim[0]], -0.55j):
        shapes.add(
            t.FLAT, face, _FULL, TREE, paint=1, light=0.72, facing=facing, most=_NEAR, flags=t.UNSHADED
        )


def _tree_shadow(shapes: Shapes, low_m: float, high_m: float, radius_m: float, taper: float) -> None:
    ends, sizes = ((0, 0, low_m), (0, 0, high_m)), (radius_m, radius_m * taper)
    shapes.add(t.SHADE_LIMB, ends, INK, TREE_SHADOW, sizes, flags=t.CAST, least=_NEAR, light=0.8)


@cache
def pine(variant: int) -> int:
    shapes, rng = Shapes(), Random(variant)
    _far_tree(shapes, rng, 1.9, 1)
    _tier(shapes, rng, 6, 2.8, 0.72, 1, (0, 0, 4), 0.98, _NEAR)
    _tier(shapes, rng, 7, 2.15, 0.7, 2.3, (0, 0, 4.8), 1.14, _CLOSE)
    _tier(shapes, rng, 4, 1.65, 0.7, 3.5, (0, 0, 6), 1.32, _NEAR)
    _tier(shapes, rng, 5, 0.8, 0.7, 4.8, (0, 0, 6.4), 1.52, _CLOSE)
    for way in (1, 1j):  # two crossed sails cast a cone's shadow, whichever way the sun lies
        sail = [up(way * 2.2, 1), (0, 0, 6.4), up(way * -2.2, 1), (0, 0, 0)]
        shapes.add(t.SHADE, sail, INK, TREE_SHADOW, flags=t.CAST, least=_NEAR, light=0.8)
    return shapes.model()


@cache
def broadleaf(variant: int) -> int:
    shapes, rng = Shapes(), Random(variant)
    _far_tree(shapes, rng, 2.8, 0)
    # Its y axis lies along the shadows, so the bright leaves are towards −y.
    for count, out_m, radius_m, middle, z, tone, least in (
        (3, 1.05, 1.85, 0, 2.6, 0.66, _NEAR),
        (5, 2.1, 0.95, 0, 2.6, 0.66, _CLOSE),
        (1, 0, 1.85, -0.4j, 3.6, 0.96, _NEAR),
        (5, 1.45, 0.85, -0.4j, 3.6, 0.96, _CLOSE),
        (1, 0, 0.95, -0.85j, 4.4, 1.28, _NEAR),
        (3, 0.8, 0.55, -0.85j, 4.4, 1.28, _CLOSE),
    ):
        for way in ring(count, rng.random() * 6):
            centre, colour = up(middle + way * out_m, z), (255 * tone**1.3, 255 * tone, 255 * tone**0.4)
            size_m = radius_m * rng.uniform(0.9, 1.1)
            shapes.limb(centre, centre, size_m, colour, TREE + z / 20, paint=1, least=least, flags=t.UNSHADED)
    rim = [up(each * 2.7, 3.3) for each in ring(8)]
    for corners in (0, 1, 2, 3), (0, 3, 4, 7), (4, 5, 6, 7):
        face = [rim[corner] for corner in corners]
        shapes.add(t.SHADE, face, INK, TREE_SHADOW, flags=t.CAST, least=_NEAR, light=0.8)
    return shapes.model()


@cache
def bush(variant: int) -> int:
    """Two or three together."""
    shapes, rng = Shapes(), Random(variant)
    for index, way in enumerate(ring(2 + variant % 2, variant)):
        centre, radius_m = up(way * rng.uniform(0.6, 1.6), 0.6), 0.85 - 0.17 * index
        crown, sizes = (*centre[:2], 1), (radius_m, radius_m)
        shapes.add(t.SHADE_LIMB, (centre, centre), INK, TREE_SHADOW, sizes, flags=t.CAST, least=8, light=0.7)
        shapes.limb(centre, centre, radius_m, grey(0.9), TREE - 2, paint=1, least=4.5, flags=t.UNSHADED)
        shapes.limb(crown, crown, radius_m * 0.6, grey(1.25), TREE - 2, paint=1, least=7, flags=t.UNSHADED)
    return shapes.model()


@cache
def poplar(variant: int) -> int:
    """Or, in a darker paint, a cypress."""
    shapes, rng = Shapes(), Random(variant)
    _tier(shapes, rng, 5, 1.3, 0.9, 1.2, (0, 0, 3.8), 0.95, 0)
    _tier(shapes, rng, 4, 0.85, 0.9, 2.8, (0, 0, 5.2), 1.25, _NEAR)
    _tree_shadow(shapes, 1.2, 6.5, 1.05, 0.25)
    return shapes.model()


@cache
def hedge(variant: int) -> int:
    """9 m of it, along y."""
    shapes, rng = Shapes(), Random(variant)
    ribs = [
        (y * 1.55 - 4.65, rng.uniform(0.75, 1.3), rng.uniform(-0.3, 0.3), rng.uniform(1.3, 2))
        for y in range(7)
    ]
    for (y0, wide0, x0, z0), (y1, wide1, x1, z1) in pairwise(ribs):
        for side in (-1, 1):
            face = (x0, y0, z0), (x1, y1 + 0.1, z1), (side * wide1, y1 + 0.1, 0.3), (side * wide0, y0, 0.3)
            facing = complex(side * 0.5, (z0 - z1) * 0.7)
            shapes.add(
                t.FACET,
                face,
                grey(rng.uniform(0.95, 1.2)),
                TREE - 1,
                paint=1,
                light=0.66,
                facing=facing,
                flags=t.UNSHADED,
            )
    wall = (0, -4.6, 0), (0, 4.6, 0), (0, 4.6, 2.1), (0, -4.6, 2.1)
    shapes.add(t.SHADE, wall, INK, TREE_SHADOW, flags=t.CAST, least=_NEAR, light=0.8)
    return shapes.model()


@cache
def crag(variant: int) -> int:
    """About 1 m in radius and in height."""
    shapes, rng = Shapes(), Random(variant)
    sides = [each * cmath.rect(rng.uniform(0.8, 1.15), rng.uniform(-0.3, 0.3)) for each in ring(5)]
    foot = [up(each, -0.15) for each in sides]
    lid = [up(each * rng.uniform(0.45, 0.7), rng.uniform(0.75, 1)) for each in sides]
    for index in range(5):
        facing = cmath.rect(1, cmath.phase(sides[index - 1] + sides[index]))
        face = foot[index - 1], foot[index], lid[index], lid[index - 1]
        shapes.add(
            t.FACET, face, _FULL, 2.6, paint=1, light=0.58, facing=facing, flags=t.ONE_SIDED | t.UNSHADED
        )
    for corners, facing in ((0, 1, 2, 3), 0.25j), ((3, 4, 0), -0.3j):
        shapes.add(
            t.FACET,
            [lid[at] for at in corners],
            _FULL,
            2.6,
            paint=1,
            light=0.95,
            facing=facing,
            flags=t.UNSHADED,
        )
    shadow = [up(each * 0.9, 0.35) for each in sides[:4]]
    shapes.add(t.SHADE, shadow, INK, TREE_SHADOW, flags=t.CAST, least=14, light=0.8)
    return shapes.model()


@cache
def stones(variant: int) -> int:
    """A scatter of them, about 3 m across."""
    shapes, rng = Shapes(), Random(variant)
    for index in range(5):
        middle, size_m = complex(rng.uniform(-1.6, 1.6), rng.uniform(-1.6, 1.6)), 0.5 / (1 + 0.5 * index)
        corners = [up(middle + way * size_m * rng.uniform(0.7, 1.2), size_m * 0.7) for way in ring(4, index)]
        least = max(7.6, 2.2 / size_m)
        shapes.add(t.SHADE, corners, INK, -2.2, flags=t.CAST, least=least)
        shapes.add(t.FACET, corners, grey(rng.uniform(0.85, 1.05)), -2.19, paint=1, least=least)
    return shapes.model()


@cache
def flowers(variant: int) -> int:
    shapes, rng = Shapes(), Random(variant)
    for _ in range(9):
        petal = rng.gauss(0, 0.7), rng.gauss(0, 0.7), 0.1
        shapes.limb(petal, petal, 0.075, _FULL, _LOW, paint=1, least=8.5)
    return shapes.model()


@cache
def boat() -> int:
    shapes = Shapes()
    shapes.add(t.SMOOTH, ((-0.7, -3, 0), (0.7, -3, 0), (1.7, -11, 0), (-1.7, -11, 0)), WHITE, 0, alpha=0.25)
    shapes.add(t.SMOOTH, ((-0.9, -3, 0.5), (0.9, -3, 0.5), (1.2, 0.6, 0.5), (-1.2, 0.6, 0.5)), WHITE, THINGS)
    shapes.add(t.SMOOTH, ((-1.2, 0.5, 0.5), (1.2, 0.5, 0.5), (0.7, 2.4, 0.6), (0, 3.6, 0.6)), WHITE, THINGS)
    shapes.limb((0, -2.2, 0.6), (0, 0.4, 0.6), 0.6, rgb("C8945C"), THINGS)
    sail = (0, 1, 1), (2.4, -2.4, 1.4), (1.8, 0.2, 4), (0.8, 1, 6)
    shapes.add(t.SMOOTH, sail, _FULL, THINGS, paint=1)
    shapes.cast(sail, light=0.6)
    return shapes.model()


@cache
def whitecaps(variant: int) -> int:
    """A few breaking waves, about 35 m across."""
    shapes, rng = Shapes(), Random(variant)
    for _ in range(4):
        crest, half_m = complex(rng.uniform(-17, 17), rng.uniform(-17, 17)), rng.uniform(1.5, 3.5)
        for side in (-1, 1):
            tip = up(crest + half_m * (side - 0.25j), 0)
            shapes.limb(up(crest, 0), tip, 0.3, WHITE, 0, 0.3, alpha=0.6, least=1.2)
    return shapes.model()


@cache
def cloud(variant: int) -> int:
    """About 60 m long. Its white is overdone, to survive the haze."""
    shapes, rng = Shapes(), Random(variant)
    for step in range(-4, 5):
        radius_m = rng.uniform(8, 12) * math.exp(-step * step / 16)
        middle = complex(rng.gauss(0, 3), step * 6.5)
        for shift, share, colour, order in (1.8, 1, (262, 256, 250), 0), (-0.8, 0.9, (350, 312, 275), 1):
            centre = up(middle + shift, 0)
            shapes.limb(centre, centre, radius_m * share, colour, order)
    return shapes.model()


@cache
def paraglider() -> int:
    shapes = Shapes()
    for x in (-5, -2, 2, 5):
        shapes.limb((0, 0, -2), (x, 0, 4.8), 0.07, WHITE, 0, least=1)
    shapes.limb((0, -0.4, -2), (0, 0.6, -2), 0.55, rgb("FFDC46"), 0)
    for cell in range(-5, 5):
        (x0, chord0, z0), (x1, chord1, z1) = (
            (x * 1.1, 1.9 - x * x * 0.035, 5 - x * x * 0.015) for x in (cell, cell + 1.08)
        )
        cloth = (x0, chord0, z0), (x1, chord1, z1), (x1, -0.7 * chord1, z1), (x0, -0.7 * chord0, z0)
        shapes.add(t.SMOOTH, cloth, _FULL, 1, paint=cell not in (-4, -1, 0, 3))
    return shapes.model()


def prepare_models() -> Iterator[None]:
    for model in pine, broadleaf, bush, poplar, hedge, crag, stones, flowers, cloud, whitecaps:
        variants(model)
        yield
    for single in boat, paraglider:
        single()
    yield
