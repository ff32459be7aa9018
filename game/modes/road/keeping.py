"""Keeping a road race: as a run once it is over, or as a saved race to resume."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.race.mode import Ride
from levels.files import BadInputError
from saves import midway
from saves.header import Mark
from saves.kinds import is_current
from saves.midway import SavedRace
from saves.run_file import Run, new_run
from saves.writing import write_whole
from sim.core.recording import Recorder
from sim.road.race import Command, RoadRace
from sim.road.result import RoadPlacing


class Keeper:
    def __init__(self, ride: Ride, saved: SavedRace | None, file: Path | None = None) -> None:
        self._ride = ride
        self._saved = saved
        self._file = file
        self._so_far = so_far = saved.run if saved and saved.resumes else None
        self.race, self.waiting = midway.resume(so_far) if so_far else (RoadRace(ride.mode.setup), [])
        self.recorder: Recorder[Command, RoadPlacing] = Recorder(
            self.race, so_far.recording if so_far else None
        )
        self.resumed = so_far is not None
        self.saving = ride.app.attended and not ride.mode.demo
        self._run: Run | None = None
        if saved and saved.model_change:
            fate = "resumes" if self.resumed else "starts again"
            ride.app.notices.warn(f"This race {fate}. It was left under {saved.model_change}.")

    def keep(self, waiting: Sequence[Command] = ()) -> Run:
        """Only the first call writes anything. `waiting` has been given, and not yet ridden."""
        if self._run is None:
            self._run = run = self._as_run(waiting)
            key = self._file if self._file and not self.race.done else self
            self._ride.app.saver.save(key, "This race", lambda: self._write(run))
            self._ride.on_run(self._run, self.race.done)
        return self._run

    def checkpoint(self, waiting: Sequence[Command]) -> None:
        """Where a race has a file of its own, so that ending the program is no way to retry it."""
        if self._file and self.saving and not (self.race.done or self.race.contest.handed):
            write = partial(write_whole, self._file, self._as_run(waiting).content)
            self._ride.app.saver.save(self._file, "This race", write)

    def _as_run(self, waiting: Sequence[Command]) -> Run:
        state = b"" if self.race.done or self.race.contest.handed else midway.state_of(self.race, waiting)
        return new_run(self.race.setup, self.recorder.recording(), self._marks(), midway=state)

    def _marks(self) -> tuple[Mark, ...]:
        marks: set[Mark] = {"scripted"} if self._ride.app.scripted else set()
        if self._so_far:
            header = self._so_far.header
            marks |= {*header.marks} - {"demo"}
            if not is_current(header.summary.board):
                marks.add("carried over")
        return tuple(sorted(marks))

    def _write(self, run: Run) -> None:
        """A saved race makes way for its successor only once that is safely written."""
        app = self._ride.app
        if self.race.done:
            app.library.keep(run)
            with suppress(BadInputError):  # left behind, it is only offered again
                midway.supersede(self._saved, None)
        elif self.saving and self.race.time_s > 0:
            if self._file:
                write_whole(self._file, run.content)
            else:
                midway.supersede(self._saved, run)
            app.notices.tell("The race is saved. Resume it from its briefing.")
