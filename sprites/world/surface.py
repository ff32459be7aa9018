"""The road's surface, shoulders and lines."""

from collections.abc import Iterator

import numpy as np

from sprites.palette import rgb
from sprites.world.kernels import tables as t
from sprites.world.land import SHOULDER_M
from sprites.world.shapes import PAINT, ROAD, VERGE, Shapes
from sprites.world.sites import Stretch

NEAR_ZOOM = 2.3

_ASPHALT, _SHOULDER, _LINE = rgb("7C86A0"), rgb("D6CBAA"), rgb("E8EBF0")


def lay_far_road(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    road, from_m = stretch.road, stretch.distances_m[::4]
    half_m, z = road.half_width(from_m), road.height(from_m)
    for extra_m, colour, layer in (1.4, _SHOULDER, VERGE), (0, _ASPHALT, ROAD):
        corners = road.patches(from_m, from_m + 9, -half_m - extra_m, half_m + extra_m)
        shapes.add_many(t.SMOOTH, corners, colour, z + layer - 1, most=NEAR_ZOOM)
    yield


def lay_road(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    road, from_m = stretch.road, stretch.distances_m
    half_m, z, to_m = road.half_width(from_m), road.height(from_m), from_m + road.step_m + 0.2
    wide_m = half_m + SHOULDER_M
    shapes.add_many(
        t.FACET, road.patches(from_m, to_m, -wide_m, wide_m), _SHOULDER, z + VERGE, least=NEAR_ZOOM
    )
    shapes.add_many(
        t.SMOOTH, road.patches(from_m, to_m, -half_m, half_m), _ASPHALT, z + ROAD, least=NEAR_ZOOM
    )
    for side in (-1, 1):
        corners = road.patches(from_m, to_m, side * (half_m - 0.35), side * (half_m - 0.2))
        shapes.add_many(t.SMOOTH, corners, _LINE, z + PAINT, least=NEAR_ZOOM)
    dashes = np.flatnonzero((stretch.points % 3 == 0) & (half_m < 6))
    corners = road.patches(from_m[dashes], to_m[dashes], -0.07, 0.07)
    shapes.add_many(t.SMOOTH, corners, _LINE, z[dashes] + PAINT, least=NEAR_ZOOM)
    yield
