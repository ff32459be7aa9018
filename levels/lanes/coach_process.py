"""A person's coach, run in a process of its own: on every system, that is the one way to stop any code."""

import atexit
import pickle
import subprocess
import sys
import threading
import weakref
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from levels.lanes import coach_host
from sim.core.table import as_array
from sim.lanes.coaching import CoachError, Fault, RaceView


class Limits(NamedTuple):
    """The seconds that a coach may take over one call."""

    orders_s: float
    loading_s: float  # his file and his constructor together
    finish_s: float


LIMITS = Limits(orders_s=10, loading_s=30, finish_s=30)
_SLICE_S = 0.1  # a wait is counted in slices, so that time for which the game was suspended does not count
_EXIT_GRACE_S = 2.0  # for a coach's files to be flushed
_ENDED = object()
_CLOSING_MESSAGE = "was stopped so that the game could close"


class _Process:
    """A child process that runs `coach_host`."""

    def __init__(self) -> None:
        # -P: a folder named `game` in the working directory must not shadow ours.
        command = [sys.executable, "-P", "-m", coach_host.__name__]
        self._child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._requests = cast("IO[bytes]", self._child.stdin)
        self._answers: SimpleQueue[object] = SimpleQueue()
        self._line: int | None = None
        threading.Thread(target=self._listen, daemon=True).start()  # Windows cannot poll a pipe
        atexit.register(self._close)

    @property
    def running(self) -> bool:
        return self._child.poll() is None

    def ask(
        self, request: tuple[str, tuple[Any, ...]], limit_s: float, keep_waiting: Callable[[], bool]
    ) -> Any:
        """Sends a request and returns the answer. If none comes, ends the process and raises `CoachError`."""
        try:
            return self._answer_to(request, limit_s, keep_waiting)
        except BaseException:
            self._child.kill()
            self._close()
            raise

    def _answer_to(
        self, request: tuple[str, tuple[Any, ...]], limit_s: float, keep_waiting: Callable[[], bool]
    ) -> object:
        self._line = None
        with suppress(OSError):  # if it has ended, the listener says so
            self._requests.write(pickle.dumps(request))
            self._requests.flush()
        for _ in range(round(limit_s / _SLICE_S)):
            if not keep_waiting():
                raise self._stopped(_CLOSING_MESSAGE)
            try:
                answer = self._answers.get(timeout=_SLICE_S)
            except Empty:
                continue
            if answer is _ENDED:
                raise self._stopped("crashed, or ended its own process")
            return answer
        doing = "did not load" if request[0] == "load" else f"did not return from {request[0]}"
        raise self._stopped(f"{doing} in {limit_s:g} s, and was stopped")

    def _stopped(self, why: str) -> CoachError:
        return CoachError(Fault(why, self._line, 0.0, stopped=True))

    def _listen(self) -> None:
        with cast("IO[bytes]", self._child.stdout) as replies, suppress(EOFError, pickle.UnpicklingError):
            while True:
                kind, content = pickle.load(replies)
                if kind == coach_host.HEARTBEAT:
                    self._line = content
                else:
                    self._answers.put(content)
        self._answers.put(_ENDED)

    def _close(self) -> None:
        """Closes the host's input, which makes it exit, and kills it if it does not."""
        with suppress(OSError):
            self._requests.close()
        try:
            self._child.wait(_EXIT_GRACE_S)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()


# Starting Python and importing a coach's packages can take longer than a block of races, so a process
# whose coach has been dropped serves the next one from the same file.
_idle: defaultdict[Path, list[_Process]] = defaultdict(list)


class RemoteCoach:
    """Stands in for the coach in a file. Any failure of his, even to load, is raised as a `CoachError`."""

    def __init__(self, name: str, path: Path, source: bytes, limits: Limits) -> None:
        self.keep_waiting: Callable[[str], bool] = lambda name: True  # asked often; False stops the coach
        self._name, self._limits = name, limits
        self._race: RaceView | None = None
        self._fatal_fault: Fault | None = None
        idle = _idle[path]
        idle[:] = [process for process in idle if process.running]
        self._process = idle.pop() if idle else _Process()
        weakref.finalize(self, idle.append, self._process)
        self.orders_line: int | None = self._ask(limits.loading_s, "load", str(path), source)

    def orders(self, race: RaceView) -> NDArray[np.float64] | None:
        if race is not self._race:
            self._race = race
            self._ask(self._limits.orders_s, "line_up", race.rules, race.coaches, race.team)
        elif self._fatal_fault:
            return None  # the fault has already been raised in this race
        pairs = self._ask(self._limits.orders_s, "orders", race.time_s, _riders_bytes(race))
        return None if pairs is None else np.frombuffer(pairs).reshape(-1, 2)

    def finish(self, race: RaceView) -> None:
        if not self._fatal_fault:
            self._ask(self._limits.finish_s, "finish", race.time_s, _riders_bytes(race))

    def _ask(self, limit_s: float, method: str, *arguments: object) -> Any:
        if self._fatal_fault:
            raise CoachError(self._fatal_fault)
        try:
            answer = self._process.ask((method, arguments), limit_s, lambda: self.keep_waiting(self._name))
        except CoachError as error:
            self._fatal_fault = error.fault
            raise
        except KeyboardInterrupt:
            self._fatal_fault = Fault(_CLOSING_MESSAGE, None, 0.0, stopped=True)
            raise
        if isinstance(answer, Fault):
            raise CoachError(answer)
        return answer


def _riders_bytes(race: RaceView) -> bytes:
    return as_array(race.riders).view(np.uint8).tobytes()
