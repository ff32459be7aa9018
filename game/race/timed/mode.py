"""A mode that is raced against the clock, with a board, medals and a ghost."""

from abc import abstractmethod
from copy import copy
from pathlib import Path
from typing import Any, Self, TypeVar

from game.race.mode import Mode
from game.race.timed.cards import Medals, medal_won
from game.race.timed.ghost import BEST, Ghost, GhostChoice, TimesToBeat, read_ghost, times_to_beat
from game.shell.app import App
from saves.header import Board
from sim.core.recording import Recording

S = TypeVar("S")


class TimedMode(Mode[S]):
    ghost: GhostChoice = BEST
    shows_medals = True  # while riding: the medal that the ride is on pace for
    _to_beat: TimesToBeat | None = None

    @property
    @abstractmethod
    def board(self) -> Board: ...

    @property
    @abstractmethod
    def medal_times_s(self) -> Medals: ...

    @abstractmethod
    def named_ghost(self, name: str) -> Ghost:
        """Makes one of the ghosts that its set-up screen offers by name."""

    def to_beat(self, app: App) -> TimesToBeat:
        """The times to beat, which are read once so that this ride's own is not among them."""
        self._to_beat = self._to_beat or times_to_beat(app, self.board, self.ghost, self.named_ghost)
        return self._to_beat

    def retried(self) -> Self:
        again = copy(self)
        again._to_beat = None
        return again

    def against(self, ghost_file: Path) -> Self:
        again = copy(self)
        again.ghost, again._to_beat = read_ghost(ghost_file, self.board), None
        return again

    def medal(self, recording: Recording[Any]) -> str | None:
        return medal_won(self.medal_times_s, recording.result.player.time_s)
