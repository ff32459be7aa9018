"""What a mode asks `derny bench` to measure. Each probe runs in a process of its own, so it must pickle."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, NamedTuple

from game.race.live import RaceScene
from game.race.mode import Mode


class Figure(NamedTuple):
    key: str  # in the JSON
    name: str
    unit: str
    probe: Callable[[], float]
    low: float | None = None  # its budget
    high: float | None = None


class Steps(NamedTuple):
    """An opening stretch of a race, timed with the kernels compiled and not."""

    mode: Callable[[], Mode[Any]]
    commands: Sequence[Any] = ()
    untimed: int = 1
    timed: int = 600


def _to_the_finish(scene: RaceScene) -> Callable[[], bool]:
    return lambda: True


class Frames(NamedTuple):
    """A race whose frames are timed, up to its results.

    `arrange` sets its scene up. What it returns is asked at each frame whether to go on, or skip the rest.
    """

    key: str
    name: str
    mode: Callable[[], Mode[Any]]
    arrange: Callable[[Any], Callable[[], bool]] = _to_the_finish


def quickened(scene: RaceScene, speed: float = 4.0, after_frames: int = 1200) -> Callable[[], bool]:
    """For a long race whose laps look alike. It is still drawn to its end, with more steps in each frame."""
    frames = count()

    def goes_on() -> bool:
        if next(frames) == after_frames:
            scene.playback.speed = speed
        return True

    return goes_on


class Bench(NamedTuple):
    steps: Steps
    frames: Sequence[Frames] = ()
    figures: Sequence[Figure] = ()


def peak_mb() -> float:
    """The most memory that this process has had resident."""
    if sys.platform == "win32":
        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS, whose second word is the peak
        this_process = ctypes.c_void_p(-1)
        if not ctypes.windll.kernel32.K32GetProcessMemoryInfo(
            this_process, counters, ctypes.sizeof(counters)
        ):
            raise ctypes.WinError()
        return float(counters[1] / 1e6)
    import resource  # noqa: TID251

    unit_bytes = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit_bytes / 1e6
