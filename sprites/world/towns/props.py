"""Models of what stands in a street or a square. The road lies towards −y."""

import math
from functools import cache
from itertools import pairwise
from random import Random

from sprites.palette import AMBER, INK, WHITE, Colour, rgb
from sprites.world.arrays import grey
from sprites.world.kernels import tables as t
from sprites.world.lettering import lettering
from sprites.world.nature.models import rectangle, ring, up
from sprites.world.shapes import OVERHEAD, RIDERS, THINGS, VERGE, Point, Shapes
from sprites.world.towns.buildings import LAMPLIGHT
from sprites.world.towns.styles import LAMP, SPONSORS, STONE

BOARD_M, SPAN_M = 3.2, 15.0  # the lengths of a barrier, and of a string across the street
YARDS = VERGE + 0.2  # the layer of lawns and squares

_IRON, _GLASS, _BULB = rgb("282C48"), rgb("24385C"), rgb("FFF8D6")
_BUNTING = rgb("FFD84A"), rgb("3B7BE0"), WHITE, rgb("2FB6A8"), rgb("F7A1C8")


def _disc(
    shapes: Shapes, middle: Point, radius_m: float, colour: Colour, order: float, least: float = 0
) -> None:
    shapes.limb(middle, middle, radius_m, colour, order, least=least)


def _board(colour: Colour) -> Shapes:
    shapes, half_m = Shapes(), BOARD_M / 2 + 0.03
    face = rectangle(-half_m, half_m, 0, 0.8, 0, 0.9)
    shapes.cast(face, least=8)
    shapes.add(t.SMOOTH, face, colour, THINGS + 0.5, light=1, flags=t.UNSHADED)
    shapes.add(t.SMOOTH, rectangle(-half_m, half_m, 0.78, 0.88, 0.9), WHITE, THINGS + 0.5, least=8)
    return shapes


@cache
def sponsor_board(sponsor: int) -> int:
    name, colour, ink = SPONSORS[sponsor]
    shapes, half_m = _board(colour), min(1.35, 0.23 * len(name))
    face = rectangle(-half_m, half_m, 0.13, 0.67, 0.15, 0.75)
    shapes.add(
        t.DECAL, face, ink, THINGS + 0.5, (lettering(name, keep=True),), light=1, flags=t.UNSHADED, least=5.8
    )
    return shapes.model()


@cache
def chevron_board(way: int) -> int:
    """It points along x, or with a way of −1 against it."""
    shapes = _board(INK)
    for x in (-1.05, 0, 1.05):
        for y in (0.08, 0.72):
            arm = [(way * (x + i), j, j * 1.12) for i, j in ((-0.4, y), (-0.02, y), (0.4, 0.4), (0.02, 0.4))]
            shapes.add(t.SMOOTH, arm, AMBER, THINGS + 0.5, flags=t.LUMINOUS | t.UNSHADED, least=3)
    return shapes.model()


@cache
def street_lamp(lit: bool) -> int:
    shapes, top, head = Shapes(), (0, 0.5, 4.4), (0, -0.7, 4.6)
    shapes.cast(((0, 0, 0), top), 0.08, least=7)
    shapes.limb((0, 0, 0), top, 0.1, _IRON, OVERHEAD, 0.7, least=5)
    shapes.limb(top, head, 0.06, _IRON, OVERHEAD, least=5)
    if lit:
        shapes.add(t.GLOW, [(0, -2.6, 0)], LAMP, LAMPLIGHT, (5.4, 5.4), alpha=2.6, least=2)
        for radius_m, colour, alpha in (0.62, LAMP, 0.3), (0.26, _BULB, 1):
            shapes.limb(head, head, radius_m, colour, OVERHEAD, alpha=alpha, flags=t.LUMINOUS, least=2)
    else:
        _disc(shapes, head, 0.22, STONE, OVERHEAD, 5)
    return shapes.model()


@cache
def string(lit: bool) -> int:
    """Lights after dark and bunting by day, hung along x."""
    shapes, count = Shapes(), 17
    wire = [
        (SPAN_M * (n / count - 0.5), -0.7 * math.sin(math.pi * n / count), 5 - math.sin(math.pi * n / count))
        for n in range(count + 1)
    ]
    for index, (start, end) in enumerate(pairwise(wire)):
        shapes.limb(start, end, 0.02, _IRON, OVERHEAD, least=9)
        if lit:
            shapes.limb(start, start, 0.26, LAMP, OVERHEAD, alpha=0.3, flags=t.LUMINOUS, least=9)
            shapes.limb(start, start, 0.1, _BULB, OVERHEAD, flags=t.LUMINOUS, least=4)
        else:
            x, y, z = start
            pennant = start, (x + 0.25, y - 0.55, z - 0.3), (x + 0.25, y - 0.55, z - 0.3), (x + 0.5, y, z)
            shapes.add(t.SMOOTH, pennant, _BUNTING[index % len(_BUNTING)], OVERHEAD, sway=0.07, least=4)
    return shapes.model()


