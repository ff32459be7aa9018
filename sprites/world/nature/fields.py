"""Farmland: fields of whole cells of the coarsest tiles, with their crops, margins, hedges and beasts."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from sprites.palette import Colour, rgb
from sprites.world.arrays import Flags, Floats, Indices, Places, mixed, packed, raised
from sprites.world.kernels import tables as t
from sprites.world.nature.cover import cover_of
from sprites.world.nature.mesh import TRIANGLES
from sprites.world.road import RELIEF
from sprites.world.shapes import Shapes
from sprites.world.sites import CELLS, CELLS_M, LEAST_ZOOMS, Tile


class Crop(NamedTuple):
    soil: Colour
    rows: Colour
    spacing_m: float
    row_share: float
    odds: tuple[float, float, float]  # how common it is on plains, on hills, and high up


CROPS = (
    Crop(rgb("8CC457"), rgb("98CC60"), 9.0, 0.5, (5, 5, 6)),  # pasture
    Crop(rgb("E6CC78"), rgb("D8B862"), 3.0, 0.3, (3, 2, 2)),  # stubble
    Crop(rgb("80B850"), rgb("8EC258"), 6.75, 0.4, (1, 2, 1)),  # orchard
    Crop(rgb("F4CE52"), rgb("E2B440"), 1.8, 0.3, (4, 2, 1.5)),  # wheat
    Crop(rgb("BC9468"), rgb("A88058"), 1.5, 0.42, (2, 1, 0.3)),  # plough
    Crop(rgb("94A458"), rgb("68AC48"), 1.8, 0.66, (3, 1, 0.5)),  # beet
    Crop(rgb("3C8444"), rgb("58A04A"), 1.5, 0.55, (3, 1, 2)),  # maize
    Crop(rgb("B4D05C"), rgb("A2C452"), 2.25, 0.35, (3, 1, 4)),  # barley
    Crop(rgb("DCC08C"), rgb("468C3C"), 2.7, 0.48, (0.3, 6, 0)),  # vines
    Crop(rgb("CCB890"), rgb("9478D4"), 2.25, 0.62, (0.25, 0.8, 0)),  # lavender
    Crop(rgb("6C9C38"), rgb("FFDC38"), 1.8, 0.66, (1, 1, 0)),  # sunflowers
)
PASTURE, STUBBLE, ORCHARD = range(3)

_SOILS, _ROWS = (np.array([crop[part] for crop in CROPS], float) for part in (0, 1))
_SPACINGS_M, _ROW_SHARES = np.array([(crop.spacing_m, crop.row_share) for crop in CROPS]).T
_ODDS = np.array([crop.odds for crop in CROPS]).T
_MARGIN, _MARGIN_M = rgb("6CA84C"), 1.0
_CELL_M = CELLS_M[0]
_BLOCK = 3  # cells along the side of a block, which is one field or is cut in strips
_CUTS = np.array([(0, 0, 0), (0, 0, 1), (0, 1, 1), (0, 1, 1), (0, 0, 1), (0, 1, 2)])
_ROW, _COLUMN = np.divmod(np.arange(CELLS * CELLS), CELLS)
_CORNERS = (_ROW * (CELLS + 1) + _COLUMN)[:, None] + (0, 1, CELLS + 2, CELLS + 1)
_CELL_OF_TRIANGLE = (TRIANGLES // (CELLS + 1)).min(1) * CELLS + (TRIANGLES % (CELLS + 1)).min(1)


class Farmland:
    """The fields of one of the coarsest tiles. Its arrays have a value for each cell."""

    def __init__(self, root: Tile) -> None:
        ground, rng, self._corner = root.ground, np.random.default_rng(root.seeds), root.corner
        blocks, count = _ROW // _BLOCK * CELLS + _COLUMN // _BLOCK, CELLS * CELLS
        self.turned: Flags = (rng.random(count) < 0.5)[blocks]  # which way its strips and rows run
        cuts = _CUTS[
            rng.integers(len(_CUTS), size=count)[blocks], np.where(self.turned, _ROW, _COLUMN) % _BLOCK
        ]
        self.fields: Indices = blocks * _BLOCK + cuts
        luck, self.tones = rng.random((2, count * _BLOCK))[:, self.fields]

        def field_mean(values: Floats) -> Floats:
            totals = np.bincount(self.fields, values[_CORNERS].mean(1))
            return np.asarray(totals[self.fields] / np.bincount(self.fields)[self.fields])

        unfit = (ground.hill_m > 0) & ((ground.rugged > 0.68) | (ground.z > 1500 * RELIEF))
        unfit |= (ground.shore_m < 3) | (ground.town > 0.4)
        farmed = ~unfit[_CORNERS].any(1) & (np.ptp(ground.z[_CORNERS], axis=1) < 0.5 * _CELL_M)
        farmed &= field_mean(cover_of(root.land, ground).wood) < 0.35
        hilly = field_mean(np.where(ground.hill_m > 0, ground.rugged, 0)) > 0.2
        high = field_mean(ground.z) > 1000 * RELIEF
        odds = np.cumsum(_ODDS[np.where(high, 2, hilly)], 1)
        self.crops: Indices = np.where(farmed, (odds < luck[:, None] * odds[:, -1:]).sum(1), -1)
        self.wild: Flags = ~farmed[_CELL_OF_TRIANGLE]  # for each of the tile's triangles

        # Each cell's south and west edges, where they part it from another field
        numbers = np.pad(np.where(farmed, self.fields, -1).reshape(CELLS, CELLS), (1, 0), constant_values=-2)
        own, ends = numbers[1:, 1:], []
        for other, corner in (numbers[:-1, 1:], 1), (numbers[1:, :-1], 3):
            ends.append(_CORNERS[((own != other) & (np.maximum(own, other) >= 0)).ravel()][:, [0, corner]])
        self.borders: Indices = np.concatenate(ends)  # pairs of indices into the tile's grid

    def cells(self, grid: Places) -> Indices:
        at = (grid - self._corner) / _CELL_M
        return np.asarray(
            np.clip(at.imag, 0, CELLS - 1).astype(int) * CELLS + np.clip(at.real, 0, CELLS - 1).astype(int)
        )

    def covers(self, grid: Places) -> Flags:
        return np.asarray(self.crops[self.cells(grid)] >= 0)


_farmlands: WeakKeyDictionary[Tile, Farmland] = WeakKeyDictionary()


def farmland(tile: Tile) -> Farmland:
    """The fields that a tile of any level lies in."""
    if tile.root not in _farmlands:
        _farmlands[tile.root] = Farmland(tile.root)
    return _farmlands[tile.root]


def _merged(farm: Farmland, z: Floats) -> tuple[Indices, Flags]:
    """Each cell's corners, and whether to draw it. A whole, level field is its first cell, enlarged."""
    _, firsts, fields = np.unique(farm.fields, return_index=True, return_inverse=True)
    lasts = np.zeros_like(firsts)
    np.maximum.at(lasts, fields, np.arange(len(fields)))
    low, high = _CORNERS[firsts, 0], _CORNERS[lasts, 2]
    across = (high - low) % (CELLS + 1)
    outlines = np.stack([low, low + across, high, high - across], 1)
    whole = ((np.bincount(fields, farm.crops < 0) == 0) & (np.ptp(z[outlines], axis=1) < 8))[fields]
    return np.where(whole[:, None], outlines[fields], _CORNERS), ~whole | (
        firsts[fields] == np.arange(len(fields))
    )


