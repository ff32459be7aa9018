"""From keys to the commands of a rider in a bunch."""

import re

from game.app import App
from game.keys import Action, Keys
from sim.bunch.body import Controls

_FIRST = (Action.UP, (Action.DOWN,), Action.LEFT, Action.RIGHT)
_SECOND = (Action.SECOND_UP, (Action.SECOND_DOWN, Action.LOCK), Action.SECOND_LEFT, Action.SECOND_RIGHT)


class Pedals:
    """With two players there is no speed lock: its key is the second's, to ease off."""

    def __init__(self, app: App, players: int) -> None:
        self._app = app
        self.players = players
        self.locked = False
        self._sprinting = [False] * players

    def sit_up(self) -> None:
        """Ends whatever a tap began."""
        self._sprinting = [False] * self.players

    def __call__(self, keys: Keys) -> list[Controls]:
        self.locked ^= self.players == 1 and keys.presses(Action.LOCK) % 2 == 1
        commands = []
        for player, (up, downs, left, right) in enumerate((_FIRST, _SECOND)[: self.players]):
            easing = any(map(keys.down, downs))
            if self._app.toggles:
                self._sprinting[player] = (
                    self._sprinting[player] ^ (keys.presses(up) % 2 == 1)
                ) and not easing
            else:
                self._sprinting[player] = keys.down(up)
            commands.append(Controls(self._sprinting[player] - easing, keys.axis(left, right), self.locked))
        return commands


def in_the_players_terms(app: App, advice: str) -> str:
    """Advice is written for a key that is held."""
    tapped = advice.replace("Hold ↑", "Tap ↑").replace("hold ↑", "tap ↑")
    return (
        re.sub("([Ll])et go of ↑", lambda said: "Tap ↑ again" if said[1] == "L" else "tap ↑ again", tapped)
        if app.toggles
        else advice
    )
