"""Changing screens behind a wipe, when the change takes longer than a frame.

Ending a race means riding out the field, saving, working out the results and drawing them for the first
time. A thread does all that while the loop draws only the wipe, over the last picture. The two share
nothing: until the thread is done the loop touches no scene and no cache, and leaves events in their queue.
"""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait

from pygame import Surface

from sprites.canvas import Canvas
from sprites.pen import encode_for, encoded_sprites
from sprites.wipe import COVER_S, draw_cover

_ENCODING_S = 0.003  # in each frame
_GIVING_WAY_S = 0.0001


def give_way() -> None:
    """Lets the loop draw. Call it every millisecond or so in a run of very short kernels.

    Python takes the interpreter from a thread that holds it for long. One that lets go for an instant at each
    kernel, and has it back before the loop wakes, is never interrupted.
    """
    if threading.current_thread() is not threading.main_thread():
        time.sleep(_GIVING_WAY_S)


class Backstage:
    def __init__(self) -> None:
        self.surface: Surface | None = None  # what the thread draws on, in place of the window
        self._thread = ThreadPoolExecutor(1)
        self._job: Future[None] | None = None
        self._to_encode: list[Surface] | None = None  # for the window, once the thread has drawn with them
        self._for_s, self._wipes = 0.0, True

    @property
    def busy(self) -> bool:
        return self.surface is not None

    def begin(self, work: Callable[[], None], window: Surface, wipes: bool) -> None:
        """Without `wipes`, the last picture stands still meanwhile."""
        self.surface, self._for_s, self._wipes = Surface(window.size, 0, window), 0.0, wipes
        self._job = self._thread.submit(work)

    def update(self, elapsed_s: float, window: Surface) -> None:
        """Ends once the work is done and the wipe has closed. Raises whatever the work raised."""
        self._for_s += elapsed_s
        if not (self._job and self._job.done()):
            return
        until_s = time.perf_counter() + _ENCODING_S
        if self._to_encode is None:
            self._to_encode = encoded_sprites()
        while self._to_encode and time.perf_counter() < until_s:
            encode_for(window, self._to_encode.pop())
        if not self._to_encode and (self._for_s >= COVER_S or not self._wipes):
            self.finish()

    def finish(self) -> None:
        """Waits for any work. Raises whatever that raised."""
        self.wait()
        job, self._job, self.surface, self._to_encode = self._job, None, None, None
        if job:
            job.result()

    def wait(self) -> None:
        """Until the thread has let go of the scenes."""
        if self._job:
            wait([self._job])

    def draw(self, window: Surface) -> None:
        if self._wipes:
            draw_cover(Canvas(window), self._for_s)
