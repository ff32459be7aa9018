"""Paints chunks of scenery on a surface, in bands that two threads share."""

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

Shown = tuple[Chunk, float, float]  # with its opacity, and how far finer scenery covers it


def _workspace() -> tuple[Array, ...]:
    """What a thread needs of its own to fill a band."""
    picked = np.zeros((_MOST_BLOTS, t.BLOT_COLUMNS), np.float32)
    return picked, picked.view(np.uint32), np.zeros(_MOST_BLOTS, np.uint32)


class _Picture:
    """The blots of one picture, and the filling of them. It is used again once it is finished."""

    def __init__(self) -> None:
        self.blots = np.zeros((_MOST_BLOTS, t.BLOT_COLUMNS), np.float32)
        self.inks = self.blots.view(np.uint32)
        self.keys, self._order, self._spare = np.zeros((3, _MOST_BLOTS), np.uint32)
        self._buckets = np.zeros(BUCKETS + 1, np.uint32)
        self._own, self._helpers = _workspace(), _workspace()
        self._job: tuple[object, ...] = ()

    def begin(self, surface: Surface, count: int, over: bool) -> None:
        """Sets the second core filling the first `count` blots. The surface is locked until `finish`."""
        keys, order = self.keys[:count], self._order[:count]
        load().sort(keys, order, self._spare[:count], self._buckets)
        pixels, next_band = pygame.surfarray.pixels2d(surface).T, np.zeros(1, np.int64)
        self._job = pixels, self.blots, keys, order, MASKS, -1 if over else _BACKDROP, next_band
        self._helping = _second_core.submit(self._fill, BANDS, self._helpers)
        self._fill(1, self._own)  # which frees the interpreter's lock, or the helper could not start

    def finish(self) -> None:
        """Fills the bands that are left. A helper that never got a core is not waited for."""
        self._fill(BANDS, self._own)
        if not self._helping.cancel():
            self._helping.result()
        self._job = ()
        _finished.append(self)

    def _fill(self, most_bands: int, workspace: tuple[Array, ...]) -> None:
        load().paint(*self._job, most_bands, *workspace)


_finished: list[_Picture] = []
_second_core = ThreadPoolExecutor(1, "painter")


def _unused_picture() -> _Picture:
    try:
        return _finished.pop()
    except IndexError:
        return _Picture()


@lru_cache(2)
def _plain_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32, PLAIN_MASKS)


def paint(canvas: Canvas, camera: Camera, light: Light, chunks: Iterable[Shown], over: bool = False) -> int:
    """Covers the canvas's surface, or paints `over` it, and returns how many shapes were in view."""
    kernels, picture, size_px = load(), _unused_picture(), canvas.size_px
    up, nadir = camera.up * camera.zoom * canvas.scale, camera.nadir(canvas) * canvas.scale
    eye = camera.place.real, camera.place.imag, camera.z, up.real, up.imag, nadir.real, nadir.imag
    screen = 1 / camera.eye_m, camera.zoom * camera.detail, canvas.scale, *size_px, camera.time_s
    sky = light.sun.real, light.sun.imag, *light.sunlit, *light.shaded, *light.shadow, *light.haze
    boxes = (canvas.scale * edge for box in canvas.covered for edge in (*box.topleft, *box.bottomright))
    lens = np.array([*eye, *screen, *sky, abs(up), *boxes])
    depths = np.full(
        [int(side / (DEPTH_STEP * canvas.scale)) + 2 for side in size_px[::-1]], -1e9, np.float32
    )
    view, tables, count = lens.astype(np.float32), (picture.blots, picture.inks, picture.keys, depths), 0
    for chunk, opacity, covered in chunks:
        for shapes, things in (chunk.shapes, chunk.runs), (MODELS.shapes, chunk.things):
            if len(things):
                count = kernels.project(shapes, things, lens, view, opacity, covered, *tables, count)

    target = canvas.surface  # only now, since asking for it waits for any picture beneath this one
    if target.get_masks() == PLAIN_MASKS and target.get_pitch() == 4 * target.width:
        picture.begin(target, count, over)
        canvas.wait_for(picture.finish)
    else:  # shadows use each pixel's spare byte, so a surface that keeps alpha there will not do
        plain = _plain_surface(target.size)
        if over:
            plain.blit(target)
        picture.begin(plain, count, over)
        picture.finish()
        target.blit(plain)
    return count
