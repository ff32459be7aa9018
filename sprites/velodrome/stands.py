"""Outside the fence: hoardings, the crowd and, in the open air, the park beyond."""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.random import Generator

from sprites.camera import Floats
from sprites.palette import GRASS, GRAVEL, INK, NAVY, SILVER, STEEL, WHITE, Colour, mix, rgb
from sprites.scenery import props
from sprites.scenery.layout import Decal, Layout
from sprites.velodrome.plan import Oval

_SPONSORS = (
    ("VELOMAR", WHITE, NAVY),
    ("ORSA", rgb("2467E8"), WHITE),
    ("KESTO", rgb("FFDD33"), NAVY),
    ("NORVANE", rgb("0E9C9C"), WHITE),
)
_WALKWAY_M = 2.2
_ROW_M = 0.95
_SEAT_M = 0.74
_BLOCK_M = 12.5
_AISLE_M = 0.8
_HALL_ROWS = 17
_GRANDSTAND_ROWS = 11
_TERRACE_ROWS = 4
_GLOOM_BY_TIER = (0.25, 0.45, 0.66)  # the lights are on the track, so the back rows fade away


class _Crowd:
    """Gathers seats row by row, so that each look is scattered only once."""

    def __init__(self, oval: Oval, rng: Generator) -> None:
        self._oval = oval
        self._rng = rng
        self._seats: dict[float, list[Floats]] = {}

    def seat_row(self, offset_m: float, taken_by_block: Floats, gloom: float) -> None:
        distances_m = self._oval.spaced(offset_m, _SEAT_M)
        block_m = self._oval.plan.lap_m / len(taken_by_block)
        blocks, into_block_m = np.divmod(distances_m, block_m)
        clear_of_aisles = np.abs(into_block_m - block_m / 2) < (block_m - _AISLE_M) / 2 - 0.25
        taken = self._rng.random(len(distances_m)) < taken_by_block[blocks.astype(int)]
        distances_m = distances_m[clear_of_aisles & taken]
        offsets_m = offset_m + self._rng.uniform(-0.07, 0.07, len(distances_m))
        self._seats.setdefault(gloom, []).append(np.stack([distances_m, offsets_m]))

    def scatter(self, layout: Layout) -> None:
        for gloom, rows in self._seats.items():
            distances_m, offsets_m = np.hstack(rows)
            places = self._oval.points(distances_m, offsets_m)
            glances_rad = self._rng.uniform(-0.25, 0.25, len(places))
            facing_rad = self._oval.headings_rad(distances_m) - math.pi / 2 + glances_rad
            looks = self._rng.integers(props.SPECTATOR_LOOKS, size=len(places))
            for look in range(props.SPECTATOR_LOOKS):
                own = looks == look
                spectator = partial(props.spectator, look, gloom)
                layout.scatter(spectator, places[own], props.SPECTATOR_RADIUS_M, facing_rad[own])


def build_stands(layout: Layout, oval: Oval, rng: Generator) -> Iterator[None]:
    crowd = _Crowd(oval, rng)
    if oval.plan.indoor:
        yield from _build_hall(layout, oval, crowd)
    else:
        yield from _build_terraces(layout, oval, crowd)
        _plant_park(layout, oval, rng)
    yield
    crowd.scatter(layout)


def _row_front_m(oval: Oval, row: int) -> float:
    return oval.plan.fence_m + _WALKWAY_M + row * _ROW_M


def hall_wall_m(oval: Oval) -> float:
    return _row_front_m(oval, _HALL_ROWS)


def _lay_stripe(
    layout: Layout, oval: Oval, blocks_m: Floats, colour: Colour, front_m: float, depth_m: float
) -> None:
    """Lays a stripe that reaches a little under the next. `blocks_m` holds the blocks' starts and ends."""
    starts_m, ends_m = blocks_m
    layout.stripes([colour], oval.rough_paths(starts_m, ends_m, front_m + depth_m / 2 + 0.05), depth_m + 0.2)


def _build_row(layout: Layout, oval: Oval, row: int, blocks_m: Floats, seats: Colour, steps: Colour) -> None:
    front_m = _row_front_m(oval, row)
    _lay_stripe(layout, oval, blocks_m, seats, front_m, _ROW_M)
    aisles_m = np.array(sorted(set(blocks_m.flat)))
    sides = (oval.crossings(aisles_m + side * _AISLE_M / 2, front_m, front_m + _ROW_M) for side in (-1, 1))
    layout.fill(steps, np.hstack(list(sides))[:, [0, 1, 3, 2]])


def _blocks_m(oval: Oval) -> Floats:
    cuts_m = oval.divisions(min(_BLOCK_M, 0.6 * oval.tightest_radius_m))
    return np.stack([cuts_m[:-1], cuts_m[1:]])


