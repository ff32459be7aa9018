"""What stands beside the road: barriers and boards round tight bends, and the people who came to watch."""

import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sprites.camera import Floats
from sprites.mountain import props
from sprites.mountain.plan import Road
from sprites.mountain.site import SHOULDER_EDGE_M, Site, enlarged
from sprites.palette import RIVAL_KITS, WHITE, rgb
from sprites.scenery.layout import Decal, Layout
from sprites.scenery.props import SPECTATOR_RADIUS_M, spectator

_TIGHT_RADIUS_M = 42
_LEAST_TURN_RAD = 0.45
_BARRIER_M = SHOULDER_EDGE_M + 0.4
_BARRIER_SHADOW = rgb("4C6A58")
_BOARD_ENLARGEMENT = 1.2  # over other props, since a board is a warning
_FAN_ENLARGEMENT = 2.9
_FAN_LOOKS = 8
_CAR_ENLARGEMENT = 1.25


class TightBend(NamedTuple):
    from_m: float
    to_m: float
    outside: int  # 1 for the right


def tight_bends(road: Road) -> list[TightBend]:
    along_m = np.arange(0.0, road.plan.finish_m)
    bends = []
    for outside in (-1, 1):
        tight = -outside * road.curvature_per_m(along_m) > 1 / _TIGHT_RADIUS_M
        for from_m, to_m in (
            np.flatnonzero(np.diff(tight, prepend=False, append=False)).reshape(-1, 2).tolist()
        ):
            if abs(road.heading_rad(to_m) - road.heading_rad(from_m)) > _LEAST_TURN_RAD:
                bends.append(TightBend(from_m - 4, to_m + 4, outside))
    return bends


def _spaced_m(road: Road, from_m: float, to_m: float, offset_m: float, spacing_m: float) -> Floats:
    """Distances of things evenly spaced along an offset, where the way round is longer or shorter."""
    along_m = np.linspace(from_m, to_m, 40)
    round_m = np.cumsum(np.abs(np.diff(road.points(along_m, offset_m), prepend=road.point(from_m, offset_m))))
    return np.asarray(np.interp(np.arange(spacing_m / 2, round_m[-1], spacing_m), round_m, along_m))


def _fits(site: Site, distances_m: Floats, offsets_m: Floats | float, radius_m: float) -> NDArray[np.bool_]:
    """Whether each thing would stand clear of every part of the road, and of what is there already."""
    places = site.road.points(distances_m, offsets_m)
    clear = site.from_road_m(places) > SHOULDER_EDGE_M + radius_m
    return np.asarray(clear & (site.from_reserved_m(places) > 2 * radius_m))


def _build_barrier(layout: Layout, site: Site, bend: TightBend) -> Floats:
    """Builds the barrier, and returns a row of distance and offset for each chevron board."""
    road, size = site.road, site.enlargement * _BOARD_ENLARGEMENT
    chunks_m = road.chunks_m(bend.from_m, bend.to_m, site.error_m)
    barrier_m = bend.outside * _BARRIER_M
    shadow = road.points(chunks_m, barrier_m + bend.outside * 1.5 / site.zoom)
    layout.faint_lines(site.lit(_BARRIER_SHADOW), shadow, 2.6 / site.zoom)
    layout.lines(WHITE, road.points(chunks_m, barrier_m), 2 / site.zoom)

    offset_m = bend.outside * (_BARRIER_M + 1.2 * size)
    distances_m = _spaced_m(road, bend.from_m, bend.to_m, offset_m, 3.1 * size)
    distances_m = distances_m[_fits(site, distances_m, offset_m, 0.7 * size)]
    site.reserve(road.points(distances_m, offset_m))
    return np.column_stack([distances_m, np.full(len(distances_m), offset_m)])


def _place_fans(site: Site, from_m: float, to_m: float, offset_m: float, turnout: float) -> Floats:
    """A row of distance and offset for each fan in a loose line."""
    size = site.enlargement * _FAN_ENLARGEMENT
    distances_m = _spaced_m(site.road, from_m, to_m, offset_m, 0.72 * size)
    offsets_m = offset_m + np.sign(offset_m) * size * site.rng.uniform(0, 0.35, len(distances_m))
    came = _fits(site, distances_m, offsets_m, 0.3 * size) & (site.rng.random(len(distances_m)) < turnout)
    fans = np.column_stack([distances_m, offsets_m])[came]
    # Inside a hairpin the line doubles back on itself.
    places = site.road.points(*fans.T)
    overlapping = np.tril(np.abs(places[:, None] - places) < 0.6 * size, -1).any(axis=1)
    site.reserve(places[~overlapping])
    return np.asarray(fans[~overlapping])


def _park_car(layout: Layout, site: Site, distance_m: float, side: int) -> None:
    size = site.enlargement * _CAR_ENLARGEMENT
    offset_m = side * (SHOULDER_EDGE_M + 1.7 * size)
    length_m = distance_m + size * np.array([-1.6, 0, 1.6])
    if _fits(site, length_m, offset_m, 1.1 * size).all():
        site.reserve(site.road.points(length_m, offset_m))
        picture = enlarged(partial(props.team_car, RIVAL_KITS[site.rng.integers(4)].jersey), size)
        up_rad = site.road.heading_rad(distance_m) + site.rng.uniform(-0.15, 0.15)
        layout.decals.append(
            Decal(picture, site.road.point(distance_m, offset_m), up_rad, props.CAR_RADIUS_M * size)
        )


def dress_roadside(layout: Layout, site: Site) -> Iterator[None]:
    road, finish_m, bends = site.road, site.road.plan.finish_m, tight_bends(site.road)
    boards, fans = [np.empty((0, 2))], []
    for bend in bends:
        boards.append(_build_barrier(layout, site, bend))
        yield

    verge_m = SHOULDER_EDGE_M + 1.3 * site.enlargement
    for side in (-1, 1):
        fans.append(_place_fans(site, -8, 22, side * verge_m, 0.55))
        fans.append(_place_fans(site, finish_m - 40, finish_m + 14, side * verge_m, 0.85))
        _park_car(layout, site, -19, side)
        _park_car(layout, site, finish_m + 26, side)
    for from_m, to_m, outside in bends:
        if site.rng.random() < 0.4:
            _park_car(layout, site, from_m - 16, -outside)
        fans.append(_place_fans(site, from_m - 6, to_m + 6, -outside * verge_m, 0.5))
        fans.append(_place_fans(site, from_m, to_m, outside * (verge_m + 2.9 * site.enlargement), 0.22))
        yield

    size = site.enlargement * _BOARD_ENLARGEMENT
    distances_m, offsets_m = np.concatenate(boards).T
    places, facings_rad = road.points(distances_m, offsets_m), road.headings_rad(distances_m)
    layout.scatter(enlarged(props.chevron_board, size), places, props.CHEVRON_RADIUS_M * size, facings_rad)

    size = site.enlargement * _FAN_ENLARGEMENT
    crowd = site.rng.permutation(np.concatenate(fans))
    for look in range(_FAN_LOOKS):
        distances_m, offsets_m = crowd[look::_FAN_LOOKS].T
        facings_rad = road.headings_rad(distances_m) - np.sign(offsets_m) * math.pi / 2
        fan = enlarged(partial(spectator, look, site.gloom / 3), size)
        layout.scatter(fan, road.points(distances_m, offsets_m), SPECTATOR_RADIUS_M * size, facings_rad)
