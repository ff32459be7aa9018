"""Riders on road bicycles: skeletons of capsules, so that any lean, heading or zoom costs the same."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from sprites.palette import CYAN, OWN_STYLE, PATTERNS, PLAYER_KIT, RED, SHORTS, TYRE, WHITE, Colour, Kit, rgb
from sprites.riders.patterns import STROKES
from sprites.world.arrays import Flags, Floats, Indices
from sprites.world.camera import Camera
from sprites.world.kernels import tables as t
from sprites.world.road import Roadway
from sprites.world.shapes import MARKS, RIDERS, Point, Shapes


class Stance(IntEnum):
    SEATED = 0
    STANDING = 1
    TUCK = 2
    BRAKING = 3
    THROW = 4
    SALUTE = 5  # a winner's


class Rider(NamedTuple):
    """Offsets, yaw and lean are all positive to the rider's right."""

    distance_m: float  # of the bicycle's middle
    offset_m: float = 0
    kit: Kit = PLAYER_KIT
    yaw_rad: float = 0  # from the road's direction
    lean_rad: float = 0
    stance: Stance = Stance.SEATED
    crank_turns: float = 0  # at 0 the cranks are level, and at 0.25 the left pedal is at the top
    fallen: bool = False
    ghost: bool = False
    wake_m: float = 0  # the slipstream behind his rear wheel
    wake_strength: float = 1  # 0 to 1
    wake_colour: Colour = CYAN


class Bunch(NamedTuple):
    """Many riders, which is quicker than a list. Each array has a value for each, as in a `Rider`."""

    distance_m: Floats
    offset_m: Floats
    paints: Floats  # from `paints_of`
    yaw_rad: Floats
    lean_rad: Floats
    stance: Indices
    crank_turns: Floats
    fallen: Flags
    ghost: Flags


Riders = Sequence[Rider] | Bunch

_CRANK_STEPS = 12
_MOST_IN_FULL, _NEAREST_IN_FULL = 12, 6  # in a larger bunch, only the nearest are, and the rest are plain
_FULL_ZOOM = 15.0  # times the rider's size: below it, they all are
_FINE_ZOOM = 19.0  # times the rider's size: below it, small parts are left out
_LEAN_SHOWN = 0.8  # enlarged, a true lean would carry him far off his line
GHOST_KIT, GHOST_ALPHA = Kit(rgb("7CF0FF"), WHITE, WHITE), 0.8
JERSEY, TRIM, HELMET, SKIN = 1, 2, 3, 4  # paints
_FULL, _OUTLINE, _VENT = (255, 255, 255), (58, 58, 74), (130, 130, 140)
_GHOST_OUTLINE = 50, 110, 190
_BRAKE = rgb("FFB325")
_BACK_M = 0.14  # half the width of a jersey's pattern

# The hips' and the neck's (y, z), and an elbow's and a hand's (x, y, z)
_BODIES = {
    Stance.SEATED: ((-0.27, 1.02), (0.22, 1.26), (0.26, 0.35, 1.04), (0.21, 0.6, 0.95)),
    Stance.STANDING: ((-0.06, 1.13), (0.38, 1.42), (0.34, 0.5, 1.2), (0.21, 0.6, 0.95)),
    Stance.TUCK: ((-0.27, 1.0), (0.34, 1.04), (0.16, 0.36, 0.86), (0.15, 0.6, 0.82)),
    Stance.BRAKING: ((-0.42, 1.0), (0.02, 1.32), (0.31, 0.28, 1.08), (0.22, 0.58, 0.84)),
    Stance.THROW: ((-0.62, 0.9), (-0.04, 1.0), (0.2, 0.28, 0.92), (0.21, 0.62, 0.84)),
    Stance.SALUTE: ((-0.3, 1.02), (-0.1, 1.55), (0.48, 0.02, 1.75), (0.72, 0.3, 2.05)),
}


def _between(start: Point, end: Point, share: float, x: float = 0, z: float = 0) -> Point:
    a, b, c = (first + (last - first) * share for first, last in zip(start, end, strict=True))
    return a + x, b, c + z


