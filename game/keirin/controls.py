"""From keys to a keirin rider's commands."""

from game.keys import Action, Keys
from sim.bunch.body import Controls


class KeirinControls:
    def __init__(self, riding: bool) -> None:
        self._riding = riding
        self._locked = False

    def __call__(self, keys: Keys) -> list[Controls]:
        if not self._riding:
            return []
        self._locked ^= keys.presses(Action.LOCK) % 2 == 1
        push, steer = keys.axis(Action.DOWN, Action.UP), keys.axis(Action.LEFT, Action.RIGHT)
        return [Controls(push, steer, self._locked)]