def lay_fields(shapes: Shapes, tile: Tile) -> Iterator[None]:
    """On the coarsest tiles, at every zoom: plain from far above, and in rows from nearer."""
    farm, ground = farmland(tile), tile.ground
    cells = np.flatnonzero(farm.crops >= 0)
    if not len(cells):
        return
    crops, corners, points = farm.crops[cells], _CORNERS[cells], raised(ground.places, ground.z)
    z, near = ground.z[corners], LEAST_ZOOMS[1]
    orders, light = z.min(1) - 1, 0.8 + 0.16 * farm.tones[cells]
    colours = mixed(_SOILS[crops], _ROWS[crops], _ROW_SHARES[crops])
    outlines, kept = _merged(farm, ground.z)
    far = kept[cells]
    shapes.add_many(
        t.FLAT, points[outlines[cells[far]]], colours[far], orders[far] - 0.1, light=light[far], most=near
    )
    yield
    across = np.where(farm.turned[cells, None], (0, 0, 1, 1), (0, 1, 1, 0))
    stripes = across * (_CELL_M / _SPACINGS_M[crops, None])
    for half in [0, 1, 2], [0, 2, 3]:
        shapes.add_many(
            t.RIBBED,
            points[corners[:, half]],
            _SOILS[crops],
            orders,
            stripes[:, half],
            light=light,
            least=near,
            stripe_rgb=packed(_ROWS[crops]),
            stripe_width=_ROW_SHARES[crops],
        )
    yield
    ends, z = ground.places[farm.borders], ground.z[farm.borders]
    along = (ends[:, 1:] - ends[:, :1]) * (_MARGIN_M / _CELL_M)
    strips = ends[:, [0, 1, 1, 0]] + along * (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)
    shapes.add_many(t.SMOOTH, raised(strips, z[:, [0, 1, 1, 0]]), _MARGIN, z.min(1) - 0.5, least=0.8)
    yield
