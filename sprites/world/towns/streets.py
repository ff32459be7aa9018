"""The street itself: pavements and kerbs, side streets and crossings, lamps and strings of lights."""

from collections.abc import Iterator

import numpy as np

from sprites.palette import WHITE, rgb
from sprites.world.arrays import Places, raised
from sprites.world.kernels import tables as t
from sprites.world.road import ASPHALT, COUNTRY, TOWN
from sprites.world.shapes import PAINT, VERGE, Shapes
from sprites.world.sites import Stretch
from sprites.world.towns import props
from sprites.world.towns.kerbside import TERRACES, Kerbside, strip
from sprites.world.towns.people import SHIRTS
from sprites.world.towns.plan import STREET_M, Street, plan_of
from sprites.world.towns.styles import STONE

PAVEMENTS_M = np.array([0, 2.6, 4.0])  # by setting

_FLAGSTONES, _TARMAC = rgb("E4D0B4"), rgb("9CA0AC")
_SIDE_STREET = TERRACES + 0.3
_LEAST_ZOOM = 1.6


def lay_streets(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    if not stretch.road.setting[stretch.points].any():
        return
    for side in (-1, 1):
        kerbside = Kerbside(stretch, side)
        yield
        _pave(shapes, kerbside)
        yield
        _light(shapes, kerbside)
        yield
        if (kerbside.setting == TOWN).any():
            _lay_back_lane(shapes, kerbside)
            yield
    plan, first, last = plan_of(stretch.land), *stretch.road.point(np.array([stretch.from_m, stretch.to_m]))
    streets = [street for street in plan.streets if first <= street.point < last]
    for street in streets:
        _lay_side_street(shapes, stretch, street)
        yield
    for point in {street.point for street in streets}:
        _paint_crossing(shapes, stretch, point)
        yield


def _pave(shapes: Shapes, kerbside: Kerbside) -> None:
    z, free = kerbside.z, (kerbside.setting != COUNTRY) & kerbside.owns(0.3)
    kerbside.lay_terrace(shapes, free, PAVEMENTS_M[kerbside.setting], _FLAGSTONES, t.FLAT)
    edge, inner = raised(kerbside.line(-0.2), z), raised(kerbside.line(0.34), z)
    corners, at = strip(edge, inner, free, 2, 0.96)
    tones = kerbside.stretch.rng.uniform(0.88, 1, (len(at), 1))
    shapes.add_many(t.FACET, corners, tones * WHITE, z[at] + TERRACES + 0.2, least=4)


def _light(shapes: Shapes, kerbside: Kerbside) -> None:
    """Lamps stand on each side by turns, and in a town strings hang across between them."""
    stretch, lit = kerbside.stretch, kerbside.stretch.light.lamps
    beat = np.arange(len(kerbside.z))
    free = (kerbside.setting != COUNTRY) & kerbside.owns(2.2)
    posts = free & (beat % 24 == 10 + 6 * kerbside.side)
    shapes.place(
        props.street_lamp(lit),
        kerbside.line(1.5)[posts],
        kerbside.z[posts],
        kerbside.outwards[posts],
        least=2,
    )
    if kerbside.side > 0:
        festive = kerbside.plan.crowds[kerbside.points] + stretch.rng.uniform(-0.2, 0.2, len(beat))
        at_m = kerbside.at_m[free & (beat % 12 == 10) & (festive > (0.24 if lit else 0.45))]
        road, slants = stretch.road, np.exp(1j * stretch.rng.uniform(-0.3, 0.3, len(at_m)))
        sizes = 2 * (road.half_width(at_m) + 4) / props.SPAN_M
        shapes.place(
            props.string(lit),
            road.place(at_m),
            road.height(at_m),
            road.heading(at_m) * slants,
            sizes,
            tall=1,
            least=4,
        )


def _lay_back_lane(shapes: Shapes, kerbside: Kerbside) -> None:
    """It runs behind the second row of houses, and the side streets end on it."""
    ground = kerbside.stretch.land.survey(kerbside.line(STREET_M))
    free = (kerbside.setting == TOWN) & kerbside.owns(STREET_M - 1.5) & (ground.shore_m > 1.5)
    inner, outer = (raised(kerbside.line(STREET_M + out_m), ground.z) for out_m in (-2.2, 2.2))
    corners, at = strip(inner, outer, free & (np.abs(ground.z - kerbside.z) < 9), 3)
    shapes.add_many(t.FACET, corners, _TARMAC, ground.z[at] + VERGE, least=_LEAST_ZOOM)


def _lay_side_street(shapes: Shapes, stretch: Stretch, street: Street) -> None:
    road, rng, (point, way, half_m) = stretch.road, stretch.rng, street
    middle: Places = road.places[point] + way * np.arange(0, STREET_M + 18, 2.0)
    ground = stretch.land.survey(middle)
    z = road.z[point] + (ground.z - road.z[point]) * np.clip(ground.clear_m / 8 - 0.5, 0, 1)
    fit = (ground.shore_m > 1) & (np.abs(z - road.z[point]) < 9) & (ground.clear_m < STREET_M + 2)
    fit = np.logical_and.accumulate(fit)
    for extra_m, colour, layer in (0.35, STONE, _SIDE_STREET - 0.05), (0, _TARMAC, _SIDE_STREET + 0.1):
        left, right = (raised(middle + side * way * (half_m + extra_m), z) for side in (1j, -1j))
        corners, at = strip(left, right, fit, 1, 1.15)
        shapes.add_many(t.FLAT if extra_m else t.FACET, corners, colour, z[at] + layer, least=_LEAST_ZOOM)
        if fit[6]:  # it ends in a turning circle
            end = tuple(raised(middle, z)[fit][-1])
            shapes.limb(end, end, half_m + 1.2 + extra_m, colour, end[2] + layer, least=_LEAST_ZOOM)
    if len(beyond := np.flatnonzero(fit & (ground.clear_m > 4.4))) and road.setting[point] == TOWN:
        stripes = (
            np.arange(0.4 - half_m, half_m - 0.7, 1)[:, None]
            + (0, 0.5, 0.5, 0)
            + np.multiply(1j, (0, 0, 2.6, 2.6))
        )
        corners = raised(middle[beyond[0]] - 1j * way * stripes, z[beyond[0]])
        shapes.add_many(t.SMOOTH, corners, WHITE, z[beyond[0]] + _SIDE_STREET + 0.5, least=3)
    parked = np.flatnonzero(fit & (ground.clear_m > 11))[::3]
    parked = parked[rng.random(len(parked)) < 0.55]
    shapes.place(
        props.car(),
        middle[parked] - 1j * way * (half_m - 1),
        z[parked],
        way,
        paints=[rng.choice(SHIRTS, len(parked))],
    )


def _paint_crossing(shapes: Shapes, stretch: Stretch, point: int) -> None:
    """A zebra beside a junction, clear of its corner, and a drain's cover."""
    road = stretch.road
    if road.setting[point] != TOWN or road.surface[point] != ASPHALT:
        return
    at_m = road.distances_m[point] + np.array([-5.5, 5.5])
    at_m = at_m[np.abs(road.read(road.bends_per_m, at_m)).argmin()]
    count = int(2 * road.half_widths_m[point] - 0.6)
    lefts_m, z = np.arange(count) - count / 2 + 0.25, float(road.height(at_m))
    shapes.add_many(
        t.SMOOTH,
        road.patches(at_m - 1.4, at_m + 1.4, lefts_m, lefts_m + 0.5),
        WHITE,
        z + PAINT + 0.3,
        alpha=0.85,
        least=3,
    )
    cover = tuple(road.points(at_m + 7, stretch.rng.uniform(-2, 2)))
    for radius_m, code in (0.42, "565E78"), (0.31, "6C7690"):
        shapes.limb(cover, cover, radius_m, rgb(code), cover[2] + PAINT, least=6)
