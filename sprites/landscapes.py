"""The lands of the Tour's chapters, seen from the side: faceted hills under a sky, and a road across them."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from sim.memory import remembered
from sprites.canvas import Canvas
from sprites.palette import INK, WHITE, Colour, mix, rgb
from sprites.pen import Point

_ROAD_AT_THE_EDGES, _ROAD_WIDTH = 0.68, 30  # a share of the height, so that one land's road meets the next's
_HORIZON = 0.46
_TARMAC, _TRUNK, _ROOF = rgb("4B5268"), rgb("5B4030"), rgb("B9603F")
_WALLS = tuple(map(rgb, ("F2E3C4", "F0C987", "CFE0EE", "E9B7A0")))

Prop = Callable[[Canvas, float, float, float, Colour, Random], None]  # its foot, its size, the land's green


def _tree(canvas: Canvas, x: float, y: float, size: float, green: Colour, chance: Random) -> None:
    leaves = mix(green, rgb("14482C"), chance.uniform(0.35, 0.6))
    canvas.rect(_TRUNK, x - 0.05 * size, y - 0.4 * size, 0.1 * size, 0.4 * size)
    crown = [
        (x + 0.36 * size * math.cos(turn), y - size * (0.62 + 0.36 * math.sin(turn))) for turn in range(7)
    ]
    canvas.poly(leaves, crown)
    canvas.poly(mix(leaves, rgb("F4F09A"), 0.25), [(x, y - 0.55 * size), *crown[1:4]])


def _pine(canvas: Canvas, x: float, y: float, size: float, green: Colour, chance: Random) -> None:
    leaves = mix(green, rgb("0C3630"), chance.uniform(0.6, 0.8))
    for foot, half in ((0.0, 0.3), (0.32, 0.24), (0.6, 0.17)):
        top, base = (x, y - size * (foot + 0.6)), y - size * foot
        canvas.poly(leaves, [(x - half * size, base), top, (x + half * size, base)])
        canvas.poly(mix(leaves, WHITE, 0.13), [(x - half * size, base), top, (x, base)])


def _house(canvas: Canvas, x: float, y: float, size: float, green: Colour, chance: Random) -> None:
    wall, floors, half = chance.choice(_WALLS), chance.randint(1, 3), 0.36 * size
    top = y - size * (0.15 + 0.28 * floors)
    canvas.rect(wall, x - half, top, 2 * half, y - top)
    canvas.rect(mix(wall, INK, 0.25), x + half - 1, top, 0.7 * half, y - top)
    ridge = top - 0.28 * size
    canvas.poly(
        _ROOF, [(x - 1.15 * half, top), (x - half / 2, ridge), (x + half, ridge), (x + 1.85 * half, top)]
    )
    for floor in range(floors):
        for across in (-0.6, 0.2):
            pane = rgb("FFD772") if chance.random() < 0.5 else mix(wall, INK, 0.6)
            canvas.rect(pane, x + across * half, top + size * (0.1 + 0.28 * floor), 0.4 * half, 0.15 * size)


def _windmill(canvas: Canvas, x: float, y: float, size: float, green: Colour, chance: Random) -> None:
    hub, turn = (x, y - 1.1 * size), chance.random()
    canvas.poly(
        _WALLS[0],
        [(x - 0.22 * size, y), (x - 0.1 * size, hub[1]), (x + 0.1 * size, hub[1]), (x + 0.22 * size, y)],
    )
    for sail in range(4):
        angle = turn + sail * math.pi / 2
        tips = [
            (x + 0.7 * size * math.cos(at), hub[1] + 0.7 * size * math.sin(at)) for at in (angle, angle + 0.3)
        ]
        canvas.poly(_TRUNK, [hub, *tips])


def _rock(canvas: Canvas, x: float, y: float, size: float, green: Colour, chance: Random) -> None:
    stone, top = mix(green, rgb("A9AEC0"), 0.8), (x + chance.uniform(-0.1, 0.1) * size, y - 0.36 * size)
    canvas.poly(stone, [(x - 0.36 * size, y), (x - 0.24 * size, y - 0.24 * size), top, (x, y)])
    canvas.poly(mix(stone, INK, 0.3), [top, (x + 0.3 * size, y - 0.2 * size), (x + 0.38 * size, y), (x, y)])


class _Land(NamedTuple):
    sky: str
    haze: str  # at the horizon
    far: str
    ground: str
    peaks: float  # the far range's height, as a share of the picture's; at 0 it is the sea
    props: tuple[Prop, ...]
    crowd: int  # how many props, in a picture 1,280 wide
    bends: float


_LANDS = {
    "meadow": _Land("4A9BE8", "CDEBFA", "7FB2B8", "74BC52", 0.14, (_tree,) * 7 + (_house,), 46, 1.5),
    "orchard": _Land("5C7FD6", "FFE2B0", "8C9CB8", "8CB945", 0.22, (_tree,), 90, -2.0),
    "town": _Land("2B2A6E", "F79A6B", "5A4A8A", "4F7A5A", 0.12, (_house,) * 4 + (_tree,), 110, 2.5),
    "coast": _Land("2F8FE6", "D6F4FF", "1E86C8", "C9BE72", 0.0, (_pine, _house, _rock), 30, -1.5),
    "fields": _Land("6AA9E0", "FFF3CF", "9DB7A0", "D8B648", 0.08, (_tree,) * 4 + (_windmill,), 30, 2.0),
    "heath": _Land(
        "4C566E", "B9C2CC", "6E7A8C", "6F7F58", 0.13, (_rock, _rock, _tree, _tree, _windmill), 40, -2.5
    ),
    "forest": _Land("1B2C66", "8FC7C9", "3F6690", "3C8552", 0.3, (_pine,), 150, 2.0),
    "peaks": _Land("24469E", "FBC9C0", "7480B4", "7E9A78", 0.44, (_pine, _rock, _rock), 60, -3.0),
}


def road_y(land: str, across: float) -> float:
    """Where the road is, as a share of the height, at a share of the width."""
    swing = math.sin(math.pi * across) ** 0.5 if 0 < across < 1 else 0.0
    return _ROAD_AT_THE_EDGES - swing * (0.035 + 0.075 * math.sin(math.tau * across * _LANDS[land].bends))


@remembered(4)  # a few of them would fill a shared cache
def landscape(land: str, size: Point, scale: float, has_road: bool, at_night: bool = False) -> Surface:
    (width, height), look, chance = size, _LANDS[land], Random(land)
    canvas = Canvas(Surface((math.ceil(width * scale), math.ceil(height * scale))), scale)
    horizon = height * (_HORIZON if has_road else 0.62)
    _draw_sky(canvas, look, width, horizon, chance)
    if look.peaks:
        for haze, rise in ((0.5, 1.0), (0.1, 0.72)):
            colour = mix(rgb(look.far), rgb(look.haze), haze)
            _draw_range(
                canvas,
                colour,
                width,
                horizon + 14,
                look.peaks * height * rise + 14,
                look.peaks > 0.25,
                chance,
            )
    else:
        _draw_sea(canvas, rgb(look.far), width, horizon, 0.17 * height, chance)
    _draw_ground(canvas, look, width, horizon, height, chance)
    road = [(width * step / 96, height * road_y(land, step / 96)) for step in range(97)]
    if has_road:
        _draw_road(canvas, road)
    for depth in sorted(chance.random() ** 1.6 for _ in range(round(look.crowd * width / 1280))):
        x, y = chance.uniform(0, width), horizon + 12 + (height - horizon) * depth
        tall = (20 + 46 * depth) * chance.uniform(0.8, 1.2) * min(1.3, 0.4 + height / 700)
        below_the_road = y - height * road_y(land, x / width)
        if not (has_road and -_ROAD_WIDTH * 0.8 < below_the_road < _ROAD_WIDTH * 0.6 + tall):
            chance.choice(look.props)(canvas, x, y, tall, rgb(look.ground), chance)
    if at_night:
        canvas.dim(0.62)
    return canvas.surface


def _draw_sky(canvas: Canvas, look: _Land, width: float, horizon: float, chance: Random) -> None:
    ramp = Surface((1, 32))
    for row in range(32):
        ramp.set_at((0, row), mix(rgb(look.sky), rgb(look.haze), (row / 31) ** 1.3))
    canvas.surface.fill(rgb(look.haze))
    canvas.surface.blit(
        pygame.transform.smoothscale(ramp, (canvas.surface.width, max(1, round(horizon * canvas.scale))))
    )
    sun = width * chance.uniform(0.45, 0.7), horizon * 0.42
    for radius, share in ((0.26, 0.25), (0.18, 0.9)):
        canvas.disc(
            mix(mix(rgb(look.sky), rgb(look.haze), 0.4), rgb("FFF6D8"), share), *sun, radius * horizon
        )
    for cloud in range(6):
        x, y, long = (
            width * (cloud + chance.random()) / 6,
            horizon * chance.uniform(0.2, 0.6),
            chance.uniform(36, 80),
        )
        colour = mix(rgb(look.haze), WHITE, 0.45)
        tops = [
            (x + long * across, y - long * up)
            for across, up in ((-0.6, 0.2), (-0.15, 0.34), (0.3, 0.17), (0.65, 0.2))
        ]
        canvas.poly(colour, [(x - long, y), *tops, (x + long, y)])
        canvas.poly(mix(colour, rgb(look.sky), 0.2), [(x - 0.2 * long, y), *tops[2:], (x + long, y)])


def _draw_range(
    canvas: Canvas, colour: Colour, width: float, foot: float, rise: float, snowy: bool, chance: Random
) -> None:
    for peak in sorted(range(-1, 9), key=lambda _: chance.random()):
        x, high = width * (peak + chance.random()) / 8, rise * chance.uniform(0.55, 1.0)
        half, top = max(150.0, 1.25 * high), (x, foot - high)
        left, right, ridge = (x - half, foot), (x + half, foot), (x + half * chance.uniform(-0.1, 0.35), foot)
        for side, shade in ((left, mix(colour, WHITE, 0.12)), (right, mix(colour, INK, 0.14))):
            canvas.poly(shade, [side, top, ridge])
            if snowy and high > 0.72 * rise:
                notch = _between(top, _between(side, ridge, 0.5), 0.22)
                cap = [top, _between(top, side, 0.32), notch, _between(top, ridge, 0.4)]
                canvas.poly(mix(shade, WHITE, 0.9 if side is left else 0.6), cap)


def _draw_sea(canvas: Canvas, blue: Colour, width: float, shore: float, depth: float, chance: Random) -> None:
    canvas.rect(blue, 0, shore - depth, width, depth + 30)
    for _ in range(40):
        x, y = chance.uniform(0, width), shore - depth * chance.random() + 3
        canvas.rect(mix(blue, WHITE, 0.35), x, y, chance.uniform(10, 40), 1.5)
    for _ in range(5):
        x, y = chance.uniform(0, width), shore - depth * chance.uniform(0.3, 0.9)
        canvas.poly(WHITE, [(x, y), (x + 3, y - 22), (x + 15, y)])


def _draw_ground(
    canvas: Canvas, look: _Land, width: float, horizon: float, height: float, chance: Random
) -> None:
    """Rows of triangles, which grow and lose their haze as they come nearer."""
    columns, depths = max(2, round(width / 80)), (0, 0.08, 0.2, 0.37, 0.58, 0.82, 1.15)
    mesh = [
        [
            (
                width * (column + chance.uniform(-0.35, 0.35)) / columns,
                horizon + (height - horizon) * (depth + chance.uniform(-0.03, 0.03)),
            )
            for column in range(-1, columns + 2)
        ]
        for depth in depths
    ]
    for depth, (upper, lower) in zip(depths, pairwise(mesh), strict=False):
        green = mix(mix(rgb(look.ground), rgb(look.haze), 0.3 * (1 - depth) ** 3), INK, 0.16 * depth)
        for (one, two), (three, four) in zip(pairwise(upper), pairwise(lower), strict=True):
            for corners in ((one, two, three), (two, three, four)):
                canvas.poly(mix(green, INK, chance.uniform(-0.05, 0.08)), corners)


def _draw_road(canvas: Canvas, road: list[Point]) -> None:
    for colour, half in ((rgb("E9E4D2"), _ROAD_WIDTH / 2 + 3), (_TARMAC, _ROAD_WIDTH / 2)):
        canvas.poly(colour, [*((x, y - half) for x, y in road), *((x, y + half) for x, y in reversed(road))])
    for dash in range(0, len(road) - 1, 2):
        canvas.line(WHITE, road[dash : dash + 2], 2)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