def _build_hall(layout: Layout, oval: Oval, crowd: _Crowd) -> Iterator[None]:
    blocks_m = _blocks_m(oval)
    for row in range(_HALL_ROWS):
        gloom = min(0.8, 0.2 + row // 2 * 0.09)
        seats = mix(rgb("2C3F72") if row % 2 else rgb("253764"), INK, gloom * 0.8)
        steps = mix(rgb("6678A4") if row % 2 else rgb("566894"), INK, gloom)
        _build_row(layout, oval, row, blocks_m, seats, steps)
        tier = min(row // 4, len(_GLOOM_BY_TIER) - 1)
        taken = np.full(blocks_m.shape[1], 0.88 - 0.015 * row)
        crowd.seat_row(_row_front_m(oval, row) + _ROW_M / 2, taken, _GLOOM_BY_TIER[tier])
        yield


def _build_terraces(layout: Layout, oval: Oval, crowd: _Crowd) -> Iterator[None]:
    """Concrete steps run all the way round, and rise into grandstands along the straights."""
    blocks_m = _blocks_m(oval)
    grandstand = oval.banking(blocks_m.mean(axis=0)) < 0.45
    bend_starts_m, bend_ends_m = blocks_m[:, ~grandstand]
    path_m = _row_front_m(oval, _TERRACE_ROWS)
    _lay_stripe(layout, oval, blocks_m, GRAVEL, path_m, 2)
    layout.lines(GRAVEL, oval.paths(bend_starts_m, bend_ends_m, path_m + 2.15), 0.26)
    back_wall_m = _row_front_m(oval, _GRANDSTAND_ROWS)
    _lay_stripe(layout, oval, blocks_m[:, grandstand], mix(GRASS, NAVY, 0.25), back_wall_m, 1.8)
    _lay_stripe(layout, oval, blocks_m[:, grandstand], rgb("E4E6EA"), back_wall_m, 0.6)

    for row in range(_GRANDSTAND_ROWS):
        shade = 0.07 * (row % 2)
        steps = mix(rgb("D5D8DE"), NAVY, shade)
        terrace = ~grandstand & (row < _TERRACE_ROWS)
        _build_row(layout, oval, row, blocks_m[:, terrace], mix(rgb("B4B9C2"), NAVY, shade), steps)
        _build_row(layout, oval, row, blocks_m[:, grandstand], mix(rgb("4673B8"), NAVY, 2 * shade), steps)
        taken = grandstand * (0.85 - 0.03 * row) + terrace * (0.7 - 0.13 * row)
        crowd.seat_row(_row_front_m(oval, row) + _ROW_M / 2, taken, 0)
        yield
    for row in range(1, _TERRACE_ROWS):
        edges = oval.rough_paths(
            bend_starts_m + _AISLE_M / 2, bend_ends_m - _AISLE_M / 2, _row_front_m(oval, row)
        )
        layout.faint_lines(rgb("9AA1AE"), edges, 0.05)
    back_rail = oval.rough_paths(bend_starts_m, bend_ends_m, path_m + 0.15)  # hides the last row's rough edge
    layout.faint_lines(rgb("A9AEB8"), back_rail, 0.26)


def _plant_park(layout: Layout, oval: Oval, rng: Generator) -> None:
    """Trees stand in loose belts, out to where the widest view of the whole track ends."""
    nearest_m = _row_front_m(oval, _TERRACE_ROWS) + 5
    behind_grandstands_m = _row_front_m(oval, _GRANDSTAND_ROWS) + 4
    belts = []
    for belt_m in np.arange(nearest_m, nearest_m + 0.3 * oval.plan.lap_m, 4.5).tolist():
        distances_m = oval.spaced(belt_m, 4.5)
        places = oval.points(distances_m, belt_m)
        copses = 0.4 + 0.55 * np.sin(places.real / 13 + 2 * np.sin(places.imag / 17)) * np.cos(
            places.imag / 11
        )
        room = (belt_m > behind_grandstands_m) | (oval.banking(distances_m) > 0.95)
        belts.append(places[room & (rng.random(len(places)) < copses)])
    places = np.concatenate(belts)
    places += rng.uniform(-1.2, 1.2, len(places)) + 1j * rng.uniform(-1.2, 1.2, len(places))
    for look, radius_m in enumerate((1.7, 2.1, 2.4)):
        layout.scatter(partial(props.tree, look, radius_m), places[look::3], 1.35 * radius_m)


def build_fence(layout: Layout, oval: Oval) -> None:
    plan = oval.plan
    walkway, posts = (rgb("18254A"), STEEL) if plan.indoor else (rgb("77808F"), rgb("525B6C"))
    layout.stripes([walkway], oval.rough_ring(plan.fence_m + _WALKWAY_M - 0.65), 1.3)
    if not plan.indoor:
        layout.lines(walkway, oval.ring(plan.fence_m + _WALKWAY_M), 0.16)

    cuts_m = np.linspace(0, plan.lap_m, len(_SPONSORS) * round(plan.lap_m / 6.25 / len(_SPONSORS)) + 1)
    foot_m, top_m = plan.fence_m + 0.05, plan.fence_m + 1.08
    for first, (name, board, ink) in enumerate(_SPONSORS):
        starts_m, ends_m = cuts_m[first : -1 : len(_SPONSORS)], cuts_m[first + 1 :: len(_SPONSORS)]
        layout.fill(board, oval.strips(starts_m, ends_m, foot_m, top_m))
        lettering = partial(props.lettering, name, ink, 1, 0.78)
        for middle_m in ((starts_m + ends_m) / 2).tolist():
            place = oval.point(middle_m, plan.fence_m + 0.56)
            layout.decals.append(Decal(lettering, place, oval.heading_rad(middle_m) - math.pi / 2, 1.7))
    layout.lines(SILVER, oval.crossings(cuts_m[1:], foot_m, top_m), 0.07)

    kerb = rgb("6E4A2C") if plan.surface == "wood" else rgb("4A5264")
    layout.lines(kerb, oval.ring(plan.fence_m), 0.16)
    layout.faint_lines(posts, oval.crossings(oval.divisions(1.25)[1:], top_m, top_m + 0.5), 0.08)
    layout.lines(SILVER, oval.ring(top_m), 0.09)
    layout.faint_lines(rgb("4D6094") if plan.indoor else rgb("9AA1AE"), oval.ring(top_m + 0.5), 0.06)
