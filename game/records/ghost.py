"""A ghost: the timed stretch of any run, read from its trace, so that it outlives any change of physics."""

from pathlib import Path

import numpy as np

from game.app import App
from levels.files import BadInputError
from saves.header import Board, Timing
from saves.library import Stored
from saves.run_file import Run, read_run
from sim.core.race import View
from sim.core.trace import Trace
from sim.track.athletes import PLAYER_NAME


class Ghost:
    """Its times and distances run from the start of the timed stretch."""

    def __init__(self, label: str, trace: Trace, timing: Timing) -> None:
        self.label = label
        self.timing = timing
        self._trace = trace
        times_s, distances_m = trace.times_s - timing.from_s, trace.column("distance_m") - timing.from_m
        timed = (times_s >= -0.051) & (times_s <= timing.time_s + 0.051)
        timed |= not timed.any()
        self._times_s = times_s[timed]
        self.distances_m = distances_m[timed]
        self.speeds_mps = trace.column("speed_mps")[timed]

    @classmethod
    def of(cls, run: Run, label: str | None = None) -> "Ghost":
        summary = run.header.summary
        assert summary.timing is not None
        name = "Ghost" if summary.rider == PLAYER_NAME else summary.rider
        return cls(label or name, run.recording.trace, summary.timing)

    def view_at(self, elapsed_s: float) -> View:
        return self._trace.at(self.timing.from_s + elapsed_s)

    def gap_s(self, elapsed_s: float, distance_m: float) -> float:
        """How long ago the ghost was here; negative while it has yet to come."""
        return elapsed_s - max(0.0, float(np.interp(distance_m, self.distances_m, self._times_s)))


def read_ghost(path: Path, board: Board) -> Ghost:
    """Any class and any physics version will do, but it must be the same event on the same course."""
    run = read_run(path)
    summary = run.header.summary
    if summary.board.mode != board.mode:
        raise BadInputError(path, f"is declined as a ghost: it is a {summary.board.mode}, not a {board.mode}")
    if summary.board.course != board.course:
        cause = f"it was ridden on another course ({summary.level}, {summary.venue}), or in other air"
        raise BadInputError(path, f"is declined as a ghost: {cause}")
    if summary.timing is None:
        raise BadInputError(path, "is declined as a ghost: it set no time")
    return Ghost.of(run)


def runs_on(app: App, board: Board) -> list[Stored]:
    """Fastest first."""
    return app.library.listing().boards().get(board, [])


def best_ghost(app: App, runs: list[Stored]) -> Ghost | None:
    """The fastest of them that can be read."""
    for stored in runs:
        try:
            return Ghost.of(stored.read(), "Your best")
        except BadInputError as error:
            app.notices.warn(str(error))
    return None
