"""What the riders ride on: boards, slabs or asphalt, the apron below, and the lines painted on them."""

import math
from collections.abc import Iterator

import numpy as np

from sprites.palette import BAND, INK, NAVY, SILVER, WHITE, rgb
from sprites.velodrome.plan import APRON_EDGE_M, BLUE_BAND_EDGE_M, INNER_EDGE_M, SURFACE_COLOURS
from sprites.velodrome.site import LINES, TRACK, Site
from sprites.world.arrays import mixed
from sprites.world.kernels import tables as t
from sprites.world.lettering import lettering

_SPRINTERS_LINE_M = 0.7
_TIMED_SPRINT_M = 200
_LINE_WIDTH_M = 0.11
_LAMPS_APART_M = 21
_POOLS = {"hall": 0.22, "park": 0.6, "crater": 0.3}  # how much lighter it is under a lamp
_CLOSE = 10  # the zoom from which the grain shows
_APRONS = {"hall": rgb("5A74A0"), "park": rgb("5E9A8E"), "crater": rgb("4C4C68")}
# The width of a board or a strip, how many pieces long it is, and how much its tone varies.
_GRAINS = {"wood": (0.3, 5, 0.075), "concrete": (0.7, 3, 0.03), "asphalt": (0.55, 7, 0.028)}


def lay_surface(site: Site) -> Iterator[None]:
    for lay in _lay_apron, _lay_banking, _wear, _paint_lines, _paint_lettering:
        lay(site)
        yield


