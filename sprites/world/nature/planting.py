"""Where the trees, rocks, hedges, beasts and clouds stand."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from sprites.palette import WHITE, rgb
from sprites.world.arrays import Floats, ramp
from sprites.world.land import Ground
from sprites.world.nature import models
from sprites.world.nature.cover import cover_of
from sprites.world.nature.fields import ORCHARD, PASTURE, STUBBLE, farmland
from sprites.world.nature.water import in_stream
from sprites.world.road import RELIEF
from sprites.world.shapes import Shapes
from sprites.world.sites import CELLS, DISTANT_ZOOM, Tile, to_map


def _colours(codes: str) -> Floats:
    return np.array([rgb(code) for code in codes.split()], float)


PINES = _colours("23704F 1F6650 2F8052 1C5C4C 23704F 2F8052 1F6650 4C9450 3C8850 86A845")
LEAVES = _colours("4C9C44 3C8C48 62AC48 34804C 4C9C44 78B444 3C8C48 A8B440")
ROCKS = _colours("D2CCC2 D8CCB8 C4C2C0 C8C4B8")
HEDGES = _colours("3C8444 448C44 387C48")
_PETALS = _colours("FFFFFF FFFFFF FFDE60 D8B4FF")
_ROOFS = _colours("D0704C C4664A E08858 7C80B0")
_SAILS = _colours("FF8214 FFD84A 35B8F0 B394FF")
_COATS = _colours("2A2630 8E5B3C")


class _Sowing:
    """Places in a tile, each of which may be given one thing."""

    def __init__(self, shapes: Shapes, tile: Tile, grid: np.ndarray) -> None:
        self._shapes, self._tile, self._rng = shapes, tile, tile.rng
        self.ground: Ground = tile.land.survey(to_map(grid))
        farm = farmland(tile)
        self.crops = farm.crops[farm.cells(grid)]
        self.free = self.ground.town < 0.3

    def keep_dry(self) -> None:
        self.free &= (self.ground.shore_m > 1) & ~in_stream(self._tile.land, self.ground)

    def sow(
        self,
        model: Callable[[int], int] | int,
        odds: ArrayLike,
        sizes: tuple[float, float],
        *palettes: Sequence[ArrayLike] | Floats,
        z: Floats | None = None,
        zooms: bool = False,
        turn_rad: float = 2 * np.pi,
    ) -> None:
        """Takes each free place with these odds. With `zooms`, they show only at the tile's own level."""
        picks = np.flatnonzero(self.free & np.less(self._rng.random(len(self.free)), odds))
        if not len(picks):
            return
        self.free[picks] = False
        shape, turn, size, paint = self._rng.random((4, len(picks)))
        size = sizes[0] + (sizes[1] - sizes[0]) * size * size
        self._shapes.place(
            model
            if isinstance(model, int)
            else np.take(models.variants(model), (shape * models.VARIANTS).astype(int)),
            self.ground.places[picks],
            (self.ground.z if z is None else z)[picks],
            np.exp(1j * (np.angle(self._tile.light.sun) + (turn - 0.5) * turn_rad)),
            size,
            [np.asarray(palette)[(paint * len(palette)).astype(int)] for palette in palettes],
            tall=size**0.5 * 0.85,
            least=max(self._tile.least, DISTANT_ZOOM * zooms),
            most=self._tile.most if zooms else 1e6,
        )


def _sow_trees(sowing: _Sowing, odds: Floats, sizes: tuple[float, float], zooms: bool) -> None:
    ground = sowing.ground
    odds = odds * (sowing.crops < 0)
    conifers = ramp(ground.z / RELIEF + 500 * ground.rugged, 600, 1400)
    sowing.sow(models.pine, odds * conifers, sizes, PINES, zooms=zooms, turn_rad=1.6)
    sowing.sow(models.broadleaf, odds * (1 - conifers) * 0.85, sizes, LEAVES, zooms=zooms, turn_rad=1.6)


