"""Inside the apron: a hall floor with team pens, or mown grass with tents; and the track's name."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from pygame import Surface

from sprites.cache import SCENERY
from sprites.camera import NORTH_RAD, Floats, Points
from sprites.palette import GRASS, GRAVEL, INK, NAVY, RIVAL_KITS, WHITE, Colour, Kit, mix, rgb
from sprites.riders.above import turned, upright_rider
from sprites.scenery import props
from sprites.scenery.layout import Decal, Layout, rectangles
from sprites.velodrome.plan import APRON_EDGE_M, Oval

HALL_FLOOR = rgb("2A4680")
_PEN_FLOOR = rgb("22386A")
_FITTINGS = rgb("8496BE")
_GRASS_SHADOW = rgb("5C8F52")

_STRIPE_M = 3.5
_LAWN_EDGE_M = APRON_EDGE_M - 0.66
_PENS_MIDDLE_M = -8.7
_PENS_EDGE_M = -10.8
_LEAST_RADIUS_FOR_PENS_M = 16


def lay_infield(layout: Layout, oval: Oval, rng: Generator) -> Iterator[None]:
    if oval.plan.indoor:
        _lay_pens(layout, oval, rng)
        _paint_name(layout, oval, rgb("7C98D2"), HALL_FLOOR)
    else:
        _mow_stripes(layout, oval)
        yield
        _plant_verge(layout, oval, rng)
        yield
        _pitch_tents(layout, oval, rng)
        _paint_name(layout, oval, rgb("EAF4DC"), GRASS)
    yield


def _mow_stripes(layout: Layout, oval: Oval) -> None:
    """Lays the lawn's stripes, in short lengths so that those off the screen can be skipped."""
    pairs = math.floor((oval.half_length_m + _LAWN_EDGE_M) / (2 * _STRIPE_M))
    easts_m = _STRIPE_M * np.add.outer(2 * np.arange(-pairs, pairs + 1.0), [-0.5, 0, 0.5])
    souths = 1j * oval.half_widths_m(easts_m, _LAWN_EDGE_M)
    for start, end in pairwise(np.linspace(-1, 1, 7).tolist()):
        outlines = np.hstack([easts_m + start * souths, (easts_m + end * souths)[:, ::-1]])
        layout.fill(mix(GRASS, rgb("B4D878"), 0.16), outlines)


def _team_places(oval: Oval, about_m: float) -> tuple[Points, Points]:
    """Middles and forward directions of the teams' places, leaving out bends too tight for them."""
    distances_m = oval.spaced(_PENS_EDGE_M, about_m)
    distances_m = distances_m[oval.curvature_per_m(distances_m) < 1 / _LEAST_RADIUS_FOR_PENS_M]
    return oval.points(distances_m, _PENS_MIDDLE_M), oval.forwards(distances_m)


def _kits_at(rng: Generator, count: int) -> Iterator[tuple[Kit, NDArray[np.bool_]]]:
    """Each kit with a mask of the places that are its team's."""
    teams = (np.cumsum(rng.integers(1, 4, count))) % len(RIVAL_KITS)
    return ((kit, teams == team) for team, kit in enumerate(RIVAL_KITS))


def _lay_pens(layout: Layout, oval: Oval, rng: Generator) -> None:
    layout.stripes([rgb("192B55")], oval.rough_ring(APRON_EDGE_M - 0.45), 1.1)
    if oval.tightest_radius_m >= _LEAST_RADIUS_FOR_PENS_M:
        layout.faint_lines(rgb("4060A0"), oval.ring(_PENS_EDGE_M - 1.2), 0.08)

    middles, forwards = _team_places(oval, 5.5)
    layout.fill(_PEN_FLOOR, rectangles(middles, forwards, 5, 4.2))
    for kit, own in _kits_at(rng, len(middles)):
        banners = middles[own, None] + forwards[own, None] * np.array([-2.5 - 2.1j, 2.5 - 2.1j])
        layout.lines(mix(kit.jersey, NAVY, 0.35), banners, 0.16)
        rider = own & (rng.random(len(middles)) < 0.65)
        faded = Kit(*(mix(colour, _PEN_FLOOR, 0.45) for colour in kit))
        _seat_on_rollers(layout, faded, (middles - 1.6 * forwards)[rider], forwards[rider])
    for along_m in (-1.6, -0.1):
        _lay_rollers(layout, middles + along_m * forwards, forwards, rgb("18284F"))
    layout.solids(_FITTINGS, rectangles(middles + (1.65 - 1j) * forwards, forwards, 0.9, 1.4))
    _place_helpers(layout, rng, middles + (1.6 + 0.7j) * forwards, np.angle(forwards) + math.pi / 2, 0.25)


