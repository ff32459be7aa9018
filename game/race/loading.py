"""The wait before a race, which is seen only if the kernels or the sprites are not ready."""

import time
from collections.abc import Callable, Iterator

from game.app import App
from game.race.mode import Mode
from game.scene import Scene
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, RED, WHITE

_WORK_PER_FRAME_S = 0.03
_BAR_WIDTH = 480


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


class LoadingScene(Scene):
    stops_the_clock = False  # it has not started

    def __init__(self, app: App, mode: Mode, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._mode = mode
        self._then = then
        self._sprites = Preparation(mode.prepare(app))

    def update(self, elapsed_s: float) -> None:
        self._sprites.work(_WORK_PER_FRAME_S)
        if self._sprites.done and self.app.warm_up.progress(self._mode.engine) == 1:
            self.app.swap(self._then())
            if not self.app.focused:
                self.app.scenes[-1].lose_focus()

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        kernels = self.app.warm_up.progress(self._mode.engine)
        x, y = canvas.width / 2, canvas.height / 2
        canvas.text("WARMING UP", x, y - 70, 52, WHITE, "head", 0.5)
        canvas.text(self._mode.title, x, y - 22, 20, MIST, align=0.5, max_width=canvas.width - 64)
        canvas.bar(
            x - _BAR_WIDTH / 2, y + 10, _BAR_WIDTH, 10, (self._sprites.progress + 3 * kernels) / 4, RED
        )
        if self.app.warm_up.compiling:
            canvas.text("Compiling the physics. This happens only once.", x, y + 46, 16, MIST, align=0.5)
        canvas.text(self._mode.help.summary, x, y + 130, 20, WHITE, align=0.5)
        canvas.hints([("ESC", "Back")])