@cache
def fountain() -> int:
    shapes = Shapes()
    shapes.cast(((0, 0, 0), (0, 0, 0.5)), 2.5, least=5)
    for radius_m, z, code in (
        (2.5, 0.4, "F4E4CC"),
        (2.15, 0.4, "2890C0"),
        (1.6, 0.4, "48C0E0"),
        (0.85, 1, "F4E4CC"),
        (0.62, 1, "80E0F0"),
    ):
        shapes.limb((0, 0, z), (0, 0, z), radius_m, rgb(code), THINGS - 0.3, flags=t.UNSHADED)
    for way in ring(12):
        shapes.limb(
            up(way * 0.7, 1.1), up(way * 1.45, 0.5), 0.035, WHITE, THINGS - 0.3, 2.4, sway=0.05, least=6
        )
    _disc(shapes, (0, 0, 1.9), 0.2, WHITE, THINGS - 0.3, 4)
    return shapes.model()


@cache
def parasol() -> int:
    shapes, rim = Shapes(), [up(way * 1.3, 2.1) for way in ring(8)]
    shapes.cast(((0, 0, 1.6), (0, 0, 1.6)), 1.2, least=5)
    for way in ring(3, 0.5):
        _disc(shapes, up(way * 1.35, 0.5), 0.24, rgb("A87048"), THINGS - 0.3, 9)
    for gore, facing in enumerate(ring(8, -math.pi / 8)):
        cloth = (0, 0, 2.6), rim[gore - 1], rim[gore]
        shapes.add(t.FACET, cloth, grey(1), RIDERS, paint=gore % 2, light=0.75, facing=0.4 * facing, least=3)
    return shapes.model()


@cache
def stall() -> int:
    """A market's, with fruit under the edge of its striped roof."""
    shapes = Shapes()
    shapes.cast(rectangle(-1.75, 1.75, -1, 1.2, 2.2), least=4)
    for crate, code in enumerate(("FF9A2E", "8CC84C", "FFD84A", "9C60B8")):
        shapes.add(
            t.SMOOTH,
            rectangle(crate * 0.8 - 1.55, crate * 0.8 - 0.85, -1.7, -0.6, 0.8),
            rgb(code),
            THINGS - 0.3,
            least=5,
        )
    for strip in range(7):
        cloth = rectangle(strip / 2 - 1.75, 1.75 if strip == 0 else strip / 2 - 1.25, -1, 1.2, 2, 2.4)
        shapes.add(t.SMOOTH, cloth, grey(1), RIDERS, paint=strip % 2 == 0, least=3)
    return shapes.model()


@cache
def paved_square() -> int:
    """20 m by 12, in running bond. Only the odd stones out are drawn."""
    shapes, rng = Shapes(), Random(0)
    for inset_m, code in (0, "F0E4D0"), (0.4, "D0B49C"):
        shapes.add(
            t.SMOOTH,
            rectangle(inset_m - 10, 10 - inset_m, inset_m - 5, 7 - inset_m),
            rgb(code),
            YARDS,
            least=2,
        )
    for _ in range(70):
        row = rng.randrange(15)
        x, y, tone = rng.randrange(-8, 7) * 1.1 + row % 2 * 0.55, row * 0.7 - 4.2, rng.uniform(0.92, 1.07)
        shapes.add(
            t.FACET, rectangle(x, x + 1, y, y + 0.6), [tone * part for part in rgb("D0B49C")], YARDS, least=7
        )
    return shapes.model()


@cache
def garden(variant: int) -> int:
    """14 m by 18, hedged, for a cottage in its middle: a path in front, and beds or a pool behind."""
    shapes = Shapes()
    shapes.add(t.SMOOTH, rectangle(-7, 7, -6.4, 11.6), rgb("448C48"), YARDS - 1, least=2)
    shapes.add(
        t.FACET,
        rectangle(-6.3, 6.3, -5.8, 10.9),
        rgb(("9CD060", "8CC85C", "A8D068")[variant]),
        YARDS - 1,
        least=2,
    )
    shapes.add(t.SMOOTH, rectangle(-2, -0.4, -7, -4), STONE, YARDS - 1, least=3)
    if variant == 0:
        shapes.add(t.SMOOTH, rectangle(-5.2, 1.2, 5.6, 9.8), STONE, YARDS - 1, least=3)
        shapes.add(t.SMOOTH, rectangle(-4.7, 0.7, 6.1, 9.3), rgb("48C0E8"), YARDS - 1, least=3)
    else:
        shapes.add(t.SMOOTH, rectangle(-5.4, 1.6, 5.6, 10), rgb("A87C54"), YARDS - 1, least=3)
        for row in range(5):
            colour = rgb(("58A848", "FFD84A", "3C8C48", "D8A0F0")[row * variant % 4])
            shapes.add(
                t.FACET, rectangle(row * 1.3 - 4.9, row * 1.3 - 4.2, 6, 9.6), colour, YARDS - 1, least=4
            )
    return shapes.model()