def _lay_rollers(layout: Layout, middles: Points, forwards: Points, mat: Colour) -> None:
    layout.fill(mat, rectangles(middles, forwards, 0.95, 2.2))
    for across_m in (-0.75, -0.35, 0.6):
        ends = np.array([-0.38, 0.38]) + 1j * across_m
        layout.lines(_FITTINGS, middles[:, None] + forwards[:, None] * ends, 0.09)


@SCENERY.keep
def _rider_on_rollers(kit: Kit, px_per_m: float) -> Surface:
    return turned(upright_rider(kit, 0, 0, 0, px_per_m), 0)


def _seat_on_rollers(layout: Layout, kit: Kit, middles: Points, forwards: Points) -> None:
    picture = partial(_rider_on_rollers, kit)
    for middle, heading_rad in zip(middles.tolist(), np.angle(forwards).tolist(), strict=True):
        layout.decals.append(Decal(picture, middle, heading_rad + math.pi / 2, 1))


def _place_helpers(layout: Layout, rng: Generator, places: Points, facing_rad: Floats, gloom: float) -> None:
    looks = rng.integers(props.SPECTATOR_LOOKS, size=len(places))
    facing_rad = facing_rad + rng.uniform(-0.7, 0.7, len(places))
    for look in range(props.SPECTATOR_LOOKS):
        own = looks == look
        layout.scatter(
            partial(props.spectator, look, gloom), places[own], props.SPECTATOR_RADIUS_M, facing_rad[own]
        )


def _plant_verge(layout: Layout, oval: Oval, rng: Generator) -> None:
    """Scatters tufts and flowers where a close camera can see them, clear of the tents."""
    layout.stripes([GRAVEL], oval.rough_ring(APRON_EDGE_M - 0.26), 0.74)
    layout.lines(GRAVEL, oval.ring(_LAWN_EDGE_M), 0.22)
    plants = (
        (partial(props.tuft, rgb("619A4E")), 1.6),
        (partial(props.speck, WHITE, 0.06), 0.7),
        (partial(props.speck, rgb("FAE882"), 0.06), 0.4),
    )
    tents, _ = _team_places(oval, 11)
    deepest_m = min(18, oval.tightest_radius_m)
    for plant, per_m in plants:
        count = round(oval.plan.lap_m * per_m)
        places = oval.points(rng.uniform(0, oval.plan.lap_m, count), -rng.uniform(6, deepest_m, count))
        clear = np.abs(places[:, None] - tents).min(axis=1, initial=np.inf) > 3.6
        layout.scatter(plant, places[clear], 0.3)


