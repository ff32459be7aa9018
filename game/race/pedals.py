"""From keys to the commands of a rider in a bunch."""

from game.race.controls import KeyControls
from game.shell.actions import Action, Keys
from game.shell.app import App
from sim.bunch.body import Controls
from sim.core.events import Event

_FIRST = (Action.UP, (Action.DOWN,), Action.LEFT, Action.RIGHT)
_SECOND = (Action.SECOND_UP, (Action.SECOND_DOWN, Action.LOCK), Action.SECOND_LEFT, Action.SECOND_RIGHT)


class Pedals(KeyControls):
    """With two players there is no speed lock: its key is the second's, to ease off."""

    def __init__(self, app: App, players: int) -> None:
        self._app = app
        self.players = players
        self.locked = False
        self.sprinting = [False] * players

    def react(self, event: Event) -> None:
        """What a tap began does not outlast its heat."""
        if event.kind == "heat":
            self.sprinting = [False] * self.players

    def __call__(self, keys: Keys) -> list[Controls]:
        self.locked ^= self.players == 1 and keys.presses(Action.LOCK) % 2 == 1
        commands = []
        for player, (up, downs, left, right) in enumerate((_FIRST, _SECOND)[: self.players]):
            easing = any(map(keys.down, downs))
            if self._app.toggles:
                self.sprinting[player] = (self.sprinting[player] ^ (keys.presses(up) % 2 == 1)) and not easing
            else:
                self.sprinting[player] = keys.down(up)
            commands.append(Controls(self.sprinting[player] - easing, keys.axis(left, right), self.locked))
        return commands
