"""What lines a country road: walls, parapets, rock cuts, chevrons, barriers, posts, flowers and avenues."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from sprites.palette import AMBER, INK, WHITE, rgb
from sprites.world.arrays import Flags, Floats
from sprites.world.kernels import tables as t
from sprites.world.land import SHOULDER_M
from sprites.world.masonry import build_wall
from sprites.world.nature import models
from sprites.world.nature.models import HEDGES, LEAVES, PETALS, PINES, ROCKS
from sprites.world.nature.water import in_stream
from sprites.world.road import COUNTRY, GRAVEL, RELIEF
from sprites.world.shapes import THINGS, VERGE, Shapes
from sprites.world.sites import Stretch
from sprites.world.surface import NEAR_ZOOM
from sprites.world.towns.plan import plan_of
from sprites.world.towns.yards import in_yard

_STEEL = rgb("E4ECF4")
CHEVRONS_PER_M, _BARRIERS_PER_M = 1 / 42, 1 / 110  # the outside of a tighter bend has them
_SNOW_POSTS_FROM_M = 1450


class _Edge:
    """One side of a stretch, with a value for each of its points."""

    def __init__(self, shapes: Shapes, stretch: Stretch, side: int) -> None:
        road, land = stretch.road, stretch.land
        self.shapes, self.stretch, self.side, self.points = shapes, stretch, side, stretch.points
        pairs = self.points[:, None] + (0, 1)
        self.outwards, self.z = -1j * side * road.headings[pairs], road.z[pairs]
        self.tops = road.places[pairs] + self.outwards * (road.half_widths_m[pairs] + SHOULDER_M)
        beyond = land.survey((self.tops + self.outwards * 1.6).ravel())
        self.drops_m: Floats = self.z - beyond.z.reshape(-1, 2)
        is_open = beyond.clear_m.reshape(-1, 2).min(1) > SHOULDER_M + 0.9  # no other pass is there
        self.country: Flags = is_open & (road.setting[self.points] == COUNTRY)
        self.rugged, self.dry = beyond.rugged[::2], beyond.shore_m[::2] > 2
        self.bridge: Flags = self.country & in_stream(land, beyond)[::2]
        self.outside_per_m = -side * road.bends_per_m[self.points]

    def mood(self, size_m: float) -> Floats:
        """Noise along this side, which decides what lines it for a while."""
        return self.stretch.land.noise(self.stretch.distances_m + 977j * self.side, size_m)

    def stand(
        self,
        model: int | list[int],
        picks: Flags,
        out_m: float,
        palette: Floats | None = None,
        size: float | None = None,
    ) -> None:
        """Stands a model with its y axis along the road and its x axis away from it.

        Without a size, it is stretched or shrunk to meet its neighbours round a bend.
        """
        if not (count := int(picks.sum())):
            return
        rng, ends = self.stretch.rng, self.tops[picks] + self.outwards[picks] * out_m
        self.shapes.place(
            rng.choice(np.atleast_1d(model), count),
            ends.mean(1),
            self.z[picks, 0] - (out_m > 1) * self.drops_m[picks, 0],
            1j * self.outwards[picks].mean(1),
            size or np.clip(np.abs(ends[:, 1] - ends[:, 0]) / 2, 0.6, 1.5),
            [] if palette is None else [rng.choice(palette, count)],
            least=NEAR_ZOOM,
        )


def line_road(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    if not len(stretch.points):
        return
    for side in (-1, 1):
        edge = _Edge(shapes, stretch, side)
        yield
        _hold_up(edge)
        _cut_rock(edge)
        yield
        bare = _guard(edge)
        yield
        _plant_verge(edge, bare)
        yield


def _hold_up(edge: _Edge) -> None:
    picks = edge.country & (edge.drops_m.max(1) > 0.7)  # a pavement has a wall of its own
    if picks.any():
        heights_m = np.clip(edge.drops_m[picks] + 0.6, 0.1, 12)
        tops, outwards, z = edge.tops[picks], edge.outwards[picks], edge.z[picks]
        build_wall(edge.shapes, edge.stretch.rng, tops, outwards, z, heights_m, VERGE - 0.5)


def _cut_rock(edge: _Edge) -> None:
    rises_m, rng = -edge.drops_m.mean(1), edge.stretch.rng
    picks = edge.country & (rises_m > 1.9 + 1.6 * edge.mood(45)) & (edge.rugged > 0.6)
    if count := int(picks.sum()):
        sizes = 1.1 + 1.5 * rng.random(count) ** 2
        edge.shapes.place(
            rng.choice(models.variants(models.crag), count),
            edge.tops[picks, 0] + edge.outwards[picks, 0] * sizes * 0.9,
            edge.z[picks, 0],
            np.exp(2j * np.pi * rng.random(count)),
            sizes,
            [rng.choice(ROCKS, count)],
            tall=np.minimum(rises_m[picks], 3) * rng.uniform(0.8, 1.4, count),
            least=NEAR_ZOOM,
        )


def _guard(edge: _Edge) -> Flags:
    """Stands chevrons, barriers, parapets and posts. Returns where the verge is open to the fields."""
    road, points, drops_m = edge.stretch.road, edge.points, edge.drops_m.mean(1)
    tight, gravel = edge.outside_per_m > CHEVRONS_PER_M, road.surface[points] == GRAVEL
    exposed, railed = edge.country & (drops_m > 1.5), edge.mood(420) > 0.25
    chevrons = edge.country & tight
    barriers = (
        ~chevrons
        & ~gravel
        & (exposed & railed | ~exposed & edge.country & (edge.outside_per_m > _BARRIERS_PER_M))
    )
    parapets = ~chevrons & ~barriers & (exposed | edge.bridge)
    edge.stand(_chevron(edge.side), chevrons, 0.2)
    edge.stand(_barrier(), barriers, -0.2)
    edge.stand(_parapet(), parapets, -0.2)

    bare = edge.country & ~chevrons & ~barriers & ~parapets
    high = road.z[points] > _SNOW_POSTS_FROM_M * RELIEF
    edge.stand(_snow_post(), edge.country & high & (points % 8 == 0), -0.5, size=1)
    edge.stand(_marker_post(), bare & ~high & ~gravel & (points % 12 == 0), -0.1, size=1)
    return np.asarray(bare & ~high)


def _plant_verge(edge: _Edge, bare: Flags) -> None:
    land, points, mood = edge.stretch.land, edge.points, edge.mood(230)
    gravel = land.road.surface[points] == GRAVEL
    level = bare & edge.dry & (edge.rugged < 0.66) & (np.abs(edge.outside_per_m) < 1 / 70)
    level &= plan_of(land).crowds[points] < 0.3  # they would stand in the trees
    if not level.any():
        return
    behind = edge.tops[:, 0] + 4 * edge.outwards[:, 0]
    level &= ~in_yard(land, behind) & (land.clearance(behind) > 4)
    avenue = level & (mood > np.where(gravel, 0, 0.42)) & (points % 4 == 0)
    edge.stand(models.variants(models.poplar), avenue & gravel, 3.6, PINES[:4], 1.1)
    edge.stand(models.variants(models.poplar), avenue & ~gravel, 4, LEAVES[:5], 1.3)
    edge.stand(models.variants(models.hedge), level & (mood < -0.4) & (points % 4 == 0), 2.6, HEDGES, 0.95)
    luck, unplanted = edge.stretch.rng.random(len(points)), level & (np.abs(mood) < 0.38) & ~gravel
    edge.stand(models.variants(models.broadleaf), unplanted & (luck > 0.965), 4.4, LEAVES, 1.05)
    edge.stand(models.variants(models.bush), unplanted & (luck < 0.12), 2.4, HEDGES, 1)
    edge.stand(models.variants(models.flowers), level & (luck < 0.3 + edge.mood(23)), 1.5, PETALS, 1.2)


def _block(shapes: Shapes, half_x: float, half_y: float, tall_m: float, colour: tuple[int, int, int]) -> None:
    corners = [complex(x * half_x, y * half_y) for x, y in ((1, -1), (1, 1), (-1, 1), (-1, -1))]
    for index, facing in enumerate((-1j, 1, 1j, -1)):
        start, end = corners[index - 1], corners[index]
        face = models.up(start, 0), models.up(end, 0), models.up(end, tall_m), models.up(start, tall_m)
        shapes.add(
            t.SMOOTH, face, colour, THINGS - 0.5, facing=facing * 0.6, light=0.5, flags=t.ONE_SIDED, least=8
        )
    shapes.add(t.SMOOTH, [models.up(corner, tall_m) for corner in corners], colour, THINGS - 0.5, light=1)
    shapes.cast([models.up(corner, tall_m * 0.7) for corner in corners], least=6)


@cache
def _parapet() -> int:
    shapes = Shapes()
    _block(shapes, 0.28, 0.74, 0.6, rgb("F0EADC"))
    return shapes.model()


@cache
def _barrier() -> int:
    shapes = Shapes()
    shapes.cast(((0, -1, 0.6), (0, 1, 0.6)), 0.12, least=6)
    shapes.limb((0.22, 0, 0), (0.18, 0, 0.65), 0.12, rgb("4C546C"), THINGS - 0.6, least=5)
    shapes.add(t.SMOOTH, models.rectangle(-0.13, 0.13, -1.06, 1.06, 0.7), _STEEL, THINGS)
    return shapes.model()


@cache
def _chevron(side: int) -> int:
    """A board that leans back to be read from above, and points the way that the road is ridden."""
    shapes = Shapes()

    def at(x: float, y: float) -> tuple[float, float, float]:
        return x, y * side, 0.6 + 0.4 * x

    board = at(-0.6, -1.04), at(0.6, -1.04), at(0.6, 1.04), at(-0.6, 1.04)
    shapes.cast(board, least=6)
    shapes.add(t.SMOOTH, board, INK, THINGS - 0.3)
    for x in (-0.48, 0.48):
        arm = at(x, -0.62), at(x, 0), at(0, 0.62), at(0, 0)
        shapes.add(t.SMOOTH, arm, AMBER, THINGS + 0.3, flags=t.LUMINOUS)
    return shapes.model()


@cache
def _snow_post() -> int:
    shapes = Shapes()
    shapes.cast(((0, 0, 0), (0, 0, 3)), 0.08, least=5)
    for band in range(4):  # it leans outwards, to be seen from above
        low, high = ((0.25 * step, 0, 0.75 * step) for step in (band, band + 1))
        shapes.limb(low, high, 0.1, rgb("FF8A1E") if band % 2 else INK, THINGS + 0.5, least=4)
    return shapes.model()


@cache
def _marker_post() -> int:
    shapes = Shapes()
    shapes.cast(((0, 0, 0), (0, 0, 1.1)), 0.1, least=5)
    shapes.limb((0, 0, 0), (0.1, 0, 1), 0.15, WHITE, THINGS, least=4)
    shapes.limb((0.1, 0, 1), (0.1, 0, 1), 0.08, INK, THINGS, least=8)
    return shapes.model()
