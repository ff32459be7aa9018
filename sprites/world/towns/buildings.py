"""Models of buildings. Each fronts on a street at −y, and takes three paints: walls, roof and trim.

Fronts lean back, so that they show even from straight above.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple, Unpack

import numpy as np

from sprites.palette import INK, WHITE, rgb
from sprites.world.arrays import Floats, grey
from sprites.world.kernels import tables as t
from sprites.world.lettering import lettering
from sprites.world.nature.models import up
from sprites.world.shapes import RIDERS, SHADOWS, THINGS, VERGE, Look, Point, Shapes
from sprites.world.towns.styles import EAVES, GABLE, HIPPED, LAMP, SHOPS

DEPTH_M = 10.0
WIDTHS_M = 5.8, 7.4, 8.6, 7.8, 9.6, 6.4  # of each variant of house
TENEMENTS_M = 8.0, 12.0, 16.0

# Layers. A building's shadow falls on people, but not on riders, nor on walls, which are UNSHADED.
_WALLS, _SHADOW, _ROOFS, LAMPLIGHT = THINGS - 0.6, RIDERS - 0.3, RIDERS + 0.5, SHADOWS - 0.2
_WALL, _ROOF, _TRIM = 1, 2, 3
_STOREY_M, _BATTER = 2.5, 0.36
_FAR, _MIDDLE, _NEAR = 2.4, 4.2, 9.5  # the zooms at which details appear
_PANE, _SKYLIGHT = rgb("38507C"), rgb("A8C8EC")


Box = tuple[float, float, float, float]  # left, right, low and high, as shares of a face
_WHOLE = 0, 1, 0, 1


class Building(NamedTuple):
    model: int
    tops: Floats  # seven points (x, y, z) that bound it from above


class _Face:
    """A wall or a slope of roof. Its corners run anticlockwise from the bottom left."""

    def __init__(self, shapes: Shapes, corners: Sequence[Point], order: float, light: float) -> None:
        self._shapes, self._corners, self._order, self._light = shapes, corners, order, light
        run = complex(*corners[1][:2]) - complex(*corners[0][:2])
        self.width_m, self._facing = abs(run), -1j * run / abs(run) * 0.63

    def at(self, across: float, upwards: float) -> Point:
        """From shares of its width and height."""
        left = 1 - across
        x, y, z = (
            (a * left + b * across) * (1 - upwards) + (d * left + c * across) * upwards
            for a, b, c, d in zip(*self._corners, strict=True)
        )
        return x, y, z

    def panel(self, box: Box, colour: Sequence[float], kind: int = t.FACET, **look: Unpack[Look]) -> None:
        """FLAT is the quickest kind, for edges of little contrast."""
        left, right, low, high = box
        corners = self.at(left, low), self.at(right, low), self.at(right, high), self.at(left, high)
        look["flags"] = look.get("flags", 0) | t.ONE_SIDED | t.UNSHADED
        look["light"], look["facing"] = self._light, self._facing
        self._shapes.add(kind, corners, colour, self._order, **look)

    def opening(self, across: float, width_m: float, low: float, high: float) -> Box:
        half = width_m / 2 / self.width_m
        return across - half, across + half, low, high


class Mason:
    """Builds one model, a block at a time."""

    def __init__(self, seed: int, lit: bool, is_plain: bool = False) -> None:
        """A plain building has fewer windows and a shorter shadow."""
        self._bays_m = (3.4, 9.0, 3.9, 9.0) if is_plain else (2.3, 4.8, 3.2, 4.8)  # for each wall
        self._shadow = 0.5 if is_plain else 0.9
        self.shapes, self.rng, self._lit = Shapes(), Random(seed), lit
        self._tops: list[Point] = []

    def finish(self) -> Building:
        """Its tops are the first block's eaves and ridge, and the last block's peak."""
        return Building(self.shapes.model(), np.array([*self._tops[:6], self._tops[-1]]))

    def block(
        self,
        middle: complex,
        width_m: float,
        depth_m: float,
        storeys: int,
        form: int,
        rise_m: float = 2.0,
        homely: bool = True,
    ) -> _Face:
        """Walls and a roof. A homely block has floors, skylights and a chimney. Returns its front."""
        tall_m = storeys * _STOREY_M + 0.3
        feet = [
            middle + complex(x * width_m, y * depth_m) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]
        lean = 1j * min(_BATTER * tall_m, 0.3 * depth_m)
        heads = [feet[0] + lean, feet[1] + lean, feet[2], feet[3]]
        walls = []
        for side in range(4):
            after = (side + 1) % 4
            corners = up(feet[side], 0), up(feet[after], 0), up(heads[after], tall_m), up(heads[side], tall_m)
            walls.append(self._face(corners, _WALLS))
            self._dress_wall(walls[-1], storeys if homely else 1, side, homely)
        self._roof(heads, tall_m, form, rise_m, homely)
        return walls[0]

    def _face(self, corners: Sequence[Point], order: float, is_roof: bool = False) -> _Face:
        """Only faces turned from the sun cast a shadow, so that none is painted twice."""
        outline = [(x, y, z * self._shadow) for x, y, z in reversed(corners)]
        self.shapes.add(t.SHADE, outline, INK, _SHADOW, flags=t.CAST | t.ONE_SIDED, least=_FAR)
        light = ((0.56, 0.66), (0.16, 0.42))[self._lit][is_roof]  # dimmed after dark, so that windows shine
        return _Face(self.shapes, corners, order, light)

    def _window(self, face: _Face, box: Box, least: float, dark: Sequence[float] = _PANE) -> None:
        glows = self.rng.random() < 0.72 and self._lit
        colour = (255, self.rng.uniform(208, 236), 136) if glows else dark
        face.panel(box, colour, least=least, flags=t.LUMINOUS * glows)

    def _dress_wall(self, wall: _Face, floors: int, side: int, has_shutters: bool) -> None:
        """Side 0 is the front. The odd ones are mostly hidden by neighbours, and so are plain."""
        wall.panel(_WHOLE, grey(1), t.FLAT if side % 2 else t.FACET, paint=_WALL, least=_FAR * (side > 0))
        bays = max(1, int(wall.width_m / self._bays_m[side]))
        for bay, floor in product(range(bays), range(side % 2 * (floors - 1), floors)):
            across = (bay + 0.5) / bays
            low, high = ((floor + share) / (floors + 0.12) for share in (0.28, 0.84))
            if side == floor == 0 and bay == bays // 2:
                wall.panel(wall.opening(across, 1.2, 0, high), grey(0.8), paint=_TRIM, least=_MIDDLE)
                continue
            if has_shutters and side == 0:
                wall.panel(wall.opening(across, 1.7, low, high), grey(1), paint=_TRIM, least=_NEAR)
            self._window(wall, wall.opening(across, 0.9, low, high), _NEAR if side % 2 else _MIDDLE)

    def _roof(self, heads: list[complex], eaves_m: float, form: int, rise_m: float, homely: bool) -> None:
        is_deep = abs(heads[1] - heads[0]) < abs(heads[2] - heads[1])
        a, b, c, d = heads[1:] + heads[:1] if form == GABLE or (form == HIPPED and is_deep) else heads
        along, across = (b - a) / abs(b - a), (d - a) / abs(d - a)
        hip = along * min(abs(d - a) * 0.42, abs(b - a) / 2) * (form == HIPPED)
        start, end = (up(each, eaves_m + rise_m) for each in ((a + d) / 2 + hip, (b + c) / 2 - hip))
        pa, pb, pc, pd = (
            up(each, eaves_m)
            for each in (a - 0.2 * across, b - 0.2 * across, c + 0.2 * across, d + 0.2 * across)
        )
        order = _ROOFS + eaves_m / 2
        for corners in (pb, pc, end, end), (pd, pa, start, start):
            if form == HIPPED:
                self._tile(self._face(corners, order, is_roof=True), False)
            else:
                gable = self._face(corners, order)
                gable.panel((0.02, 0.98, -0.05, 1), grey(1), paint=_WALL, least=_FAR)
                self._window(gable, gable.opening(0.5, 1, 0.1, 0.5), _NEAR)
        for corners in (pa, pb, end, start), (pc, pd, start, end):
            slope = self._face(corners, order, is_roof=True)
            self._tile(slope, homely)
        self.shapes.limb(start, end, 0.13, grey(1.18), order, paint=_ROOF, least=_MIDDLE, flags=t.UNSHADED)
        if homely:
            self._chimney(slope.at(self.rng.choice((0.2, 0.8)), 0.7), order)
        self._tops += pa, pb, pc, pd, start, end

    def _tile(self, slope: _Face, has_skylights: bool) -> None:
        rng, rows = self.rng, 6
        slope.panel(_WHOLE, grey(1), paint=_ROOF)
        for row in range(rows):
            low, high, left = row / rows, (row + 0.76) / rows, rng.uniform(0, 0.88)
            slope.panel((0, 1, high, (row + 1) / rows), grey(0.87), paint=_ROOF, least=_NEAR)
            tone = grey(rng.uniform(0.92, 1.12))
            slope.panel((left, left + 0.12, low, high), tone, t.FLAT, paint=_ROOF, least=_NEAR + 2)
        for across in (0.3, 0.68):
            if has_skylights and rng.random() < 0.36:
                slope.panel(slope.opening(across, 1.04, 0.26, 0.62), grey(0.5), paint=_ROOF, least=_NEAR)
                self._window(slope, slope.opening(across, 0.8, 0.3, 0.58), _MIDDLE, _SKYLIGHT)

    def _chimney(self, foot: Point, order: float) -> None:
        x, y, z = foot
        rim = [complex(x + 0.36 * i, y + 0.5 * j) for i, j in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        for side in range(4):
            start, end = rim[side - 1], rim[side]
            face = up(start, z), up(end, z), up(end, z + 1), up(start, z + 1)
            self.shapes.add(
                t.SMOOTH,
                face,
                grey(0.9),
                order,
                paint=_WALL,
                light=0.4,
                flags=t.ONE_SIDED | t.UNSHADED,
                least=_NEAR,
            )
        self.shapes.add(
            t.SMOOTH,
            [up(each, z + 1) for each in rim],
            grey(1),
            order,
            paint=_WALL,
            flags=t.UNSHADED,
            least=_MIDDLE,
        )
        self.shapes.limb(
            (x, y - 0.18, z + 1), (x, y + 0.18, z + 1), 0.17, rgb("584048"), order, least=_MIDDLE + 2
        )

    def shop(self, front: _Face, storeys: int, name: str | None) -> None:
        """A window across the ground floor, under a sign, or without a name under an awning."""
        shapes, top, lit = self.shapes, 1 / (storeys + 0.12), self._lit
        front.panel((0, 1, 0, top), grey(0.55), paint=_TRIM, least=_MIDDLE)
        for across in (0.19, 0.5, 0.81):
            pane = front.opening(across, 0.27 * front.width_m, 0.1 * top, 0.8 * top)
            front.panel(pane, LAMP if lit else _SKYLIGHT, least=_MIDDLE, flags=t.LUMINOUS * lit)
        if lit:
            x, y, _ = front.at(0.5, 0)
            shapes.add(t.GLOW, [(x, y - 1, 0)], LAMP, LAMPLIGHT, (3.4, 3.4), alpha=1.6, least=_MIDDLE)
        if name:
            half = min(0.44, 0.3 * len(name) / front.width_m)
            front.panel((0.46 - half, 0.54 + half, 0.66 * top, 1.42 * top), INK, least=_MIDDLE)
            sign = [
                front.at(0.5 + x * half, y * top) for x, y in ((-1, 1.32), (1, 1.32), (1, 0.76), (-1, 0.76))
            ]
            shapes.add(
                t.DECAL,
                sign,
                rgb("96F0FF") if lit else WHITE,
                _WALLS,
                (lettering(name, keep=True),),
                flags=t.LUMINOUS | t.UNSHADED,
                least=_NEAR,
            )
            return
        strips = int(front.width_m * 0.7) * 2 + 1
        for first, last in (0, strips), *((strip, strip + 1) for strip in range(1, strips, 2)):
            (x0, y, z), (x1, _, _) = (front.at(0.05 + 0.9 * each / strips, top) for each in (first, last))
            cloth = (x0, y, z), (x1, y, z), (x1, y - 1.6, z - 0.6), (x0, y - 1.6, z - 0.6)
            shapes.add(
                t.SMOOTH,
                cloth,
                grey(1),
                _ROOFS,
                paint=_TRIM * (first == 0),
                light=0.72,
                facing=-0.4j,
                flags=t.UNSHADED,
                least=_MIDDLE if first else _FAR,
            )


@cache
def house(form: int, variant: int, has_shop: bool, lit: bool) -> Building:
    """One of a terrace, `WIDTHS_M[variant]` wide."""
    mason, storeys = Mason(form * 10 + variant, lit), 2 + variant % 2
    front = mason.block(0j, WIDTHS_M[variant], DEPTH_M, storeys, form)
    if has_shop:
        mason.shop(
            front,
            storeys,
            SHOPS[(form * 3 + variant // 2) % len(SHOPS)] if (variant + form) % 3 == 0 else None,
        )
    return mason.finish()


@cache
def tenement(form: int, width_m: float, lit: bool) -> Building:
    """For back streets, which fill most of the screen: quicker to draw than the houses that it stands for."""
    mason = Mason(int(50 + form + 3 * width_m), lit, is_plain=True)
    mason.block(0j, width_m, DEPTH_M, 2, form)
    return mason.finish()


@cache
def cottage(form: int, variant: int, lit: bool) -> Building:
    """It stands in a garden, and is about 11 m wide."""
    mason = Mason(100 + form * 10 + variant, lit)
    mason.block(-1.2 - 0.5j, 7.5, 8, 2 - variant % 2, form)
    if variant:
        mason.block(4 + 0.8j, 3.4, 5.4, 1, HIPPED if form == EAVES else EAVES, 1.1, homely=False)
    return mason.finish()


@cache
def chapel(lit: bool) -> Building:
    """Side on to the road, 17 m long, with a spire at one end."""
    mason = Mason(1, lit)
    mason.block(-2 + 0j, 12.5, 8.5, 2, EAVES, 2.8, homely=False)
    mason.block(6.2 + 1.2j, 4.4, 6.3, 3, HIPPED, 4, homely=False)
    for start, end in ((6.2, 1.6, 11.8), (6.2, 3.6, 12.6)), ((5.6, 3, 12.4), (6.8, 3, 12.4)):
        mason.shapes.limb(start, end, 0.12, rgb("FFD860"), _ROOFS + 6, least=_MIDDLE)
    return mason.finish()


@cache
def farm(variant: int, lit: bool) -> Building:
    """A house, a barn and a shed round three sides of a yard, which is 28 m by 22."""
    mason, flip = Mason(variant, lit), 1 - 2 * (variant % 2)
    mason.block(-9 * flip - 3j, 7, 12, 1, GABLE, 2.2, homely=False)
    mason.block(-2 * flip + 7.5j, 13, 8, 2, EAVES if variant else HIPPED)
    mason.block(9.5 * flip + 0j, 7.5, 16, 2, GABLE, 2.4, homely=False)
    return mason.finish()


@cache
def windmill() -> Building:
    shapes, hub = Shapes(), (0, -1.6, 8.0)
    shapes.cast(((0, 0, 0), (0, 0, 7)), 3, 0.6, least=_FAR)
    shapes.limb((0, 0, 0), (0, 0.6, 6), 3.1, rgb("A87860"), THINGS, 0.68, light=0.7)
    shapes.limb((0, -0.6, 7), (0, 1, 7), 1.9, grey(1), _ROOFS, paint=_ROOF)
    for turn in range(4):
        way = (0.8 + 0.6j) * 1j**turn
        spar, *cloth = (
            (each.real, hub[1] + 0.8 * each.imag, hub[2] + 0.5 * each.imag)
            for each in way * np.array((7, 1.4, 7, 7 + 1.6j, 1.4 + 1.6j))
        )
        shapes.cast(cloth, least=_FAR)
        shapes.add(t.SMOOTH, cloth, WHITE, _ROOFS + 1)
        shapes.limb(hub, spar, 0.17, rgb("684838"), _ROOFS + 1)
    return Building(shapes.model(), np.array([(x, y, 8.0) for x in (-6, 6) for y in (-6, 0, 4)] + [hub]))


@cache
def footing() -> int:
    """Stonework under a building on a slope: 1 m deep, for `tall` to stretch."""
    shapes, corners = Shapes(), (-4 - 5j, 4 - 5j, 4 + 5j, -4 + 5j)
    for side in range(4):
        start, end = corners[side - 1], corners[side]
        face = up(start * 1.12, -1), up(end * 1.12, -1), up(end, 0), up(start, 0)
        shapes.add(
            t.SMOOTH,
            face,
            rgb("C8B494"),
            VERGE - 0.5,
            light=0.5,
            facing=-0.05j * (end - start),
            flags=t.ONE_SIDED,
            least=_FAR,
        )
    return shapes.model()
