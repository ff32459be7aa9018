"""From keys to the commands of a rider in a bunch."""

from game.race.sources import KeySource
from game.shell.actions import Action
from game.shell.app import App
from sim.bunch.body import Controls
from sim.core.events import Event

_KEYS = (  # of each player: to pedal, to ease off, left and right
    (Action.UP, (Action.DOWN,), Action.LEFT, Action.RIGHT),
    (Action.SECOND_UP, (Action.SECOND_DOWN, Action.LOCK), Action.SECOND_LEFT, Action.SECOND_RIGHT),
)


class Pedals(KeySource):
    """With two players there is no speed lock: its key is the second's, to ease off."""

    def __init__(self, app: App, player: int = 0, can_lock: bool = True) -> None:
        super().__init__(app)
        self.player, self._can_lock = player, can_lock
        self.locked = self.sprinting = False

    def react(self, event: Event) -> None:
        """A sprint that a tap began ends with its heat."""
        self.sprinting &= event.kind != "heat"

    def commands(self) -> list[Controls]:
        keys, (up, downs, left, right) = self.keys, _KEYS[self.player]
        self.locked ^= self._can_lock and keys.presses(Action.LOCK) % 2 == 1
        easing = any(map(keys.down, downs))
        if self.app.toggles:
            self.sprinting = (self.sprinting ^ (keys.presses(up) % 2 == 1)) and not easing
        else:
            self.sprinting = keys.down(up)
        return [Controls(self.sprinting - easing, keys.axis(left, right), self.locked)]
