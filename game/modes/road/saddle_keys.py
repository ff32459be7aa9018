"""What the keys tell the player's rider: the effort ladder, and in the last kilometre the pedals."""

import math

from msgspec.structs import replace

from game.modes.road.ladder import HOLD_S, Ladder
from game.modes.road.session import RoadSession
from game.race.pedals import Pedals
from game.race.sources import KeySource
from game.shell.actions import Action
from game.shell.app import App
from sim.road.race import Command
from sim.road.saddle import Bars

_ATTACKING, _DRAINING = 5.0, 12.0  # the fastest playback while he attacks, or his reserve is draining...
_DRAINING_OVER, _DRAINING_UNDER = 1.08, 0.7  # ...over this share of CP, with under this share left


class SaddleKeys(KeySource):
    def __init__(self, app: App, session: RoadSession) -> None:
        super().__init__(app)
        self._session = session
        self.ladder = Ladder(session.effort)
        self.pedals = Pedals(app)

    def press(self, action: Action) -> None:
        was_attacking = self.ladder.effort.rung == "attack"
        self.ladder.press(action)
        if self.app.toggles and action is Action.UP and self.ladder.pressed_at_the_top and not was_attacking:
            self.ladder.hold(HOLD_S)

    def choose(self, rung: str) -> None:
        """Takes a rung that was clicked. An attack needs the key, so a click on it only pulls."""
        self.ladder.effort = replace(self.ladder.effort, rung="pull" if rung == "attack" else rung)

    def update(self, elapsed_s: float, laddering: bool) -> None:
        if self.app.toggles:
            return
        if not self.app.keys.held(Action.UP):
            self.ladder.let_go()
        elif laddering and not self.app.scripted:
            self.ladder.hold(elapsed_s)

    def commands(self) -> list[Command]:
        session, keys = self._session, self.app.keys
        if session.saddled is None or not session.is_racing(session.saddled):
            return []
        if session.exact.wheel_by_wheel[session.saddled]:
            return [Bars(True), *self.pedals.commands()]
        if session.race.is_on_a_tick and self.app.scripted:
            # A script holds a key for ticks, not seconds.
            if not keys.held(Action.UP):
                self.ladder.let_go()
            elif not keys.presses(Action.UP) or self.ladder.pressed_at_the_top:
                self.ladder.hold(HOLD_S)
        return [self.ladder.effort] if self.ladder.effort != session.effort else []

    def fastest_playback(self) -> float:
        """A limit on playback speed, so that a player who is spending his reserve has time to stop."""
        you, field = self._session.saddled, self._session.exact
        if you is None:
            return math.inf
        if self.ladder.effort.rung == "attack" and not self._session.race.is_dropped(you):
            return _ATTACKING
        low = self._session.race.reserve_share(you) < _DRAINING_UNDER
        return _DRAINING if low and field.power_w[you] > _DRAINING_OVER * field.cp_w[you] else math.inf