@cache
def yard() -> int:
    """For a farm or a chapel. It is painted over whatever grew there, and its drive runs to the road."""
    shapes, order = Shapes(), THINGS - 2.3
    for inset_m, code in (0, "448C48"), (0.9, "9CCC60"), (3, "E4D4AC"):
        shapes.add(
            t.SMOOTH, rectangle(inset_m - 17, 17 - inset_m, inset_m - 13, 15 - inset_m), rgb(code), order
        )
    shapes.add(t.SMOOTH, rectangle(-1.8, 1.8, -13.2, -9), rgb("E4D4AC"), order)
    shapes.add(t.SMOOTH, rectangle(-1.8, 1.8, -24, -13), rgb("E4D4AC"), YARDS)
    return shapes.model()


@cache
def car() -> int:
    """Along y."""
    shapes = Shapes()
    shapes.cast(((0, -1.2, 0.6), (0, 1.2, 0.6)), 0.95, least=6)
    shapes.limb((0, -1.3, 0.7), (0, 1.3, 0.7), 0.88, grey(0.9), THINGS - 0.3, paint=1, least=3)
    shapes.add(t.SMOOTH, rectangle(-0.72, 0.72, -1.5, 1, 1), _GLASS, THINGS - 0.3, least=4)
    shapes.add(t.SMOOTH, rectangle(-0.64, 0.64, -1.1, 0.35, 1.4), grey(1.05), THINGS - 0.3, paint=1, least=4)
    return shapes.model()


@cache
def camper(has_awning: bool) -> int:
    """Parked along x on a patch of gravel. Its paint is its stripes'."""
    shapes, order = Shapes(), RIDERS - 0.5
    shapes.limb((-2.8, 0, 0), (2.8, 0, 0), 2.3, rgb("D6CBAA"), THINGS - 2.4, least=2.4)
    for left, right, tall_m in (1.8, 3.4, 1.2), (-3.2, 2.1, 2.6):
        roof, floor = rectangle(left, right, -0.6, 1.2, tall_m), rectangle(left, right + 0.1, -1.2, 1.25)
        for side in range(4):
            wall = floor[side], floor[side - 1], roof[side - 1], roof[side]
            shapes.add(
                t.SMOOTH,
                wall,
                WHITE,
                order,
                light=0.55,
                facing=-0.4j * 1j ** (3 - side),
                flags=t.ONE_SIDED,
                least=2.4,
            )
            shapes.cast(wall, least=4)
        shapes.add(t.SMOOTH, roof, WHITE, order, light=1, least=2.4)
    shapes.add(
        t.SMOOTH,
        ((2.1, 1.1, 2.1), (2.8, 1.1, 1.2), (2.8, -0.6, 1.2), (2.1, -0.6, 2.1)),
        _GLASS,
        order,
        least=4,
    )
    shapes.add(t.SMOOTH, rectangle(-3.2, 2.1, -1.1, -0.98, 0.45, 0.95), grey(1), order, paint=1, least=4)
    for left in (-2.6, -0.2):
        shapes.add(t.SMOOTH, rectangle(left, left + 1.4, -0.9, -0.68, 1.3, 2.2), _GLASS, order, least=6)
    for y in (-0.45, 0.95):
        shapes.add(t.SMOOTH, rectangle(-3, 1.9, y, y + 0.13, 2.6), grey(1), order, paint=1, least=4)
    for left, wide_m, code in (-2.7, 1.3, "304C84"), (-0.8, 0.8, "D0D6E2"), (0.7, 0.7, "AAC8E2"):
        shapes.add(t.SMOOTH, rectangle(left, left + wide_m, -0.15, 0.75, 2.7), rgb(code), order, least=4)
    for strip in range(8 * has_awning):
        cloth = rectangle(strip / 2 - 2.7, strip / 2 - 2.16, 1.2, 3, 2.5, 2.1)
        shapes.add(t.SMOOTH, cloth, grey(1), order, paint=strip % 2, least=3)
    return shapes.model()
