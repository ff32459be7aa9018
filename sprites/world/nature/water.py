"""The sea's edge, rivers in the valleys, and streams on the plain."""

from collections.abc import Iterator

import numpy as np

from sprites.palette import WHITE, rgb
from sprites.world.arrays import Flags, Floats, mixed, raised, ramp
from sprites.world.kernels import tables as t
from sprites.world.land import Ground, Land
from sprites.world.nature.mesh import TRIANGLES, contour
from sprites.world.shapes import Shapes
from sprites.world.sites import Tile

_SHALLOWS, _OPEN_SEA, _DEEP = rgb("8CE6DC"), rgb("2CB4D8"), rgb("1C74C4")
_RIVER, _STREAM, _SHINGLE, _REEDS = rgb("1C7CF0"), rgb("48A8DC"), rgb("E6E2C8"), rgb("4C8C48")
_STREAMS_APART_M = 640
_BEHIND_THE_BEACH_M = 3.0  # above the sea. A stream ends there, or it might run along the sand
_RIVER_BELOW_M = 130  # it runs where the hillside, carried on, would be this far under the valley's floor


def sea_colours(shore_m: Floats) -> Floats:
    return mixed(mixed(_SHALLOWS, _OPEN_SEA, ramp(shore_m, 0, -2.5)), _DEEP, ramp(shore_m, -2.5, -12))


def lay_shore(shapes: Shapes, tile: Tile) -> None:
    """The wet part of each facet that the shore crosses, and lines of surf."""
    ground = tile.ground
    points, shore = raised(ground.places, ground.z), contour(TRIANGLES, ground.shore_m[TRIANGLES])
    wet = shore.parts_below(points, ground.shore_m)
    shapes.add_many(
        t.FLAT,
        wet,
        sea_colours(ground.shore_m[shore.corners].min(1) / 2),
        wet[:, 0, 2] - tile.cell_m - 1,
        light=0.8,
        least=tile.least,
        most=tile.most,
    )
    for depth_m, radius_m, alpha in (0, 0.45, 1.0), (0.9, 0.2, 0.7), (2.2, 0.12, 0.45):
        ends = contour(TRIANGLES, ground.shore_m[TRIANGLES] + depth_m).ends(points)
        sizes = radius_m, radius_m, 0
        shapes.add_many(
            t.LIMB,
            ends,
            WHITE,
            ends[:, 0, 2] - tile.cell_m,
            sizes,
            alpha=alpha,
            least=tile.least,
            most=tile.most,
        )


def _stream_widths_m(ground: Ground) -> Floats:
    return np.asarray(5.5 * ramp(ground.rugged, 0.3, 0.15) * ramp(ground.town, 0.3, 0.02))


def _river_levels_m(land: Land, ground: Ground) -> Floats:
    return ground.foot_m + _RIVER_BELOW_M + 70 * land.noise(ground.places, 170)


def in_stream(land: Land, ground: Ground, banks: float = 1) -> Flags:
    """Roughly, and with its banks, which may be counted this many times as wide."""
    level = land.noise(ground.places, _STREAMS_APART_M)
    rise = np.hypot(*(land.noise(ground.places + step, _STREAMS_APART_M) - level for step in (1, 1j)))
    in_river = (np.abs(_river_levels_m(land, ground)) < 32) & (ground.hill_m < 0)
    return np.asarray(in_river | (np.abs(level) < rise * 1.3 * banks * _stream_widths_m(ground)))


def is_dry(land: Land, ground: Ground, banks: float = 1) -> Flags:
    return np.asarray((ground.shore_m > 1.5) & ~in_stream(land, ground, banks))


def lay_rivers(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """On the coarsest tiles, at every zoom."""
    ground, noise = tile.ground, tile.land.noise
    river_m = (
        18
        * ramp(ground.clear_m, 12, 50)
        * ramp(ground.rugged, 0.45, 0.7)
        * ramp(ground.shore_m, 0, 20)
        * (ground.hill_m < 0)
    )
    points = raised(ground.places, ground.z)
    # Each band is (its share of the width, its colour, its layer). A stream goes under roads.
    river = (1.5, _SHINGLE, 0), (1, _RIVER, 8)
    stream = (1.5, _REEDS, 0), (1, _STREAM, 0.8)
    for levels, widths_m, bands, ends_at_m in (
        (_river_levels_m(tile.land, ground), river_m, river, 0),
        (noise(ground.places, _STREAMS_APART_M), _stream_widths_m(ground), stream, _BEHIND_THE_BEACH_M),
    ):
        triangles = TRIANGLES[widths_m[TRIANGLES].max(1) > 0.5]
        course = contour(triangles, levels[triangles])
        halves_m, shore_m = course.ends(widths_m) / 2, course.ends(ground.shore_m)
        for spread, colour, layer in bands:
            least_m = max(ends_at_m, 2.2 * (layer == 0))  # no bank on a beach
            ends, kept = _above(course.ends(points), shore_m - least_m)
            sizes = np.c_[halves_m * spread, halves_m[:, 0]][kept]
            orders = (ends[..., 2].max(1) if layer else ends[..., 2].min(1)) + layer
            shapes.add_many(t.LIMB, ends, colour, orders, sizes)
        yield


def _above(ends: Floats, heights_m: Floats) -> tuple[Floats, Flags]:
    """Cuts pieces of a line short where their height goes below zero, and says which have anything left."""
    kept = heights_m.max(1) > 0
    ends, heights_m = ends[kept], heights_m[kept]
    sunk = np.maximum(-heights_m, 0) / np.abs(heights_m).sum(1, keepdims=True)
    return ends + (ends[:, ::-1] - ends) * sunk[..., None], kept
