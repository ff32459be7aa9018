"""What the riders ride on: boards, slabs or asphalt, the apron below, and the lines painted on them."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.random import Generator

from sprites.camera import Floats
from sprites.palette import (
    ASPHALT,
    BAND,
    CONCRETE,
    INK,
    NAVY,
    SILVER,
    WHITE,
    WOOD,
    WOOD_DARK,
    Colour,
    mix,
    rgb,
)
from sprites.scenery import props
from sprites.scenery.layout import Decal, Layout
from sprites.velodrome.plan import APRON_EDGE_M, BLUE_BAND_EDGE_M, INNER_EDGE_M, Oval, TrackSurface

# Each surface at the foot of the track and at the top of the banking.
SURFACE_COLOURS: dict[TrackSurface, tuple[Colour, Colour]] = {
    "wood": (WOOD, WOOD_DARK),
    "concrete": (CONCRETE, rgb("A5A39F")),
    "asphalt": (mix(ASPHALT, WHITE, 0.12), rgb("687083")),
}

_SPRINTERS_LINE_M = 0.7
_TIMED_SPRINT_M = 200
_LINE_WIDTH_M = 0.08
_BOARD_WIDTH_M = 0.44
_MOST_BOARDS = 18
_SHADE_STRIP_M = 0.8
_OVERLAP_M = 0.1


def lay_surface(layout: Layout, oval: Oval, rng: Generator) -> Iterator[None]:
    _lay_apron(layout, oval)
    yield
    lay = {"wood": _lay_boards, "concrete": _lay_slabs, "asphalt": _lay_asphalt}[oval.plan.surface]
    yield from lay(layout, oval, rng)
    _paint_lines(layout, oval)
    _paint_lettering(layout, oval)


def _lay_apron(layout: Layout, oval: Oval) -> None:
    colour = rgb("5A7096") if oval.plan.indoor else rgb("6F9A92")
    layout.fill(colour, oval.band(APRON_EDGE_M, BLUE_BAND_EDGE_M + 0.1))
    joints = oval.crossings(oval.divisions(5)[1:], APRON_EDGE_M, BLUE_BAND_EDGE_M)
    layout.faint_lines(mix(colour, NAVY, 0.09), joints)
    layout.lines(SILVER if oval.plan.indoor else WHITE, oval.ring(APRON_EDGE_M), 0.09)


def _lanes(oval: Oval, about_m: float) -> list[tuple[float, float]]:
    plan = oval.plan
    return list(pairwise(np.linspace(INNER_EDGE_M, plan.fence_m, round(plan.width_m / about_m) + 1).tolist()))


def _lay_lane(layout: Layout, oval: Oval, lane_m: tuple[float, float], cuts_m: Floats, grain: Floats) -> None:
    """One lane in pieces, darker the higher it lies on the banking, and each piece off by its grain."""
    inner_m, outer_m = lane_m
    starts_m, ends_m = cuts_m[:-1], cuts_m[1:]
    height = (inner_m - INNER_EDGE_M) / oval.plan.width_m
    shades = 0.04 + height**1.3 * (0.3 + 0.85 * oval.banking((starts_m + ends_m) / 2)) + grain
    low, high = np.array(SURFACE_COLOURS[oval.plan.surface])
    colours = np.clip(low + np.outer(shades, high - low), 0, 255).astype(int)
    # Lanes overlap, because neighbours put their corners in different places.
    paths = oval.rough_paths(starts_m, ends_m, (inner_m + outer_m + _OVERLAP_M) / 2)
    layout.stripes(
        [(red, green, blue) for red, green, blue in colours.tolist()], paths, outer_m - inner_m + _OVERLAP_M
    )


def _ragged_cuts_m(oval: Oval, rng: Generator) -> Floats:
    about_m = 2 * oval.rough_piece_m
    cuts_m = oval.divisions(about_m) + rng.uniform(0, about_m)
    cuts_m[1:-1] += rng.uniform(-0.13, 0.13, len(cuts_m) - 2) * about_m
    return cuts_m


def _lay_boards(layout: Layout, oval: Oval, rng: Generator) -> Iterator[None]:
    lanes = _lanes(oval, max(_BOARD_WIDTH_M, oval.plan.width_m / _MOST_BOARDS))
    for lane_m in lanes:
        cuts_m = _ragged_cuts_m(oval, rng)
        _lay_lane(layout, oval, lane_m, cuts_m, rng.uniform(-0.045, 0.045, len(cuts_m) - 1))
        yield
    for board, (seam_m, _) in enumerate(lanes[1:], 1):
        shade = 0.2 + 0.95 * (board / len(lanes)) ** 1.3
        layout.faint_lines(mix(WOOD, WOOD_DARK, shade), oval.rough_ring(seam_m))
    yield


def _lay_slabs(layout: Layout, oval: Oval, rng: Generator) -> Iterator[None]:
    joints_m = oval.divisions(4)
    slab_tones = rng.uniform(-0.06, 0.06, len(joints_m) - 1)
    for lane_m in _lanes(oval, _SHADE_STRIP_M):
        _lay_lane(layout, oval, lane_m, joints_m, slab_tones + rng.uniform(-0.015, 0.015, len(slab_tones)))
        yield
    _mark_with_tyres(layout, oval, rng, rgb("B9B7B1"))
    joint = rgb("94938F")
    layout.lines(joint, oval.crossings(joints_m[1:], INNER_EDGE_M, oval.plan.fence_m), 0.02)
    layout.faint_lines(mix(joint, CONCRETE, 0.25), oval.ring(0.62 * oval.plan.width_m))
    _lay_cracks(layout, oval, rng, rgb("A3A19C"))
    _strew_grit(layout, oval, rng, (rgb("ABA9A4"), rgb("E4E2DA")), per_square_m=0.7)
    yield


def _lay_asphalt(layout: Layout, oval: Oval, rng: Generator) -> Iterator[None]:
    for lane_m in _lanes(oval, _SHADE_STRIP_M):
        cuts_m = _ragged_cuts_m(oval, rng)
        _lay_lane(layout, oval, lane_m, cuts_m, rng.uniform(-0.03, 0.03, len(cuts_m) - 1))
        yield
    _mark_with_tyres(layout, oval, rng, rgb("7B8394"))
    seams = oval.crossings(oval.divisions(20)[:-1] + 7, INNER_EDGE_M, oval.plan.fence_m)
    layout.lines(rgb("687083"), seams, 0.05)
    _lay_cracks(layout, oval, rng, rgb("646C7F"))
    _strew_grit(layout, oval, rng, (rgb("666E80"), rgb("B0B7C5")), per_square_m=1.3)
    yield


def _mark_with_tyres(layout: Layout, oval: Oval, rng: Generator, colour: Colour) -> None:
    count = round(oval.plan.lap_m * 0.6)
    along = np.linspace(0, 1, 4)
    distances_m = rng.uniform(0, oval.plan.lap_m, (count, 1)) + along * rng.uniform(1.5, 5, (count, 1))
    starts_m = rng.triangular(0.1, 0.4, 0.8 * oval.plan.width_m, (count, 1))
    layout.faint_lines(
        colour, oval.points(distances_m, starts_m + along * rng.uniform(-0.2, 0.2, (count, 1)))
    )


def _lay_cracks(layout: Layout, oval: Oval, rng: Generator, colour: Colour) -> None:
    """Draws cracks that wander down from the fence, where the frost gets in."""
    count, kinks = round(oval.plan.lap_m / 14), 8
    wander_m = np.cumsum(rng.uniform(-0.22, 0.22, (count, kinks)), axis=1)
    drop_m = np.cumsum(rng.uniform(0.1, 0.55, (count, kinks)), axis=1)
    distances_m = rng.uniform(0, oval.plan.lap_m, (count, 1)) + wander_m
    layout.lines(colour, oval.points(distances_m, oval.plan.fence_m - drop_m + drop_m[:, :1]), 0.02)


def _strew_grit(
    layout: Layout, oval: Oval, rng: Generator, colours: tuple[Colour, ...], per_square_m: float
) -> None:
    plan = oval.plan
    # Props lie over the paint, so the grit keeps off the lines.
    lines_m = np.array([0, _SPRINTERS_LINE_M, plan.width_m / 3])
    count = round(plan.lap_m * plan.width_m * per_square_m / len(colours))
    for colour in colours:
        offsets_m = rng.uniform(0, plan.fence_m - 0.2, count)
        offsets_m = offsets_m[np.abs(offsets_m[:, None] - lines_m).min(axis=1) > 0.1]
        places = oval.points(rng.uniform(0.5, plan.lap_m - 0.5, len(offsets_m)), offsets_m)
        layout.scatter(partial(props.speck, colour, 0.03), places, 0.05)


def _paint_lines(layout: Layout, oval: Oval) -> None:
    plan = oval.plan
    layout.fill(BAND, oval.band(BLUE_BAND_EDGE_M, INNER_EDGE_M))
    for edge_m in (BLUE_BAND_EDGE_M, INNER_EDGE_M):
        layout.rims(BAND, oval.ring(edge_m))

    measuring_line = WHITE if plan.surface == "asphalt" else INK
    lines = ((measuring_line, 0), (rgb("B5402F"), _SPRINTERS_LINE_M), (rgb("2460C4"), plan.width_m / 3))
    for colour, offset_m in lines:
        layout.lines(colour, oval.ring(offset_m), _LINE_WIDTH_M)
    layout.lines(measuring_line, oval.crossings(np.arange(5.0, plan.lap_m - 2, 5), -0.18, 0.22), 0.06)

    finish, timed_sprint = np.zeros(1), np.full(1, -float(_TIMED_SPRINT_M))
    layout.solids(WHITE, oval.strips(finish - 0.36, finish + 0.36, INNER_EDGE_M, plan.fence_m))
    layout.lines(INK, oval.crossings(finish, INNER_EDGE_M, plan.fence_m), _LINE_WIDTH_M)
    layout.lines(_sprint_ink(oval), oval.crossings(timed_sprint, INNER_EDGE_M, plan.fence_m), 0.1)


def _sprint_ink(oval: Oval) -> Colour:
    return NAVY if oval.plan.surface == "concrete" else WHITE


def _paint_lettering(layout: Layout, oval: Oval) -> None:
    plan = oval.plan
    high_m = (plan.width_m / 3 + plan.fence_m) / 2

    label_m = -_TIMED_SPRINT_M - 1.0
    label = partial(props.lettering, f"{_TIMED_SPRINT_M} m", _sprint_ink(oval), 0.9, 1.2)
    layout.decals.append(Decal(label, oval.point(label_m, high_m), oval.heading_rad(label_m), 1.8))

    logo = partial(props.lettering, "DERNY", WHITE, 0.3 if plan.surface == "asphalt" else 0.47, 2.1)
    for distance_m in (plan.lap_m * share for share in (0.08, 0.3, 0.58, 0.8)):
        if abs(math.remainder(distance_m - label_m, plan.lap_m)) > 6:
            inwards_rad = oval.heading_rad(distance_m) - math.pi / 2
            layout.decals.append(Decal(logo, oval.point(distance_m, high_m), inwards_rad, 3.2, faint=True))
