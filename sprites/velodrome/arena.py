"""A whole velodrome as scenery, and as one finished picture for a camera that never moves."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import pygame
from pygame import Surface

from sprites.cache import SlowBuild, Work
from sprites.camera import Camera
from sprites.palette import GRASS, INK
from sprites.scenery.layers import Scenery
from sprites.scenery.layout import Ground, Layout
from sprites.velodrome.infield import HALL_FLOOR, lay_infield
from sprites.velodrome.plan import Oval, TrackPlan, oval_of
from sprites.velodrome.stands import build_fence, build_stands, hall_wall_m
from sprites.velodrome.surface import lay_surface

_SUPERSAMPLE = 2
_TILE_PX = 180


def _lay_out(layout: Layout, oval: Oval) -> Iterator[None]:
    rng = np.random.default_rng(round(oval.plan.lap_m))  # a track looks the same at every visit
    yield from lay_infield(layout, oval, rng)
    yield from build_stands(layout, oval, rng)
    yield from lay_surface(layout, oval, rng)
    yield
    build_fence(layout, oval)
    yield


def _build_scenery(plan: TrackPlan) -> Work[Scenery]:
    oval = oval_of(plan)
    boundary = oval.points(oval.divisions(plan.lap_m / 48)[1:], hall_wall_m(oval) - 0.5)
    layout = Layout(Ground(HALL_FLOOR, boundary, INK) if plan.indoor else Ground(GRASS, boundary, GRASS))
    most_pieces = 60
    for done, _ in enumerate(_lay_out(layout, oval)):
        yield min(1, done / most_pieces)
    return Scenery(layout)


scenery_of = SlowBuild(_build_scenery, keep=2)


def _paint_backdrop(plan: TrackPlan, camera: Camera, size_px: tuple[int, int], scale: float) -> Work[Surface]:
    """Paints the arena for a still camera: oversize for fine lines, and in tiles to keep pieces short."""
    scenery = scenery_of(plan)
    projection = camera.projection(scale * _SUPERSAMPLE)
    for progress in scenery.prepare(projection.px_per_m):
        yield 0.2 * progress

    backdrop = Surface(size_px)
    oversize = Surface((_TILE_PX * _SUPERSAMPLE, _TILE_PX * _SUPERSAMPLE))
    corners = list(product(range(0, size_px[0], _TILE_PX), range(0, size_px[1], _TILE_PX)))
    for done, corner in enumerate(corners, 1):
        scenery.draw(
            oversize, projection._replace(origin=projection.origin - complex(*corner) * _SUPERSAMPLE)
        )
        backdrop.blit(pygame.transform.smoothscale(oversize, (_TILE_PX, _TILE_PX)), corner)
        yield 0.2 + 0.8 * done / len(corners)
    return backdrop


backdrop_of = SlowBuild(_paint_backdrop, keep=2)  # the title's and the race's
