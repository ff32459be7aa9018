"""What stands in the fields: hedges, orchards, vines, barns, ponds and tractors."""

from collections.abc import Iterator

import numpy as np

from sprites.world.arrays import colours
from sprites.world.nature import farm_models, models
from sprites.world.nature.fields import (
    BARN,
    CROPS,
    IN_BUSHES,
    ORCHARD,
    POND,
    PUMP,
    ROWS_ZOOM,
    SUNFLOWERS,
    TRACTOR,
    farmland,
)
from sprites.world.nature.models import HEDGES, LEAVES
from sprites.world.nature.sowing import Sowing
from sprites.world.shapes import Shapes
from sprites.world.sites import CELLS, CELLS_M, Tile, ways_on_map

_ROOFS = colours("D0704C C4664A E08858 7C80B0")
_TRACTORS = colours("2F9C48 3B7BE0 FF8A1E")


def place_sights(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """On the coarsest tiles. Each stands in the middle of its cell, along the rows."""
    farm, rng = farmland(tile), tile.rng
    if not len(cells := np.flatnonzero(farm.sights)):
        return
    grid = farm.middles[cells]
    sowing = Sowing(shapes, tile, grid)
    yield
    sowing.keep_clear(margin_m=10, banks=3)
    yield
    ground = sowing.ground
    ways = ways_on_map(grid, np.where(farm.turned[cells], 1, 1j) * rng.choice((-1, 1), len(cells)))
    for sight, kinds, palette in (
        (BARN, [farm_models.barn()], _ROOFS),
        (TRACTOR, [farm_models.tractor()], _TRACTORS),
        (POND, models.variants(farm_models.pond), _ROOFS),
        (PUMP, [farm_models.wind_pump()], _ROOFS),
    ):
        picks = sowing.free & (ground.clear_m > 13) & (farm.sights[cells] == sight)
        if count := int(picks.sum()):
            paints = [rng.choice(palette, count)]
            shapes.place(
                rng.choice(kinds, count), ground.places[picks], ground.z[picks], ways[picks], 1, paints
            )
    yield


def plant_orchards(shapes: Shapes, tile: Tile) -> Iterator[None]:
    farm, rows = farmland(tile), tile.scatter(6.75, shake=0.03)
    if len(rows := rows[farm.crops[farm.cells(rows)] == ORCHARD]):
        sowing = Sowing(shapes, tile, rows)
        yield
        sowing.keep_clear()
        sowing.sow(models.broadleaf, sowing.ground.clear_m > 6, (0.62, 0.75), LEAVES[:3])
        yield


def plant_hedges(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """With the odd tree."""
    farm, side_m = farmland(tile), CELLS * tile.cell_m
    ends = tile.root.grid[farm.borders]
    inside = ends[:, 0] - tile.corner + (1 + 1j)
    ends = ends[(inside.real // side_m == 0) & (inside.imag // side_m == 0)]
    ends = ends[tile.land.noise(ends.mean(1), 55) + 0.7 * tile.land.noise(ends.mean(1), 900) > -0.4]
    if not len(ends):
        return
    runs = np.repeat(ends[:, 1] - ends[:, 0], 3)
    grid = np.repeat(ends[:, 0], 3) + runs * np.resize((1 / 6, 1 / 2, 5 / 6), len(runs))
    sowing = Sowing(shapes, tile, grid)
    yield
    sowing.keep_clear()
    yield
    ground, ways = sowing.ground, ways_on_map(grid, runs / 6)
    picks = np.flatnonzero(sowing.free & (ground.clear_m > 7))
    kinds = tile.rng.choice(models.variants(models.hedge), len(picks))
    paints = [tile.rng.choice(HEDGES, len(picks))]
    shapes.place(kinds, ground.places[picks], ground.z[picks], ways[picks], paints=paints, least=tile.least)
    sowing.sow(models.broadleaf, 0.36 * (ground.clear_m > 9), (0.9, 1.5), LEAVES)
    yield


def plant_rows(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """On the finest tiles: the bushes that take the place of a field's stripes."""
    farm, cell_m = farmland(tile), CELLS_M[0]
    for cell in farm.cells(tile.scatter(cell_m, shake=0)).tolist():
        if (crop := farm.crops[cell]) not in IN_BUSHES:
            continue
        way = 1 if farm.turned[cell] else 1j
        along, across = (
            np.arange((step_m - cell_m) / 2, cell_m / 2, step_m)
            for step_m in (farm_models.ROW_M, CROPS[crop].spacing_m)
        )
        grid = farm.middles[cell] + way * (along + 1j * across[:, None]).ravel()
        sowing = Sowing(shapes, tile, grid)
        yield
        sowing.keep_clear()
        ground = sowing.ground
        picks = np.flatnonzero(sowing.free & (ground.clear_m > 4.5))
        row = farm_models.sunflower_row if crop == SUNFLOWERS else farm_models.crop_row
        shapes.place(
            tile.rng.choice(models.variants(row), len(picks)),
            ground.places[picks],
            ground.z[picks],
            ways_on_map(grid[picks], way),
            paints=[CROPS[crop].rows],
            least=ROWS_ZOOM,
        )
        yield
