"""Keeping a road race: as a run once it is over, or as a saved race to resume."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.race.mode import Ride
from levels.files import BadInputError
from saves import midway
from saves.header import Mark
from saves.kinds import is_current
from saves.run_file import Run, new_run
from saves.writing import write_whole
from sim.core.recording import Recorder
from sim.road.race import Command, RoadRace
from sim.road.result import RoadPlacing


class Saved(NamedTuple):
    path: Path
    run: Run


class Keeper:
    def __init__(self, ride: Ride, saved: Saved | None, file: Path | None = None) -> None:
        self._ride = ride
        self._saved = saved
        self._file = file
        self.race, self.waiting = midway.resume(saved.run) if saved else (RoadRace(ride.mode.setup), [])
        self.recorder: Recorder[Command, RoadPlacing] = Recorder(
            self.race, saved.run.recording if saved else None
        )
        self.resumed = saved is not None
        self.saving = ride.app.attended and not ride.mode.demo
        self._run: Run | None = None

    def keep(self, waiting: Sequence[Command] = ()) -> Run:
        """Only the first call writes anything. `waiting` has been given, and not yet ridden."""
        if self._run is None:
            state = b"" if self.race.done or self.race.contest.handed else midway.state_of(self.race, waiting)
            self._run = new_run(self.race.setup, self.recorder.recording(), self._marks(), midway=state)
            try:
                self._write(self._run)
            except BadInputError as error:
                self._ride.app.notices.warn(f"This race is not saved. {error}")
            self._ride.on_run(self._run, self.race.done)
        return self._run

    def checkpoint(self, waiting: Sequence[Command]) -> None:
        """Where a race has a file of its own, so that ending the program is no way to retry it."""
        if self._file and self.saving and not (self.race.done or self.race.contest.handed):
            state = midway.state_of(self.race, waiting)
            run = new_run(self.race.setup, self.recorder.recording(), self._marks(), midway=state)
            try:
                write_whole(self._file, run.content)
            except BadInputError as error:
                self._ride.app.notices.warn(f"This race is not saved. {error}")

    def _marks(self) -> tuple[Mark, ...]:
        marks: set[Mark] = {"scripted"} if self._ride.app.scripted else set()
        if self._saved:
            header = self._saved.run.header
            marks |= {*header.marks} - {"demo"}
            if not is_current(header.summary.board):
                marks.add("carried over")
        return tuple(sorted(marks))

    def _write(self, run: Run) -> None:
        """A saved race makes way for its successor only once that is safely written."""
        app = self._ride.app
        earlier = self._saved.path if self._saved and midway.is_ours(self._saved.path) else None
        if self.race.done:
            app.library.keep(run)
            if earlier:
                midway.discard(earlier)
        elif self.saving and self.race.time_s > 0:
            write_whole(self._file or earlier or midway.new_file(), run.content)
            app.notices.tell("The race is saved. Resume it from its briefing.")
