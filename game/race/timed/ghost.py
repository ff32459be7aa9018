"""A ghost: the timed stretch of any run, read from its trace, so that it outlives any change of physics."""

from collections.abc import Callable
from copy import copy
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.race.timed.cards import medals_awarded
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

_STANDING_M = 0.04  # either side of a place. A ghost with two samples there was standing


class Ghost:
    """Its times and distances run from the start of the timed stretch."""

    def __init__(self, label: str, trace: Trace, timing: Timing) -> None:
        self.label = label
        self.timing = timing
        self._trace = trace
        self._lead_s = 0.0  # its clock, less the player's
        times_s, distances_m = trace.times_s - timing.from_s, trace.column("distance_m") - timing.from_m
        timed = (times_s >= -0.051) & (times_s <= timing.time_s + 0.051)
        timed |= not timed.any()
        self._times_s, self._distances_m = times_s[timed], distances_m[timed]
        name, speeds_mps = f"{label}  {clock(timing.time_s)}", trace.column("speed_mps")[timed]
        self.curve = Curve(name, self._distances_m, speeds_mps, timing.length_m, len(timing.splits_s))

    @classmethod
    def of(cls, run: Run, label: str | None = None) -> "Ghost":
        summary = run.header.summary
        assert summary.timing is not None
        name = "Ghost" if summary.rider == PLAYER_NAME else summary.rider
        return cls(label or name, run.recording.trace, summary.timing)

    def level_at(self, elapsed_s: float, distance_m: float) -> "Ghost":
        """The same ride, moved in time so that it is here at this moment."""
        moved = copy(self)
        moved._lead_s -= self.gap_s(elapsed_s, distance_m)
        return moved

    def view_at(self, elapsed_s: float) -> View:
        return self._trace.at(self.timing.from_s + self._lead_s + elapsed_s)

    def gap_s(self, elapsed_s: float, distance_m: float) -> float:
        """How long ago the ghost was here; negative while it has yet to come, and 0 while it stands here."""
        now_s, passed_s = (
            elapsed_s + self._lead_s,
            float(np.interp(distance_m, self._distances_m, self._times_s)),
        )
        first, end = np.searchsorted(self._distances_m, (distance_m - _STANDING_M, distance_m + _STANDING_M))
        if end - first > 1:  # as after a fall
            passed_s = float(min(max(now_s, self._times_s[first]), self._times_s[end - 1]))
        return now_s - max(0.0, passed_s)


BEST = "best"
GhostChoice = Ghost | str | None  # a run, BEST, a name that the mode knows, or none


def read_ghost(path: Path, board: Board) -> Ghost:
    """Reads a run as a ghost. Its class and physics may differ from the board's; its course may not."""
    run = read_run(path)
    summary = run.header.summary
    if summary.board.mode != board.mode:
        cause = f"its mode is {summary.board.mode}, not {board.mode}"
    elif summary.board.course != board.course:
        cause = f"it was ridden on another course ({summary.level}, {summary.venue}), or in other conditions"
    elif summary.timing is None:
        cause = "it set no time"
    else:
        return Ghost.of(run)
    raise BadInputError(path, f"is declined as a ghost: {cause}")


def runs_on(app: App, board: Board) -> list[ListedRun]:
    """The player's runs on a board, fastest first."""
    return app.library.listing().boards().get(board, [])


class TimesToBeat(NamedTuple):
    """The earlier times, their medals and the ghost, as they were when a ride began."""

    times_s: list[float]  # on its board, fastest first
    ghost: Ghost | None
    awarded: frozenset[str]


def times_to_beat(app: App, board: Board, choice: GhostChoice, named: Callable[[str], Ghost]) -> TimesToBeat:
    """`named` makes the ghosts that a mode offers by name."""
    runs = runs_on(app, board)
    while choice == BEST and runs:
        try:
            choice = Ghost.of(app.library.read(runs[0]), "Your best")
        except BadInputError as error:
            app.notices.warn(str(error))
            runs = runs[1:]
    if isinstance(choice, str):
        choice = None if choice == BEST else named(choice)
    return TimesToBeat([run.time_s for run in runs], choice, medals_awarded(runs))
