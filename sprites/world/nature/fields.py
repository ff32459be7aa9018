"""Farmland: fields of whole cells of the coarsest tiles, with their crops, margins and tracks."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from sprites.palette import Colour, rgb
from sprites.world.arrays import Flags, Floats, Indices, Places, mixed, packed, raised, ramp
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
    odds: tuple[float, float, float, float]  # how common it is on plains, on hills, high up and at sea level


CROPS = (
    Crop(rgb("8CC457"), rgb("98CC60"), 9.0, 0.5, (5, 5, 6, 6)),  # pasture
    Crop(rgb("E6CC78"), rgb("D8B862"), 3.0, 0.3, (3, 2, 2, 1)),  # stubble
    Crop(rgb("80B850"), rgb("8EC258"), 6.75, 0.4, (1.5, 2, 1, 0.5)),  # orchard
    Crop(rgb("F4CE52"), rgb("E2B440"), 1.8, 0.3, (4, 2, 0.5, 1.5)),  # wheat
    Crop(rgb("BC9468"), rgb("A88058"), 1.5, 0.42, (2, 1, 0.3, 1)),  # plough
    Crop(rgb("94A458"), rgb("68AC48"), 1.8, 0.66, (2, 1, 0.5, 1.5)),  # beet
    Crop(rgb("4C9448"), rgb("68B04E"), 1.5, 0.55, (2, 1, 0.7, 1)),  # maize
    Crop(rgb("B4D05C"), rgb("A2C452"), 2.25, 0.35, (3, 1, 4, 2)),  # barley
    Crop(rgb("D0BC88"), rgb("58983F"), 2.7, 0.48, (0.8, 5, 0, 0)),  # vines
    Crop(rgb("CCB890"), rgb("9478D4"), 2.25, 0.62, (0.3, 0.8, 0, 0)),  # lavender
    Crop(rgb("6C9C38"), rgb("F4CC30"), 2.25, 0.66, (1, 1, 0, 0.5)),  # sunflowers
    Crop(rgb("6CA84C"), rgb("F7A1C8"), 2.7, 0.68, (0, 0, 0, 1)),  # tulips
    Crop(rgb("84CCDC"), rgb("E6E2C8"), 9.0, 0.12, (0, 0, 0, 2.5)),  # salt pans
)
PASTURE, STUBBLE, ORCHARD, _WHEAT, _PLOUGH, _BEET, _MAIZE, _BARLEY, _VINES, _LAVENDER, SUNFLOWERS = range(11)
IN_BUSHES = _VINES, _LAVENDER, SUNFLOWERS
ROWS_ZOOM = 9.0  # from which those have bushes in place of stripes
BARN, TRACTOR, POND, PUMP = range(1, 5)  # the sights, one of which may stand in a cell

_SOILS, _ROWS = (np.array([crop[part] for crop in CROPS], float) for part in (0, 1))
_SPACINGS_M, _ROW_SHARES = np.array([(crop.spacing_m, crop.row_share) for crop in CROPS]).T
_ODDS = np.array([crop.odds for crop in CROPS]).T
_MARGIN, _MARGIN_M = rgb("6CA84C"), 1.0
_TRACK, _TRACKS_EVERY = rgb("E0D0A4"), 9  # cells
_REGION_M = 2300  # over which the favourite crops change
_SIGHT_M = 12  # the radius that one needs
_OVERLAP = 0.04  # of a far field on its neighbours, whose corners need not meet its own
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
        low = (field_mean(ground.z) < 9 * RELIEF) & root.land.road.has_heights
        liking = np.exp(
            1.3 * root.land.noise(root.corner + 7.3 * _REGION_M * np.arange(len(CROPS)), _REGION_M)
        )
        odds = np.cumsum((_ODDS * liking)[np.select([high, hilly, low], [2, 1, 3])], 1)
        self.crops: Indices = np.where(farmed, (odds < luck[:, None] * odds[:, -1:]).sum(1), -1)
        self.wild: Flags = ~farmed[_CELL_OF_TRIANGLE]  # for each of the tile's triangles
        self.middles: Places = root.grid[_CORNERS].mean(1)  # on the grid
        self.sights: Indices = _choose_sights(root, self.crops, rng)  # 0 for none

        # Each cell's south and west edges, where they part it from another field
        numbers = np.pad(np.where(farmed, self.fields, -1).reshape(CELLS, CELLS), (1, 0), constant_values=-2)
        own, ends = numbers[1:, 1:], []
        for other, corner in (numbers[:-1, 1:], 1), (numbers[1:, :-1], 3):
            ends.append(_CORNERS[((own != other) & (np.maximum(own, other) >= 0)).ravel()][:, [0, corner]])
        edges = np.concatenate(ends)
        rows, columns = np.divmod(edges, CELLS + 1)
        is_track = (rows % _TRACKS_EVERY == 0).all(1) | (columns % _TRACKS_EVERY == 0).all(1)
        self.borders: Indices = edges[~is_track]  # pairs of indices into the tile's grid
        self.tracks: Indices = edges[is_track]  # likewise

    def cells(self, grid: Places) -> Indices:
        at = (grid - self._corner) / _CELL_M
        return np.asarray(
            np.clip(at.imag, 0, CELLS - 1).astype(int) * CELLS + np.clip(at.real, 0, CELLS - 1).astype(int)
        )

    def covers(self, grid: Places) -> Flags:
        return np.asarray(self.crops[self.cells(grid)] >= 0)

    def covers_widely(self, grid: Places, margin_m: float) -> Flags:
        """With fields for this margin all round. The next tile's are not known."""
        around = grid + margin_m * np.array([[1 + 1j], [1 - 1j], [-1 + 1j], [-1 - 1j]])
        from_middle = around - self.middles.mean()
        inside = np.maximum(np.abs(from_middle.real), np.abs(from_middle.imag)) < CELLS * _CELL_M / 2
        return np.asarray((inside & self.covers(around)).all(0))

    def by_sight(self, grid: Places) -> Flags:
        cells = self.cells(grid)
        return np.asarray((self.sights[cells] > 0) & (np.abs(grid - self.middles[cells]) < _SIGHT_M))


