"""A track in a volcano's crater: ash and embers within, and walls of rock and snow above a sea of cloud."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from sprites.palette import rgb
from sprites.velodrome.infield import paint_wheel
from sprites.velodrome.plan import APRON_EDGE_M
from sprites.velodrome.site import FITTINGS, FLOOR, GROUND, LAMPLIGHT, Site
from sprites.velodrome.stands import FAR_M, build_rows
from sprites.world.arrays import Floats, colours, mixed, pick, raised, ramp
from sprites.world.kernels import tables as t
from sprites.world.nature import models
from sprites.world.shapes import OVERHEAD, THINGS, Shapes

_ROWS = 2
# The wall, ring by ring from its foot over the rim: metres beyond the fence, and metres up.
_BEYOND_M = np.array([3.5, 6, 8, 10.5, 13, 16, 19, 22, 25, 28, 33, 40, 52, 80])[:, None]
_RISE_M = np.array([0, 1, 3, 4, 7.5, 9, 13, 15, 19, 21, 14, 4, -14, -60])[:, None]
_RIM = 9
_STRATA = colours("8C5A4C 7A4840 985440 643C44 84483E 54384C 6C4450 4C3C58 54486C")
_SNOW, _ASH = rgb("C4D2FA"), colours("34304A 3E3650 302C44 463A50")
_EMBER, _FLAME, _VERMILION = rgb("F0601C"), rgb("FFC850"), rgb("F07830")


def build_crater(site: Site) -> Iterator[None]:
    rows = np.full(len(site.cuts_m) - 1, _ROWS)
    yield from build_rows(site, rows, colours("6C6074"), colours("A094A0"), 0.75)
    for build in _raise_walls, _lay_ash, _light_fires, paint_wheel:
        build(site)
        yield


def _facets(site: Site, mesh: Floats, ring_colours: Floats, orders: Floats) -> None:
    """Two triangles for each cell of rings of points, each lit by the way that it slopes."""
    after = np.roll(mesh, -1, 1)
    for corners in (mesh[:-1], after[:-1], mesh[1:]), (after[:-1], after[1:], mesh[1:]):
        faces = np.stack(corners, 2)
        normals = np.cross(faces[:, :, 1] - faces[:, :, 0], faces[:, :, 2] - faces[:, :, 0])
        normals *= np.sign(normals[..., 2:]) / (np.linalg.norm(normals, axis=2, keepdims=True) + 1e-9)
        tones = site.rng.uniform(0.9, 1.08, (*faces.shape[:2], 1))
        site.add_many(
            t.FLAT,
            faces.reshape(-1, 3, 3),
            (ring_colours * tones).reshape(-1, 3),
            np.repeat(orders, mesh.shape[1]),
            facing=0.9 * (normals[..., 0] + 1j * normals[..., 1]).ravel(),
            light=0.62,
        )


def _raise_walls(site: Site) -> None:
    oval, rng, fence_m = site.oval, site.rng, site.plan.fence_m
    at_m = oval.spaced(fence_m + 14, 3.6)
    shape, rough = (len(_BEYOND_M), len(at_m)), ramp(_BEYOND_M, 3.5, 12)
    ridges = np.sin(at_m * np.pi * 22 / site.plan.lap_m) + np.sin(at_m * np.pi * 54 / site.plan.lap_m + 1)
    offsets_m = fence_m + _BEYOND_M + rough * (rng.uniform(-0.9, 0.9, shape) + 1.3 * ridges)
    rises_m = _RISE_M + rough * rng.uniform(-0.9, 0.9, shape)
    mesh = oval.points(at_m + rough * rng.uniform(-0.8, 0.8, shape), offsets_m, rises_m)
    rings = np.arange(len(mesh) - 1)
    snowy = rings[:, None] + 1.3 * ridges + rng.uniform(-1, 1, (len(rings), len(at_m))) > 6
    snow = mixed(_SNOW, rgb("3C4884"), ramp(np.abs(rings - _RIM + 1.0), 0, 5) * (0.5 + 0.5 * (rings >= _RIM)))
    rock = _STRATA[np.minimum(rings, len(_STRATA) - 1)]
    _facets(
        site,
        mesh,
        np.where(snowy[..., None], snow[:, None], rock[:, None]),
        np.where(rings < _RIM, GROUND, GROUND - rings),
    )
    site.band(fence_m + 40, FAR_M, rgb("283468"), GROUND - 40, (-60, -60), flags=t.LUMINOUS)

    at_m = np.sort(rng.uniform(0, site.plan.lap_m, 150))
    kind, tone, size, out = rng.random((4, len(at_m)))
    beyond_m = 6.5 + 9 * out
    site.stand(
        pick(models.variants(models.crag), kind),
        at_m,
        fence_m + beyond_m,
        np.interp(beyond_m, _BEYOND_M[:, 0], _RISE_M[:, 0]),
        size=0.5 + 1.2 * size**2,
        paints=[1.15 * pick(_STRATA, tone)],
    )


def _lay_ash(site: Site) -> None:
    oval, rng = site.oval, site.rng
    at_m = oval.cuts(4.5)[:-1]
    offsets_m = np.linspace(APRON_EDGE_M + 1, -oval.half_width_m, 8)[:, None]
    loose = np.sin(np.linspace(0, np.pi, 8))[:, None] * rng.uniform(-1, 1, (3, 8, len(at_m)))
    mesh = oval.points(at_m + 1.5 * loose[0], offsets_m + loose[1], 0.6 * loose[2])
    _facets(site, mesh, pick(_ASH, rng.random((7, len(at_m)))), np.full(7, GROUND))
    site.add_many(t.FLAT, oval.points(np.arange(4)[None] * site.plan.lap_m / 4, 0), _ASH[0], GROUND - 1)

    # Embers glow in fissures, which are widest in the middle.
    starts_m, kinks = oval.spaced(APRON_EDGE_M - 6, 6), 13
    shape = len(starts_m), kinks
    ways_rad = rng.uniform(0, 2 * np.pi, (shape[0], 1)) + rng.uniform(-1.1, 1.1, shape)
    walks = np.cumsum(rng.uniform(0.3, 0.9, shape) * np.exp(1j * ways_rad), 1)
    middles = oval.places(starts_m, APRON_EDGE_M - rng.uniform(5.5, 10, shape[0]))[:, None]
    paths = raised(middles + walks - walks[:, kinks // 2, None], 0)
    pieces = np.stack([paths[:, :-1], paths[:, 1:]], 2).reshape(-1, 2, 3)
    swell = np.sin(np.linspace(0.1, np.pi - 0.1, kinks))
    radii_m = np.tile(np.stack([swell[:-1], swell[1:], 0 * swell[1:]], 1), (shape[0], 1))
    for layer, (radius_m, colour) in enumerate(((0.42, rgb("5C2C38")), (0.17, _EMBER), (0.06, _FLAME))):
        site.add_many(t.LIMB, pieces, colour, FLOOR - 3 + layer, radius_m * radii_m, flags=t.LUMINOUS)


@cache
def _brazier() -> int:
    shapes, bowl = Shapes(), (0, 0, 1.2)
    for radius_m in 1.2, 1.9:
        shapes.limb((0, 0, 0), (0, 0, 0), radius_m, _EMBER, FITTINGS + 3, alpha=0.14, flags=t.LUMINOUS)
    shapes.limb(bowl, bowl, 0.55, rgb("201C30"), THINGS)
    for radius_m, colour in (0.42, _EMBER), (0.28, _FLAME), (0.13, LAMPLIGHT):
        tip = 0, 1.6 * radius_m, 1.2 + 2 * radius_m
        shapes.limb(bowl, tip, radius_m, colour, THINGS, 0.3, sway=0.3 * radius_m, flags=t.LUMINOUS)
    return shapes.model()


@cache
def _gate() -> int:
    """A shrine's. It leans back, to be seen from above."""
    shapes = Shapes()
    for x in -1.5, 1.5:
        shapes.limb((x, 0, 0), (x * 0.9, 2.2, 3.5), 0.22, _VERMILION, OVERHEAD, light=1)
    for half_m, up, radius_m, colour in (
        (1.9, 0.72, 0.15, _VERMILION),
        (2.3, 1, 0.22, _VERMILION),
        (2.5, 1.1, 0.14, _ASH[2]),
    ):
        shapes.limb((-half_m, 2.2 * up, 3.5 * up), (half_m, 2.2 * up, 3.5 * up), radius_m, colour, OVERHEAD)
    return shapes.model()


def _light_fires(site: Site) -> None:
    fence_m = site.plan.fence_m
    for offset_m, above_m in (APRON_EDGE_M - 1.2, 0), (fence_m + 5.6, 1):
        site.stand(_brazier(), site.oval.spaced(offset_m, 11), offset_m, above_m)
    site.stand(_gate(), site.oval.cuts(site.plan.lap_m / 8)[:-1], fence_m + 5.2, 1)
