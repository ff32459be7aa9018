"""The riders and the derny, placed on a track or a road over their wakes and shadows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Protocol

import numpy as np
import pygame
from pygame import Surface

from sprites.camera import Floats, Points, Projection
from sprites.palette import WHITE, Kit, rgb
from sprites.pen import stamp, xy
from sprites.riders import above, derny
from sprites.riders.fallen import upright_fallen
from sprites.riders.wake import draw_wake, puffs, wake_shape

_GHOST_KIT = Kit(rgb("3C8CE0"), WHITE, WHITE)
_GHOST_TINT = (30, 80, 120, 0)
_GHOST_ALPHA = 220
_SPRITE_REACH_M = 1.6
_SHADOW_DROP_M = 0.25 + 0.13j  # on the screen, whichever way the camera faces


class RidingLine(Protocol):
    """A line on the ground, with offsets to the right of whoever rides along it."""

    def points(self, distances_m: Floats, offsets_m: Floats | float) -> Points: ...

    def headings_rad(self, distances_m: Floats) -> Floats: ...


class RiderPose(NamedTuple):
    distance_m: float  # of the bicycle's middle
    offset_m: float
    kit: Kit
    number: int = 0  # 0 wears none
    yaw_deg: float = 0  # from the track's direction; positive points up the track
    lean_deg: float = 0  # positive leans left, into the bend
    crank_phase: float = 0  # in turns
    fallen: bool = False
    ghost: bool = False
    wake_m: float = 0  # behind the rear wheel
    wake_strength: float = 0  # 0 to 1


class DernyPose(NamedTuple):
    distance_m: float
    offset_m: float
    yaw_deg: float = 0
    wake_m: float = 0
    wake_strength: float = 0


def _kit_worn(rider: RiderPose) -> Kit:
    return _GHOST_KIT if rider.ghost else rider.kit


def _sprite_jobs(riders: Sequence[RiderPose], px_per_m: float) -> Iterator[Callable[[], object]]:
    """Every sprite that these riders and the derny can need, whatever they go on to do."""
    yield partial(derny.shadow, 0, px_per_m)
    yield partial(puffs, px_per_m)
    for rider in riders:
        yield from above.layer_jobs(_kit_worn(rider), rider.number, px_per_m)
        yield partial(upright_fallen, _kit_worn(rider), rider.number, px_per_m)


def prepare_field(riders: Sequence[RiderPose], px_per_m: float) -> Iterator[float]:
    jobs = list(_sprite_jobs(riders, px_per_m))
    for done, job in enumerate(jobs, 1):
        job()
        yield done / len(jobs)


class FieldPainter:
    """Draws one frame's field."""

    def __init__(
        self, surface: Surface, course: RidingLine, projection: Projection, enlargement: float
    ) -> None:
        self._surface = surface
        self._course = course
        self._projection = projection
        self._enlargement = enlargement
        self._px_per_m = projection.px_per_m * enlargement

    def draw(self, riders: Sequence[RiderPose], pacer: DernyPose | None) -> None:
        if pacer is not None:
            self._draw_wake(pacer, derny.LENGTH_M, broad=True)
        for rider in riders:
            self._draw_wake(rider, above.LENGTH_M, broad=False)

        # Whoever is on the ground lies under a ghost, and a ghost under whoever is still racing.
        in_order = sorted(riders, key=lambda rider: (not rider.fallen, not rider.ghost))
        placements = self._placements(in_order)
        shown = [
            (rider, *placement) for rider, placement in zip(in_order, placements, strict=True) if placement
        ]
        for rider, pixel, rotation_deg in shown:
            if not (rider.fallen or rider.ghost):
                self._draw_shadow(above.shadow(rotation_deg, self._px_per_m), pixel)
        for rider, pixel, rotation_deg in shown:
            stamp(self._surface, self._rider_sprite(rider, rotation_deg), *xy(pixel))

        if pacer is not None and (placement := self._placements([pacer])[0]):
            pixel, rotation_deg = placement
            self._draw_shadow(derny.shadow(rotation_deg, self._px_per_m), pixel)
            stamp(self._surface, above.turned(derny.upright_derny(self._px_per_m), rotation_deg), *xy(pixel))

    def _in_sight(self, pixel: complex, reach_m: float) -> bool:
        margin_px = 2 * reach_m * self._px_per_m
        return self._surface.get_rect().inflate(margin_px, margin_px).collidepoint(pixel.real, pixel.imag)

    def _placements(self, poses: Sequence[RiderPose | DernyPose]) -> list[tuple[complex, float] | None]:
        """The pixel and the rotation of each sprite, or None for one that is out of sight."""
        distances_m = np.array([pose.distance_m for pose in poses], float)
        offsets_m = np.array([pose.offset_m for pose in poses], float)
        pixels = self._projection.pixels(self._course.points(distances_m, offsets_m)).tolist()
        headings_rad = self._course.headings_rad(distances_m).tolist()
        return [
            (pixel, self._projection.rotation_deg(heading_rad) - pose.yaw_deg)
            if self._in_sight(pixel, _SPRITE_REACH_M)
            else None
            for pose, pixel, heading_rad in zip(poses, pixels, headings_rad, strict=True)
        ]

    def _rider_sprite(self, rider: RiderPose, rotation_deg: float) -> Surface:
        kit = _kit_worn(rider)
        if rider.fallen:
            upright = upright_fallen(kit, rider.number, self._px_per_m)
        else:
            upright = above.upright_rider(
                kit, rider.number, rider.crank_phase, rider.lean_deg, self._px_per_m
            )
        sprite = above.turned(upright, rotation_deg)
        if rider.ghost:
            sprite.fill(_GHOST_TINT, special_flags=pygame.BLEND_RGBA_ADD)
            sprite.set_alpha(_GHOST_ALPHA)
        return sprite

    def _draw_shadow(self, shadow: Surface, pixel: complex) -> None:
        stamp(self._surface, shadow, *xy(pixel + _SHADOW_DROP_M * self._px_per_m))

    def _draw_wake(self, pose: RiderPose | DernyPose, length_m: float, broad: bool) -> None:
        if pose.wake_m <= 0 or pose.wake_strength <= 0:
            return
        # It starts just behind the saddle, so that it seems to come off the rider and not the tyre.
        saddle_m = 0.3 * length_m
        shape = wake_shape(round(0.2 * length_m + pose.wake_m / self._enlargement, 1), broad)
        distances_m = pose.distance_m - (saddle_m + shape.behind_m) * self._enlargement
        path_px = self._projection.pixels(self._course.points(distances_m, pose.offset_m))
        if self._in_sight(complex(path_px[len(path_px) // 2]), pose.wake_m / 2 + length_m):
            draw_wake(self._surface, shape, path_px, pose.wake_strength, self._px_per_m)
