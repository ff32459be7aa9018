"""Getting the kernels ready behind the menu.

Compiling in a thread would hold the interpreter and stall frames, so other processes compile into the
cache, and threads only load the result.
"""

import gc
import os
import pkgutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from sim.core.kernel import missing_from_cache
from sprites.world.kernels import loading as world


class Kernels(NamedTuple):
    """A mode's compiled code."""

    entry: Callable[..., Any]  # the kernel that takes its steps
    load: Callable[[], object]  # a module-level function that builds any race, which compiles them
    draws_world: bool = False  # its picture needs the world's kernels too


_TYPICAL_WAIT_S = 4.0
_LOOK_UP_S = 0.05  # how often a compiler is checked for being in the way


class WarmUp:
    def __init__(self) -> None:
        self._waiting: list[Kernels] = []
        self._started_s = time.monotonic()
        self._compiler: subprocess.Popen[bytes] | None = None
        self._world_compiler: subprocess.Popen[bytes] | None = None
        self._wanted: Kernels | None = None  # it goes first, and stops the compiling of any other
        self.world_is_cached = False  # so another process can load its kernels too
        self._then: Callable[[], object] = lambda: None
        self._stopping = False
        self._lock = threading.Lock()
        self._loading = threading.Lock()  # numba cannot be imported by two threads at once
        self._thread = threading.Thread(target=self._load_all, daemon=True)
        self._world_thread = threading.Thread(target=self._load_world, daemon=True)

    def queue(self, kernels: Iterable[Kernels | None]) -> None:
        self._waiting = [each for each in dict.fromkeys(kernels) if each]

    def start(self, first: Kernels | None, then: Callable[[], object]) -> None:
        """`then` is any other slow reading that is worth doing ahead."""
        self._wanted, self._then = first, then
        if any(kernels.draws_world for kernels in self._waiting):
            world.on_its_way.set()
            self._world_thread.start()
        self._thread.start()

    @property
    def compiling(self) -> bool:
        return any(each and each.returncode is None for each in (self._compiler, self._world_compiler))

    @property
    def started(self) -> bool:
        return self._thread.ident is not None

    def progress(self, kernels: Kernels | None) -> float:
        """1 when a race can be built without waiting. A compiler cannot say how far it is: this estimates."""
        if kernels != self._wanted:
            self._wanted, self._started_s = kernels, time.monotonic()
        lacks_world = kernels and kernels.draws_world and self._world_thread.is_alive()
        if not lacks_world and (kernels not in self._waiting or not self._thread.is_alive()):
            return 1.0
        waited_s = time.monotonic() - self._started_s
        return waited_s / (waited_s + _TYPICAL_WAIT_S)

    def stop(self) -> None:
        with self._lock:
            self._stopping = True
            for compiler in filter(None, (self._compiler, self._world_compiler)):
                compiler.terminate()
        for thread in self._thread, self._world_thread:
            if thread.is_alive():
                thread.join()

    def _load_world(self) -> None:
        """The world's kernels draw home's pictures and most races, so they compile beside the rest."""
        try:
            with self._lock:
                if world.missing_from_cache() and not self._stopping:
                    self._world_compiler = _start_compiling(world.load)
            if self._world_compiler:
                self._world_compiler.wait()
            self.world_is_cached = True
            with self._loading:
                if not self._stopping:
                    world.load()
        finally:
            world.on_its_way.clear()

    def _load_all(self) -> None:
        while self._waiting and not self._stopping:
            kernels = self._wanted if self._wanted and self._wanted in self._waiting else self._waiting[0]
            if self._load_mode(kernels):
                freeze_long_lived_objects()
                self._waiting.remove(kernels)
        if not self._stopping:
            self._then()

    def _load_mode(self, kernels: Kernels) -> bool:
        """False if it was stopped, or gave way to the wanted mode."""
        if missing_from_cache(kernels.entry) or _is_unfinished(kernels):
            _mark_unfinished(kernels, True)
            if not self._compile_elsewhere(kernels) or self._stopping:
                return False
            _mark_unfinished(kernels, False)
        if self._stopping:
            return False
        with self._loading:
            kernels.load()
        return True

    def _compile_elsewhere(self, kernels: Kernels) -> bool:
        """Gives up as soon as a mode is waited for that this work does not serve."""
        with self._lock:
            if self._stopping:
                return False
            self._compiler = compiler = _start_compiling(kernels.load)
        while compiler.poll() is None:
            if (wanted := self._wanted) and wanted in self._waiting and wanted.entry is not kernels.entry:
                compiler.terminate()
                compiler.wait()
                return False
            time.sleep(_LOOK_UP_S)
        return True


@cache
def freeze_long_lived_objects() -> None:
    """Exempts what exists now from garbage collection: scanning numba's many objects would drop frames."""
    gc.freeze()


def _is_unfinished(kernels: Kernels) -> bool:
    """A compiler that was stopped may have cached a mode's entry, but not its other kernels."""
    return bool((mark := _unfinished_mark(kernels)) and os.access(mark, os.F_OK))


def _mark_unfinished(kernels: Kernels, unfinished: bool) -> None:
    if mark := _unfinished_mark(kernels):
        with suppress(OSError):
            mark.touch() if unfinished else mark.unlink()


def _unfinished_mark(kernels: Kernels) -> Path | None:
    root = os.environ.get("NUMBA_CACHE_DIR")
    return Path(root, f"{kernels.entry.__name__}.unfinished") if root else None


def _start_compiling(load: Callable[[], object]) -> subprocess.Popen[bytes]:
    return subprocess.Popen(compile_command(load), stderr=subprocess.DEVNULL)


def compile_command(load: Callable[[], object]) -> list[str]:
    # -P: a folder named `game` where the player stands must not shadow ours.
    return [sys.executable, "-P", "-m", __name__, f"{load.__module__}:{load.__name__}"]


if __name__ == "__main__":
    # A compiler makes millions of objects, and scanning them is a tenth of its time.
    gc.set_threshold(100_000)
    pkgutil.resolve_name(sys.argv[1])()
    os._exit(0)  # the files are written, and the game need not wait while numba is taken apart