class Figure(Shapes):
    """A model of a rider, in the making."""

    def __init__(self, shadowed: bool, pattern: str = PATTERNS[0]) -> None:
        super().__init__()
        self._shadowed, self._pattern = shadowed, pattern

    def part(
        self,
        start: Point,
        end: Point,
        radius_m: float,
        colour: Colour | int,
        taper: float = 1,
        outline_m: float = 0,
        casts: bool = True,
        fine: bool = False,
    ) -> None:
        """Parts are painted in the order given. A number for a colour is one of the kit's paints."""
        paint, own = (colour, _FULL) if isinstance(colour, int) else (0, colour)
        if not self._shadowed:  # a ghost is pale all over
            paint, own = (JERSEY, _FULL) if paint != TRIM and paint != HELMET else (paint, own)
        least = _FINE_ZOOM * 0.6 * fine
        if outline_m:
            self.limb(
                start,
                end,
                radius_m + outline_m,
                _OUTLINE if self._shadowed else _GHOST_OUTLINE,
                RIDERS,
                taper,
                paint=paint,
                least=least,
            )
        self.limb(start, end, radius_m, own, RIDERS, taper, paint=paint, least=least, flags=t.LUMINOUS)
        if casts and self._shadowed:
            self.cast((start, end), radius_m, taper, light=0.72, least=least)

    def bicycle(self, rock: float, lying: bool = False) -> None:
        def at(x: float, y: float, z: float) -> Point:
            return (z - 1.1, y + 0.3 * z, 0.1) if lying else (x + rock * z, y, z)

        for hub in (-0.5, 0.52):
            turns = (cmath.rect(0.33, step * math.tau / 8) for step in range(9))
            rim = [at(0, hub + turn.real, 0.34 + turn.imag) for turn in turns]
            for start, end in pairwise(rim):
                self.part(start, end, 0.03, TYRE)
        self.part(at(0, -0.5, 0.36), at(0, -0.22, 0.8), 0.028, JERSEY, fine=True)
        self.part(at(0, -0.1, 0.3), at(0, 0.42, 0.8), 0.035, JERSEY)
        self.part(at(0, 0.52, 0.34), at(0, 0.42, 0.9), 0.03, JERSEY, fine=True)
        self.part(at(0, -0.24, 0.82), at(0, 0.42, 0.84), 0.028, JERSEY, casts=lying, fine=True)
        self.part(at(0, -0.36, 0.95), at(0, -0.14, 0.95), 0.06, TYRE, 0.4, casts=False, fine=True)
        self.part(at(-0.21, 0.52, 0.9), at(0.21, 0.52, 0.9), 0.026, TYRE, casts=False)
        for side in (-1, 1):  # the drops
            self.part(
                at(side * 0.21, 0.52, 0.9), at(side * 0.21, 0.68, 0.84), 0.026, TYRE, casts=False, fine=True
            )

    def leg(self, hip: Point, knee: Point, foot: Point) -> None:
        self.part(knee, foot, 0.06, SKIN, 0.7)
        self.part(foot, (foot[0], foot[1] + 0.1, foot[2]), 0.045, WHITE, casts=False, fine=True)
        self.part(hip, knee, 0.085, SKIN, 0.8)
        self.part(hip, _between(hip, knee, 0.55), 0.105, SHORTS, 0.85, casts=False)

    def pedal(self, hip: Point, knee: tuple[float, float], crank_rad: float, rock: float) -> None:
        """Both legs. `hip` is the right one, and `knee` is how far out and forward a knee is, on average."""
        (hip_x, hip_y, hip_z), (out_m, forward_m) = hip, knee
        for side in (-1, 1):
            push = cmath.rect(0.17 * side, -crank_rad)
            foot = side * 0.14 + rock * (0.33 + push.imag), -0.1 + push.real, 0.33 + push.imag
            bent = side * out_m + rock * 0.5, hip_y + forward_m + push.real * 0.8, 0.72 + push.imag * 0.7
            self.leg((side * hip_x, hip_y, hip_z), bent, foot)

    def arm(self, shoulder: Point, elbow: Point, hand: Point) -> None:
        self.part(elbow, hand, 0.046, SKIN, 0.85, 0.014)
        self.part(shoulder, elbow, 0.066, JERSEY, 0.8, 0.016)

    def pattern(self, hip: Point, chest: Point, shares: tuple[float, float] = (0.15, 1.15)) -> None:
        """The jersey's pattern, between these shares of the way from hip to chest."""
        low, high = shares
        for *ends, radius in STROKES[self._pattern]:
            start, end = (
                _between(hip, chest, low + (high - low) * at.imag, _BACK_M * at.real, 0.05) for at in ends
            )
            self.part(start, end, _BACK_M * radius, TRIM, casts=False)

    def salute(self, hip: Point, crank_rad: float) -> None:
        """A body that sits up, with its face to the sky. The arms are spread, to be seen from above."""
        _, (neck_y, neck_z), elbow, hand = _BODIES[Stance.SALUTE]
        pump_m = 0.07 * math.sin(crank_rad)
        self.part(hip, (0, neck_y, neck_z), 0.15, JERSEY, 1.25, 0.024)
        for side in (-1, 1):
            fist = side * (hand[0] - pump_m / 2), hand[1] + pump_m, hand[2] + pump_m
            self.arm((side * 0.17, neck_y, neck_z), (side * elbow[0], elbow[1] + pump_m / 2, elbow[2]), fist)
            self.part(fist, fist, 0.075, WHITE, outline_m=0.018)
        self.part((0, neck_y + 0.04, neck_z + 0.2), (0, neck_y + 0.12, neck_z + 0.2), 0.095, SKIN, 1, 0.018)
        self.part((0, neck_y - 0.07, neck_z + 0.26), (0, neck_y, neck_z + 0.28), 0.1, HELMET, 1.15, 0.024)

    def trunk(self, hip: Point, chest: Point, nape: Point, brow: Point) -> None:
        self.part(hip, chest, 0.135, JERSEY, 1.4, 0.024)
        self.pattern(hip, chest)
        self.part(hip, _between(hip, chest, 0.12), 0.065, WHITE, casts=False)
        self.part(nape, brow, 0.09, HELMET, 1.2, 0.024)
        self.limb(nape, brow, 0.022, _VENT, RIDERS, paint=HELMET, least=_FINE_ZOOM * 0.6)


