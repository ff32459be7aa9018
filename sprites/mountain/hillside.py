"""The open mountain: terraces, outcrops along their edges, meadows and forest."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from sprites.camera import Floats, Points
from sprites.mountain.site import SHOULDER_EDGE_M, Site, enlarged
from sprites.palette import rgb
from sprites.scenery import wild
from sprites.scenery.layout import Ground, Layout, Prop

# Lengths are before enlargement, so that the land keeps in proportion with what stands on it.
_TERRACE_DEPTH_M = 18
_TERRACE_PIECE_M = 2.6
_PIECES_IN_A_CHUNK = 8
_BANK_WIDTH_M = 2.1
_TREE_SPACING_M = 3.8
_PINE_RADII_M = (1.6, 1.7, 1.9, 2.0, 2.2, 2.3, 2.5, 2.7, 2.9)  # the tallest are drawn last
_STONE_RADII_M = (0.5, 0.7, 0.9)
_CRAG_RADII_M = (1.3, 1.6, 2.0, 2.4, 2.9)
_GRASS_LOOKS = 6

_MEADOW = rgb("8FBA65")
_TERRACE_COLOURS = (_MEADOW, rgb("9DC26B"), _MEADOW, rgb("80B261"), _MEADOW)
_BANK = rgb("6BA35C")


def bare_ground(site: Site) -> Ground:
    colour = site.lit(_MEADOW)
    return Ground(colour, np.array([0, 1j, 1]), colour)


def _edge(site: Site, south_m: float, easts_m: Floats) -> Points:
    """A terrace's edge: a contour that wanders about the row at `south_m`."""
    east, south = easts_m / site.enlargement, south_m / site.enlargement
    wander = (
        5 * np.sin(0.08 * east + 0.04 * south) + 1.3 * np.sin(0.2 * east + south) + 9 * np.sin(0.021 * east)
    )
    return np.asarray(easts_m + 1j * (south_m + wander * site.enlargement))


def lay_terraces(layout: Layout, site: Site) -> Iterator[None]:
    depth_m, piece_m = _TERRACE_DEPTH_M * site.enlargement, _TERRACE_PIECE_M * site.enlargement
    chunk_m = piece_m * _PIECES_IN_A_CHUNK
    for terrace, south_m in enumerate(site.souths_m(depth_m).tolist()):
        west_m, east_m = site.span_m(south_m)
        starts_m = chunk_m * np.arange(west_m // chunk_m, east_m / chunk_m)
        easts_m = starts_m[:, None] + piece_m * np.arange(_PIECES_IN_A_CHUNK + 1)
        edge = _edge(site, south_m, easts_m)
        colour = _TERRACE_COLOURS[terrace % len(_TERRACE_COLOURS)]
        if colour != _MEADOW:  # those are left as bare ground, which costs nothing to draw
            far_edge = _edge(site, south_m + depth_m, easts_m[:, ::-1])
            layout.fill(site.lit(colour), np.hstack([edge, far_edge]))
        # A bank swells and dies away over two chunks, and the next chunk has none.
        banked = (np.arange(len(edge)) + terrace) % 3
        shares = (banked[:, None] + np.linspace(0, 1, _PIECES_IN_A_CHUNK + 1)) / 2
        foot = edge + 1j * _BANK_WIDTH_M * site.enlargement * np.sin(np.pi * shares)
        layout.fill(site.lit(_BANK), np.hstack([edge, foot[:, ::-1]])[banked < 2])
        if terrace % 16 == 0:
            yield


def _wooded(places: Points, phase_rad: float) -> Floats:
    """How wooded each place is: above 0 in a wood."""
    east, south = places.real, places.imag
    broad = np.sin(0.045 * east + 0.028 * south + phase_rad) + np.sin(0.053 * south - 0.024 * east)
    return np.asarray(0.7 * broad + 0.55 * (np.sin(0.13 * east + 1) + np.sin(0.15 * south + phase_rad)))


def _crags(site: Site, south_m: float) -> Points:
    """Places for rocks, along parts of a terrace's edge."""
    easts_m = np.arange(*site.span_m(south_m), 1.9 * site.enlargement)
    east, south = easts_m / site.enlargement, south_m / site.enlargement
    edge = _edge(
        site, south_m, easts_m[np.sin(0.1 * east + 0.9 * south) + np.sin(0.037 * east - south) > 1.3]
    )
    return np.asarray(edge + 1j * site.enlargement * site.rng.uniform(-1.2, 1.2, len(edge)))


def _jittered_grid(site: Site, south_m: float, depth_m: float) -> Points:
    spacing_m = _TREE_SPACING_M * site.enlargement
    rows_m = np.linspace(south_m, south_m + depth_m, round(depth_m / spacing_m), endpoint=False)
    grid = (np.arange(*site.span_m(south_m), spacing_m) + 1j * rows_m[:, None]).ravel()
    across, down = 0.8 * spacing_m * site.rng.random((2, len(grid)))
    return np.asarray(grid + across + 1j * down)


def _room_m(site: Site, places: Points) -> Floats:
    """The radius of the largest thing that could stand at each place, before enlargement."""
    room_m = np.minimum(site.from_road_m(places) - SHOULDER_EDGE_M, site.from_reserved_m(places))
    return np.asarray(room_m / site.enlargement)


def _scatter(layout: Layout, site: Site, kinds: list[Prop], reach_m: float, bands: list[Points]) -> None:
    places = np.concatenate(bands)
    chosen = site.rng.integers(len(kinds), size=len(places))
    for index, kind in enumerate(kinds):
        layout.scatter(enlarged(kind, site.enlargement), places[chosen == index], reach_m * site.enlargement)


def plant_hillside(layout: Layout, site: Site) -> Iterator[None]:
    """Scatters grass, rocks and pines. It runs last, to fill the room left by the road and its crowd."""
    depth_m, phase_rad = _TERRACE_DEPTH_M * site.enlargement, site.rng.uniform(0, 6)
    souths_m = site.souths_m(depth_m).tolist()
    tufts, stones, crags, pines = [], [], [], []
    for south_m in souths_m:
        outcrop = _crags(site, south_m)
        crags.append(outcrop[_room_m(site, outcrop) > 4.2])
        yield
    site.reserve(np.concatenate(crags))

    for south_m in souths_m:
        places = _jittered_grid(site, south_m, depth_m)
        room_m, roll = _room_m(site, places), site.rng.random(len(places))
        wooded = _wooded(places / site.enlargement, phase_rad) + np.minimum(room_m, 9) / 9 - 1.1
        forest = ((wooded > 0) | (roll > 0.975)) & (room_m > 4.2)
        pines.append(places[forest])
        stones.append(places[~forest & (roll < 0.06) & (room_m > 2)])
        tufts.append(places[~forest & (roll > 0.62) & (room_m > 1.2)])
        yield

    grasses: list[Prop] = [partial(wild.grass, look, site.gloom) for look in range(_GRASS_LOOKS)]
    _scatter(layout, site, grasses, 1.1, tufts)
    for draw, radii_m, bands in (
        (wild.rock, _STONE_RADII_M, stones),
        (wild.rock, _CRAG_RADII_M, crags),
        (wild.pine, _PINE_RADII_M, pines),
    ):
        kinds: list[Prop] = [
            partial(draw, look, radius_m, site.gloom) for look, radius_m in enumerate(radii_m)
        ]
        _scatter(layout, site, kinds, max(radii_m) * wild.SHADOW_REACH, bands)
        yield
