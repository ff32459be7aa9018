"""Inside the apron: a hall floor with team pens, or mown grass with tents; and the track's name."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from sprites import fonts
from sprites.palette import RIVAL_KITS, WHITE, Colour, rgb
from sprites.velodrome.plan import APRON_EDGE_M, TrackPlan, oval_of
from sprites.velodrome.racers import Posture, racer
from sprites.velodrome.site import FITTINGS, FLOOR, GROUND, Site
from sprites.world.arrays import Floats, colours, grey, mixed, pick, raised
from sprites.world.kernels import tables as t
from sprites.world.lettering import lettering
from sprites.world.nature import models
from sprites.world.nature.models import rectangle
from sprites.world.riders import paints_of
from sprites.world.shapes import THINGS, Chunk, Shapes

PENS_EDGE_M = -10.6
_PENS_MIDDLE_M = -8.2
_STRIPE_M = 3.5
_LEAST_RADIUS_FOR_PENS_M = 16
_FLOORS = {"hall": colours("3A5CA4 3658A0"), "park": colours("74B454 84C05C")}
_PAINTS = {"hall": rgb("7C98D2"), "park": rgb("EAF4DC"), "crater": rgb("D8B060")}
_KITS = paints_of(RIVAL_KITS)
_STEEL = rgb("A8B6D6")
_FONT_PX = 48


def lay_infield(site: Site) -> Iterator[None]:
    oval, indoor = site.oval, site.plan.setting == "hall"
    stripes = math.ceil(oval.half_length_m / _STRIPE_M)
    easts_m = _STRIPE_M * np.arange(-stripes, stripes + 1.0)
    # Each stripe ends under the track, and is as long as the oval is wide at its longer side.
    south = np.sort(oval.places(site.cuts_m, 0)[oval.places(site.cuts_m, 0).imag < 0])
    reach = 1j * np.interp(easts_m, south.real, south.imag, left=0, right=0)
    ends = easts_m + reach, easts_m - reach
    corners = raised(np.stack([ends[0][:-1], ends[0][1:], ends[1][1:], ends[1][:-1]], 1), 0)
    floor = _FLOORS[site.plan.setting][np.arange(2 * stripes) % 2]
    site.add_many(t.FLAT, corners, site.lit(floor, PENS_EDGE_M), GROUND)
    kerb = site.lit(rgb("1C2C58" if indoor else "D8CBA6"), APRON_EDGE_M)
    site.band(APRON_EDGE_M - 0.8, APRON_EDGE_M, kerb, FLOOR)
    site.line(APRON_EDGE_M - 0.8, 0.14, kerb, FLOOR)
    yield
    _house_teams(site, indoor)
    yield
    if not indoor:
        _plant_verge(site)
    paint_wheel(site)


@cache
def _pen(indoor: bool) -> int:
    """A team's place, along x: two sets of rollers, and a bench or a tent in its paint."""
    shapes = Shapes()
    if indoor:
        shapes.add(t.SMOOTH, rectangle(-2.7, 2.7, -2.1, 2.1, 0), rgb("1C2E5E"), FITTINGS)
        for start, end in pairwise(((-2.7, 2.1), (-2.7, -2.1), (2.7, -2.1), (2.7, 2.1))):
            shapes.cast(((*start, 0), (*end, 0), (*end, 0.9), (*start, 0.9)), least=10)
            shapes.limb((*start, 0.9), (*end, 0.9), 0.08, grey(0.9), THINGS, paint=1)
        bench = rectangle(1.3, 2.3, -1.7, 0.1, 0.8)
        shapes.cast(bench, least=10)
        shapes.add(t.SMOOTH, bench, rgb("8496BE"), THINGS)
        for y, colour in (-1.25, rgb("20263C")), (-0.4, rgb("2C3450")):  # spare wheels
            shapes.limb((1.8, y, 0.85), (1.8, y, 0.85), 0.38, colour, THINGS, least=10)
            shapes.limb((1.8, y, 0.85), (1.8, y, 0.85), 0.12, grey(1), THINGS, paint=1, least=10)
    else:
        eaves = rectangle(0.9, 4.1, -1.6, 1.6, 2)
        shapes.cast(eaves)
        for left, right in pairwise((*eaves, eaves[0])):
            facing = complex(left[0] + right[0] - 5, left[1] + right[1]) / 5
            panel = left, right, (2.5, 0, 3)
            shapes.add(t.SMOOTH, panel, grey(1), THINGS + 1, paint=1, facing=facing, light=0.8)
            shapes.limb(left, panel[2], 0.04, WHITE, THINGS + 1.1, least=10)
    for x in -1.7, -0.3:
        shapes.add(t.SMOOTH, rectangle(x - 0.5, x + 0.5, -1.2, 1.2, 0), rgb("18244A"), FITTINGS + 1)
        for y in -0.8, -0.4, 0.65:
            shapes.limb((x - 0.36, y, 0), (x + 0.36, y, 0), 0.05, _STEEL, FITTINGS + 1, least=10)
    return shapes.model()


