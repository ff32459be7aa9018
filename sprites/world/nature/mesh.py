"""A tile's triangles, and contours through them."""

from typing import NamedTuple

import numpy as np

from sprites.world.arrays import Floats, Indices, Places
from sprites.world.sites import CELLS


def _triangles(every: int) -> Indices:
    """Listed in patches of three cells by three, so that neighbours in the list are neighbours on the map."""
    index, cells = np.arange((CELLS + 1) ** 2).reshape(CELLS + 1, -1)[::every, ::every], CELLS // every
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    rising = np.stack([np.dstack((a, b, c)), np.dstack((a, c, d))], 2)
    falling = np.stack([np.dstack((a, b, d)), np.dstack((b, c, d))], 2)
    halves = np.where(np.random.default_rng(0).random((cells, cells, 1, 1)) < 0.5, rising, falling)
    return halves.reshape(cells // 3, 3, cells // 3, 3, 2, 3).swapaxes(1, 2).reshape(-1, 3)


TRIANGLES = _triangles(1)  # three indices into `Tile.grid`, anticlockwise
BIG_TRIANGLES = _triangles(2)


def slopes(places: Places, z: Floats) -> Places:
    """Of triangles: a vector that points uphill."""
    u, v = places[:, 1] - places[:, 0], places[:, 2] - places[:, 0]
    return np.asarray(1j * (u * (z[:, 2] - z[:, 0]) - v * (z[:, 1] - z[:, 0])) / (u.conj() * v).imag)


class Contour(NamedTuple):
    """Where a value passes through zero. Each array has a row for each triangle that is crossed."""

    corners: Indices  # the first is alone on its side
    shares: Floats  # of the way from it to each of the others

    def ends(self, values: np.ndarray) -> np.ndarray:
        """What is given at the tile's corners, at both ends of each piece."""
        first, shares = values[self.corners[:, :1]], self.shares.reshape(-1, 2, *[1] * (values.ndim - 1))
        return np.asarray(first + (values[self.corners[:, 1:]] - first) * shares)

    def parts_below(self, points: Floats, values: Floats) -> Floats:
        """Four corners round the part of each crossed triangle in which the value is under zero."""
        alone = self.corners[:, :1]
        inner = np.where(values[alone] < 0, alone, self.corners[:, :0:-1])
        return np.concatenate([self.ends(points), points[inner]], 1)


def contour(triangles: Indices, values: Floats) -> Contour:
    """`values` has one for each corner of each triangle."""
    below = values < 0
    counts = below.sum(1)
    crossed = np.flatnonzero(counts % 3)
    alone = (below[crossed] == (counts[crossed, None] == 1)).argmax(1)
    picks = crossed[:, None], (alone[:, None] + np.arange(3)) % 3
    values = values[picks]
    return Contour(triangles[picks], values[:, :1] / (values[:, :1] - values[:, 1:]))
