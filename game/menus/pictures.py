"""The tiles' pictures. Another process paints each once, so that no frame waits, and the cache keeps it."""

import os
import pickle
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.ui.posters import Cup, Faces, OnRoad, OnTrack, Poster
from saves.folders import cache_folder
from sprites.canvas import Canvas
from sprites.palette import NAVY, WHITE, Colour, Kit, mix
from sprites.plates import SLANT
from sprites.tiles import slanted

_PAINTER = "game.menus.painting"
_LOOK_EVERY_S, _FADE_S = 0.1, 0.4
# Behind a sketched rider: each one's height and length, as shares. The last is the ground.
_STREAKS = (1.0, 0.36), (0.84, 0.2), (0.68, 0.12), (-0.03, 1.0)


class Pictures:
    def __init__(self) -> None:
        self._folder = cache_folder() / "pictures"
        self._spare_folder: tempfile.TemporaryDirectory[str] | None = None
        self._files: dict[Poster, Path | None] = {}  # None until it has been painted
        self._due_s: dict[Poster, float] = {}  # when each will have faded in
        self._ordered: set[Poster] = set()  # one that fails is not tried again
        self._painter: subprocess.Popen[bytes] | None = None
        self._time_s = self._looked_s = 0.0

    @property
    def painting(self) -> bool:
        return self._painter is not None and self._painter.poll() is None

    def draw(self, canvas: Canvas, box: FRect, poster: Poster, colour: Colour) -> None:
        """Until the picture is there, a sketch on the colour stands in for it."""
        picture = self._picture(poster, box, canvas.scale)
        opacity = min(1.0, 1 - (self._due_s.get(poster, 0) - self._time_s) / _FADE_S) if picture else 0
        if opacity < 1:
            canvas.blit(slanted(colour, box, canvas.scale), box.x, box.y)
            _draw_sketch(canvas, box, poster, colour)
        if picture:
            picture.set_alpha(round(255 * opacity))
            canvas.blit(picture, box.x, box.y)

    def update(self, elapsed_s: float) -> None:
        """Takes in at most one newly painted picture."""
        self._time_s += elapsed_s
        if self._time_s - self._looked_s > _LOOK_EVERY_S:
            self._looked_s = self._time_s
            for poster in [poster for poster, file in self._files.items() if not file]:
                if file := self._painted(poster):
                    self._files[poster], self._due_s[poster] = file, self._time_s + _FADE_S
                    return

    def order(self, posters: Iterable[Poster], scenery: bool = True) -> None:
        """Has those that are missing painted, in this order. `scenery` needs the world's kernels."""
        if self.painting:
            return
        due = [
            each
            for each in dict.fromkeys(posters)
            if each not in self._ordered and (scenery or not isinstance(each, OnTrack | OnRoad))
        ]
        self._ordered.update(due)
        if missing := [each for each in due if not self._painted(each)]:
            with suppress(OSError):
                self._start_painting(missing)

    def stop(self) -> None:
        if self._painter:
            self._painter.terminate()
            self._painter.wait()
        if self._spare_folder:
            self._spare_folder.cleanup()

    def _start_painting(self, posters: list[Poster]) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for outdated in {*self._folder.glob("*-*.png")} - {*self._folder.glob(f"{_edition()}-*")}:
                outdated.unlink()
        if not (os.path.isdir(self._folder) and os.access(self._folder, os.W_OK)):  # noqa: PTH112
            self._spare_folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            self._folder = Path(self._spare_folder.name)
        command = [sys.executable, "-P", "-m", _PAINTER]
        self._painter = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self._painter.stdin
        with self._painter.stdin as orders:
            pickle.dump([(poster, self._file(poster)) for poster in posters], orders)

    def _picture(self, poster: Poster, box: FRect, scale: float) -> Surface | None:
        if poster not in self._files:
            self._files[poster] = self._painted(poster)
        if file := self._files[poster]:
            try:
                return slanted(file, box, scale)
            except (OSError, pygame.error):  # it is damaged or gone, so it is painted again
                self._files[poster] = None
                with suppress(OSError):
                    file.unlink(missing_ok=True)
                    self._ordered.discard(poster)
        return None

    def _painted(self, poster: Poster) -> Path | None:
        file = self._file(poster)
        return file if os.path.isfile(file) else None  # noqa: PTH113

    def _file(self, poster: Poster) -> Path:
        return self._folder / f"{_edition()}-{zlib.crc32(repr(poster).encode()):08x}.png"


def _draw_sketch(canvas: Canvas, box: FRect, poster: Poster, colour: Colour) -> None:
    """A rider or a cup, which need no kernel. Most launches never import them."""
    from sprites.photo_finish import FINISHER_HEIGHT_SHARE, draw_finisher
    from sprites.trophies import draw_cup

    width = box.width - box.height * SLANT
    length = 0.76 * width
    height = length * FINISHER_HEIGHT_SHARE
    ground = box.centery + height / 2
    if isinstance(poster, Cup):
        draw_cup(canvas, box.centerx, ground, height / 50, colour)
    elif not isinstance(poster, Faces):
        for up, reach in _STREAKS:
            y = ground - up * height
            left = box.x + (box.bottom - y) * SLANT
            canvas.slab(left, y, reach * width, 0.04 * height, mix(colour, NAVY, 0.3), shadow=False)
        kit, tip_x = Kit(colour, WHITE, WHITE), box.centerx + length / 2
        draw_finisher(canvas, kit, 1, tip_x, ground, length, road=isinstance(poster, OnRoad))


@cache
def _edition() -> int:
    """Changes when the painter is edited or installed afresh, so that a new Derny paints its own pictures."""
    return int(Path(__file__).with_name("painting.py").stat().st_mtime)
