"""The brake lever, as keys, the pointer and a pad's trigger move it."""

from game.race.sources import KeySource
from game.shell.actions import Action
from game.shell.app import App
from sim.descent.race import Brake, Descent
from sim.descent.view import rider_in

NOTCHES = 20  # of 5% each
PRESETS = {Action.ZERO: 0.0, Action.LEFT: 0.0, Action.ONE: 0.25, Action.TWO: 0.5, Action.THREE: 0.75}

_TURNS = {Action.UP: 1, Action.DOWN: -1}
_REPEAT_AFTER_S = 0.15
_REPEAT_EVERY_S = 0.04


class Lever(KeySource):
    def __init__(self, app: App, race: Descent, pull: float = 0.0) -> None:
        super().__init__(app)
        self._race = race
        self._players_pull: float | None = None if race.setup.demo else pull  # None while the computer brakes
        self._held_s = dict.fromkeys(_TURNS, 0.0)

    @property
    def pull(self) -> float:
        return rider_in(self._race.view()).lever if self._players_pull is None else self._players_pull

    @property
    def with_the_computer(self) -> bool:
        return self._players_pull is None

    def set(self, pull: float) -> None:
        self._players_pull = max(0.0, min(1.0, pull))

    def commands(self) -> list[Brake]:
        self.read_keys(self._race.step_s)
        return [Brake(self._players_pull)]

    def read_keys(self, for_s: float) -> None:
        """Acts on fresh presses, and repeats the arrows that stay held for this long."""
        fresh = self.keys.fresh()
        for action in fresh:
            if action in PRESETS:
                self.set(PRESETS[action])
            elif action in _TURNS:
                self._turn(_TURNS[action])
        for action, notches in _TURNS.items():
            before_s = self._held_s[action]
            self._held_s[action] = before_s + for_s if self.keys.held(action) and action not in fresh else 0.0
            if (due := _repeats(self._held_s[action]) - _repeats(before_s)) > 0:
                self._turn(due * notches)

    def _turn(self, notches: int) -> None:
        self.set((round(self.pull * NOTCHES) + notches) / NOTCHES)


def _repeats(held_s: float) -> int:
    return max(0, int((held_s + 1e-9 - _REPEAT_AFTER_S) // _REPEAT_EVERY_S) + 1)
