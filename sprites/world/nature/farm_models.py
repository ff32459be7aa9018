"""What stands on farmland. Each function gives a model's number, as in `models`."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

from sprites.palette import INK, WHITE, rgb
from sprites.world.arrays import grey
from sprites.world.kernels import tables as t
from sprites.world.nature.models import TREE, TREE_SHADOW, rectangle, ring, up, variants
from sprites.world.shapes import OVERHEAD, THINGS, Shapes

ROW_M = 6.75  # the length of a `crop_row`

_NEAR = 2.8  # the zoom at which the smaller ones show
_FULL = grey(1)


@cache
def beast() -> int:
    """A cow, or at half the size a sheep. The second paint is its head and patches."""
    shapes = Shapes()
    shapes.cast(((0, -0.6, 0.8), (0, 0.7, 0.8)), 0.42, least=4, light=0.7)
    for start, end, radius_m, paint in (-0.6, 0.5, 0.44, 1), (-0.35, -0.2, 0.27, 2), (0.95, 1.25, 0.21, 2):
        shapes.limb((0, start, 1.1), (0, end, 1.1), radius_m, _FULL, THINGS, paint=paint, least=2.5)
    return shapes.model()


@cache
def bale() -> int:
    shapes = Shapes()
    shapes.cast(((0, -0.2, 0.6), (0, 0.2, 0.6)), 0.72, least=4, light=0.7)
    for left, right in (-0.75, -0.3), (0.3, 0.75), (-0.34, 0.34):
        face = [(x, y, 1.5 - abs(x)) for x, y in ((left, -0.65), (right, -0.65), (right, 0.65), (left, 0.65))]
        shapes.add(t.SMOOTH, face, rgb("F8DC84"), THINGS, facing=left + right, light=0.85, least=2.5)
    return shapes.model()


@cache
def barn() -> int:
    """In a yard of its own. Its paint is the roof's."""
    shapes, corners = Shapes(), (4 - 7j, 4 + 7j, -4 + 7j, -4 - 7j)
    shapes.add(t.SMOOTH, rectangle(-7.5, 7.5, -11, 11, 0), rgb("8CBC54"), 0.5, least=_NEAR)
    shapes.add(t.SMOOTH, rectangle(-6.2, 6.2, -9.8, 9.8, 0), rgb("DCCCA0"), 0.5, least=_NEAR)
    for index, facing in enumerate((-1j, 1, 1j, -1)):
        start, end = corners[index - 1], corners[index]
        wall = up(start, 0), up(end, 0), up(end, 3.6), up(start, 3.6)
        shapes.add(
            t.SMOOTH,
            wall,
            rgb("F0E2C4"),
            THINGS,
            facing=facing * 0.6,
            light=0.6,
            flags=t.ONE_SIDED,
            least=2.5,
        )
        shapes.cast(wall, least=2.5)
    for side in (-1, 1):
        roof = (0, -7.4, 5.4), (0, 7.4, 5.4), (side * 4.5, 7.4, 3.5), (side * 4.5, -7.4, 3.5)
        shapes.add(t.SMOOTH, roof, _FULL, THINGS + 1, paint=1, facing=side * 0.45, light=0.75)
        shapes.cast(roof, least=2.5)
        for y in range(-6, 7, 2):
            shapes.limb((0, y, 5.4), (side * 4.4, y, 3.55), 0.06, INK, THINGS + 1, alpha=0.2, least=6)
    return shapes.model()


@cache
def tractor() -> int:
    """Heading along y, with the soil that it has turned behind it."""
    shapes = Shapes()
    shapes.add(t.SMOOTH, rectangle(-1.9, 1.9, -12, -3, 0), rgb("684830"), 0.5, alpha=0.55, least=_NEAR)
    shapes.cast(((0, -0.8, 1.3), (0, 1.6, 0.8)), 1.1, 0.7, least=4, light=0.8)
    shapes.add(t.SMOOTH, rectangle(-2, 2, -3.4, -2.5, 0.5), rgb("FFD84A"), THINGS, least=_NEAR)
    shapes.limb((0, -2.6, 0.5), (0, -1, 0.5), 0.14, INK, THINGS, least=4)
    for side in (-1, 1):
        shapes.limb((side * 1.1, -1.2, 0.8), (side * 1.1, -0.1, 0.8), 0.36, INK, THINGS, least=_NEAR)
        shapes.limb((side * 0.9, 1.5, 0.5), (side * 0.9, 2.1, 0.5), 0.24, INK, THINGS, least=_NEAR)
    shapes.limb((0, -0.8, 1.3), (0, 2, 1.3), 0.85, _FULL, THINGS, 0.65, paint=1, least=_NEAR)
    shapes.add(t.SMOOTH, rectangle(-0.8, 0.8, -1.4, 0.6, 1.8), rgb("27345C"), THINGS, least=4)
    shapes.add(t.SMOOTH, rectangle(-0.72, 0.72, -1.2, 0.25, 2.2), WHITE, THINGS, least=_NEAR)
    return shapes.model()


