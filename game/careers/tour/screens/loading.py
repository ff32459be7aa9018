"""Getting an event's race ready behind a loading screen: its kernels, its opening and its sprites."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.careers.tour.attempt import Heat
from game.race.background import in_background
from game.race.loading import LoadingScene
from game.race.mode import Mode
from game.shell.app import App
from game.shell.scene import Scene
from levels.files import BadInputError
from saves.midway import SavedRace
from saves.run_file import new_run
from sim.core.trace import Trace
from sim.memory import remembered
from sprites.cache import Work

_WAIT_S = 0.002
_RECENT_SAMPLES, _THINNING = 60, 20  # on the road, half an hour, and before that every ten minutes


def wait_for_kernels(app: App, heat: Heat) -> Work[None]:
    while app.warm_up.progress(heat.spec.kernels) < 1:
        time.sleep(_WAIT_S)
        yield 0


def made_ready(app: App, heat: Heat) -> Work[Mode[Any]]:
    """The race's mode, with its opening ridden and its sprites built."""
    yield from wait_for_kernels(app, heat)
    mode = yield from in_background(lambda: heat.discipline.mode(heat))
    mode.saved, mode.saves_midway = (yield from in_background(lambda: _opened(heat))), False
    yield from mode.prepare(app)
    return mode


@remembered(1)
def _opened(heat: Heat) -> SavedRace | None:
    """The opening, in the form from which any race screen resumes."""
    if not (opening := heat.opening):
        return None
    recording = replace(opening.recording, trace=_thinned(opening.recording.trace))
    return SavedRace(heat.event.path, new_run(heat.setup, recording), opening.snapshot)


def _thinned(trace: Trace) -> Trace:
    """Each retry copies the trace, and the screen needs only its recent part in full, to time the gaps."""
    recent = max(0, len(trace.times_s) - _RECENT_SAMPLES)
    kept = [*range(0, recent, _THINNING), *range(recent, len(trace.times_s))]
    return Trace(trace.columns, trace.times_s[kept], trace.values[kept])


class EventLoading(LoadingScene):
    """It closes with a warning if a player's own event turns out not to be rideable."""

    def __init__(self, app: App, heat: Heat, work: Work[Any], then: Callable[[Any], Scene]) -> None:
        """`then` is given whatever the work makes."""
        made = []

        def keeping() -> Work[None]:
            made.append((yield from work))

        super().__init__(app, heat.spec.mode(heat.setup), lambda: then(made[0]), keeping())

    def update(self, elapsed_s: float) -> None:
        try:
            super().update(elapsed_s)
        except BadInputError as error:
            self.app.notices.warn(str(error))
            self.app.pop()
