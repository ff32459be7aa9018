"""Paints chunks of scenery on a surface, in bands that two threads share."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from threading import Lock

import numpy as np
import pygame
from pygame import Surface

from sim.memory import on_forgetting
from sprites.canvas import Canvas
from sprites.pen import PLAIN_MASKS
from sprites.world.camera import Camera
from sprites.world.kernels import tables as t
from sprites.world.kernels.loading import load
from sprites.world.kernels.marking import Array
from sprites.world.kernels.project import BUCKETS, DEPTH_STEP
from sprites.world.lettering import MASKS
from sprites.world.light import Light
from sprites.world.shapes import MODELS, Chunk

_MOST_BLOTS = 60_000
_BACKDROP = 0x4C7850

Shown = tuple[Chunk, float, float]  # with its opacity, and how far finer scenery covers it


def _workspace() -> tuple[Array, ...]:
    """What a thread needs of its own to fill a band."""
    picked = np.zeros((_MOST_BLOTS, t.BLOT_COLUMNS), np.float32)
    return picked, picked.view(np.uint32), np.zeros(_MOST_BLOTS, np.uint32)


class _Picture:
    """The blots of one picture, and the filling of them. It is used again once it is finished."""

    def __init__(self) -> None:
        self._blots = np.zeros((_MOST_BLOTS, t.BLOT_COLUMNS), np.float32)
        self._keys, self._order, spare = np.zeros((3, _MOST_BLOTS), np.uint32)
        inks, buckets = self._blots.view(np.uint32), np.zeros(BUCKETS + 1, np.uint32)
        self._tables = self._blots, inks, self._keys, self._order, spare, buckets
        self._own, self._helpers = _workspace(), _workspace()
        self._laying_out = Lock()

    def begin(self, surface: Surface, chunks: Sequence[Shown], sight: tuple[Array, ...], over: bool) -> None:
        """Sets the second core to work. The surface is locked until `finish`."""
        rows = np.array([chunk.row for chunk, _, _ in chunks], np.int64).reshape(-1, t.CHUNK_COLUMNS)
        fades = np.array([shown[1:] for shown in chunks], np.float64).reshape(-1, 2)
        self._chunks = chunks  # kept alive, since `rows` has only their addresses
        self._scene: tuple[Array, ...] = rows, fades, MODELS.shapes, MODELS.things, *sight
        self._pixels: Array = pygame.surfarray.pixels2d(surface).T
        self._backdrop, self._next_band = -1 if over else _BACKDROP, np.zeros(1, np.int64)
        self._helping = _second_core.submit(self._paint, self._helpers)

    def finish(self) -> None:
        """Does what is left. A helper that never got a core is not waited for."""
        self._paint(self._own)
        if not self._helping.cancel():
            self._helping.result()
        self._chunks, self._pixels = (), None
        _finished.append(self)

    def _paint(self, workspace: tuple[Array, ...]) -> None:
        """Whichever thread comes first lays out the blots. Then both take bands."""
        with self._laying_out:
            if self._scene:
                self._count, self._scene = load().lay_out(*self._scene, *self._tables), ()
        blots = self._blots, self._keys[: self._count], self._order[: self._count]
        load().paint(self._pixels, *blots, MASKS, self._backdrop, self._next_band, *workspace)


_finished: list[_Picture] = []
on_forgetting(_finished.clear)  # each holds as much memory as the busiest picture that it has had
_second_core = ThreadPoolExecutor(1, "painter")


def _unused_picture() -> _Picture:
    try:
        return _finished.pop()
    except IndexError:
        return _Picture()


@lru_cache(2)
def _plain_surface(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32, PLAIN_MASKS)


def paint(canvas: Canvas, camera: Camera, light: Light, chunks: Sequence[Shown], over: bool = False) -> None:
    """Covers the canvas's surface, or paints `over` it."""
    picture, size_px = _unused_picture(), canvas.size_px
    up, nadir = camera.up * camera.zoom * canvas.scale, camera.nadir(canvas) * canvas.scale
    eye = camera.place.real, camera.place.imag, camera.z, up.real, up.imag, nadir.real, nadir.imag
    screen = 1 / camera.eye_m, camera.zoom * camera.detail, canvas.scale, *size_px, camera.time_s
    sky = light.sun.real, light.sun.imag, *light.sunlit, *light.shaded, *light.shadow, *light.haze
    boxes = (canvas.scale * edge for box in canvas.covered for edge in (*box.topleft, *box.bottomright))
    lens = np.array([*eye, *screen, *sky, abs(up), *boxes])
    depths = np.full(
        [int(side / (DEPTH_STEP * canvas.scale)) + 2 for side in size_px[::-1]], -1e9, np.float32
    )
    sight = lens, lens.astype(np.float32), depths

    target = canvas.surface  # only now, since asking for it waits for any picture beneath this one
    if target.get_masks() == PLAIN_MASKS and target.get_pitch() == 4 * target.width:
        picture.begin(target, chunks, sight, over)
        canvas.wait_for(picture.finish)
    else:  # shadows use each pixel's spare byte, so a surface that keeps alpha there will not do
        plain = _plain_surface(target.size)
        if over:
            plain.blit(target)
        picture.begin(plain, chunks, sight, over)
        picture.finish()
        target.blit(plain)