def _choose_sights(root: Tile, crops: Indices, rng: np.random.Generator) -> Indices:
    ground, luck = root.ground, rng.random((4, len(crops)))
    hamlets = (ramp(root.land.noise(ground.places, 260), 0.5, 0.7) * (ground.hill_m < -20))[_CORNERS[:, 0]]
    tilled, grazed = (crops == STUBBLE) | ((crops >= _WHEAT) & (crops <= _BARLEY)), crops == PASTURE
    is_level = np.ptp(ground.z[_CORNERS], axis=1) < 2.5
    chosen = (
        (tilled | grazed) & (luck[0] < 0.014 + 0.35 * hamlets),
        tilled & (luck[1] < 0.035),
        grazed & is_level & (luck[2] < 0.1),
        (tilled | grazed) & is_level & (luck[3] < 0.012),
    )
    return np.select(chosen, (BARN, TRACTOR, POND, PUMP))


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
    # A long edge would part from the wild ground beside it, which bends at every cell.
    is_wild = np.bincount(_CORNERS[farm.crops < 0].ravel(), minlength=len(z)) > 0
    whole = ((np.bincount(fields, is_wild[_CORNERS].any(1)) == 0) & (np.ptp(z[outlines], axis=1) < 8))[fields]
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
    plain = points[outlines[cells[far]]]
    plain += _OVERLAP * (plain - plain.mean(1, keepdims=True))
    shapes.add_many(
        t.FLAT, plain, colours[far], plain[..., 2].min(1) - 3, light=light[far], most=near, flags=t.STAND_IN
    )
    yield
    across = np.where(farm.turned[cells, None], (0, 0, 1, 1), (0, 1, 1, 0))
    stripes = across * (_CELL_M / _SPACINGS_M[crops, None])
    bushy = np.isin(crops, IN_BUSHES)
    for half in [0, 1, 2], [0, 2, 3]:
        shapes.add_many(
            t.RIBBED,
            points[corners[:, half]],
            _SOILS[crops],
            orders,
            stripes[:, half],
            light=light,
            least=near,
            most=np.where(bushy, ROWS_ZOOM, 1e6),
            flags=t.STAND_IN,
            stripe_rgb=packed(_ROWS[crops]),
            stripe_width=_ROW_SHARES[crops],
        )
        soil = points[corners[bushy][:, half]]
        shapes.add_many(t.FLAT, soil, _SOILS[crops[bushy]], orders[bushy] + 0.1, light=0.85, least=ROWS_ZOOM)
    yield
    for edges, left_m, right_m, past_m, colour, layer, least in (
        (farm.borders, -_MARGIN_M, _MARGIN_M, _MARGIN_M, _MARGIN, -0.5, 0.8),
        (farm.tracks, -2.3, 2.3, 0.1, _MARGIN, -0.5, 0.8),
        (farm.tracks, -1.3, -0.35, 0.3, _TRACK, 0.5, 2),
        (farm.tracks, 0.35, 1.3, 0.3, _TRACK, 0.5, 2),
    ):
        ends, z = ground.places[edges][:, [0, 1, 1, 0]], ground.z[edges][:, [0, 1, 1, 0]]
        spread = np.multiply(past_m, (-1, 1, 1, -1)) + np.multiply(1j, (left_m, left_m, right_m, right_m))
        strips = ends + (ends[:, 1:2] - ends[:, :1]) / _CELL_M * spread
        shapes.add_many(t.SMOOTH, raised(strips, z), colour, z.min(1) + layer, least=least)
    yield
