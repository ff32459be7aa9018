"""Where a rider's commands come from: the keys, a key script, a recording or the computer."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any

from game.shell.app import App
from sim.core.events import Event


class Source:
    """The commands of one player. This base gives none, which leaves his rider to the computer."""

    player = 0  # whose they are, counting the race's human riders in start number order

    def commands(self) -> Sequence[Any]:
        """For the next step."""
        return ()

    def react(self, event: Event) -> None:
        pass


class KeySource(Source, ABC):
    """Reads the keys, whether a person presses them or a script does."""

    def __init__(self, app: App) -> None:
        self.app, self.keys = app, app.keys

    @abstractmethod
    def commands(self) -> Sequence[Any]: ...


class RecordedSource(Source):
    """Gives the commands of a recording again, for `steps` steps."""

    def __init__(self, recorded: Sequence[tuple[int, Sequence[Any]]]) -> None:
        self.steps = sum(steps for steps, _ in recorded)
        self._each_step = chain.from_iterable(repeat(held, steps) for steps, held in recorded)

    def commands(self) -> Sequence[Any]:
        return next(self._each_step)
