"""What turns the keys into each step's commands."""

from collections.abc import Sequence
from typing import Any

from game.shell.actions import Keys
from sim.core.events import Event


class KeyControls:
    players = 1

    def __call__(self, keys: Keys) -> Sequence[Any]:
        raise NotImplementedError

    def react(self, event: Event) -> None:
        pass
