"""The faceted ground."""

from collections.abc import Iterator

import numpy as np

from sprites.palette import rgb
from sprites.world.arrays import mixed, raised, ramp
from sprites.world.kernels import tables as t
from sprites.world.shapes import Shapes
from sprites.world.sites import CELLS, Tile

_MEADOW, _FOREST = rgb("86BC5A"), rgb("4C8C54")


def _triangles() -> np.ndarray:
    index = np.arange((CELLS + 1) ** 2).reshape(CELLS + 1, -1)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    halves = np.stack([np.dstack((a, b, c)), np.dstack((a, c, d))], 2)
    return halves.reshape(CELLS // 2, 2, CELLS // 3, 3, 2, 3).swapaxes(1, 2).reshape(-1, 3)


_TRIANGLES = _triangles()


def lay_ground(shapes: Shapes, tile: Tile) -> Iterator[None]:
    ground = tile.ground
    yield
    places, z = ground.places[_TRIANGLES], ground.z[_TRIANGLES]
    u, v = places[:, 1] - places[:, 0], places[:, 2] - places[:, 0]
    slope = 1j * (u * (z[:, 2] - z[:, 0]) - v * (z[:, 1] - z[:, 0])) / (u.conj() * v).imag
    colours = mixed(_MEADOW, _FOREST, ramp(tile.land.noise(places.mean(1), 45), -1, 1))
    orders = z.min(1) - tile.cell_m
    facing = -0.6 * slope / np.sqrt(1 + np.abs(slope) ** 2)
    shapes.add_many(
        t.FLAT,
        raised(places, z),
        colours,
        orders,
        light=0.75,
        facing=facing,
        least=tile.least,
        most=tile.most,
    )
    yield
