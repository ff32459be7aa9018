"""The pieces that the world is built in: stretches of the road, and square tiles of land."""

import cmath
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from sprites.world.arrays import Floats, Places
from sprites.world.land import Ground, Land
from sprites.world.light import Light
from sprites.world.shapes import Shapes

CELLS = 18  # along a tile's side
SPLIT = 3  # a tile's side is this many of the next finer tiles'
CELLS_M = 27.0, 9.0, 3.0  # at each level of detail
LEAST_ZOOMS = 0.0, 2.8, 7.6  # at which each level fades in
DISTANT_ZOOM = 1.05  # below which even the coarsest is simplified

_TURN = cmath.rect(1, 0.45)


def to_map(grid: Any) -> Any:
    """Tiles and fields lie on a turned and gently bent grid, so that no line runs straight for long."""
    x = grid.real + 36 * np.sin(grid.imag / 210)
    return (x + 1j * (grid.imag + 44 * np.sin(x / 270))) * _TURN


def to_grid(place: Any) -> Any:
    turned = place / _TURN
    y = turned.imag - 44 * np.sin(turned.real / 270)
    return turned.real - 36 * np.sin(y / 210) + 1j * y


def ways_on_map(grid: Places, runs: Places | complex) -> Places:
    """Directions on the grid, at places on it, as unit vectors on the map."""
    ways = to_map(grid + runs) - to_map(grid - runs)
    return np.asarray(ways / np.abs(ways))


class Stretch:
    """Part of the road, to be built on. What stands there may reach its layer's `reach_m` beyond it."""

    def __init__(self, land: Land, light: Light, first: int, last: int) -> None:
        self.land, self.road, self.light = land, land.road, light
        self.rng = np.random.default_rng((land.seed, first, last))
        points = np.arange(first, last)
        # The road's points here that start a step of its own: a later lap has none.
        self.points = points[~self.road.repeats[points]]
        self.distances_m: Floats = self.road.distances_m[self.points]
        self.from_m, self.to_m = (float(self.road.distances_m[point]) for point in (first, last))


class Tile:
    """A square of the grid, `CELLS` cells wide. `level` indexes `CELLS_M`."""

    def __init__(
        self, land: Land, light: Light, level: int, column: int, row: int, parent: "Tile | None" = None
    ) -> None:
        self.land, self.light, self.level = land, light, level
        self.cell_m = CELLS_M[level]
        self.corner = complex(column, row) * CELLS * self.cell_m  # on the grid
        self.seeds = land.seed, level, column % 2**32, row % 2**32
        self.rng = np.random.default_rng((*self.seeds, 1))
        self._parent = parent
        self.least = LEAST_ZOOMS[level]
        self.most = (*LEAST_ZOOMS, 1e6)[level + 1]

    @property
    def root(self) -> "Tile":
        """The coarsest tile that it lies in."""
        return self._parent.root if self._parent else self

    @cached_property
    def grid(self) -> Places:
        """The corners of its cells on the grid, row by row."""
        steps = np.arange(CELLS + 1) * self.cell_m
        return np.asarray((self.corner + steps + 1j * steps[:, None]).ravel())

    @cached_property
    def shaken(self) -> Places:
        """Those corners, each moved a little, except on the coarsest tiles, whose cells are fields."""
        shake = self.land.noise(self.grid * 7.3, 1.7) + 1j * self.land.noise(self.grid * 7.3, 1.3)
        return np.asarray(self.grid + 0.36 * self.cell_m * shake * (self.level > 0))

    @cached_property
    def ground(self) -> Ground:
        return self.land.survey(to_map(self.shaken))

    def scatter(self, spacing_m: float, shake: float = 0.42) -> Places:
        """Places on the grid all over it, about this far apart. `to_map` puts them on the map."""
        count = round(CELLS * self.cell_m / spacing_m)
        steps = np.arange(count) + 0.5
        across, up = self.rng.uniform(-shake, shake, (2, count, count))
        places = (steps + across + 1j * (steps[:, None] + up)).ravel()
        return np.asarray(self.corner + places * CELLS * self.cell_m / count)


# A builder adds scenery to the shapes, and yields after every half millisecond or so of work.
StretchBuilder = Callable[[Shapes, Stretch], Iterator[None]]
TileBuilder = Callable[[Shapes, Tile], Iterator[None]]


class Layer(NamedTuple):
    """Scenery that follows the road, built a stretch at a time."""

    builders: tuple[StretchBuilder, ...]
    points: int  # of the road in a stretch; they are 2 m apart
    reach_m: float  # beyond the road's edge
    least: float  # the zoom below which none of it shows
    urgent: bool = False  # a frame waits for it, rather than letting it fade in
