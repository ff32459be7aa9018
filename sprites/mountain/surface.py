"""The road itself: shoulders, asphalt, and all that is painted on it."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle

import numpy as np

from sprites.mountain.plan import HALF_WIDTH_M, RUN_OFF_M
from sprites.mountain.site import SHOULDER_EDGE_M, Site
from sprites.palette import INK, WHITE, Colour, mix, rgb
from sprites.scenery.layout import Decal, Layout
from sprites.scenery.props import lettering, lettering_width_m

_DRY_ASPHALT = rgb("7C8496")
_WET_ASPHALT = rgb("58637C")
_SHOULDER = rgb("CFBE92")
_SKY = rgb("B4CCEA")
_PAINT = rgb("EEF0F2")
_CHEERS = ("ALLEZ", "HOP HOP", "VAI VAI", "VENGA", "DERNY", "FORZA")
_CHEER_SPACING_M = 130
_CHEQUERS_ACROSS = 8


def asphalt(wet: bool) -> Colour:
    return _WET_ASPHALT if wet else _DRY_ASPHALT


def lay_surface(layout: Layout, site: Site) -> Iterator[None]:
    road, colour = site.road, asphalt(site.road.plan.wet)
    chunks_m = road.chunks_m(-RUN_OFF_M, road.plan.finish_m + RUN_OFF_M, site.error_m)
    gravel = site.lit(_SHOULDER)
    layout.fill(gravel, road.strips(chunks_m, -SHOULDER_EDGE_M, SHOULDER_EDGE_M))
    for side in (-1, 1):
        layout.lines(gravel, road.points(chunks_m, side * SHOULDER_EDGE_M), 0)
    layout.fill(colour, road.strips(chunks_m, -HALF_WIDTH_M, HALF_WIDTH_M))
    yield
    if road.plan.wet:
        _lay_sheen(layout, site)
    else:
        for side in (-1, 1):
            layout.faint_lines(mix(colour, INK, 0.06), road.points(chunks_m, side * 2.2), 1.5)  # wheel tracks
    for side in (-1, 1):
        # Right on the edge, where it hides the steps of the asphalt and saves drawing a rim.
        layout.lines(_PAINT, road.points(chunks_m, side * HALF_WIDTH_M), 2 / site.zoom)
    yield
    # Three points each: given only two, pygame shades the end of a thin line differently from call to call.
    dashes_m = road.distances_every(4.6 * site.enlargement)[:, None] + site.enlargement * np.arange(3)
    layout.lines(_PAINT, road.points(dashes_m, 0), 0.2)
    _paint_start_and_finish(layout, site)
    _paint_cheers(layout, site)
    yield


def _lay_sheen(layout: Layout, site: Site) -> None:
    """Long slivers of standing water, which mirror the sky."""
    starts_m = site.road.distances_every(9 * site.enlargement)[:, None]
    lengths_m, widths_m, offsets_m = site.rng.uniform((8, 0.6, -2.6), (16, 1.2, 2.6), (len(starts_m), 3)).T[
        ..., None
    ]
    shares = np.linspace(0, 1, 6)
    for gleam, size in ((0.16, 1), (0.38, 0.4)):
        rows_m = starts_m + lengths_m * (0.5 + (shares - 0.5) * (0.4 + 0.6 * size))
        swell_m = size * widths_m * np.sin(np.pi * shares)
        slivers = site.road.strips(rows_m, offsets_m - swell_m, offsets_m + swell_m)
        layout.fill(mix(_WET_ASPHALT, _SKY, gleam), slivers)


def _paint_word(layout: Layout, site: Site, word: str, distance_m: float, opacity: float) -> None:
    size_m = min(3.2, 1.6 * HALF_WIDTH_M / lettering_width_m(word, 1))
    picture = partial(lettering, word, WHITE, opacity, size_m)
    place, up_rad = site.road.point(distance_m, 0), site.road.heading_rad(distance_m)
    layout.decals.append(Decal(picture, place, up_rad, HALF_WIDTH_M))


def _paint_start_and_finish(layout: Layout, site: Site) -> None:
    road, finish_m = site.road, site.road.plan.finish_m
    layout.solids(WHITE, road.strips(np.array([[-0.3, 0.3]]), -HALF_WIDTH_M, HALF_WIDTH_M))
    _paint_word(layout, site, "START", 3 + 28 / site.zoom, 0.85)  # clear of the rider on the line

    side_m, rows = 2 * HALF_WIDTH_M / _CHEQUERS_ACROSS, 3
    layout.solids(WHITE, road.strips(finish_m + np.array([[0, rows * side_m]]), -HALF_WIDTH_M, HALF_WIDTH_M))
    row, column = (index[:, None] for index in np.nonzero(np.indices((rows, _CHEQUERS_ACROSS)).sum(0) % 2))
    # A polygon covers the pixels at both of its edges, so the dark squares are laid a little small.
    ends_m = np.array([0.25 / site.zoom, side_m - 0.25 / site.zoom])
    lefts_m = column * side_m - HALF_WIDTH_M
    layout.fill(INK, road.strips(finish_m + row * side_m + ends_m, lefts_m + ends_m[0], lefts_m + ends_m[1]))
    _paint_word(layout, site, "FINISH", finish_m - 4, 0.85)


def _paint_cheers(layout: Layout, site: Site) -> None:
    places_m = np.arange(60, site.road.plan.finish_m - 60, _CHEER_SPACING_M)
    for about_m, word in zip(places_m, cycle(site.rng.permutation(_CHEERS).tolist())):
        _paint_word(layout, site, word, about_m + site.rng.uniform(-25, 25), 0.45)
