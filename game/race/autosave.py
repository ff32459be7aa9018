"""Saving any race: as a run once it counts, or midway, to be resumed."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.race.mode import Ride
from game.race.regulars import remember_regulars
from game.race.runner import Runner
from game.race.two_players import add_to_score
from levels.files import BadInputError
from saves import midway
from saves.header import Mark
from saves.run_file import Run, new_run
from saves.writing import write_atomically


class Autosave:
    def __init__(self, ride: Ride, runner: Runner) -> None:
        self._ride, self._runner = ride, runner
        self._app, self._mode = ride.app, ride.mode
        self.saves_on_leaving = ride.mode.saves_midway and ride.app.attended and not ride.mode.demo
        self.slowed = False
        self.run: Run | None = None  # once it is kept
        if (saved := ride.mode.saved) and saved.model_change:
            fate = "resumes" if runner.resumed else "starts again"
            ride.app.notices.warn(f"This race {fate}. It was left under {saved.model_change}.")

    def keep(self, counts: bool) -> Run:
        """As the race ends or is left. Only the first call writes anything, and no write outlasts it."""
        if self.run is None:
            self._app.saver.wait()
            self.run = run = self._run_for_later()()
            if counts:
                self._app.saver.save(self, "This run", partial(self._write_finished, run))
                remember_regulars(self._ride, run)
                add_to_score(self._app, run.recording.result)
            elif self.saves_on_leaving and self._runner.recorder.commands and self._save_midway(run):
                self._app.notices.tell("The race is saved. Resume it from its briefing.")
            self._ride.on_run(run, counts)
        return self.run

    def checkpoint(self) -> None:
        """Where a race has a file of its own, so that ending the program is no way to retry it."""
        if (file := self._mode.saves_to) and self.saves_on_leaving and not self._runner.race.done:
            run = self._run_for_later()
            self._app.saver.save_off_the_frame(
                file, "This race", lambda: write_atomically(file, run().content)
            )

    def _run_for_later(self) -> Callable[[], Run]:
        """Notes the race as it stands. The slow part, packing it, is left for the call, in any thread."""
        mode, runner = self._mode, self._runner
        setup, marks, recording = mode.setup, self._marks(), runner.recorder.recording()
        resumable = mode.saves_midway and not runner.race.done
        state = midway.packed_state(runner.race.snapshot(), runner.waiting) if resumable else b""

        def packed() -> Run:
            return new_run(setup, recording, marks, None if mode.demo else mode.medal(recording), state)

        return packed

    def _marks(self) -> tuple[Mark, ...]:
        resumed = self._runner.resumed
        applying: dict[Mark, object] = {
            "carried over": resumed and resumed.model_change,
            "practice": self._mode.is_practice,
            "scripted": self._app.scripted,
            "slowed": self.slowed,
        }
        earlier = resumed.run.header.marks if resumed else ()
        return tuple(mark for mark, applies in applying.items() if applies or mark in earlier)

    def _write_finished(self, run: Run) -> None:
        self._app.library.keep(run)
        with suppress(BadInputError):  # left behind, the saved race is only offered again
            midway.supersede(self._mode.saved, None)

    def _save_midway(self, run: Run) -> bool:
        if file := self._mode.saves_to:
            return self._app.saver.save(file, "This race", partial(write_atomically, file, run.content))
        return self._app.saver.save(self, "This race", partial(midway.supersede, self._mode.saved, run))
