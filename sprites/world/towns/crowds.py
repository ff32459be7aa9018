"""The crowds beside the road, with their barriers, flags, campers and paint."""

from collections.abc import Iterator

import numpy as np

from sprites.palette import WHITE, rgb
from sprites.world.arrays import Flags, Floats, colours, lengths_along, pick, raised, ramp, smoothed
from sprites.world.kernels import tables as t
from sprites.world.land import SHOULDER_M
from sprites.world.lettering import lettering
from sprites.world.road import ASPHALT, COUNTRY
from sprites.world.roadside import CHEVRONS_PER_M
from sprites.world.shapes import PAINT, Shapes
from sprites.world.sites import Stretch
from sprites.world.towns import people, props
from sprites.world.towns.kerbside import TERRACES, Kerbside, chords, divide, strip
from sprites.world.towns.people import SHIRTS
from sprites.world.towns.plan import plan_of
from sprites.world.towns.styles import CHEERS, SPONSORS

LEAST_ZOOM = people.LEAST_ZOOM

_ROWS, _ROW_M = 5, 0.85
_DEEPEST_M = np.array([5.0, 2.6, 3.5])  # that people stand from the road, by setting
_CAMPERS_M = 3.8  # from the road
_FLAGS = colours(
    "FFD84A 27345C FFD84A  2FB6A8 F5F8FF 2FB6A8  FF8A1E F5F8FF 8A4DE8  F5F8FF 3B7BE0 FFD84A"
).reshape(-1, 3, 3)
_CLUBS = colours("FF8A1E FFD84A F7A1C8 3B7BE0")  # the shirts of fans who come together
_GRAVEL = rgb("D6CBAA")
_CHALKS = colours("F5F8FF F5F8FF FFE070 F8B8D8")


def gather_crowds(shapes: Shapes, stretch: Stretch) -> Iterator[None]:
    if plan_of(stretch.land).crowds[stretch.points].max(initial=0) < 0.03:
        return
    for side in (-1, 1):
        kerbside = Kerbside(stretch, side)
        yield
        fenced = kerbside.plan.fenced[kerbside.points] & kerbside.owns(0.9)
        _fence(shapes, kerbside, fenced)
        yield
        parked = _park_campers(shapes, kerbside)
        yield
        level_m = _widen_shoulder(shapes, kerbside, parked)
        yield
        yield from _stand_crowd(shapes, kerbside, fenced, parked, level_m)
    _paint_road(shapes, stretch)
    yield


