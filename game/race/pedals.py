"""From keys to the commands of a rider in a bunch."""

from collections.abc import Callable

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

    def __init__(
        self,
        app: App,
        player: int = 0,
        can_lock: bool = True,
        near_a_line: Callable[[], bool] = lambda: False,
    ) -> None:
        """While `near_a_line`, every press of the pedalling key is a fresh one, which throws the bicycle."""
        super().__init__(app)
        self.player, self._can_lock = player, can_lock
        self._near_a_line = near_a_line
        self.locked = self.sprinting = self._throwing = False

    def react(self, event: Event) -> None:
        """A sprint that a tap began ends with its heat."""
        self.sprinting &= event.kind != "heat"

    def commands(self) -> list[Controls]:
        keys, (up, downs, left, right) = self.keys, _KEYS[self.player]
        self.locked ^= self._can_lock and keys.presses(Action.LOCK) % 2 == 1
        easing = any(map(keys.down, downs))
        lets_go = self.sprinting and not self._throwing and keys.presses(up) > 0 and self._near_a_line()
        if self.app.toggles:
            self.sprinting = (self.sprinting ^ (keys.presses(up) % 2 == 1 and not lets_go)) and not easing
        else:
            self.sprinting = keys.down(up) or self._throwing
        self._throwing = lets_go  # for one step, so that the next is a fresh press
        return [Controls((self.sprinting and not lets_go) - easing, keys.axis(left, right), self.locked)]
