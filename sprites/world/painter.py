"""Paints chunks of scenery on a surface, in bands that two threads share."""

import math
import threading
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from sprites.canvas import Canvas
from sprites.world.camera import Camera
from sprites.world.kernels import tables as t
from sprites.world.kernels.loading import load
from sprites.world.kernels.marking import Array
from sprites.world.kernels.project import BANDS, BUCKETS, DEPTH_STEP
from sprites.world.lettering import MASKS
from sprites.world.light import Light
from sprites.world.shapes import MODELS, Chunk

_MOST_BLOTS = 60_000
PLAIN_MASKS = 0xFF0000, 0xFF00, 0xFF, 0
_BACKDROP = 0x4C7850
_EDGES_FIRST = sorted(range(BANDS), key=lambda band: -abs(2 * band + 1 - BANDS))

Shown = tuple[Chunk, float, float]  # with its opacity, and how far finer scenery covers it
_Band = tuple[int, int, Array]  # its number, its top row and its pixels


class _Scratch(threading.local):
    """Each thread has its own."""

    def __init__(self) -> None:
        self.blots, self.picked = np.zeros((2, _MOST_BLOTS, t.BLOT_COLUMNS), np.float32)
        self.inks = self.blots.view(np.uint32)
        self.keys, self.order, self.spare = np.zeros((3, _MOST_BLOTS), np.uint32)
        self.buckets = np.zeros(BUCKETS + 1, np.uint32)


_scratch = _Scratch()
_second_core = ThreadPoolExecutor(1, "painter")


@lru_cache(2)
def _plain_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32, PLAIN_MASKS)


def paint(canvas: Canvas, camera: Camera, light: Light, chunks: Iterable[Shown], over: bool = False) -> int:
    """Covers the canvas's surface, or paints `over` it, and returns how many shapes were in view."""
    kernels, scratch, target = load(), _scratch, canvas.surface
    up, nadir = camera.up * camera.zoom * canvas.scale, camera.nadir(canvas) * canvas.scale
    eye = camera.place.real, camera.place.imag, camera.z, up.real, up.imag, nadir.real, nadir.imag
    screen = 1 / camera.eye_m, camera.zoom * camera.detail, canvas.scale, *target.size, camera.time_s
    sky = light.sun.real, light.sun.imag, *light.sunlit, *light.shaded, *light.shadow, *light.haze
    boxes = (canvas.scale * edge for box in canvas.covered for edge in (*box.topleft, *box.bottomright))
    lens = np.array([*eye, *screen, *sky, abs(up), *boxes])
    depths = np.full(
        [int(side / (DEPTH_STEP * canvas.scale)) + 2 for side in target.size[::-1]], -1e9, np.float32
    )
    view, tables, count = lens.astype(np.float32), (scratch.blots, scratch.inks, scratch.keys, depths), 0
    for chunk, opacity, covered in chunks:
        for shapes, things in (chunk.shapes, chunk.runs), (MODELS.shapes, chunk.things):
            if len(things):
                count = kernels.project(shapes, things, lens, view, opacity, covered, *tables, count)
    order = scratch.order[:count]
    kernels.sort(scratch.keys[:count], order, scratch.spare[:count], scratch.buckets)

    # The spare byte of each pixel is used for shadows, so a surface that keeps alpha there will not do.
    plain = target.get_masks() == PLAIN_MASKS and target.get_pitch() == 4 * target.width
    surface = target if plain else _plain_surface(target.size)
    if over and not plain:
        surface.blit(target)
    bands = _bands_of(surface)
    job = bands, scratch.blots, scratch.keys, order, over
    helping = _second_core.submit(_fill, *job)
    _fill(*job)
    if not helping.cancel():  # a helper that never got a core is not waited for
        helping.result()
    if not plain:
        target.blit(surface)
    return count


def _bands_of(surface: Surface) -> list[_Band]:
    """The busy middle is last, so it is taken first. The surface is locked until all have been dropped."""
    frame = pygame.surfarray.pixels2d(surface).T
    rows = math.ceil(len(frame) / BANDS)
    return [(band, band * rows, frame[band * rows : (band + 1) * rows]) for band in _EDGES_FIRST]


def _fill(bands: list[_Band], blots: Array, keys: Array, order: Array, over: bool) -> None:
    """Takes bands from the list until none is left. The kernels release the interpreter's lock."""
    kernels, scratch = load(), _scratch
    while True:
        try:
            band, top_px, pixels = bands.pop()
        except IndexError:
            return
        count = kernels.gather(blots, keys, order, band, top_px, scratch.spare, scratch.picked)
        picked = scratch.picked[:count]
        if not over:
            pixels.fill(_BACKDROP)
        kernels.paint(pixels, picked, picked.view(np.uint32), MASKS, scratch.buckets)
