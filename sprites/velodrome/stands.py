"""Outside the track: hoardings, and rows of spectators, in a hall or in a park."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from sprites.palette import INK, SILVER, WHITE, rgb
from sprites.velodrome.site import FITTINGS, FLOOR, GROUND, LAMPLIGHT, Site
from sprites.world.arrays import Floats, colours, grey, mixed, pick
from sprites.world.kernels import tables as t
from sprites.world.lettering import lettering
from sprites.world.nature import models
from sprites.world.nature.models import rectangle
from sprites.world.shapes import OVERHEAD, Shapes
from sprites.world.towns.people import flag
from sprites.world.towns.styles import SPONSORS

FAR_M = 900.0  # no camera sees further from the track
_BOARD_M, _BOARD_RISE_M = 1.0, 0.9  # it leans back, to be read from above
_WALKWAY_M = 2.5
_ROW_M, _STEP_M, _SEAT_M = 1.1, 0.36, 0.86
_BLOCK_PIECES = 8  # the last is an aisle
_HALL_ROWS, _GRANDSTAND_ROWS, _TERRACE_ROWS = 14, 8, 4
_FLAGS = colours("F5F8FF FFD84A 3B7BE0 27345C 2FB6A8 3C8F5C FF9A2E")


def build_fence(site: Site) -> None:
    oval, fence_m, cuts_m = site.oval, site.plan.fence_m, site.cuts_m
    pieces = np.arange(len(cuts_m) - 1)
    sponsors = pieces // 3 % len(SPONSORS)
    boards = np.array([colour for _, colour, _ in SPONSORS])[sponsors]
    site.band(fence_m, fence_m + _BOARD_M, boards, FITTINGS, (0, _BOARD_RISE_M), light=1)
    for sponsor, (name, _, ink) in enumerate(SPONSORS):
        firsts = pieces[:-2:3][sponsors[:-2:3] == sponsor]
        at_m = (cuts_m[firsts] + cuts_m[firsts + 3]) / 2
        half_m = min(1.8, 0.3 * len(name)) / (1 + oval.bend_share(at_m) * fence_m / oval.tightest_radius_m)
        heights_m = 0.2 * _BOARD_RISE_M, 0.8 * _BOARD_RISE_M
        corners = oval.patches(at_m - half_m, at_m + half_m, fence_m + 0.2, fence_m + 0.82, heights_m)
        site.add_many(t.DECAL, corners, ink, FITTINGS + 1, lettering(name, keep=True), light=1, least=7)
    site.line(fence_m, 0.16, rgb("6E4A2C" if site.plan.surface == "wood" else "4A5264"), FITTINGS + 2)
    site.line(fence_m + _BOARD_M, 0.14, SILVER, FITTINGS + 2, _BOARD_RISE_M, light=1)
    if not site.light.lamps:
        _shade_the_fence(site)
    walkway = rgb("8890A0" if site.plan.setting == "park" else "242E54")
    site.band(fence_m, fence_m + _WALKWAY_M + 0.5, site.lit(walkway, fence_m + 1), FLOOR)
    at_m = np.sort(site.rng.uniform(0, site.plan.lap_m, round(site.plan.lap_m / 5)))
    site.people(at_m, np.full(len(at_m), fence_m + 1.75))


def _shade_the_fence(site: Site) -> None:
    """Its shadow falls down the banking where the sun is behind it."""
    oval, fence_m, cuts_m = site.oval, site.plan.fence_m, site.cuts_m
    inwards = -(site.light.sun / oval.outwards(cuts_m)).real
    reach_m = np.maximum(0, inwards) * (0.6 + 1.6 * oval.bank_sine(cuts_m))
    foot, tip = oval.points(cuts_m, fence_m), oval.points(cuts_m, fence_m - reach_m)
    corners = np.stack([foot[:-1], foot[1:], tip[1:], tip[:-1]], 1)
    site.add_many(t.SHADE, corners[reach_m[:-1] + reach_m[1:] > 0], INK, FITTINGS - 1, light=0.6)


def build_rows(site: Site, rows: Floats, seats: Floats, steps: Floats, full: float) -> Iterator[None]:
    """`rows` and `seats` give each piece of the lap its number of rows and their colour."""
    rng, piece_m = site.rng, site.cuts_m[1]
    aisles = np.arange(len(rows)) % _BLOCK_PIECES == _BLOCK_PIECES - 1
    for row in range(int(rows.max())):
        front_m, z, built = site.plan.fence_m + _WALKWAY_M + row * _ROW_M, (row + 1) * _STEP_M, row < rows
        colour, order = site.lit(np.where(aisles[:, None], steps, seats), front_m)[built], FLOOR + 1 + row / 5
        site.band(front_m, front_m + _ROW_M + 0.1, colour, order, (z, z + _STEP_M), built)
        edge = site.oval.patches(site.cuts_m[:-1], site.cuts_m[1:], front_m - 0.06, front_m + 0.26, (z, z))
        site.add_many(t.SMOOTH, edge[built], 0.72 * colour, order + 0.1, least=8)

        at_m = site.oval.spaced(front_m, _SEAT_M)
        pieces = (at_m / piece_m).astype(int)
        at_m = at_m[(built & ~aisles)[pieces] & (rng.random(len(at_m)) < full - 0.02 * row)]
        site.people(at_m, front_m + 0.55 + rng.uniform(-0.08, 0.08, len(at_m)), z)
        if row < 7:
            at_m = at_m[rng.random(len(at_m)) < 0.014]
            first, second = (site.lit(pick(_FLAGS, rng.random(len(at_m))), front_m) for _ in range(2))
            site.stand(flag(), at_m, front_m, z, paints=[first, second, first], size=0.9, tall=0.7)
        yield


def build_hall(site: Site) -> Iterator[None]:
    pieces, fence_m = np.arange(len(site.cuts_m) - 1), site.plan.fence_m
    seats = colours("34509C 2C4488")[pieces // _BLOCK_PIECES % 2]
    yield from build_rows(site, np.full(len(pieces), _HALL_ROWS), seats, colours("8494C0"), 0.92)
    wall_m, z = fence_m + _WALKWAY_M + _HALL_ROWS * _ROW_M, (_HALL_ROWS + 1) * _STEP_M
    site.band(wall_m, FAR_M, INK, FITTINGS, (z, z), flags=t.LUMINOUS)
    site.line(wall_m, 0.3, rgb("2C58B8"), FITTINGS + 1, z, flags=t.LUMINOUS)
    lamps = site.oval.points(site.oval.spaced(wall_m, 5)[:, None], wall_m + 0.9, z)
    site.strokes(lamps, 1.5, rgb("6C8CE0"), FITTINGS + 1, alpha=0.25, flags=t.LUMINOUS)
    site.strokes(lamps, 0.5, LAMPLIGHT, FITTINGS + 2, flags=t.LUMINOUS)


def build_park(site: Site) -> Iterator[None]:
    """Terraces run all the way round, and rise into grandstands along the straights."""
    oval, cuts_m, fence_m = site.oval, site.cuts_m, site.plan.fence_m
    blocks = np.arange(len(cuts_m) - 1) // _BLOCK_PIECES
    grand = oval.bend_share((blocks + 0.5) * _BLOCK_PIECES * cuts_m[1]) < 0.3
    seats = np.where(
        grand[:, None], colours("3F74C8 2FA0A8")[blocks % 2], colours("6C8CC4 DCC088")[blocks % 2]
    )
    rows = np.where(grand, _GRANDSTAND_ROWS, _TERRACE_ROWS)
    yield from build_rows(site, rows, seats, colours("DCDEE4"), 0.8)

    back_m, z = fence_m + _WALKWAY_M + _TERRACE_ROWS * _ROW_M, (_TERRACE_ROWS + 1) * _STEP_M
    site.line(back_m + 0.1, 0.3, site.lit(WHITE, back_m), FITTINGS, z, ~grand)
    site.band(back_m - 1, back_m + 3, site.lit(rgb("D8CBA6"), back_m), GROUND + 1)
    site.line(back_m + 3, 0.25, site.lit(rgb("C0B48C"), back_m), GROUND + 2)
    eaves_m, z = fence_m + _WALKWAY_M + _GRANDSTAND_ROWS * _ROW_M, _GRANDSTAND_ROWS * _STEP_M + 1.5
    for first, tone in enumerate((1, 0.84)):  # a folded roof
        panels = grand & (np.arange(len(grand)) % 2 == first)
        roof = site.lit(np.multiply(WHITE, tone), eaves_m)
        site.band(eaves_m - 0.4, eaves_m + 4.5, roof, 30, (z, z - 0.6), panels, flags=t.UNSHADED)
    site.line(eaves_m - 0.4, 0.3, site.lit(rgb("2460C4"), eaves_m), 31, z, grand)
    yield
    yield from _plant_park(site, back_m + 6, eaves_m + 8)
    _raise_floodlights(site, back_m + 1.6)


def _plant_park(site: Site, nearest_m: float, behind_grandstands_m: float) -> Iterator[None]:
    """Trees stand in loose belts, out to where the widest view of the whole track ends."""
    oval, rng, cuts_m = site.oval, site.rng, site.oval.cuts(5)
    furthest_m = nearest_m + 0.26 * site.plan.lap_m
    edges_m = np.array([*np.arange(site.plan.fence_m + 1, furthest_m, 6), FAR_M])[:, None]
    grass = mixed(rgb("6CAC50"), rgb("7CB856"), rng.random((len(edges_m) - 1, len(cuts_m) - 1)))
    corners = oval.patches(cuts_m[:-1], cuts_m[1:], edges_m[:-1], edges_m[1:])
    site.add_many(t.FLAT, corners, site.lit(grass, edges_m[:-1]).reshape(-1, 3), GROUND)
    kinds = np.array([*models.variants(models.broadleaf), *models.variants(models.pine)[:2]])
    for belt_m in np.arange(nearest_m, furthest_m, 5.5).tolist():
        at_m = oval.spaced(belt_m, 5.5)
        places = oval.places(at_m, belt_m)
        copses = np.sin(places.real / 13 + 2 * np.sin(places.imag / 17)) * np.cos(places.imag / 11)
        room = (belt_m > behind_grandstands_m) | (oval.bend_share(at_m) > 0.95)
        at_m = at_m[room & (rng.random(len(at_m)) < 0.42 + 0.6 * copses)]
        kind, leaf, size, aside = rng.random((4, len(at_m)))
        paints, away = [site.lit(pick(models.LEAVES, leaf), belt_m)], site.light.sun / abs(site.light.sun)
        site.stand(
            pick(kinds, kind), at_m, belt_m + 3 * aside, forward=away, size=1 + size / 3, paints=paints
        )
        yield


@cache
def _floodlight(lit: bool) -> int:
    shapes, top_m = Shapes(), 9
    shapes.cast(((0, 0, 0), (0, 0, top_m)), 0.14)
    shapes.limb((0, 0, 0), (0, 0, top_m), 0.2, rgb("59627C"), OVERHEAD, 0.6)
    shapes.add(t.SMOOTH, rectangle(-1.5, 1.5, -0.55, 0.55, top_m), rgb("303852"), OVERHEAD)
    for x in -1.05, -0.35, 0.35, 1.05:
        for y in -0.25, 0.25:
            lamp = x, y, top_m
            shapes.limb(lamp, lamp, 0.22, LAMPLIGHT if lit else grey(0.8), OVERHEAD, flags=t.LUMINOUS)
    for radius_m in (2.0, 2.8) if lit else ():
        shapes.limb((0, 0, top_m), (0, 0, top_m), radius_m, LAMPLIGHT, OVERHEAD, alpha=0.12, flags=t.LUMINOUS)
    return shapes.model()


def _raise_floodlights(site: Site, offset_m: float) -> None:
    at_m = site.oval.spaced(offset_m, 26)
    site.stand(_floodlight(site.light.lamps), at_m[site.oval.bend_share(at_m) > 0.7], offset_m)
