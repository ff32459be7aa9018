"""From keys to the commands of a rider in a bunch."""

from game.keys import Action, Keys
from sim.bunch.body import Controls


class BunchControls:
    def __init__(self, players: int) -> None:
        self.players = players
        self.locked = False

    def __call__(self, keys: Keys) -> list[Controls]:
        if not self.players:
            return []
        push, steer = keys.axis(Action.DOWN, Action.UP), keys.axis(Action.LEFT, Action.RIGHT)
        if self.players == 2:  # S is then the second player's, to ease off
            easing = keys.down(Action.LOCK) or keys.down(Action.SECOND_DOWN)
            second = Controls(
                keys.down(Action.SECOND_UP) - easing, keys.axis(Action.SECOND_LEFT, Action.SECOND_RIGHT)
            )
            return [Controls(push, steer), second]
        self.locked ^= keys.presses(Action.LOCK) % 2 == 1
        return [Controls(push, steer, self.locked)]
