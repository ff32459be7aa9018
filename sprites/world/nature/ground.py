"""The faceted ground: turf, forest floor, rock, scree, snow, sand and sea."""

from collections.abc import Iterator

import numpy as np

from sprites.palette import rgb
from sprites.world.arrays import Floats, Indices, mixed, raised, ramp
from sprites.world.kernels import tables as t
from sprites.world.nature.cover import cover_of
from sprites.world.nature.fields import farmland
from sprites.world.nature.mesh import BIG_TRIANGLES, TRIANGLES, contour, slopes
from sprites.world.nature.water import lay_shore, sea_colours
from sprites.world.shapes import Shapes
from sprites.world.sites import DISTANT_ZOOM, Tile

_MEADOW, _LUSH, _FOREST, _DRY = rgb("92C458"), rgb("62A850"), rgb("2C6C50"), rgb("C2C670")
_SCREE, _ROCK, _SHADED_ROCK = rgb("D0C8B4"), rgb("C8C6C0"), rgb("8496B4")
SNOW, SAND, _TRACK = (262, 266, 276), rgb("F2DFA8"), rgb("1E543C")
_PAVING = rgb("D4BC9C")
_TRACKS_EVERY_M = 2.6
_SKIRT_M = 6.0


def lay_ground(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """Under fields there is only a skirt, since their edges are straight and the ground's are not."""
    farm = farmland(tile)
    yield
    if tile.level:
        wild = ~farm.covers_widely(tile.shaken, _SKIRT_M)[TRIANGLES].all(1)
        yield from _lay_facets(shapes, tile, TRIANGLES[wild], tile.cell_m, tile.least, tile.most)
    else:
        yield from _lay_facets(shapes, tile, TRIANGLES[farm.wild], tile.cell_m, DISTANT_ZOOM, tile.most)
        if farm.wild.any():
            yield from _lay_facets(shapes, tile, BIG_TRIANGLES, 2 * tile.cell_m, 0, DISTANT_ZOOM)
    if tile.ground.shore_m.min() < 0:
        lay_shore(shapes, tile)
        yield


def _lay_facets(
    shapes: Shapes, tile: Tile, triangles: Indices, cell_m: float, least: float, most: float
) -> Iterator[None]:
    if not len(triangles):
        return
    ground = tile.ground
    cover = cover_of(tile.land, ground)
    values = (
        cover.wood,
        cover.bare,
        cover.rock,
        cover.snow,
        ground.rugged,
        ground.shore_m,
        ground.z - ground.road_z,
        tile.land.noise(ground.places, 37),
    )
    wood, bare, rock, snow, rugged, shore_m, above_m, lush = np.array(values)[:, triangles] @ np.full(
        3, 1 / 3
    )
    places, z = ground.places[triangles], ground.z[triangles]
    slope, hillside = slopes(places, z), slopes(places, ground.smooth_z[triangles])
    luck = tile.rng.uniform(-1, 1, len(triangles))
    yield

    colours = mixed(_MEADOW, _LUSH, ramp(lush + 0.15 * luck, -0.7, 1))
    colours = mixed(colours, _FOREST, wood * (0.95, 0.85, 0.7)[tile.level])
    colours = mixed(colours, _DRY, ramp(bare + 0.08 * luck, 0.45, 1))
    rocky = rock > 1
    colours[bare > 0.97] = _SCREE
    colours[rocky] = mixed(_ROCK, _SHADED_ROCK, ramp(above_m[rocky], -5, -50))
    colours[(snow > 1) & ~rocky] = SNOW
    colours = mixed(colours, _PAVING, ground.urban[triangles].mean(1))
    colours = mixed(colours, SAND, ramp(shore_m + 0.3 * luck, 2.2, 1.6))

    # Light falls on the bumps, not on the hillside as a whole, or half of all hillsides would be dark.
    bumps = slope - 0.8 * hillside * (ground.hill_m[triangles[:, 0]] > 0)
    bumps += rocky * 0.5 * np.exp(40j * luck)
    facing = -bumps / np.sqrt(1 + np.abs(bumps) ** 2) * (1.0, 1.15, 0.95)[tile.level]
    light = (
        0.8
        + 0.06 * luck * (1 + 2 * wood + 2 * (bare > 0.97))
        - 0.14 * rocky
        - 0.07 * np.minimum(np.abs(hillside), 1)
    )
    if (wet := ground.shore_m[triangles].max(1) < 0).any():
        colours[wet], facing[wet] = sea_colours(shore_m[wet]), 0
    orders = z.min(1) - cell_m - 6 * ramp(rugged, 0.8, 0.7)  # the last keeps it under any field
    in_skirt = farmland(tile).covers(tile.shaken)[triangles].all(1) & (tile.level > 0)
    orders -= 15 * in_skirt
    shapes.add_many(
        t.FLAT,
        raised(places, z),
        colours,
        orders,
        light=light,
        facing=facing,
        flags=t.ONE_SIDED | t.HIDES,
        least=least,
        most=most,
    )
    yield
    if tile.level == 2:
        turf = ~in_skirt & ~rocky & (bare < 0.97) & (snow < 1) & (wood < 0.7)
        grazed = turf & (np.abs(slope) > 0.3) & (ground.clear_m[triangles].min(1) > 3)
        _wear_tracks(shapes, tile, triangles[grazed])
    yield


def _wear_tracks(shapes: Shapes, tile: Tile, triangles: Indices) -> None:
    """Contours, worn into the turf by sheep. They crowd together as the ground falls away."""
    z = tile.ground.z[triangles]
    tracks = contour(triangles, z - np.rint(z.mean(1, keepdims=True) / _TRACKS_EVERY_M) * _TRACKS_EVERY_M)
    ends: Floats = tracks.ends(raised(tile.ground.places, tile.ground.z))
    shapes.add_many(t.LIMB, ends, _TRACK, ends[:, 0, 2] - 2.5, (0.055, 0.055, 0), alpha=0.3, least=10.5)