def _lay_apron(site: Site) -> None:
    colour = site.lit(_APRONS[site.plan.setting], APRON_EDGE_M)
    slabs = 1 + 0.025 * (np.arange(len(site.cuts_m) - 1) // 3 % 2)
    site.band(APRON_EDGE_M, BLUE_BAND_EDGE_M, colour * slabs[:, None], TRACK)
    site.line(APRON_EDGE_M, 0.16, SILVER, LINES)
    site.band(BLUE_BAND_EDGE_M, INNER_EDGE_M, BAND, TRACK)
    for edge_m in BLUE_BAND_EDGE_M, INNER_EDGE_M:
        site.line(edge_m, 0.1, BAND, LINES)


def _lay_banking(site: Site) -> None:
    """It is darker where it is higher, and lighter where it faces the sun or lies under a lamp."""
    plan, oval, rng, cuts_m = site.plan, site.oval, site.rng, site.cuts_m
    strip_m, pieces, grain = _GRAINS[plan.surface]
    edges_m = np.linspace(INNER_EDGE_M, plan.fence_m, round(plan.width_m / strip_m) + 1)[:, None]
    lanes, along_m = len(edges_m) - 1, (cuts_m[:-1] + cuts_m[1:]) / 2
    staggers = rng.integers(pieces, size=(lanes, 1)) * (plan.surface != "concrete")
    boards = (np.arange(len(along_m)) + staggers) // pieces
    tones = np.take_along_axis(grain * (2 * rng.random((lanes, len(along_m))) - 1), boards, 1)
    if plan.surface == "concrete":
        tones += rng.uniform(-0.06, 0.06, len(along_m))[boards]
    up, steep = np.linspace(0, 1, lanes)[:, None], oval.bank_sine(along_m)
    shades = 0.06 + up**1.4 * (0.1 + 1.35 * steep) + tones
    if site.light.lamps:
        pools = np.cos(along_m / plan.lap_m * round(plan.lap_m / _LAMPS_APART_M) * math.pi) ** 2
        shades += _POOLS[plan.setting] * (0.3 - pools * np.exp(-(((up - 0.4) / 0.36) ** 2)))
    site.add_many(
        t.FLAT,
        oval.patches(cuts_m[:-1], cuts_m[1:], edges_m[:-1], edges_m[1:]),
        mixed(*SURFACE_COLOURS[plan.surface], shades.ravel()),
        TRACK,
        facing=np.tile(-0.4 * steep * oval.outwards(along_m), lanes),
    )
    if plan.surface == "wood":
        seams = oval.patches(cuts_m[:-1], cuts_m[1:], edges_m[1:-1] - 0.012, edges_m[1:-1] + 0.012)
        site.add_many(t.SMOOTH, seams, rgb("8A5A30"), TRACK + 1, alpha=0.24, least=_CLOSE)


def _wear(site: Site) -> None:
    """Tyre marks; and on a hard track joints, cracks and grit, by which speed is felt."""
    plan, oval, rng = site.plan, site.oval, site.rng
    count = round(plan.lap_m * 0.5)
    along_m = np.sort(rng.uniform(0, plan.lap_m, count))[:, None] + (0, 1) * rng.uniform(1, 2.6, (count, 1))
    offsets_m = rng.triangular(0.1, 0.4, 0.8 * plan.width_m, (count, 1)) + rng.uniform(
        -0.04, 0.04, (count, 2)
    )
    site.strokes(oval.points(along_m, offsets_m), 0.05, NAVY, TRACK + 2, alpha=0.1, least=_CLOSE)
    if plan.surface == "wood":
        return
    joints_m = site.cuts_m[: -1 : 3 if plan.surface == "concrete" else 9, None]
    joints = oval.points(joints_m, np.array([INNER_EDGE_M, plan.fence_m]))
    site.strokes(joints, 0.05, NAVY, TRACK + 2, alpha=0.22)
    count, kinks = round(plan.lap_m / 14), 7
    along_m = rng.uniform(0, plan.lap_m, (count, 1)) + np.cumsum(rng.uniform(-0.3, 0.3, (count, kinks)), 1)
    cracks = oval.points(along_m, plan.fence_m + 0.1 - np.cumsum(rng.uniform(0.1, 0.5, (count, kinks)), 1))
    pieces = np.stack([cracks[:, :-1], cracks[:, 1:]], 2).reshape(-1, 2, 3)
    site.strokes(pieces, 0.04, NAVY, TRACK + 2, alpha=0.25, least=_CLOSE)
    count = round(plan.lap_m * plan.width_m * 0.8)
    grit = oval.points(np.sort(rng.uniform(0, plan.lap_m, count)), rng.uniform(0, plan.fence_m, count))
    tones = np.where(rng.random((count, 1)) < 0.5, WHITE, NAVY)
    site.strokes(grit[:, None], 0.08, tones, TRACK + 2, alpha=0.22, least=_CLOSE)


def _paint_lines(site: Site) -> None:
    plan, oval = site.plan, site.oval
    measuring = WHITE if plan.surface == "asphalt" else INK
    lines = (measuring, 0), (rgb("B5402F"), _SPRINTERS_LINE_M), (rgb("2460C4"), plan.width_m / 3)
    for colour, offset_m in lines:
        site.line(offset_m, _LINE_WIDTH_M, colour, LINES)
    ticks = oval.points(np.arange(5.0, plan.lap_m - 2, 5)[:, None], np.array([-0.16, 0.2]))
    site.strokes(ticks, 0.08, measuring, LINES, least=_CLOSE)
    across_m = np.linspace(INNER_EDGE_M, plan.fence_m, 2)
    crossings = (0, 0.5, WHITE), (0, 0.06, INK), (-_TIMED_SPRINT_M, 0.08, WHITE)
    for layer, (at_m, half_m, colour) in enumerate(crossings, 1):
        corners = oval.patches(at_m - half_m, at_m + half_m, *across_m)
        site.add_many(t.SMOOTH, corners, colour, LINES + layer, flags=t.LUMINOUS)


def _paint_lettering(site: Site) -> None:
    """The game's name along the banking, and the metres to go across it, to be read as they are ridden."""
    plan, oval = site.plan, site.oval
    high_m = (plan.width_m / 3 + plan.fence_m) / 2
    ink = NAVY if plan.surface == "concrete" else WHITE
    marks_m = np.array([-50.0, -100.0, -_TIMED_SPRINT_M])
    for at_m in marks_m:
        corners = oval.patches(at_m - 1.7, at_m - 0.5, high_m - 1.3, high_m + 1.3)[:, [3, 0, 1, 2]]
        number = lettering(f"{-at_m:.0f} m", keep=True)
        site.add_many(t.DECAL, corners, ink, LINES, number, alpha=0.8, least=_CLOSE)
    logos_m = plan.lap_m * np.array([0.1, 0.3, 0.54, 0.73, 0.95])
    gaps_m = (logos_m[:, None] - marks_m + 7) % plan.lap_m
    logos_m = logos_m[gaps_m.min(1) > 12]
    corners = oval.patches(logos_m - 2.6, logos_m + 2.6, high_m - 0.6, high_m + 0.6)
    site.add_many(t.DECAL, corners, WHITE, LINES, lettering("DERNY", keep=True), alpha=0.4)
