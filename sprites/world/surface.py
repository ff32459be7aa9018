"""The road's surface: asphalt with its lines and patches, cobbles or gravel, between shoulders and verges."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np

from sprites.palette import rgb
from sprites.world.arrays import Flags, Floats, Indices, ramp
from sprites.world.kernels import tables as t
from sprites.world.land import SHOULDER_M
from sprites.world.nature.models import rectangle
from sprites.world.road import ASPHALT, COUNTRY, GRAVEL, is_cobbled
from sprites.world.shapes import PAINT, ROAD, VERGE, Shapes
from sprites.world.sites import Stretch

NEAR_ZOOM = 2.3

SURFACES = np.array([rgb("7C86A0"), *[rgb("7E7C84")] * 5, rgb("CCBEA0")], float)
SHOULDERS = np.array([rgb("D6CBAA"), *[rgb("A89468")] * 5, rgb("B0A470")], float)
_LINE, _GRASS, _TAR, _RUT, _PUDDLE = rgb("F0F4FC"), rgb("7CB850"), rgb("4C546C"), rgb("E0D6BE"), rgb("D0E4FC")
_SETTS = rgb("B4B0B4"), rgb("A4A4B0"), rgb("BCB4AC"), rgb("9898A4"), rgb("C4C0C0")
_WET = 0.93  # a wet road is this much darker
_WITH_A_MIDDLE_LINE_M = 5, 12  # the widths between which a road has one
_VERGE_M = 2.2
_OVERLAP_M = 0.25  # of each piece on the next, which hides the seam


def _joined(points: Indices, every: int, straight: Flags) -> tuple[Indices, Indices]:
    """Joins pieces of road in pairs where it is straight. Gives the point that starts each, and its steps."""
    joins = straight & (np.arange(len(points)) % 2 == 1) & (np.diff(points, prepend=-9) == every)
    return points[~joins], every * np.diff(np.flatnonzero(~joins), append=len(points))


class _Strips:
    """Lays strips along a stretch, in pieces that are short only where the road bends."""

    def __init__(self, shapes: Shapes, stretch: Stretch) -> None:
        self._shapes, road, points = shapes, stretch.road, stretch.points
        self.points, steps = _joined(points, 1, np.abs(road.bends_per_m[points]) < 0.012)
        self._along_m = road.distances_m[self.points, None] + np.outer(
            steps * road.step_m + _OVERLAP_M, (1, 1, 0, 0)
        )
        self._middles = road.points(self._along_m)
        rights = -1j * road.heading(self._along_m)
        self._rights = np.stack([rights.real, rights.imag, 0 * rights.real], 2)
        self.half_m: Floats = road.half_width(self._along_m)
        self.z = road.z[self.points]

    def noise(self, stretch: Stretch, size_m: float) -> Floats:
        """A value for each corner, which wanders along the road, and differently on each side."""
        places = np.add(self._along_m, (0, 99j, 99j, 0))
        return stretch.land.noise(places.ravel(), size_m).reshape(-1, 4)

    def lay(
        self,
        picks: np.ndarray,
        offsets_m: Floats,
        colours: Floats | tuple[int, ...],
        layer: float,
        kind: int = t.SMOOTH,
    ) -> None:
        """`offsets_m` has a value for each corner of each piece, clockwise from the far left."""
        corners = (self._middles + self._rights * offsets_m[..., None])[picks]
        colours = colours if isinstance(colours, tuple) else colours[picks]
        self._shapes.add_many(kind, corners, colours, self.z[picks] + layer, least=NEAR_ZOOM)


_ACROSS = np.array([-1, 1, 1, -1])


def lay_far_road(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    road, points = stretch.road, stretch.points[::4]
    points, counts = _joined(points, 4, np.abs(road.bends_per_m[points]) < 0.01)
    from_m, half_m, z = road.distances_m[points], road.half_widths_m[points], road.z[points]
    for extra_m, colours, layer in (
        (1.5, (255, 244, 214), VERGE),
        (0, SURFACES[road.surface[points]], ROAD + 1),
    ):
        corners = road.patches(
            from_m, from_m + (counts + 0.5) * road.step_m, -half_m - extra_m, half_m + extra_m
        )
        shapes.add_many(t.SMOOTH, corners, colours, z + 3 * layer, most=NEAR_ZOOM)
        yield


def lay_road(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    road, strips = stretch.road, _Strips(shapes, stretch)
    surface, half_m = road.surface[strips.points], strips.half_m
    everywhere, paved = surface >= 0, surface == ASPHALT
    ragged_m = 0.3 * strips.noise(stretch, 5) * ~paved[:, None]
    farmed = (road.setting[strips.points] == COUNTRY) & (stretch.land.ruggedness(strips.points) < 0.66)
    verge_m = half_m + SHOULDER_M + _VERGE_M + 0.5 * strips.noise(stretch, 17)
    strips.lay(farmed, verge_m * _ACROSS, _GRASS, VERGE - 0.9, t.FACET)
    strips.lay(
        everywhere, (half_m + SHOULDER_M + ragged_m) * _ACROSS, SHOULDERS[surface], VERGE + 0.4, t.FACET
    )
    yield
    colours = SURFACES[surface] * (_WET if stretch.light.rain else 1)
    strips.lay(everywhere, (half_m + 0.5 * np.abs(ragged_m)) * _ACROSS, colours, ROAD)
    for side in (-1, 1):
        edges = road.place(road.distances_m[strips.points] + 1, side * half_m[:, 3])
        open_edge = stretch.land.clearance(edges) > -0.6  # not where another pass crosses
        strips.lay(paved & open_edge, side * (half_m - 0.3) + 0.08 * _ACROSS, _LINE, PAINT)
        ruts_m = side * 0.42 * half_m + 0.25 * strips.noise(stretch, 23)[:, [0, 0, 3, 3]]
        strips.lay(surface == GRAVEL, ruts_m + (0.42 + ragged_m / 2) * _ACROSS, _RUT, ROAD + 0.7, t.FACET)
        yield
    points = stretch.points
    dashed = (points % 3 == 0) & (road.surface[points] == ASPHALT) & ~road.shares[points]
    widths_m, (least_m, most_m) = 2 * road.half_widths_m[points], _WITH_A_MIDDLE_LINE_M
    points = points[dashed & (widths_m > least_m) & (widths_m < most_m)]
    corners = road.patches(road.distances_m[points], road.distances_m[points] + 2.2, -0.08, 0.08)
    shapes.add_many(t.SMOOTH, corners, _LINE, road.z[points] + PAINT, least=NEAR_ZOOM)
    yield


def wear_road(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    """What is seen from close by: setts, loose stones, cracks, patches and puddles."""
    road, rng, points = stretch.road, stretch.rng, stretch.points
    surface = road.surface[points]
    if len(cobbled := points[is_cobbled(surface)]):
        across = max(2, round(float(road.half_widths_m[cobbled].mean())))
        at_m, stars = (
            np.repeat(road.distances_m[cobbled] + 1, across),
            np.repeat(road.surface[cobbled], across),
        )
        sizes = road.half_width(at_m) / across
        offsets_m = np.resize(2 * np.arange(across) + 1 - across, len(at_m)) * sizes
        kinds = np.array([[_setts(rough, variant) for variant in range(3)] for rough in (False, True)])
        models = kinds[(stars > 2).astype(int), rng.integers(3, size=len(at_m))]
        shapes.place(models, road.place(at_m, offsets_m), road.height(at_m), road.heading(at_m), sizes)
        yield
    crowding = ramp(road.half_widths_m[points], -1, 12)
    for model, odds in (
        (_pebbles, 2.0 * (surface == GRAVEL)),
        (_crack, 0.3 * crowding * (surface == ASPHALT)),
        (_patch, 0.1 * crowding * (surface == ASPHALT)),
        (_puddle, 0.9 * crowding * stretch.light.rain),
    ):
        at_m = road.distances_m[points[rng.random(len(points)) < odds]]
        if len(at_m):
            offsets_m = rng.uniform(-1, 1, len(at_m)) * np.maximum(road.half_width(at_m) - 1.3, 0)
            models, forward = (
                rng.choice([model(variant) for variant in range(3)], len(at_m)),
                road.heading(at_m),
            )
            shapes.place(
                models,
                road.place(at_m, offsets_m),
                road.height(at_m),
                forward * rng.choice((-1, 1), len(at_m)),
            )
            yield


@cache
def _setts(rough: bool, variant: int) -> int:
    """A square of them, 2 m wide."""
    shapes, rng, shake = Shapes(), Random(variant), 0.07 if rough else 0.02
    for row in range(4):
        joints = (-1, -0.33, 0.33, 1) if row % 2 else (-1, -0.62, 0, 0.62, 1)
        for left, right in pairwise(joints):
            near, far = row / 2 - 0.95, row / 2 - 0.55
            corners = (left + 0.04, near), (right - 0.04, near), (right - 0.04, far), (left + 0.04, far)
            points = [(x + rng.uniform(-shake, shake), y + rng.uniform(-shake, shake), 0) for x, y in corners]
            shapes.add(t.FACET, points, rng.choice(_SETTS), PAINT - 0.3, least=3.5)
    return shapes.model()


@cache
def _pebbles(variant: int) -> int:
    shapes, rng = Shapes(), Random(variant)
    for index in range(9):
        spot = rng.uniform(-1.3, 1.3), rng.uniform(-1.5, 1.5), 0
        shapes.limb(
            spot,
            spot,
            rng.uniform(0.05, 0.1),
            (150, 136, 112) if index % 3 else (255, 255, 250),
            PAINT,
            least=6,
        )
    return shapes.model()


@cache
def _crack(variant: int) -> int:
    shapes, rng, start = Shapes(), Random(variant), (0.0, -1.6, 0.0)
    for _ in range(4):
        end = rng.uniform(-0.5, 0.5), start[1] + rng.uniform(0.5, 1.1), 0
        shapes.limb(start, end, 0.04, _TAR, PAINT - 0.4, alpha=0.4, least=6)
        start = end
    return shapes.model()


@cache
def _patch(variant: int) -> int:
    shapes, x, y = Shapes(), 0.6 + 0.15 * variant, 2.1 - 0.6 * variant
    shapes.add(t.SMOOTH, rectangle(-x, x, -y, y), _TAR, PAINT - 0.4, alpha=0.2, least=3)
    return shapes.model()


@cache
def _puddle(variant: int) -> int:
    shapes = Shapes()
    shapes.limb(
        (0, -0.6 - 0.5 * variant, 0),
        (0.1, 0.9, 0),
        0.42 - 0.1 * variant,
        _PUDDLE,
        PAINT - 0.2,
        0.6,
        alpha=0.35,
        least=3,
    )
    return shapes.model()
