"""From keys to the commands of a rider in a bunch."""

from game.keys import Action, Keys
from sim.bunch.body import Controls


class BunchControls:
    def __init__(self, riding: bool) -> None:
        self._riding = riding
        self.locked = False

    def __call__(self, keys: Keys) -> list[Controls]:
        if not self._riding:
            return []
        self.locked ^= keys.presses(Action.LOCK) % 2 == 1
        push, steer = keys.axis(Action.DOWN, Action.UP), keys.axis(Action.LEFT, Action.RIGHT)
        return [Controls(push, steer, self.locked)]