class _PlainFigure(Figure):
    """The same outline from above, in a quarter of the shapes."""

    def bicycle(self, rock: float, lying: bool = False) -> None:
        for hub in (-0.5, 0.52):
            self.part((0.4 * rock, hub - 0.31, 0.4), (0.4 * rock, hub + 0.31, 0.4), 0.042, TYRE, casts=False)
        self.part((0.9 * rock - 0.21, 0.54, 0.9), (0.9 * rock + 0.21, 0.54, 0.9), 0.03, TYRE, casts=False)
        self.cast(((0, -0.62, 0.3), (0, 0.62, 0.3)), 0.17, light=0.5)

    def leg(self, hip: Point, knee: Point, foot: Point) -> None:
        self.part(hip, knee, 0.105, SHORTS, 0.72, casts=False)

    def arm(self, shoulder: Point, elbow: Point, hand: Point) -> None:
        self.part(elbow, hand, 0.052, SKIN, 0.85, casts=False)
        self.part(shoulder, elbow, 0.074, JERSEY, 0.8, casts=False)

    def trunk(self, hip: Point, chest: Point, nape: Point, brow: Point) -> None:
        self.part(hip, chest, 0.135, JERSEY, 1.4, 0.028, casts=False)
        self.pattern(hip, chest)
        self.part(nape, brow, 0.09, HELMET, 1.2, 0.028, casts=False)
        self.cast((_between(hip, chest, 0, z=-0.25), nape), 0.21, 0.8, light=0.72)


@cache
def _riding(stance: Stance, crank_step: int, shadowed: bool, plain: bool, pattern: str = PATTERNS[0]) -> int:
    """A standing rider rocks the bicycle under a still body."""
    figure = (_PlainFigure if plain else Figure)(shadowed, pattern)
    crank_rad = crank_step * math.tau / _CRANK_STEPS
    rock = 0.28 * math.sin(crank_rad) * (stance == Stance.STANDING)
    (hip_y, hip_z), (neck_y, neck_z), elbow, hand = _BODIES[stance]
    figure.bicycle(rock)
    if stance == Stance.BRAKING and shadowed:
        figure.part((0, -0.8, 0.6), (0, -0.72, 0.6), 0.09, _BRAKE, outline_m=0.02, casts=False)
    figure.pedal((0.09, hip_y, hip_z), (0.12 if stance == Stance.TUCK else 0.19, 0.27), crank_rad, rock)
    if stance == Stance.SALUTE:
        figure.salute((0, hip_y + 0.04, hip_z + 0.06), crank_rad)
        return figure.model()
    for side in (-1, 1):
        bent, held = (side * elbow[0] + rock * 0.5, *elbow[1:]), (side * hand[0] + rock * hand[2], *hand[1:])
        figure.arm((side * 0.17, neck_y, neck_z), bent, held)
    nape, brow = (0, neck_y + 0.11, neck_z + 0.14), (0, neck_y + 0.22, neck_z + 0.12)
    figure.trunk((0, hip_y + 0.08, hip_z + 0.06), (0, neck_y - 0.06, neck_z), nape, brow)
    return figure.model()


@cache
def fallen(shadowed: bool) -> int:
    figure = Figure(shadowed)
    figure.bicycle(0, lying=True)
    figure.leg((0.3, -0.1, 0.15), (0.1, -0.45, 0.3), (0.25, -0.85, 0.1))
    figure.leg((0.45, -0.12, 0.15), (0.7, -0.45, 0.15), (0.65, -0.9, 0.1))
    figure.arm((0.3, 0.45, 0.2), (0.05, 0.62, 0.1), (0.1, 0.92, 0.1))
    figure.arm((0.62, 0.4, 0.2), (0.9, 0.35, 0.1), (1.08, 0.58, 0.1))
    figure.trunk((0.38, -0.05, 0.2), (0.46, 0.38, 0.22), (0.5, 0.62, 0.22), (0.53, 0.72, 0.2))
    return figure.model()


