"""What the keys tell the player's rider: the effort ladder, and with the bars the pedals and steering."""

import math
from typing import Literal

from msgspec.structs import replace

from game.modes.road.controls.handover import Handover
from game.modes.road.controls.ladder import HOLD_S, Ladder
from game.modes.road.controls.session import RoadSession
from game.race.arrows import SpedUpKeys
from game.race.pedals import Pedals
from game.race.playback import Playback
from game.race.sources import KeySource
from game.shell.actions import ARROWS, Action
from game.shell.app import App
from sim.bunch.body import Controls
from sim.bunch.tuning import THROW_WITHIN_M
from sim.road.race import Command
from sim.road.saddle import Call, Word

_ATTACKING, _DRAINING = 5.0, 12.0  # the fastest playback while he attacks, or his reserve is draining...
_DRAINING_OVER, _DRAINING_UNDER = 1.08, 0.7  # ...over this share of CP, with under this share left
_SPRINT_M = 400.0


class SaddleKeys(KeySource):
    def __init__(self, app: App, session: RoadSession, handover: Handover, playback: Playback) -> None:
        super().__init__(app)
        self._session, self._handover, self._playback = session, handover, playback
        self._sped_up = SpedUpKeys()
        self.ladder = Ladder(session.effort)
        self.pedals = Pedals(app, near_a_line=lambda: session.to_go_m < THROW_WITHIN_M)

    def press(self, action: Action) -> None:
        was_attacking = self.ladder.effort.rung == "attack"
        self.ladder.press(action)
        if self.app.toggles and action is Action.UP and self.ladder.pressed_at_the_top and not was_attacking:
            self.ladder.hold(HOLD_S)

    def choose(self, rung: str) -> None:
        """Takes a rung that was clicked. An attack needs the key, so a click on it only pulls."""
        rung = "pull" if rung == "attack" else rung
        self.ladder.effort = replace(self.ladder.effort, rung=rung, power_w=None)

    def toggle_own_pace(self) -> None:
        """Leaves the wheels for a pace of his own, or goes back. It holds as the bars change hands."""
        self.ladder.ride_at(None if self.ladder.effort.power_w else self._session.steady_w)

    def update(self, elapsed_s: float) -> None:
        if self._session.holds_bars:
            self.ladder.let_go()
        elif not (self.app.toggles or self.app.scripted):
            self._hold(elapsed_s)

    def commands(self) -> list[Command]:
        session, keys = self._session, self.keys
        if session.saddled is None or not session.is_racing(session.saddled):
            return []
        if session.holds_bars:
            self.ladder.let_go()
        elif session.race.is_on_a_tick and self.app.scripted:  # a script holds a key for ticks, not seconds
            just_pressed = keys.presses(Action.UP) or keys.presses(Action.DOWN)
            self._hold(0.0 if just_pressed and not self.ladder.pressed_at_the_top else HOLD_S)
        controls = self._controls()
        return [*([self.ladder.effort] if self.ladder.effort != session.effort else []), *controls]

    @property
    def word_for_the_train(self) -> Word | Literal["follow", ""]:
        """What Enter would do: take him to its last wheel, or from there tell it to go or to wait."""
        if not (train := self._session.train):
            return ""
        return self._session.next_call if self.ladder.effort.follow in train else "follow"

    def call_the_train(self) -> None:
        if word := self.word_for_the_train:
            self.app.speaker.play("tick")
            if word == "follow":
                self.ladder.follow(self._session.train[-1])
            else:
                self._session.waiting.append(Call(word))

    def fastest_playback(self) -> float:
        """A limit on playback speed, so that a player who is spending his reserve has time to stop."""
        you, field = self._session.saddled, self._session.exact
        if you is None:
            return math.inf
        if self._session.holds_bars:  # even while he stands by the road, they will soon be his again
            return _ATTACKING
        if self.ladder.effort.rung == "attack" and not field.dropped[you]:
            return _ATTACKING
        low = self._session.race.reserve_share(you) < _DRAINING_UNDER
        return _DRAINING if low and field.power_w[you] > _DRAINING_OVER * field.cp_w[you] else math.inf

    def _controls(self) -> list[Controls]:
        """He comes out of the run-in on his train's wheel, and any arrow takes him off a chosen wheel."""
        session, handover, was_steering = self._session, self._handover, self._handover.steering
        handover.run_in(eager=any(map(self.keys.presses, ARROWS)))
        if not handover.steering:
            self.pedals.sprinting = self.pedals.locked = False
            return []
        self.pedals.locked = own_pace = self.ladder.effort.power_w is not None
        (controls,), speed = self.pedals.commands(), 1.0 if self.app.scripted else self._playback.speed
        if controls.lock != own_pace:  # by the speed lock's key, as in any bunch
            self.toggle_own_pace()
        if controls.push or controls.steer:
            self.ladder.effort = replace(self.ladder.effort, follow=None)
        elif not (was_steering or controls.lock) and self.ladder.effort.follow is None and session.train:
            self.ladder.follow(session.train[-1])
        if self.app.toggles and session.exact.wheel[session.you] < 0 and session.to_go_m > _SPRINT_M:
            self.pedals.sprinting = False  # with nobody to pass, a tap is one step harder, and stays so
        braking = session.exact.grip_along[session.you] < 0
        return [self._sped_up.as_meant(controls, speed, session.race.step_s, braking)]

    def _hold(self, for_s: float) -> None:
        if way := self.keys.held(Action.UP) or -self.keys.held(Action.DOWN):
            self.ladder.hold(for_s, way)
        if way <= 0:
            self.ladder.let_go()