def _house_teams(site: Site, indoor: bool) -> None:
    oval, rng = site.oval, site.rng
    at_m = oval.spaced(PENS_EDGE_M, 6.2 if indoor else 12)
    at_m = at_m[oval.bend_share(at_m) / oval.tightest_radius_m < 1 / _LEAST_RADIUS_FOR_PENS_M]
    kits = site.lit(_KITS[np.cumsum(rng.integers(1, 4, len(at_m))) % len(_KITS)], PENS_EDGE_M)
    site.stand(_pen(indoor), at_m, _PENS_MIDDLE_M, paints=[mixed(kits[:, 0], WHITE, np.array(0.15))])
    outwards = oval.outwards(at_m)
    for x in -1.7, -0.3:
        warming = rng.random(len(at_m)) < 0.45
        places = oval.places(at_m, _PENS_MIDDLE_M) - 1j * x * outwards
        paints = list(0.8 * kits[warming].swapaxes(0, 1))
        site.place(
            racer(Posture.SEATED, 2, False, "band"), places[warming], 0, outwards[warming], 1.15, paints
        )
    site.people(
        at_m - rng.uniform(0.5, 2, len(at_m)), np.full(len(at_m), _PENS_MIDDLE_M + 2.1 - indoor), back=-1
    )


def _plant_verge(site: Site) -> None:
    rng, deepest_m = site.rng, min(20, site.oval.tightest_radius_m)
    for model, paints, apart_m in (models.flowers, models.PETALS, 2.5), (models.bush, models.HEDGES, 16):
        at_m = site.oval.cuts(apart_m)
        kind, paint, depth = rng.random((3, len(at_m)))
        offsets_m = PENS_EDGE_M - 1 - depth * (deepest_m - 12) * (model is models.flowers)
        kinds = pick(models.variants(model), kind)
        site.stand(kinds, at_m, offsets_m, size=0.7, paints=[site.lit(pick(paints, paint), offsets_m)])


def _room_m(plan: TrackPlan) -> tuple[float, float, float]:
    """How far the name may reach from the middle, the height of its letters, and the wheel's radius or 0."""
    oval = oval_of(plan)
    half_height_m = oval.half_width_m + PENS_EDGE_M - 0.6
    reach_m = oval.half_length_m - max(2.5 - PENS_EDGE_M, 0.5 * oval.half_width_m)
    wheel_m = min(0.7 * half_height_m, 0.24 * reach_m)
    return reach_m, max(2.0, min(1.4 * half_height_m, 0.2 * oval.half_width_m)), wheel_m * (wheel_m > 3.5)


def paint_wheel(site: Site) -> None:
    if radius_m := _room_m(site.plan)[2]:
        paint = _PAINTS[site.plan.setting]
        around = np.exp(1j * np.linspace(0, math.tau, 49))
        holes = np.arange(0, 48, 2)
        spokes = np.stack([0.1 * around[holes], around[(holes + np.where(holes % 4, 8, -8)) % 48]], 1)
        site.strokes(raised(radius_m * spokes, 0), 0.016 * radius_m, paint, FLOOR, alpha=0.5)
        rim = np.stack([around[:-1], around[1:]], 1)
        site.strokes(raised(radius_m * rim, 0), 0.08 * radius_m, paint, FLOOR + 1)
        site.strokes(np.zeros((1, 1, 3)), 0.26 * radius_m, paint, FLOOR + 1)


def _halves(plan: TrackPlan) -> tuple[str, str]:
    """The name in two parts as even as its words allow; a single word is paired with the lap."""
    words = plan.name.upper().split()
    if len(words) < 2:
        return "".join(words), f"{plan.lap_m:.0f} m"
    splits = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
    return min(splits, key=lambda halves: max(map(len, halves)))


@lru_cache(4)
def name_letters(plan: TrackPlan) -> list[tuple[str, Floats]]:
    """Each letter and its corners: along the middle, on either side of the wheel if there is one."""
    reach_m, tallest_m, wheel_m = _room_m(plan)
    parts = _halves(plan) if wheel_m else (plan.name.upper(),)
    widths = [max(1, fonts.width_px(part, "head", _FONT_PX)) for part in parts]
    gap_m = 1.25 * wheel_m
    per_px = min(tallest_m / _FONT_PX, (reach_m - gap_m) / max(widths) * (1 if wheel_m else 2))
    wests_m = (-gap_m - widths[0] * per_px, gap_m) if wheel_m else (-widths[0] * per_px / 2,)
    middle_px, letters = fonts.capitals_middle_px("head", _FONT_PX), []
    for part, west_m in zip(parts, wests_m, strict=True):
        for index, letter in enumerate(part):
            if ink := fonts.render(letter, "head", _FONT_PX, WHITE).get_bounding_rect():
                box = ink.move(fonts.width_px(part[:index], "head", _FONT_PX), -middle_px).inflate(0, 4)
                corners = np.array([box.topleft, box.topright, box.bottomright, box.bottomleft]) @ (1, -1j)
                letters.append((letter, raised(west_m + per_px * corners, 0)))
    return letters


def name_chunk(plan: TrackPlan) -> Chunk:
    """Ask for it in each frame, since other words may have taken its letters' numbers."""
    return _name_chunk(plan, tuple(lettering(letter) for letter, _ in name_letters(plan)))


@lru_cache(4)
def _name_chunk(plan: TrackPlan, numbers: tuple[int, ...]) -> Chunk:
    shapes = Shapes()
    paint: Colour = _PAINTS[plan.setting]
    for number, (_, corners) in zip(numbers, name_letters(plan), strict=True):
        shapes.add_many(t.DECAL, corners[None], paint, FLOOR, number)
    return shapes.chunk()
