"""Practice from a split or from before a crash, which never ranks.

A timed mode gets it by being a `PracticeMode`, whose scene is a `PracticeScene`. `TimedResults` then offers
it too, and a set-up screen adds `TimedSetUp.practice_option`.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar, cast

from msgspec.structs import replace

from game.race.timed.ghost import TimesToBeat
from game.race.timed.mode import TimedMode
from game.race.timed.takeover import BatchRace, Commands, Takeover, distance_in, find_takeover
from game.shell.app import App
from game.ui.words import distance_words
from levels.files import BadInputError
from sim.core.engine import TO_THE_END
from sim.core.race import Race, View
from sim.core.recording import Recording

S = TypeVar("S")

_LATEST_RUNS = 3  # that are tried for the player's own state, after his best
BEFORE_A_CRASH_M = 45.0  # practice of a crash begins at least this far before it


class Attempt(NamedTuple):
    """A ride of the player's, which can be ridden again."""

    commands: Commands
    snapshot: bytes = b""  # where it began, if it was practice


class Practice:
    """Practice from one place. Its retries share it."""

    def __init__(self, near_m: float, split: int | None, find_start: Callable[[], Takeover]) -> None:
        self.near_m = near_m  # it starts here, or at a calm place just before
        self._split = split  # counted from 1
        self.times_s: list[float] = []  # of each try that finished, from the start to the line
        self._find_start = find_start

    @cached_property
    def start(self) -> Takeover:
        """The first use needs the kernels."""
        return self._find_start()

    @property
    def place(self) -> str:
        return f"split {self._split}" if self._split else distance_words(self.start.distance_m)


class PracticeMode(TimedMode[S]):
    """Its race must be an `EngineRace`, and its views must have a `distance_m` from 0."""

    practice: Practice | None = None
    counts_in = False  # a retry does not

    @property
    @abstractmethod
    def splits_m(self) -> Sequence[float]:
        """Where each sector ends. The last is the finish."""

    @abstractmethod
    def computers_race(self) -> tuple[BatchRace, Sequence[Any]]:
        """A new race on this road, and the commands that leave it to the computer."""

    @abstractmethod
    def is_calm(self, view: View) -> bool:
        """Whether a player could take over at this moment, with a second or more in hand."""

    @property
    def is_practice(self) -> bool:
        return self.practice is not None

    @property
    def name(self) -> str:
        return f"{super().name} practice" if self.practice else super().name

    @property
    def starts_near_m(self) -> float:
        """For preparing scenery, before the kernels are ready."""
        return self.practice.near_m if self.practice else 0.0

    def practising(self, app: App, split: int, commands: Commands = ()) -> Self:
        """This race from a split, or whole if that is 0. `commands` are those of its latest ride."""
        if split:
            return self._practising_from(app, self.splits_m[split - 1], split, commands)
        again = self.retried()
        again.practice = None
        return again

    def practising_crash(self, app: App, crash_m: float, commands: Commands) -> Self:
        """This race from just before the crash that these commands led to."""
        return self._practising_from(app, crash_m - BEFORE_A_CRASH_M, None, commands)

    def new_race(self) -> Race[Any, Any]:
        race = super().new_race()
        if self.practice:
            race.restore(self.practice.start.snapshot)
        return race

    def to_beat(self, app: App) -> TimesToBeat:
        """In practice, the ghost sets off level with the player."""
        to_beat = super().to_beat(app)
        if not (self.practice and to_beat.ghost):
            return to_beat
        start = self.practice.start
        return to_beat._replace(ghost=to_beat.ghost.level_at(start.time_s, start.distance_m))

    def retried(self) -> Self:
        again = super().retried()
        again.counts_in = False
        return again

    def against(self, ghost_file: Path) -> Self:
        again = super().against(ghost_file)
        again.counts_in = again.is_practice
        return again

    def medal(self, recording: Recording[Any]) -> str | None:
        return None if self.practice else super().medal(recording)

    def _practising_from(self, app: App, near_m: float, split: int | None, commands: Commands) -> Self:
        again = self.retried()
        latest = Attempt(commands, self.practice.start.snapshot if self.practice and commands else b"")
        again.practice = Practice(near_m, split, partial(again._find_start, app, near_m, latest))
        again.counts_in = True
        return again

    def _find_start(self, app: App, near_m: float, latest: Attempt) -> Takeover:
        """The player's own state, from the first of his rides that got there safely, or the computer's."""
        find = partial(find_takeover, split_m=near_m, sector_m=self.splits_m[0], is_calm=self.is_calm)
        for commands, snapshot in self._attempts(app, latest):
            race = cast("BatchRace", self.schema.race(self.setup))
            with suppress(ValueError, OverflowError):  # a file's commands may not fit
                if snapshot:
                    race.restore(snapshot)
                ahead = distance_in(race.view()) > near_m
                if not ahead and (found := find(race, commands)) and found.calm:
                    return found
        race, held = self.computers_race()
        if found := find(race, [(TO_THE_END, held)]):
            return found
        race = self.computers_race()[0]  # a road that defeats even the computer is practised whole
        return Takeover(race.snapshot(), 0.0, 0.0, True)

    def _attempts(self, app: App, latest: Attempt) -> Iterator[Attempt]:
        yield latest
        own = [
            run
            for run in app.library.listing().runs
            if replace(run.header.summary.board, assists=self.board.assists) == self.board
            and not {"demo", "practice"}.intersection(run.header.marks)
        ]
        for run in (*sorted(own, key=lambda run: run.time_s)[:1], *own[:_LATEST_RUNS]):
            with suppress(BadInputError):
                yield Attempt(app.library.read(run).recording.commands)