_IN_FULL, _GHOSTLY, _PLAIN = range(3)
_LOOKS = (True, False), (False, False), (True, True)  # whether each of those is shadowed, and plain


@cache
def _models() -> Indices:
    """By look, stance and crank step."""
    steps = range(_CRANK_STEPS)
    return np.array(
        [[[_riding(stance, step, *look) for step in steps] for stance in Stance] for look in _LOOKS]
    )


def prepare_riders() -> Iterator[None]:
    for look, stance, step in product(_LOOKS, Stance, range(_CRANK_STEPS)):
        _riding(stance, step, *look)
        if look[0] and OWN_STYLE.pattern != PATTERNS[0]:
            _riding(stance, step, *look, OWN_STYLE.pattern)
        yield


def _paints(kit: Kit) -> tuple[Colour, ...]:
    return kit.jersey, kit.trim, kit.helmet, kit.skin


def paints_of(kits: Iterable[Kit]) -> Floats:
    return np.array([_paints(kit) for kit in kits], float)


def _as_bunch(riders: Sequence[Rider]) -> Bunch:
    distances_m, offsets_m, kits, *poses = list(zip(*riders, strict=True))[: len(Bunch._fields)]
    return Bunch(np.array(distances_m), np.array(offsets_m), paints_of(kits), *map(np.array, poses))


def add_riders(shapes: Shapes, road: Roadway, riders: Riders, size: float, camera: Camera) -> None:
    """In a large bunch, only those nearest to what the camera follows are drawn in full."""
    if not riders:
        return
    bunch = riders if isinstance(riders, Bunch) else _as_bunch(riders)
    at_m, down, ghosts = bunch.distance_m, bunch.fallen.astype(bool), bunch.ghost.astype(bool)
    looks = np.full(len(at_m), _IN_FULL)
    if len(at_m) > _MOST_IN_FULL:
        in_full = _NEAREST_IN_FULL * (size * camera.zoom > _FULL_ZOOM)
        looks[np.argsort(np.abs(at_m - camera.distance_m))[in_full:]] = _PLAIN
    looks[bunch.stance == Stance.SALUTE] = _IN_FULL
    looks[ghosts] = _GHOSTLY
    steps = np.rint(bunch.crank_turns * _CRANK_STEPS).astype(int) % _CRANK_STEPS
    models = _models()[looks, bunch.stance, steps]
    if OWN_STYLE.pattern != PATTERNS[0]:  # from above, everybody else has a band
        for row in np.flatnonzero((bunch.paints[:, HELMET - 1] == RED).all(1) & ~ghosts):
            models[row] = _riding(
                Stance(bunch.stance[row]), int(steps[row]), *_LOOKS[looks[row]], OWN_STYLE.pattern
            )
    if down.any():
        models[down] = np.where(ghosts[down], fallen(False), fallen(True))
    headings = road.heading(at_m)
    shapes.place(
        models,
        road.read(road.places, at_m) - 1j * headings * bunch.offset_m,
        road.height(at_m) - 0.5 * ghosts,  # so that a ghost passes under the living
        headings * np.exp(-1j * bunch.yaw_rad),
        size,
        list(np.where(ghosts[:, None, None], _paints(GHOST_KIT), bunch.paints).swapaxes(0, 1)),
        tall=min(size, 1.6),
        lean_rad=np.clip(bunch.lean_rad * ~down, -1, 1) * _LEAN_SHOWN,
        alpha=1 + (GHOST_ALPHA - 1) * ghosts,
    )
    if not isinstance(riders, Bunch):
        if leaders := [rider for rider in riders if rider.wake_m > 0 and rider.wake_strength > 0]:
            _add_wakes(shapes, road, leaders, size)


def _add_wakes(shapes: Shapes, road: Roadway, riders: Sequence[Rider], size: float) -> None:
    """Three streaks behind each, that taper away."""
    numbers = [(*rider[:2], rider.wake_m, rider.wake_strength, *rider.wake_colour) for rider in riders]
    table = np.repeat(numbers, 3, axis=0)
    across, reach = np.tile([(-0.26, 0, 0.26), (0.62, 1, 0.7)], len(riders))
    starts_m = table[:, 0] - 0.85 * size
    ends_m = np.stack([starts_m, starts_m - table[:, 2] * reach], 1)
    points = road.points(ends_m, (table[:, 1] + across * size)[:, None])
    radii_m = 0.085 * size, 0.01, 0
    shapes.add_many(
        t.LIMB,
        points,
        table[:, 4:],
        points[:, 0, 2] + MARKS,
        radii_m,
        alpha=0.8 * table[:, 3],
        flags=t.LUMINOUS,
    )
