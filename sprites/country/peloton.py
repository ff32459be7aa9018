"""A whole peloton from ready-made sprites: one for each kit, stroke of the pedals and few degrees of turn."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from sprites.cache import RIDERS, SlowBuild, Work
from sprites.camera import Floats, Points
from sprites.canvas import Canvas
from sprites.palette import RED, WHITE, Kit
from sprites.pen import Pen, run_length_encoded, stamp
from sprites.riders import above
from sprites.riders.fallen import upright_fallen

SIZE = 0.92  # of life size, so that riders on the inside of the tightest bend still do not touch
_STEP_DEG = 5
_MOST_STEPS = 7  # either side of the camera's own direction
_STROKES = 4
_SHADOW_DROP_M = 0.2 + 0.13j

_Sprite = tuple[Surface, complex]  # and where its corner lies from the rider's middle
_Atlas = list[list[list[_Sprite]]]  # by kit, stroke and turn


def _build_atlas(kits: tuple[Kit, ...], facing_deg: float, px_per_m: float) -> Work[_Atlas]:
    atlas: _Atlas = [[] for _ in kits]
    turns_deg = [facing_deg + step * _STEP_DEG for step in range(-_MOST_STEPS, _MOST_STEPS + 1)]
    for done, kit in enumerate(kits):
        for stroke in range(_STROKES):
            upright = above.upright_rider(kit, stroke / _STROKES + 0.08, px_per_m)
            atlas[done].append([_cropped(above.turned(upright, turn_deg)) for turn_deg in turns_deg])
            yield (done + stroke / _STROKES) / len(kits)
    return atlas


def _cropped(sprite: Surface) -> _Sprite:
    """A sprite without its clear margin, and where its corner then lies from the rider's middle."""
    ink = sprite.get_bounding_rect(8)
    corner = complex(*ink.topleft) - complex(*sprite.size) / 2
    return run_length_encoded(sprite.subsurface(ink).copy()), corner


class Shot(NamedTuple):
    """One of the two ways that a camera looks at an open road."""

    zoom: float
    turn_rad: float  # from the road's direction to the top of the screen
    facing_deg: float


WIDE, CLOSE = Shot(24.0, -np.pi / 2, -90.0), Shot(34.0, 0.0, 0.0)
_FASTEST_GROUND_MPS = 17.0


def ground_speed(speed_mps: float, playback: float) -> float:
    """How fast the ground should roll by. It hints at fast playback, short of making furrows strobe."""
    return float(
        min(speed_mps * (1 + 0.08 * np.log2(max(1.0, playback))), max(speed_mps, _FASTEST_GROUND_MPS))
    )


_atlas = SlowBuild(_build_atlas, keep=2)


class Look(NamedTuple):
    """What decides which set of sprites is drawn."""

    kits: tuple[Kit, ...]
    facing_deg: float  # the rotation of a rider on a straight road
    px_per_m: float


def prepare(kits: tuple[Kit, ...], facing_deg: float, px_per_m: float) -> Iterator[float]:
    yield from _atlas.in_pieces(kits, facing_deg, SIZE * px_per_m)
    above.shadow(facing_deg, SIZE * px_per_m)


def draw(
    surface: Surface,
    look: Look,
    worn: NDArray[np.intp],
    pixels: Points,
    rotations_deg: Floats,
    crank_turns: Floats,
) -> None:
    """Draws every rider over his shadow. `worn` is each rider's index into the kits."""
    kits, facing_deg, px_per_m = look
    atlas = _atlas(kits, facing_deg, SIZE * px_per_m)
    off_deg = (rotations_deg - facing_deg + 180) % 360 - 180
    steps = np.clip(np.rint(off_deg / _STEP_DEG), -_MOST_STEPS, _MOST_STEPS).astype(int) + _MOST_STEPS
    strokes = (crank_turns * _STROKES).astype(int) % _STROKES
    shadows = [
        (shadow := above.shadow(facing_deg + step * _STEP_DEG, SIZE * px_per_m), complex(*shadow.size) / 2)
        for step in range(-_MOST_STEPS, _MOST_STEPS + 1)
    ]
    under, over = [], []
    drop_px = _SHADOW_DROP_M * px_per_m
    for kit, stroke, step, pixel in zip(
        worn.tolist(), strokes.tolist(), steps.tolist(), pixels.tolist(), strict=True
    ):
        sprite, corner = atlas[kit][stroke][step]
        shadow, middle = shadows[step]
        corner += pixel
        shaded = pixel + drop_px - middle
        under.append((shadow, (shaded.real, shaded.imag)))
        over.append((sprite, (corner.real + 0.5, corner.imag + 0.5)))
    surface.fblits(under)
    surface.fblits(over)


def draw_fallen(surface: Surface, kit: Kit, pixel: complex, rotation_deg: float, px_per_m: float) -> None:
    stamp(surface, above.turned(upright_fallen(kit, SIZE * px_per_m), rotation_deg), pixel.real, pixel.imag)


@RIDERS.keep
def _spotlight(rotation_deg: int, px_per_m: float) -> Surface:
    pen = Pen(1.2, 2.5, px_per_m)
    pen.limb(RED, (0, -0.6), (0, 0.6), 0.55, 0.55)
    pen.limb(WHITE, (0, -0.6), (0, 0.6), 0.46, 0.46)
    return pygame.transform.rotozoom(pen.finish(), rotation_deg, 1)


def draw_spotlight(canvas: Canvas, place: complex, rotation_deg: float, zoom: float) -> None:
    """Marks the road under one rider, so that he is found at a glance."""
    canvas.stamp(_spotlight(3 * round(rotation_deg / 3), zoom * canvas.scale), place.real, place.imag)
