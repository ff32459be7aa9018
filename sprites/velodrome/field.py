"""The riders and the derny, placed on the banking with their wakes."""

import cmath
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sprites.palette import CYAN, PATTERNS, RED, WHITE, Kit, rgb
from sprites.velodrome import racers
from sprites.velodrome.plan import WIDENING, Oval
from sprites.velodrome.racers import NOSE_M, STEPS, Posture
from sprites.world.kernels import tables as t
from sprites.world.riders import GHOST_ALPHA, GHOST_KIT, fallen, paints_of
from sprites.world.shapes import Chunk, Shapes

_LEAN_SHOWN = 0.4  # enlarged, a true lean would carry him far off his line
_FLARE = rgb("FF8400")
_BACK_M = 1.1  # above the track
_STREAKS = np.array([(-0.2, 0.62), (0, 1), (0.2, 0.7)])  # how far across each lies, and its share of the wake
_PIECES = np.linspace(0, 1, 4)  # of a streak, so that it follows a bend


class RiderPose(NamedTuple):
    distance_m: float  # of the front tyre's tip, which stays true however much he is enlarged
    offset_m: float
    kit: Kit
    number: int = 0  # 0 wears none
    yaw_deg: float = 0  # from the track's direction; positive points up the track
    lean_deg: float = 0  # positive leans left, into the bend
    posture: Posture = Posture.SEATED
    phase: float = 0  # turns of the cranks; or in a throw, 0 to 1 of his full reach
    fallen: bool = False
    ghost: bool = False
    wake_m: float = 0  # behind the rear wheel

    def beside(self, size: float, ahead_m: float = 0, right_m: float = 0) -> tuple[float, float]:
        """The distance and offset of a point near his back, when he is drawn at this size."""
        leant_m = _BACK_M * math.sin(math.radians(self.lean_deg) * _LEAN_SHOWN)
        return self.distance_m + size * (ahead_m - NOSE_M), self.offset_m + size * (
            right_m - leant_m
        ) / WIDENING


class DernyPose(NamedTuple):
    distance_m: float
    offset_m: float
    yaw_deg: float = 0
    wake_m: float = 0


def _step(rider: RiderPose) -> int:
    if rider.posture == Posture.THROWING:
        return round(min(1.0, rider.phase) * (STEPS - 1))
    return round(rider.phase * STEPS) % STEPS


def _model(rider: RiderPose) -> int:
    """From above, everybody but the player has a band."""
    if rider.fallen:
        return fallen(not rider.ghost)
    pattern = rider.kit.pattern if rider.kit.helmet == RED and not rider.ghost else PATTERNS[0]
    return racers.racer(rider.posture, _step(rider), rider.ghost, pattern)


def field_chunk(oval: Oval, riders: Sequence[RiderPose], derny: DernyPose | None, size: float) -> Chunk:
    shapes, tall = Shapes(), min(size, 1.5)
    if derny:
        at_m = derny.distance_m - NOSE_M * size
        forward = oval.forwards(at_m) * cmath.rect(1, -math.radians(derny.yaw_deg))
        place, z = oval.places(at_m, derny.offset_m), oval.heights(at_m, derny.offset_m)
        shapes.place(racers.derny(), place, z, forward, size, tall=tall)
    if riders:
        _add_riders(shapes, oval, riders, size, tall)
    if leaders := [each for each in (*riders, derny) if each and each.wake_m > 0]:
        _add_wakes(shapes, oval, leaders, size)
    for rider in riders:
        if rider.posture == Posture.LOOKING and not rider.fallen:
            _add_gaze(shapes, oval, rider, size)
    return shapes.chunk(lasting=False)


def _add_riders(shapes: Shapes, oval: Oval, riders: Sequence[RiderPose], size: float, tall: float) -> None:
    numbers = [(*each[:2], each.yaw_deg, each.lean_deg, each.ghost, each.fallen) for each in riders]
    noses_m, offsets_m, yaws_deg, leans_deg, ghosts, down = np.array(numbers, float).T
    at_m = noses_m - NOSE_M * size
    # A ghost, and whoever has fallen, pass under those who are racing.
    places, z = oval.places(at_m, offsets_m), oval.heights(at_m, offsets_m) - 0.5 * np.maximum(ghosts, down)
    forwards = oval.forwards(at_m) * np.exp(-1j * np.radians(yaws_deg))
    leans_rad = -np.radians(leans_deg) * _LEAN_SHOWN * (1 - down)
    kits = (GHOST_KIT if each.ghost else each.kit for each in riders)
    paints = list(paints_of(kits).swapaxes(0, 1))
    alpha = 1 + (GHOST_ALPHA - 1) * ghosts
    shapes.place([_model(each) for each in riders], places, z, forwards, size, paints, tall, leans_rad, alpha)
    backs_up = (each.number and not each.fallen and each.posture != Posture.SALUTING for each in riders)
    if worn := [index for index, shows in enumerate(backs_up) if shows]:
        pins = np.array([racers.bib_place(riders[index].posture, _step(riders[index])) for index in worn])
        bibs = [racers.bib(riders[index].number) for index in worn]
        backs = places[worn] - 1j * size * pins * forwards[worn]
        shapes.place(bibs, backs, z[worn], forwards[worn], size, (), tall, leans_rad[worn])


def _add_wakes(shapes: Shapes, oval: Oval, leaders: Sequence[RiderPose | DernyPose], size: float) -> None:
    """Three streaks behind each, that taper away. They flare orange behind a rider who is launching."""
    launching = [isinstance(each, RiderPose) and each.posture == Posture.STANDING for each in leaders]
    numbers = [(*each[:2], each.wake_m, flare) for each, flare in zip(leaders, launching, strict=True)]
    noses_m, offsets_m, wakes_m, flares = np.array(numbers).T[:, :, None, None]
    along_m = noses_m - 1.5 * size - wakes_m * _STREAKS[:, 1:] * _PIECES
    across_m = offsets_m + _STREAKS[:, :1] * size / WIDENING * (1 + flares * (0.4 + _PIECES))
    half_m = size * (0.05 + 0.035 * flares) * (1 - _PIECES)
    left, right = oval.points(along_m, across_m - half_m), oval.points(along_m, across_m + half_m)
    corners = np.stack([left[:, :, :-1], right[:, :, :-1], right[:, :, 1:], left[:, :, 1:]], 3).reshape(
        -1, 4, 3
    )
    flaring = np.repeat(launching, len(corners) // len(leaders))
    colours = np.where(flaring[:, None], _FLARE, CYAN)
    shapes.add_many(t.SMOOTH, corners, colours, 1.0 * flaring, alpha=0.5 + 0.45 * flaring, flags=t.LUMINOUS)


def _add_gaze(shapes: Shapes, oval: Oval, rider: RiderPose, size: float) -> None:
    """A beam from his eyes, back over his shoulder."""
    for reach in 1.0, 0.66:
        beam = (0, 0), (-1.9 * reach, 0.7 * reach), (-1.6 * reach, 1.3 * reach), (-1.0 * reach, 1.7 * reach)
        along_m, across_m = np.array(
            [rider.beside(size, 0.3 + ahead, 0.2 + right) for ahead, right in beam]
        ).T
        shapes.add_many(
            t.SMOOTH, oval.points(along_m, across_m, 1)[None], WHITE, 2, alpha=0.5, flags=t.LUMINOUS
        )
