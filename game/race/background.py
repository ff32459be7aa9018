"""Work that would freeze the window, such as reading a route or planning a long ride, done in a thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from game.shell.app import App
from game.shell.collector import give_back_memory
from game.shell.hints import BACK
from game.ui.progress import draw_progress
from game.ui.screen import Screen
from levels.files import BadInputError
from sprites.cache import Work
from sprites.canvas import Canvas
from sprites.palette import INK

T = TypeVar("T")

_WORKER = ThreadPoolExecutor(1)  # only one, so that no two jobs ever share a file or a cache
_WAIT_S, _SCREEN_WAIT_S = 0.002, 0.025  # in each turn, so that quick work costs no frame
_UNSEEN_S = 0.3
_TYPICAL_S = 0.7


def _tidily(work: Callable[[], T]) -> T:
    give_back_memory()
    try:
        return work()
    finally:
        give_back_memory()


def in_background(work: Callable[[], T]) -> Work[T]:
    """Yields until the work is done. Abandoning it drops the work, if that has not begun."""
    job = _WORKER.submit(_tidily, work)
    try:
        while not wait([job], _WAIT_S).done:
            yield 0
        return job.result()
    finally:
        job.cancel()


class WaitingScene(Screen, Generic[T]):
    """Waits for some work, then closes and passes on its result. Bad input closes it with a warning."""

    has_race_clock = True  # so that a key script waits

    def __init__(
        self,
        app: App,
        title: str,
        note: str,
        work: Callable[[], T],
        then: Callable[[T], None],
        behind: Callable[[Canvas], object] = lambda canvas: canvas.surface.fill(INK),
    ) -> None:
        """`behind` is drawn at first, so that a short wait does not flash its words."""
        super().__init__(app)
        self._behind = behind
        self._words, self._then = (title, note), then
        self._job: Future[T] = _WORKER.submit(_tidily, work)
        self._waited_s = 0.0

    def update(self, elapsed_s: float) -> None:
        self._waited_s += elapsed_s
        if wait([self._job], None if self.app.headless else _SCREEN_WAIT_S).done:
            self.app.pop()
            try:
                self._then(self._job.result())
            except BadInputError as error:
                self.app.notices.warn(str(error))
                for scene in self.app.scenes[-1:]:
                    scene.interrupt()

    def close(self) -> None:
        self._job.cancel()

    def draw(self, canvas: Canvas) -> None:
        if self._waited_s < _UNSEEN_S:
            self._behind(canvas)
        else:
            draw_progress(canvas, *self._words, self._waited_s / (self._waited_s + _TYPICAL_S))
            canvas.hints([BACK])
