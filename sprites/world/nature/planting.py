"""Where the trees, rocks, flowers, beasts and clouds stand."""

from collections.abc import Iterator

import numpy as np

from sprites.palette import WHITE
from sprites.world.arrays import Floats, colours, ramp
from sprites.world.nature import farm_models, models
from sprites.world.nature.cover import cover_of
from sprites.world.nature.fields import PASTURE, STUBBLE, farmland
from sprites.world.nature.models import HEDGES, LEAVES, PETALS, PINES, ROCKS
from sprites.world.nature.sowing import Sowing
from sprites.world.road import RELIEF
from sprites.world.shapes import Shapes
from sprites.world.sites import Tile

_SAILS = colours("FF8214 FFD84A 35B8F0 B394FF")
_COATS = colours("2A2630 8E5B3C")


def _sow_trees(sowing: Sowing, odds: Floats, sizes: tuple[float, float], zooms: bool) -> None:
    ground = sowing.ground
    odds = odds * (sowing.crops < 0)
    conifers = ramp(ground.z / RELIEF + 500 * ground.rugged, 600, 1400)
    sowing.sow(models.pine, odds * conifers, sizes, PINES, zooms=zooms, turn_rad=1.6)
    sowing.sow(models.broadleaf, odds * (1 - conifers) * 0.85, sizes, LEAVES, zooms=zooms, turn_rad=1.6)


def plant_far(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """What is seen from high above: one big tree for each clump, boats, and clouds over the valley."""
    if tile.ground.rugged.max() > 0.3:
        for half in np.array_split(tile.scatter(15), 2):
            sowing = Sowing(shapes, tile, half)
            yield
            wood = cover_of(tile.land, sowing.ground).wood * (sowing.ground.clear_m > 11)
            _sow_trees(sowing, 0.95 * wood, (2.1, 2.9), zooms=True)
            yield
    sowing = Sowing(shapes, tile, tile.scatter(40))
    ground = sowing.ground
    yield
    drop_m = ground.road_z - ground.z
    aloft = ground.z + np.minimum(0.5 * drop_m, 240)
    sowing.sow(models.cloud, 0.022 * (drop_m > 200) * (ground.away_m > 200), (0.8, 1.7), z=aloft)
    sowing.sow(
        models.paraglider(),
        0.012 * (drop_m > 90) * ramp(ground.away_m, 300, 200) * (ground.away_m > 80),
        (1, 1.3),
        _SAILS,
        z=aloft,
    )
    sowing.free |= ground.shore_m < -3  # off a town too
    sowing.sow(models.boat(), 0.07 * (ground.shore_m < -3), (1, 1.4), _SAILS)
    sowing.sow(models.whitecaps, 0.8 * (ground.shore_m < -3), (1, 1.2), turn_rad=0.4)
    yield


def plant_near(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """Trees, crags, and what stands in the fields."""
    for part in np.array_split(tile.scatter(6.2), 2):
        sowing = Sowing(shapes, tile, part)
        yield
        ground, crops, cover = sowing.ground, sowing.crops, cover_of(tile.land, sowing.ground)
        sowing.keep_clear()
        yield
        sowing.free &= (ground.clear_m > 3.4) & ~farmland(tile).by_sight(part)
        above = ramp(ground.z - ground.road_z, -3, 3)
        room = ground.clear_m > 5.5 + 4 * above  # a tree above the road would lean over it
        _sow_trees(
            sowing,
            (0.74 * cover.wood + 0.07 * cover.mild * (cover.bare < 0.75) * (cover.rock < 0.9)) * room,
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
        sowing.sow(farm_models.beast(), 0.4 * herds * (crops == PASTURE), (0.95, 1.1), [WHITE], _COATS)
        turf = (crops < 0) * (cover.wood < 0.1) * (cover.bare < 0.8)
        sowing.sow(farm_models.beast(), 0.25 * herds**2 * turf, (0.55, 0.7), [WHITE], _COATS[:1])
        sowing.sow(farm_models.bale(), 0.16 * (crops == STUBBLE) * (ground.clear_m > 5), (1, 1))
        yield


def plant_close(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """Stones and flowers. A bank above the road is seen enlarged, so it also has boulders and saplings."""
    grid, farm = tile.scatter(3.2), farmland(tile)
    if not len(grid := grid[(farm.crops[farm.cells(grid)] <= PASTURE) & ~farm.by_sight(grid)]):
        return
    sowing = Sowing(shapes, tile, grid, in_villages=True)
    yield
    ground, cover = sowing.ground, cover_of(tile.land, sowing.ground)
    # In a village, only behind the houses, and where it is too steep for gardens.
    sowing.free &= (ground.town < 0.3) | ((ground.clear_m > 15.5) & (ground.rugged > 0.7))
    sowing.keep_clear()
    sowing.free &= (ground.clear_m > 2) & (cover.snow < 1)
    yield
    bank = ramp(ground.z - ground.road_z, -1, 3) * ramp(ground.rugged, 0.4, 0.7) * (sowing.crops < 0)
    bank *= (ground.clear_m > 4.5) * ramp(ground.clear_m, 45, 25) * (cover.wood < 0.6)
    clumps = tile.land.noise(ground.places, 12)
    boulders = bank * (0.04 + 0.6 * ramp(clumps, 0.1, 0.5)) * (ground.town < 0.3)
    sowing.sow(models.crag, boulders, (0.6, 1.9), ROCKS)
    sowing.sow(models.bush, 0.12 * ground.town, (0.7, 1.1), HEDGES)
    thickets = bank * (0.02 + 0.6 * ramp(clumps, -0.1, -0.45)) * (np.maximum(cover.bare, cover.rock) < 0.97)
    _sow_trees(sowing, thickets * cover.mild, (0.36, 0.62), zooms=False)
    yield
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
        PETALS,
    )
    yield
