"""The land for kilometres round a road, in facets that are hundreds of metres wide.

It keeps to the road's heights, towns and coasts. Its mountains are as big as the road's climbs suggest.
"""

import cmath
import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sprites.palette import rgb
from sprites.world.arrays import Floats, Places, colours, mixed, raised, ramp, smoothed
from sprites.world.kernels import tables as t
from sprites.world.kernels.loading import load
from sprites.world.land import OUTLINE_M, Land
from sprites.world.nature.ground import SAND, SNOW
from sprites.world.nature.mesh import TRIANGLES, contour, slopes
from sprites.world.nature.models import LEAVES, PINES, ring, up
from sprites.world.nature.water import sea_colours
from sprites.world.road import RELIEF
from sprites.world.shapes import Shapes
from sprites.world.sites import CELLS

CELLS_M = 90.0, 270.0  # at each level of detail

_MOST_KNOTS = 1500
_RANGE_M = 9000  # along the road, over which its highest and lowest points set the mountains' size
_FIELDS = colours("8CC457 98CC60 80B850 B4D05C 8CC457 E6CC78 A8C85C 74B050 D8C468 98CC60 C4A874 A2C452")
_MEADOW, _FOREST, _DRY, _ROCK = rgb("78B25A"), rgb("38805A"), rgb("AEB878"), rgb("BCBCC4")
_RIVER, _PAVING = rgb("48A8E8"), rgb("D4C4A4")
_ROOFS = colours("D8603C E07848 C05038 E89060 6C7894")
_CONTOUR, _FULL = rgb("1E4434"), (255, 255, 255)
_STEPS = np.arange(CELLS + 1)
_GRID = (_STEPS + 1j * _STEPS[:, None]).ravel()
_CELL_OF = (TRIANGLES // (CELLS + 1)).min(1) * (CELLS + 1) + (TRIANGLES % (CELLS + 1)).min(1)
_TOYS_ZOOM = 0.8  # above which its trees and houses, which are far larger than life, fade out
_HOUSES_EVERY = 12  # of the road's points


class Lie(NamedTuple):
    """The lie of the land, with a value for each place."""

    z: Floats
    away_m: Floats  # from the road, roughly
    wood: Floats
    shore: Floats  # negative in the sea
    river: Floats  # one runs where this is 0
    town: Floats


class Terrain:
    def __init__(self, land: Land) -> None:
        """The land must have been prepared."""
        self._land, every = land, 1 + land.outline.shape[1] // _MOST_KNOTS
        knots = land.outline[:, ::every].copy()
        self._spacing_m = OUTLINE_M * every
        reach = round(_RANGE_M / self._spacing_m)
        around = sliding_window_view(np.pad(knots[2], reach, "edge"), 2 * reach + 1)
        knots[t.KNOT_TRAITS], knots[t.KNOT_TRAITS + 1] = (
            smoothed(values, reach / 3) for values in (around.min(1), np.ptp(around, axis=1))
        )
        knots[t.KNOT_GRADE], knots[t.KNOT_WEIGHT], knots[t.KNOT_SOFTNESS] = 0, 1, (0.8 * self._spacing_m) ** 2
        for side in t.KNOT_LEFT, t.KNOT_RIGHT:
            knots[side] = smoothed(knots[side], 5)
        self._knots = knots
        self.lowest_z = float(knots[2].min())
        self._contours_m = float(np.clip(np.ptp(knots[2]) / 12, 40, 130))  # apart, on the finer tiles
        road = land.road
        points = np.arange(0, len(road.z), _HOUSES_EVERY)
        self._built_up = points[(road.setting[points] > 0) & ~road.repeats[points]]

    def expected_at(self, places: Places) -> Floats:
        """What the road alone suggests of the land, in the rows that `spread` lists."""
        middle, found = places.mean(), np.empty((7, len(places)))
        knots = self._knots.astype(np.float32, order="C")
        knots[0], knots[1] = self._knots[0] - middle.real, self._knots[1] - middle.imag
        load().spread(places - middle, knots, found)
        return found

    def survey(self, places: Places, expected: Floats) -> Lie:
        noise, (slope_z, road_z, low_z, range_m, setting, sea, pull) = self._land.noise, expected
        away_m = np.cbrt(np.pi / (2 * self._spacing_m * pull))
        river = noise(places, 8200) + 0.22 * noise(places, 1900) + 0.05 * noise(places, 520)
        ridges = (1 - np.abs(noise(places, 3600))) ** 2 + 0.42 * (1 - np.abs(noise(places, 1350)))
        ridges = (ridges + 0.13 * noise(places, 430)) * (0.25 + 0.75 * ramp(np.abs(river), 0.02, 0.35))
        # Peaks stand over a road in a valley, and the land falls away from one near the top.
        rise_m = (90 + 1.05 * range_m) * (ridges - 0.3) - 0.9 * (road_z - low_z)
        z = np.maximum(
            road_z + rise_m * np.tanh(np.maximum(away_m - 130, 0) / 1100), np.minimum(low_z, road_z)
        )
        gullies = 0.4 - np.abs(noise(places, 610)) - 0.3 * np.abs(noise(places, 230))
        z += gullies * ramp(away_m, 110, 380) * np.minimum(0.075 * range_m, 0.4 * (z - low_z))
        seaward = ramp((road_z - slope_z) / away_m, 0, 0.03) * ramp(away_m, 130, 330)
        shore = 0.5 - ramp(sea, 0.3, 0.8) * seaward + 0.14 * noise(places, 900) + 0.05 * noise(places, 260)
        z += (low_z - z) * ramp(shore, 0.35, 0)
        town = ramp(setting, 0.3, 0.9) * ramp(away_m - 110 * setting, 160, 60)
        wood = 0.55 * noise(places, 1500) + 0.5 * noise(places, 410) - 0.4 + ramp(range_m, 100, 700) * 0.33
        wood = ramp(wood, 0, 0.2) * ramp(z / RELIEF, 1600, 1300) * ramp(shore, 0.1, 0.3) * (1 - town)
        return Lie(z, away_m, wood, shore, river, town)

    def build(self, shapes: Shapes, level: int, column: int, row: int) -> Iterator[None]:
        """One tile, in pieces of about half a millisecond."""
        land, cell_m = self._land, CELLS_M[level]
        rng = np.random.default_rng((land.seed, level, column % 2**32, row % 2**32))
        corner = complex(column, row) * CELLS * cell_m
        grid = corner + _GRID * cell_m
        places = grid + 0.4 * cell_m * (land.noise(grid * 7.3, 1.7) + 1j * land.noise(grid * 7.3, 1.3))
        halves = []
        for half in np.array_split(places, 2):
            halves.append(self.expected_at(half))
            yield
        lie = self.survey(places, np.hstack(halves))
        yield
        self._lay_facets(shapes, places, lie, cell_m, rng)
        yield
        _lay_contours(shapes, places, lie, cell_m, self._contours_m * (1 + level))
        yield
        _lay_water(shapes, places, lie, cell_m)
        yield
        _plant(shapes, places, lie, cell_m, rng)
        yield
        _float_clouds(shapes, places, lie, cell_m, rng)
        self._build_towns(shapes, corner, cell_m, rng)
        yield

    def _lay_facets(
        self, shapes: Shapes, places: Places, lie: Lie, cell_m: float, rng: np.random.Generator
    ) -> None:
        corners, z, luck = places[TRIANGLES], lie.z[TRIANGLES], rng.uniform(-1, 1, len(TRIANGLES))
        height_m, _, wood, shore, _, town = np.array(lie)[:, TRIANGLES].mean(2)
        slope = slopes(corners, z)
        height_m = height_m / RELIEF + 40 * luck + 420 * ramp(np.abs(slope), 0.35, 1.2)
        fields = _FIELDS[rng.integers(len(_FIELDS), size=len(places))[_CELL_OF]]
        farmed = ramp(np.abs(slope), 0.3, 0.12) * ramp(height_m, 1300, 900)
        paint = mixed(mixed(_MEADOW, fields, 0.62 * farmed), _FOREST, 0.85 * wood)
        paint = mixed(mixed(paint, _DRY, ramp(height_m, 1050, 1600)), _ROCK, ramp(height_m, 1620, 1720))
        paint[z.mean(1) / RELIEF + 40 * luck > 1980] = SNOW
        paint = mixed(mixed(paint, _PAVING, town), SAND, ramp(shore, 0.16, 0.06))
        facing = -1.05 * slope / np.sqrt(0.2 + np.abs(slope) ** 2) + 0.06 * np.exp(40j * luck) * (1 - farmed)
        wet = lie.shore[TRIANGLES].max(1) < 0
        paint[wet], facing[wet] = sea_colours(16 * shore[wet]), 0
        light = 0.78 + 0.015 * luck - 0.08 * np.abs(facing)
        shapes.add_many(t.FLAT, raised(corners, z), paint, z.min(1) - cell_m, light=light, facing=facing)

    def _build_towns(self, shapes: Shapes, corner: complex, cell_m: float, rng: np.random.Generator) -> None:
        road, side_m = self._land.road, CELLS * cell_m
        within = (road.places[self._built_up] - corner) / side_m
        points = self._built_up[(within.real // 1 == 0) & (within.imag // 1 == 0)]
        points = np.repeat(points, rng.poisson(road.setting[points] ** 1.6 * 170 / cell_m))
        aside_m = rng.choice((-1, 1), len(points)) * (
            0.25 * cell_m + rng.random(len(points)) * (0.3 * cell_m + 45.0 * road.setting[points])
        )
        headings = road.headings[points]
        shapes.place(
            _house(),
            road.places[points] + headings * (1j * aside_m + rng.uniform(-0.3, 0.3, len(points)) * cell_m),
            road.z[points] + cell_m,
            headings * rng.choice((1, 1j), len(points)),
            cell_m * rng.uniform(0.09, 0.13, len(points)),
            [_ROOFS[rng.integers(len(_ROOFS), size=len(points))]],
            most=_TOYS_ZOOM,
        )


def _lay_contours(shapes: Shapes, places: Places, lie: Lie, cell_m: float, apart_m: float) -> None:
    z = lie.z[TRIANGLES]
    counts = (z.max(1) // apart_m - z.min(1) // apart_m).astype(int) * (lie.shore[TRIANGLES].min(1) > 0.2)
    picks = np.repeat(np.arange(len(z)), counts)
    nth = np.arange(len(picks)) - np.repeat(np.cumsum(counts) - counts, counts)
    levels = (z.max(1)[picks] // apart_m - nth) * apart_m
    ends = contour(TRIANGLES[picks], z[picks] - levels[:, None]).ends(raised(places, lie.z))
    half = (ends[:, 1] - ends[:, 0]) @ (1j, -1, 0)
    half = raised(0.016 * cell_m * np.exp(1j * np.angle(half)), 0)[:, None]
    strips = np.concatenate([ends + half, ends[:, ::-1] - half], 1)
    shapes.add_many(t.SMOOTH, strips, _CONTOUR, ends[:, 0, 2] - 0.6 * cell_m, alpha=0.26)


def _lay_water(shapes: Shapes, places: Places, lie: Lie, cell_m: float) -> None:
    points, shore = raised(places, lie.z), contour(TRIANGLES, lie.shore[TRIANGLES])
    ends, wet = shore.ends(points), shore.parts_below(points, lie.shore)
    orders = ends[:, 0, 2] - 0.5 * cell_m
    shapes.add_many(t.FLAT, wet, sea_colours(np.array(-0.6)), orders, light=0.8)
    shapes.add_many(t.LIMB, ends, _FULL, orders + 0.2 * cell_m, (0.035 * cell_m, 0.035 * cell_m, 0))
    river = contour(TRIANGLES, lie.river[TRIANGLES])
    ends, flow = river.ends(points), river.ends(ramp(lie.z / RELIEF, 1500, 700) * (lie.shore > 0))
    sizes = np.pad(flow * (9 + 0.04 * cell_m), ((0, 0), (0, 1)))
    flows = flow.max(1) > 0.1
    shapes.add_many(t.LIMB, ends[flows], _RIVER, ends[flows, 0, 2] - 0.4 * cell_m, sizes[flows])


def _plant(shapes: Shapes, places: Places, lie: Lie, cell_m: float, rng: np.random.Generator) -> None:
    """Each tree stands for a wood, and is as big."""
    shares = rng.dirichlet((2, 2, 2), len(TRIANGLES))
    z, away_m, wood, shore, river, town = (np.array(lie)[:, TRIANGLES] * shares).sum(2)
    odds = 0.26 * wood + 0.014 * (shore > 0.2) * (z < 1500 * RELIEF) * (town < 0.3)
    picks = np.flatnonzero((rng.random(len(z)) < odds) & (away_m > 150) & (np.abs(river) > 0.012))
    conifer = z[picks] / RELIEF > rng.uniform(300, 1000, len(picks))
    paints = np.where(conifer[:, None], *(each[rng.integers(7, size=len(picks))] for each in (PINES, LEAVES)))
    shapes.place(
        np.where(conifer, _tree(True), _tree(False)),
        (places[TRIANGLES] * shares).sum(1)[picks],
        z[picks],
        size=cell_m * rng.uniform(0.22, 0.34, len(picks)),
        paints=[paints],
        most=_TOYS_ZOOM,
    )


def _float_clouds(shapes: Shapes, places: Places, lie: Lie, cell_m: float, rng: np.random.Generator) -> None:
    """They are nearer than the ground, and so pass faster."""
    picks = np.flatnonzero((rng.random(len(places)) < 0.0025) & (lie.away_m > 7 * cell_m))
    ways = np.exp(1j * rng.uniform(0.5, 1.2, len(picks)))
    shapes.place(_cloud(), places[picks], lie.z[picks], ways, cell_m * rng.uniform(0.4, 0.65, len(picks)))


@cache
def _cloud() -> int:
    shapes, puffs = (
        Shapes(),
        ((-1.9, 0.1, 0.55), (-1, -0.25, 0.85), (0.15, 0.2, 1.1), (1.3, -0.15, 0.8), (2.1, 0.1, 0.5)),
    )
    for y, x, radius in puffs:
        shapes.cast([(x, y, 2.2)] * 2, radius, light=0.45)
    for shift, share, colour in (0.14, 1, (206, 220, 244)), (-0.06, 0.9, _FULL):
        for y, x, radius in puffs:
            centre = x + shift, y, 12
            shapes.limb(centre, centre, radius * share, colour, 700, flags=t.LUMINOUS | t.UNSHADED)
    return shapes.model()


@cache
def _tree(conifer: bool) -> int:
    shapes, peak = Shapes(), (0, 0, 1.8 if conifer else 1.2)
    shapes.cast([up(way * 0.75, 0.6) for way in ring(4, 0.3)], light=0.7)
    notch = cmath.rect(0.62 if conifer else 1.0, math.pi / 5)
    for way in ring(5, 0.3):
        face = [peak, *(up(way * each, 0.3) for each in (notch.conjugate(), 1 + 0.15 * conifer, notch))]
        shapes.add(t.FLAT, face, _FULL, 9, paint=1, light=0.85, facing=0.7 * way, flags=t.UNSHADED)
    return shapes.model()


@cache
def _house() -> int:
    shapes = Shapes()
    shapes.cast([(x, y, 0.6) for x, y in ((-1, -1.4), (1, -1.4), (1, 1.4), (-1, 1.4))], light=0.8)
    for side in (-1, 1):
        roof = (0, -1.4, 0.5), (0, 1.4, 0.5), (side, 1.4, 0.2), (side, -1.4, 0.2)
        shapes.add(t.SMOOTH, roof, _FULL, 9, paint=1, light=0.8, facing=0.7 * side + 0j, flags=t.UNSHADED)
    return shapes.model()
