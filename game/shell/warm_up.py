"""Getting the kernels ready behind the menu.

Compiling in a thread would hold the interpreter and stall frames, so another process compiles into the
cache, and a thread only loads the result.
"""

import gc
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from game.modes.road.flock import Flock
from levels.catalogue import velodromes
from levels.challenges import USUAL_RULES
from levels.peloton import peloton
from sim.core.kernel import missing_from_cache
from sim.descent.race import Descent
from sim.descent.setup import DescentSetup
from sim.descent.step import advance_descent
from sim.director_career import form
from sim.lanes.race import load_kernels
from sim.lanes.step import advance_lanes
from sim.road.course import Course
from sim.road.race import RoadRace
from sim.road.setup import RoadSetup, Weather
from sim.road.step import advance_road
from sim.track.athletes import draw_field
from sim.track.keirin.step import advance_keirin
from sim.track.setup import TrialSetup, bunch_setup
from sim.track.trial.race import TimeTrial
from sim.track.trial.step import advance_trial
from sim.track.unpaced.race import bunch_race
from sim.track.unpaced.step import advance_unpaced


class _Engine(NamedTuple):
    entry: Callable[..., Any]
    load: Callable[[], object]  # building any race compiles its kernels


def _any_bunch(mode: str) -> object:
    return bunch_race(
        bunch_setup(mode, "", velodromes()["indoor-250"], "A3", draw_field(0, "A3", 2, None), 0)
    )


def _any_trial() -> TimeTrial:
    return TimeTrial(
        TrialSetup("kilo", "", velodromes()["indoor-250"], "A3", draw_field(0, "A3", 1, None)[0])
    )


def _any_descent() -> Descent:
    return Descent(DescentSetup("", USUAL_RULES, "You"))


def _any_road() -> object:
    course = Course("Any", 100.0, (0.0,) * 11, (0,) * 10, (0.0,) * 10, (0,) * 10)
    race = RoadRace(RoadSetup("", course, peloton()[:1], Weather(), 0))
    return race.known_view(race.view()), Flock(1)


_ENGINES = {
    "keirin": _Engine(advance_keirin, lambda: _any_bunch("keirin")),
    "trial": _Engine(advance_trial, _any_trial),
    "unpaced": _Engine(advance_unpaced, lambda: _any_bunch("sprint")),
    "descent": _Engine(advance_descent, _any_descent),
    "road": _Engine(advance_road, _any_road),
    "season": _Engine(form.project_form, form.load_kernels),
    "lanes": _Engine(advance_lanes, load_kernels),
}
_TYPICAL_WAIT_S = 4.0
_SWITCH_S = 0.0002  # while the thread loads, drawing gets the interpreter back this soon


class WarmUp:
    def __init__(self) -> None:
        self._waiting = list(_ENGINES)
        self._started_s = time.monotonic()
        self._compiler: subprocess.Popen[bytes] | None = None
        self._wanted = ""  # it goes next
        self._stopping = False
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._work, daemon=True)

    def start(self, first: str, then: Callable[[], object]) -> None:
        """`then` is any other slow reading that is worth doing ahead."""
        self._then = then
        self._wanted = first
        self._thread.start()

    @property
    def compiling(self) -> bool:
        return self._compiler is not None and self._compiler.returncode is None

    def progress(self, engine: str) -> float:
        """1 when a race can be built without waiting. A compiler cannot say how far it is: this estimates."""
        self._wanted = engine
        if engine not in self._waiting or not self._thread.is_alive():
            return 1.0
        waited_s = time.monotonic() - self._started_s
        return waited_s / (waited_s + _TYPICAL_WAIT_S)

    def stop(self) -> None:
        with self._lock:
            self._stopping = True
            if self._compiler:
                self._compiler.terminate()
        if self._thread.is_alive():
            self._thread.join()

    def _work(self) -> None:
        usual_switch_s = sys.getswitchinterval()
        sys.setswitchinterval(_SWITCH_S)
        while self._waiting and not self._stopping:
            name = self._wanted if self._wanted in self._waiting else self._waiting[0]
            if missing_from_cache(_ENGINES[name].entry):
                self._compile_elsewhere(name)
            if not self._stopping:
                _ENGINES[name].load()
                spare_the_collector()
                self._waiting.remove(name)
        if not self._stopping:
            self._then()
        sys.setswitchinterval(usual_switch_s)

    def _compile_elsewhere(self, name: str) -> None:
        with self._lock:
            if self._stopping:
                return
            self._compiler = subprocess.Popen(compile_command(name), stderr=subprocess.DEVNULL)
        self._compiler.wait()


@cache
def spare_the_collector() -> None:
    """numba leaves so many objects that a full collection would drop frames. They live for ever anyway."""
    gc.freeze()


def compile_command(engine: str) -> list[str]:
    # -P: a folder named `game` where the player stands must not shadow ours.
    return [sys.executable, "-P", "-m", "game.shell.warm_up", engine]


if __name__ == "__main__":
    _ENGINES[sys.argv[1]].load()
