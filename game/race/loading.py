"""The wait before a race, which is seen only if the kernels or the sprites are not ready."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from game.race.mode import Mode
from game.shell.app import App
from game.shell.collector import clear_out
from game.shell.scene import Scene
from game.ui.progress import draw_warming_up
from game.ui.screen import Screen
from sprites.canvas import Canvas
from sprites.palette import INK

_WORK_PER_FRAME_S = 0.03
_BLANK_S = 0.08  # so that a short wait does not flash its words


class Preparation:
    """Work that is done a little in each frame."""

    def __init__(self, pieces: Iterator[float]) -> None:
        self._pieces = pieces
        self.progress = 0.0
        self.done = False

    def work(self, for_s: float) -> None:
        until_s = time.perf_counter() + for_s
        for progress in self._pieces:
            self.progress = progress
            if time.perf_counter() > until_s:
                return
        self.done = True


class LoadingScene(Screen):
    has_race_clock = True  # which has not started, so a key script waits

    def __init__(
        self, app: App, mode: Mode[Any], then: Callable[[], Scene], work: Iterator[float] | None = None
    ) -> None:
        """`work` takes the place of the mode's own preparation."""
        super().__init__(app)
        self._mode = mode
        self._then = then
        self._next: Scene | None = None
        self._waited_s = 0.0
        self._sprites = Preparation(work or mode.prepare(app))

    def update(self, elapsed_s: float) -> None:
        if not self._waited_s:
            clear_out()
        self._waited_s += elapsed_s
        if not self._next:
            self._sprites.work(_WORK_PER_FRAME_S)
            if not (self._sprites.done and self.app.warm_up.progress(self._mode.kernels) == 1):
                return
            self._next = self._then()
            if self.app.is_live:  # this frame is a long one, so the race's first is the next
                self.app.rehearse(self._next)
                return
        self.app.swap(self._next)
        if not self.app.input.focused:
            self.app.scenes[-1].interrupt()

    def draw(self, canvas: Canvas) -> None:
        mode, kernels = self._mode, self.app.warm_up.progress(self._mode.kernels)
        if self._waited_s < _BLANK_S:
            canvas.surface.fill(INK)
        else:
            progress = (self._sprites.progress + 3 * kernels) / 4
            draw_warming_up(canvas, self.app, mode.title, mode.help.summary, progress)
