"""A ghost: the timed stretch of any run, read from its trace, so that it outlives any change of physics."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.race.timed.chart import Curve
from game.shell.app import App
from game.ui.words import clock
from levels.files import BadInputError
from saves.header import Board, Timing
from saves.library import ListedRun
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
        self._distances_m = distances_m[timed]
        name = f"{label}  {clock(timing.time_s)}"
        self.curve = Curve(
            name, self._distances_m, trace.column("speed_mps")[timed], timing.length_m, len(timing.splits_s)
        )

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
        return elapsed_s - max(0.0, float(np.interp(distance_m, self._distances_m, self._times_s)))


BEST = "best"
GhostChoice = Ghost | str | None  # a run, BEST, a name that the mode knows, or none


def read_ghost(path: Path, board: Board) -> Ghost:
    """Any class and any physics version will do, but it must be the same event on the same course."""
    run = read_run(path)
    summary = run.header.summary
    if summary.board.mode != board.mode:
        raise BadInputError(
            path, f"is declined as a ghost: its mode is {summary.board.mode}, not {board.mode}"
        )
    if summary.board.course != board.course:
        cause = f"it was ridden on another course ({summary.level}, {summary.venue}), or in other conditions"
        raise BadInputError(path, f"is declined as a ghost: {cause}")
    if summary.timing is None:
        raise BadInputError(path, "is declined as a ghost: it set no time")
    return Ghost.of(run)


def runs_on(app: App, board: Board) -> list[ListedRun]:
    """Fastest first."""
    return app.library.listing().boards().get(board, [])


class TimesToBeat(NamedTuple):
    """How things stood when a ride began."""

    times_s: list[float]  # on its board, fastest first
    ghost: Ghost | None


def times_to_beat(app: App, board: Board, choice: GhostChoice, named: Callable[[str], Ghost]) -> TimesToBeat:
    """`named` makes the ghosts that a mode offers by name."""
    runs = runs_on(app, board)
    while choice == BEST and runs:
        try:
            return TimesToBeat([run.time_s for run in runs], Ghost.of(app.library.read(runs[0]), "Your best"))
        except BadInputError as error:
            app.notices.warn(str(error))
            runs = runs[1:]
    if isinstance(choice, str):
        choice = None if choice == BEST else named(choice)
    return TimesToBeat([run.time_s for run in runs], choice)