def plant_far(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """What is seen from high above: one big tree for each clump, barns, boats, and clouds over the valley."""
    if tile.ground.rugged.max() > 0.3:
        for half in np.array_split(tile.scatter(15), 2):
            sowing = _Sowing(shapes, tile, half)
            yield
            wood = cover_of(tile.land, sowing.ground).wood * (sowing.ground.clear_m > 11)
            _sow_trees(sowing, 0.95 * wood, (2.1, 2.9), zooms=True)
            yield
    sowing = _Sowing(shapes, tile, tile.scatter(40))
    ground = sowing.ground
    yield
    drop_m = ground.road_z - ground.z
    aloft = ground.z + 0.5 * drop_m
    sowing.sow(models.cloud, 0.022 * (drop_m > 200) * (ground.away_m > 200), (0.8, 1.7), z=aloft)
    sowing.sow(
        models.paraglider(),
        0.012 * (drop_m > 90) * ramp(ground.away_m, 300, 200) * (ground.away_m > 80),
        (1, 1.3),
        _SAILS,
        z=aloft,
    )
    sowing.sow(models.boat(), 0.07 * (ground.shore_m < -3), (1, 1.4), _SAILS)
    sowing.keep_dry()
    hamlets = ramp(tile.land.noise(ground.places, 260), 0.5, 0.7) * (ground.hill_m < 0)
    sowing.sow(
        models.barn(),
        (0.03 + 0.7 * hamlets) * (sowing.crops >= 0) * (ground.clear_m > 16),
        (0.8, 1.3),
        _ROOFS,
    )
    yield


def plant_near(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """Trees, crags, and what stands in the fields."""
    for part in np.array_split(tile.scatter(6.2), 2):
        sowing = _Sowing(shapes, tile, part)
        yield
        ground, crops, cover = sowing.ground, sowing.crops, cover_of(tile.land, sowing.ground)
        sowing.keep_dry()
        sowing.free &= ground.clear_m > 3.4
        room = ground.clear_m > 5.5 + 4 * ramp(
            ground.z - ground.road_z, -3, 3
        )  # a tree above would lean over it
        _sow_trees(
            sowing,
            (0.74 * cover.wood + 0.05 * (cover.bare < 0.75) * (cover.rock < 0.9)) * room,
            (0.75, 1.3),
            zooms=False,
        )
        yield
        stony = (
            ramp(ground.rugged, 0.5, 0.9)
            * (0.02 + 0.1 * ramp(cover.bare, 0.5, 1.1) + 0.4 * ramp(cover.rock, 0.85, 1.05))
            * (crops < 0)
        )
        sowing.sow(models.crag, stony * room, (1.2, 3.6), ROCKS)
        scrub = (
            ramp(tile.land.noise(ground.places, 29), 0, 0.6)
            * (crops < 0)
            * (cover.bare < 0.95)
            * (cover.snow < 0.8)
        )
        sowing.sow(models.bush, 0.45 * scrub * (cover.wood < 0.6), (0.8, 1.5), HEDGES)
        herds = ramp(tile.land.noise(ground.places, 47), 0.3, 0.6) * (ground.clear_m > 6)
        sowing.sow(models.beast(), 0.4 * herds * (crops == PASTURE), (0.95, 1.1), [WHITE], _COATS)
        turf = (crops < 0) * (cover.wood < 0.1) * (cover.bare < 0.8)
        sowing.sow(models.beast(), 0.25 * herds**2 * turf, (0.55, 0.7), [WHITE], _COATS[:1])
        sowing.sow(models.bale(), 0.16 * (crops == STUBBLE) * (ground.clear_m > 5), (1, 1))
        yield
    yield from _plant_farm(shapes, tile)


def _plant_farm(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """Orchards, and hedges with the odd tree."""
    farm, side_m = farmland(tile), CELLS * tile.cell_m
    rows = tile.scatter(6.75, shake=0.03)
    if len(rows := rows[farm.crops[farm.cells(rows)] == ORCHARD]):
        sowing = _Sowing(shapes, tile, rows)
        sowing.keep_dry()
        sowing.sow(models.broadleaf, sowing.ground.clear_m > 6, (0.62, 0.75), LEAVES[:3])
        yield
    ends = tile.root.grid[farm.borders]
    inside = ends[:, 0] - tile.corner + (1 + 1j)
    ends = ends[(inside.real // side_m == 0) & (inside.imag // side_m == 0)]
    ends = ends[tile.land.noise(ends.mean(1), 55) + 0.7 * tile.land.noise(ends.mean(1), 900) > -0.3]
    if not len(ends):
        return
    runs = np.repeat(ends[:, 1] - ends[:, 0], 3)
    grid = np.repeat(ends[:, 0], 3) + runs * np.resize((1 / 6, 1 / 2, 5 / 6), len(runs))
    sowing = _Sowing(shapes, tile, grid)
    sowing.keep_dry()
    yield
    ground, ways = sowing.ground, to_map(grid + runs / 6) - to_map(grid - runs / 6)
    picks = np.flatnonzero(sowing.free & (ground.clear_m > 7))
    kinds, paints = (
        tile.rng.choice(models.variants(models.hedge), len(picks)),
        tile.rng.choice(HEDGES, len(picks)),
    )
    ways = ways[picks] / np.abs(ways[picks])
    shapes.place(kinds, ground.places[picks], ground.z[picks], ways, paints=[paints], least=tile.least)
    sowing.sow(models.broadleaf, 0.3 * (ground.clear_m > 9), (0.9, 1.5), LEAVES)
    yield


def plant_close(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """Stones and flowers."""
    grid, farm = tile.scatter(3.2), farmland(tile)
    if not len(grid := grid[farm.crops[farm.cells(grid)] <= PASTURE]):
        return
    sowing = _Sowing(shapes, tile, grid)
    yield
    ground, cover = sowing.ground, cover_of(tile.land, sowing.ground)
    sowing.keep_dry()
    sowing.free &= (ground.clear_m > 2) & (cover.snow < 1)
    sowing.sow(
        models.stones,
        0.05 * ground.rugged + 0.8 * ramp(np.maximum(cover.bare, cover.rock), 0.8, 1.05),
        (0.8, 1.3),
        ROCKS,
    )
    sowing.sow(
        models.flowers,
        0.7 * ramp(tile.land.noise(ground.places, 11), 0.3, 0.7) * (cover.wood < 0.4),
        (0.9, 1.2),
        _PETALS,
    )
    yield
