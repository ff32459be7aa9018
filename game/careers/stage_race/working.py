"""A wait for kernels to compile, and then for stages to be ridden in a thread."""

from collections.abc import Callable, Iterator, Sequence

from game.race.loading import Preparation
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK
from game.shell.warm_up import Kernels
from game.ui.progress import draw_progress, draw_warming_up
from game.ui.screen import Screen
from sprites.canvas import Canvas
from sprites.frame_time import budget_s

_WORK_S = 0.012  # of a usual frame


class Working(Screen):
    """It leaves the screen when the work is done, or on Back, and then calls `then`."""

    def __init__(
        self,
        app: App,
        kernels: Sequence[Kernels],
        work: Iterator[float],
        words: Callable[[], tuple[str, str]],
        then: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self._kernels, self._work, self._words, self._then = kernels, Preparation(work), words, then

    def update(self, elapsed_s: float) -> None:
        if self._warmth() == 1:
            self._work.work(budget_s(_WORK_S, elapsed_s))
        if self._work.done:
            self.press(Action.BACK)

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.app.pop()
            self._then()

    def draw(self, canvas: Canvas) -> None:
        if (warmth := self._warmth()) < 1:
            draw_warming_up(canvas, self.app, *self._words(), warmth)
        else:
            draw_progress(canvas, *self._words(), self._work.progress)
            canvas.hints([BACK])

    def _warmth(self) -> float:
        """How far compiling has got. Each discipline is asked for only once the one before it is ready."""
        return next((share for each in self._kernels if (share := self.app.warm_up.progress(each)) < 1), 1.0)