def _pitch_tents(layout: Layout, oval: Oval, rng: Generator) -> None:
    middles, forwards = _team_places(oval, 11)
    tents = middles + 1.3 * forwards
    roofs = rectangles(tents, forwards, 3, 3)
    layout.fill(_GRASS_SHADOW, roofs + (0.45 + 0.3j))
    _lay_rollers(layout, middles - 1.9 * forwards, forwards, rgb("3A4C60"))
    for kit, own in _kits_at(rng, len(middles)):
        cloth = mix(kit.jersey, WHITE, 0.25)
        layout.rims(cloth, roofs[own][:, [0, 1, 2, 3, 0]])
        for corner in range(4):
            panels = np.stack([tents[own], roofs[own, corner - 1], roofs[own, corner]], axis=1)
            for panel in panels:
                away_from_sun = math.cos(np.angle(panel.mean() - panel[0]) - 0.6)
                layout.fill(mix(cloth, NAVY, 0.14 + 0.16 * away_from_sun), panel[None])
        for diagonal in ([0, 2], [1, 3]):
            layout.lines(mix(cloth, WHITE, 0.35), roofs[own][:, diagonal], 0.06)
        rider = own & (rng.random(len(middles)) < 0.7)
        faded = Kit(*(mix(colour, GRASS, 0.2) for colour in kit))
        _seat_on_rollers(layout, faded, (middles - 1.9 * forwards)[rider], forwards[rider])

    helpers = middles + (rng.uniform(-0.8, 2.5, len(middles)) + 2.3j) * forwards
    _place_helpers(layout, rng, helpers, np.angle(forwards) + math.pi / 2, 0)
    shrubs = middles + (-4.6 + 1j * rng.uniform(-1.8, 0.8, len(middles))) * forwards
    for look in range(2):
        layout.scatter(partial(props.tree, look, 0.75), shrubs[look::3], 1.1)


def _halves(name: str, lap_m: float) -> tuple[str, str]:
    """The name in two parts as even as its words allow; a single word is paired with the lap."""
    words = name.upper().split()
    if len(words) < 2:
        return "".join(words), f"{lap_m:.0f} m"
    splits = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    return min(splits, key=lambda halves: max(map(len, halves)))


def _paint_name(layout: Layout, oval: Oval, paint: Colour, floor: Colour) -> None:
    """Paints the track's name along the middle, on either side of a wheel if there is room for one."""
    half_height_m = oval.half_width_m + _PENS_EDGE_M - 0.6
    reach_m = oval.half_length_m - max(2.5 - _PENS_EDGE_M, 0.5 * oval.half_width_m)
    largest_m = max(2.0, min(1.4 * half_height_m, 0.2 * oval.half_width_m))
    wheel_m = min(0.7 * half_height_m, 0.24 * reach_m)
    if wheel_m < 3.5:
        name = oval.plan.name.upper()
        size_m = min(largest_m, 2 * reach_m / max(1, props.lettering_width_m(name, 1)))
        _paint_words(layout, name, -props.lettering_width_m(name, size_m) / 2, size_m, paint)
        return

    _paint_wheel(layout, wheel_m, mix(floor, paint, 0.45), mix(floor, INK, 0.12))
    west, east = _halves(oval.plan.name, oval.plan.lap_m)
    gap_m = 1.25 * wheel_m
    size_m = min(
        largest_m, (reach_m - gap_m) / max(props.lettering_width_m(half, 1) for half in (west, east))
    )
    _paint_words(layout, west, -gap_m - props.lettering_width_m(west, size_m), size_m, paint)
    _paint_words(layout, east, gap_m, size_m, paint)


def _paint_words(layout: Layout, text: str, west_m: float, size_m: float, paint: Colour) -> None:
    """Paints text letter by letter, so that a close camera turns only those that it can see."""
    for index, letter in enumerate(text):
        if not letter.isspace():
            end_m = west_m + props.lettering_width_m(text[: index + 1], size_m)
            middle_m = end_m - props.lettering_width_m(letter, size_m) / 2
            picture = partial(props.lettering, letter, paint, 1, size_m)
            layout.decals.append(
                Decal(picture, middle_m, NORTH_RAD, 0.6 * size_m, faint=True, remote=size_m > 4)
            )


def _paint_wheel(layout: Layout, radius_m: float, paint: Colour, between_spokes: Colour) -> None:
    around = np.exp(1j * np.linspace(0, math.tau, 48, endpoint=False))
    layout.solids(paint, radius_m * around[None])
    layout.solids(between_spokes, 0.92 * radius_m * around[None])
    holes = np.arange(0, 48, 2)
    laced = (holes + np.where(holes % 4, 8, -8)) % 48
    spokes = radius_m * np.stack([0.12 * around[holes], 0.92 * around[laced]], axis=1)
    layout.lines(mix(between_spokes, paint, 0.7), spokes, 0.014 * radius_m)
    layout.solids(paint, 0.13 * radius_m * around[None, ::2])