@cache
def pond(variant: int) -> int:
    """About 17 m across, with reeds and ducks."""
    shapes, rng = Shapes(), Random(variant)
    pools = [(up(way * rng.uniform(2, 3.6), 0), rng.uniform(2.8, 4.4)) for way in ring(3, variant)]
    for extra_m, code, least in (1.1, "5C9C48", _NEAR), (0.3, "9CDCE0", _NEAR), (-0.4, "48A8DC", 1.2):
        for (start, start_m), (end, end_m) in pairwise(pools):
            shapes.add(
                t.LIMB, (start, end), rgb(code), 0.5, (start_m + extra_m, end_m + extra_m), least=least
            )
    middle, radius_m = complex(*pools[0][0][:2]), pools[0][1]
    for way in ring(22, variant + 4.6)[:11]:
        foot = middle + way * (radius_m + rng.uniform(-0.5, 0.4))
        tip = foot + way * 0.6 + rng.uniform(-0.4, 0.4)
        shapes.limb(up(foot, 0), up(tip, 1), 0.3, rgb(rng.choice(("34804C", "A8B440"))), 0.6, 0.3, least=5)
    for _ in range(3):
        duck = complex(*pools[2][0][:2]) + complex(rng.uniform(-1.5, 1.5), rng.uniform(-1.5, 1.5))
        shapes.limb(up(duck, 0), up(duck + 0.4j, 0), 0.2, WHITE, 0.6, 0.5, least=6)
    return shapes.model()


@cache
def wind_pump() -> int:
    """Its wheel leans back, to be seen from above."""
    shapes, hub = Shapes(), (0, 0, 7.5)
    shapes.limb((0, 0, 0), (0, 0, 0), 3.6, rgb("C8BC8C"), 0.5, least=_NEAR)
    for radius_m, code in (1.7, "E4ECF4"), (1.4, "48A8DC"):
        shapes.limb((3, 1.5, 0.6), (3, 1.5, 0.6), radius_m, rgb(code), THINGS, least=_NEAR)
    for way in ring(4, 0.8):
        shapes.limb(up(way * 1.5, 0), hub, 0.12, rgb("4C546C"), THINGS, least=_NEAR)
        shapes.cast((up(way * 1.5, 0), hub), 0.12, least=4)
    for way in ring(9):
        blade = [
            (tip.real, 0.85 * tip.imag, hub[2] + 0.5 * tip.imag) for tip in (2.7 * way, (2.5 + 1.1j) * way)
        ]
        shapes.add(t.SMOOTH, [hub, *blade], WHITE, OVERHEAD, light=1, least=_NEAR)
        shapes.cast([hub, *blade], least=4)
    shapes.limb(hub, hub, 0.4, rgb("FF8A1E"), OVERHEAD, least=_NEAR)
    return shapes.model()


@cache
def crop_row(variant: int) -> int:
    """Of vines or lavender, along y."""
    shapes, rng = Shapes(), Random(variant)
    for plant in -1, 0, 1:
        middle, tone = complex(rng.uniform(-0.1, 0.1), plant * ROW_M / 3), rng.uniform(1, 1.25)
        for side in (-1, 1):
            spots = -1.3j, side * rng.uniform(0.6, 0.85) - 0.7j, side * rng.uniform(0.6, 0.85) + 0.7j, 1.3j
            face = [up(middle + spot, 0.5 if spot.real else 0.9) for spot in spots]
            shapes.add(
                t.FACET, face, grey(tone), TREE - 2, paint=1, light=0.7, facing=side * 0.4, flags=t.UNSHADED
            )
    shadow = rectangle(-0.4, 0.4, -ROW_M / 2, ROW_M / 2, 0.8)
    shapes.add(t.SHADE, shadow, INK, TREE_SHADOW, flags=t.CAST, light=0.6)
    return shapes.model()


@cache
def sunflower_row(variant: int) -> int:
    """As long as a `crop_row`."""
    shapes, rng = Shapes(), Random(variant)
    shapes.add(t.FACET, rectangle(-0.7, 0.7, -0.52 * ROW_M, 0.52 * ROW_M, 0.5), rgb("3C8444"), TREE - 2.5)
    for plant in range(5):
        head = 0.32 * (-1) ** plant + rng.uniform(-0.15, 0.15), (plant - 2) * ROW_M / 5, 1
        shapes.limb(head, head, rng.uniform(0.42, 0.54), _FULL, TREE - 2, paint=1)
        shapes.limb(head, head, 0.19, rgb("8E5B3C"), TREE - 2, least=13)
    return shapes.model()


def prepare_farm_models() -> Iterator[None]:
    for model in pond, crop_row, sunflower_row:
        variants(model)
        yield
    for single in beast, bale, barn, tractor, wind_pump:
        single()
    yield
