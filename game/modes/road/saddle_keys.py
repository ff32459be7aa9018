"""What the keys tell the player's rider: the effort ladder, and in the last kilometre the pedals."""

import math

from msgspec.structs import replace

from game.modes.road.ladder import HOLD_S, Ladder
from game.modes.road.pacing import ATTACKING, DIGGING
from game.modes.road.session import Session
from game.race.pedals import Pedals
from game.shell.actions import Action
from game.shell.app import App
from sim.road import state
from sim.road.physiology import reserve
from sim.road.race import Command

_DIGGING_OVER, _DIGGING_UNDER = 1.08, 0.7  # of CP, and of the reserve


class SaddleKeys:
    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self._session = session
        self.ladder = Ladder(session.effort)
        self.pedals = Pedals(app, 1)

    def press(self, action: Action) -> None:
        was_attacking = self.ladder.effort.rung == "attack"
        self.ladder.press(action)
        if self._app.toggles and action is Action.UP and self.ladder.pressed_at_the_top and not was_attacking:
            self.ladder.hold(HOLD_S)

    def choose(self, rung: str) -> None:
        """An attack is never one click away."""
        self.ladder.effort = replace(self.ladder.effort, rung="pull" if rung == "attack" else rung)

    def update(self, elapsed_s: float, laddering: bool) -> None:
        if self._app.toggles:
            return
        if not self._app.keys.held(Action.UP):
            self.ladder.let_go()
        elif laddering and not self._app.scripted:
            self.ladder.hold(elapsed_s)

    def commands(self) -> list[Command]:
        session, keys = self._session, self._app.keys
        if session.saddled is None or session.race.riders[session.saddled].status > state.STOPPED:
            return []
        if session.race.riders[session.saddled].handed:
            return [*self.pedals(keys)]
        if session.race.contest.fine_steps == 0 and self._app.scripted:
            # A script holds a key for ticks, not seconds.
            if not keys.held(Action.UP):
                self.ladder.let_go()
            elif not keys.presses(Action.UP) or self.ladder.pressed_at_the_top:
                self.ladder.hold(HOLD_S)
        return [self.ladder.effort] if self.ladder.effort != session.effort else []

    def fastest_playback(self) -> float:
        """A rider who is spending his reserve needs time to stop."""
        if self._session.saddled is None:
            return math.inf
        you = self._session.race.riders[self._session.saddled]
        if self.ladder.effort.rung == "attack" and not you.dropped:
            return ATTACKING
        digging = you.power_w > _DIGGING_OVER * you.cp_w and reserve(you) < _DIGGING_UNDER
        return DIGGING if digging else math.inf
