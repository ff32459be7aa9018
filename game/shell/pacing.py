"""When each frame is shown: at the display's refresh where vsync gives that, and otherwise by the clock."""

import time
from collections.abc import Callable

_LEAD_S = 0.004  # how long before a refresh its frame is handed over


class Pacer:
    def __init__(self) -> None:
        self._due_s = time.perf_counter()

    def show(self, present: Callable[[], None], fps: int, vsync_hz: int | None = None) -> None:
        """Presents a frame and takes up its time. With `vsync_hz`, `present` waits for a refresh."""
        if vsync_hz and _is_a_whole_fraction(fps, vsync_hz):
            # pygame holds every other thread up while it waits for a refresh, so most of the wait is a sleep.
            self._sleep()
            present()
            # The refresh sets the pace. The clock, a little fast since 59.94 Hz is reported as 59, is for a
            # driver that does not wait after all.
            lead_s = min(_LEAD_S, 0.75 / vsync_hz)
            self._due_s = max(self._due_s + 1 / (fps + 1), time.perf_counter() + 1 / fps - lead_s)
        else:
            present()
            self._due_s = max(self._due_s + 1 / fps, time.perf_counter())
            self._sleep()

    def _sleep(self) -> None:
        time.sleep(max(0.0, self._due_s - time.perf_counter()))


def frame_caps(refresh_hz: int) -> list[int]:
    """The limits worth offering. A half or a third of the display's rate moves evenly."""
    fractions = (round(refresh_hz / share) for share in (2, 3, 4))
    return sorted({30, 60, *(fps for fps in fractions if fps > 30)})


def _is_a_whole_fraction(fps: int, refresh_hz: int) -> bool:
    return abs(refresh_hz / max(1, round(refresh_hz / fps)) - fps) < 1