def _fence(shapes: Shapes, kerbside: Kerbside, fenced: Flags) -> None:
    """Sponsors' boards in pairs, and chevrons round the outside of a corner."""
    line, land = kerbside.line(0.3 + kerbside.plan.fence_m), kerbside.stretch.land
    fenced = fenced & ((kerbside.setting != COUNTRY) | (kerbside.outside_per_m < CHEVRONS_PER_M))
    lots = divide(kerbside.line(0.6 + kerbside.plan.fence_m), fenced, lambda: props.BOARD_M)
    if not len(lots):
        return
    at, places, backs, sizes = chords(line, lots, kerbside.side)
    sponsors = (land.seed + np.arange(len(at)) // 2 % 4) % len(SPONSORS)
    boards = np.array([props.sponsor_board(sponsor) for sponsor in range(len(SPONSORS))])[sponsors]
    boards[kerbside.outside_per_m[at] > CHEVRONS_PER_M] = props.chevron_board(-kerbside.side)
    shapes.place(
        boards,
        places,
        kerbside.z[at] + 0.01 * (np.arange(len(at)) % 2),
        backs,
        sizes,
        least=people.LEAST_ZOOM,
    )


def _park_campers(shapes: Shapes, kerbside: Kerbside) -> Flags:
    """Beside busy country roads, where the ground allows. Returns the metres that they take up."""
    rng, beat = kerbside.stretch.rng, np.arange(len(kerbside.z))
    odds = ramp(kerbside.plan.crowds[kerbside.points], 0.15, 0.6) * ramp(kerbside.outside_per_m, -0.02, 0)
    odds *= 0.16 + 0.5 * (kerbside.outside_per_m > CHEVRONS_PER_M)
    spots = (beat % 9 == 5) & (kerbside.setting == COUNTRY) & (rng.random(len(beat)) < odds)
    spots &= (kerbside.drops_m > -3.5) & (kerbside.drops_m < 9)
    if spots.any():
        spots &= kerbside.owns(8) & (kerbside.stretch.land.survey(kerbside.line(6)).shore_m > 1)
        count, out_m = int(spots.sum()), _CAMPERS_M + 1.3 * (kerbside.outside_per_m > CHEVRONS_PER_M)
        kinds = np.where(kerbside.drops_m[spots] < 2, props.camper(True), props.camper(False))
        backs = kerbside.outwards[spots] * np.exp(1j * rng.uniform(-0.08, 0.08, count))
        shapes.place(
            kinds,
            kerbside.line(out_m)[spots],
            kerbside.z[spots],
            backs,
            paints=[rng.choice(_FLAGS[:, 2], count)],
        )
    line = kerbside.line(_CAMPERS_M)
    return np.asarray((np.abs(line[:, None] - line[spots]) < 4).any(1))


def _widen_shoulder(shapes: Shapes, kerbside: Kerbside, parked: Flags) -> Floats:
    """Makes a lay-by for a crowd above a drop. Returns how far from the road the ground is level."""
    country = kerbside.setting == COUNTRY
    wanted_m = np.maximum(2.9 * ramp(kerbside.plan.crowds[kerbside.points], 0.35, 0.75), 5.2 * parked)
    wanted_m *= 1 + 0.3 * (kerbside.outside_per_m > CHEVRONS_PER_M)
    extra_m = wanted_m * ramp(kerbside.drops_m, 0.5, 1.5) * country
    if extra_m.max() > 0:
        extra_m = smoothed(extra_m * kerbside.owns(SHOULDER_M + extra_m), 1.5)
        kerbside.lay_terrace(shapes, extra_m > 0.02, SHOULDER_M + extra_m, _GRAVEL, t.FACET)
        inner, outer = (
            raised(kerbside.line(SHOULDER_M + extra_m + out_m), kerbside.z) for out_m in (-0.2, 0.3)
        )
        stones, at = strip(inner, outer, extra_m > 0.8, 1, 0.8)
        shapes.add_many(t.FACET, stones, WHITE, kerbside.z[at] + TERRACES + 0.4, least=4)
    return np.where(country, SHOULDER_M + extra_m, np.inf)


def _stand_crowd(
    shapes: Shapes, kerbside: Kerbside, fenced: Flags, parked: Flags, level_m: Floats
) -> Iterator[None]:
    """Rows fill from the front. In the country they spread up a bank, but not down a wall."""
    stretch, rng, country = kerbside.stretch, kerbside.stretch.rng, kerbside.setting == COUNTRY
    crowds = kerbside.plan.crowds[kerbside.points] * (1 + 0.3 * stretch.land.noise(kerbside.edge, 7))
    rows = np.arange(_ROWS)[:, None]
    chevrons = country & (kerbside.outside_per_m > CHEVRONS_PER_M)
    outs_m = np.where(chevrons, 2.2, np.where(fenced, 1.65 + kerbside.plan.fence_m, 0.6)) + _ROW_M * rows
    odds = np.clip(2.4 * crowds - 0.42 * rows, 0, 0.92 - 0.12 * rows) * kerbside.owns(0.9)
    odds *= (outs_m < _DEEPEST_M[kerbside.setting]) & ~(parked & (outs_m > 1.8 + 1.3 * chevrons))
    along_m = lengths_along(kerbside.line(1.5))
    slots_m = np.arange(0, along_m[-1], _ROW_M) + rows % 2 * _ROW_M / 2
    slots = np.interp(slots_m + rng.uniform(-0.14, 0.14, slots_m.shape), along_m, np.arange(len(crowds)))
    row, column = np.nonzero(np.take_along_axis(odds, slots.astype(int), 1) > rng.random(slots.shape))
    at_m, at = slots[row, column], slots[row, column].astype(int)
    if not len(at):
        return
    out_m, backs = outs_m[row, at] + rng.uniform(-0.1, 0.16, len(at)), kerbside.outwards[at]
    places = np.interp(at_m, np.arange(len(crowds)), kerbside.edge) + backs * out_m
    yield
    ground = stretch.land.survey(places)
    yield
    off_shelf = out_m > level_m[at] - 0.15
    drops_m = (kerbside.z[at] - ground.z) * off_shelf
    safe = (ground.clear_m > out_m - 0.5) & (ground.clear_m > 0.3) & (ground.shore_m > 0.5)
    safe &= ((drops_m < 0.7) | (out_m > level_m[at] + 0.8 + 0.5 * drops_m)) & (np.abs(drops_m + 1.5) < 4)
    places, backs, row, at = places[safe], backs[safe], row[safe], at[safe]
    z = kerbside.z[at] - drops_m[safe] - 0.04 * row

    together = (stretch.land.noise(places, 27) > 0.45) & (rng.random(len(at)) < 0.8) & (crowds[at] > 0.4)
    shirts: Floats = pick(SHIRTS, rng.random(len(at)))
    shirts[together] = _CLUBS[(stretch.land.seed + stretch.points[0] // 200) % len(_CLUBS)]
    people.stand_people(
        shapes, rng, places, z, backs, stretch.light.rain, True, shirts, 1 - 0.8 * ramp(crowds[at], 0.2, 0.7)
    )
    yield
    bearers = np.flatnonzero(
        (rng.random(len(at)) < np.where(country[at], 0.04, 0.012)) & (ground.clear_m[safe] > 0.5)
    )
    bearers = bearers[np.unique(at[bearers] // 6, return_index=True)[1]]  # one to every few metres
    stripes = pick(_FLAGS, rng.random(len(bearers))).transpose(1, 0, 2)
    ways = backs[bearers] * np.exp(1j * rng.uniform(-0.1, 0.6, len(bearers)))
    shapes.place(people.flag(), places[bearers], z[bearers], ways, paints=list(stripes), least=3)


def _paint_road(shapes: Shapes, stretch: Stretch) -> None:
    """Names and cheers, where a crowd stands on a climb."""
    road, rng, plan = stretch.road, stretch.rng, plan_of(stretch.land)
    points = stretch.points[stretch.points % 5 == 0]
    odds = (
        0.42
        * plan.climbing[points]
        * ramp(plan.crowds[points], 0.05, 0.6)
        * (road.surface[points] == ASPHALT)
    )
    odds *= ~road.shares[points] & (np.abs(road.distances_m[points] - road.length_m) > 25)
    for point in points[rng.random(len(points)) < odds].tolist():
        words, half_m = CHEERS[rng.integers(len(CHEERS))], road.half_widths_m[point]
        wide_m = min(0.72 * half_m, 0.36 * len(words))
        way = road.headings[point] * np.exp(1j * rng.uniform(-0.25, 0.25))
        shift_m = rng.uniform(-0.6, 0.6) * (half_m - wide_m)
        corners = road.places[point] - 1j * way * (
            shift_m + wide_m * np.array([-1, 1, 1, -1]) + np.multiply(0.75j, (1, 1, -1, -1))
        )
        z = road.z[point]
        shapes.add(
            t.DECAL,
            [(each.real, each.imag, z) for each in corners],
            rng.choice(_CHALKS),
            z + PAINT + 0.4,
            (lettering(words, keep=True),),
            alpha=0.6,
            least=4.5,
        )
