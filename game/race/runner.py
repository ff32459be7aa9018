"""Running any race against the clock: steps of any length, at any speed of playback."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from game.race.sources import Source
from game.shell.backstage import give_way
from saves.midway import SavedRace
from sim.core.events import Event
from sim.core.race import Race, View
from sim.core.recording import Recorder
from sprites.frame_time import USUAL_FRAME_S

_STEPS_AT_A_STRETCH = 256


class Runner:
    """Steps and records a race. The picture runs through the last step, and at its end the next is taken."""

    def __init__(self, race: Race[Any, Any], saved: SavedRace | None = None) -> None:
        self.race = race
        self.resumed = saved if saved and saved.snapshot else None
        if saved and saved.snapshot:
            race.restore(saved.snapshot)
        self.recorder = Recorder(race, self.resumed and self.resumed.run.recording)
        self.sources: Sequence[Source] = ()
        self.waiting: list[Any] = list(saved.waiting if saved else ())  # given outside a step, for the next
        self._step_s = self._into_step_s = 0.0
        self._steps_allowed = math.inf

    @property
    def share_of_step(self) -> float:
        """How far the picture is through the last step."""
        return self._into_step_s / self._step_s if self._step_s else 1.0

    @property
    def shown_s(self) -> float:
        """The race time of the picture."""
        return self.race.time_s - self._step_s + self._into_step_s

    @property
    def view(self) -> View:
        return self.recorder.view_between_steps(self.share_of_step)

    def wait_a_step(self) -> None:
        """Delays the first step, so that each is taken only once its time has passed."""
        self._step_s = self.race.step_s

    def step(self, sources: Sequence[Source] | None = None, seen: bool = True) -> list[Event]:
        asked = sorted(self.sources if sources is None else sources, key=lambda source: source.player)
        commands = [command for source in asked for command in source.commands()]
        commands, self.waiting = self.waiting + commands, []
        events = self.recorder.step(commands, seen)
        for event in events:
            for source in asked:
                source.react(event)
        return events

    def ride(self, sources: Sequence[Source] | None = None, steps: float = math.inf) -> None:
        """Takes so many steps at once, unseen, or else rides to the end."""
        taken = 0
        while taken < steps and not self.race.done:
            self.step(sources, seen=False)
            if (taken := taken + 1) % _STEPS_AT_A_STRETCH == 0:
                give_way()

    def allow(self, steps_a_second: float, elapsed_s: float) -> None:
        """Limits the steps that `play` takes. Those not taken are saved, up to a usual frame's worth."""
        if steps_a_second < math.inf:
            most = steps_a_second * max(elapsed_s, USUAL_FRAME_S)
            self._steps_allowed = min(most, self._steps_allowed + steps_a_second * elapsed_s)

    def play(
        self, race_s: float, may_step: Callable[[], bool], goes_on: Callable[[list[Event]], bool]
    ) -> None:
        """Moves the picture on by `race_s`. `may_step` before a step, or `goes_on` after, may stop it."""
        self._into_step_s += race_s
        while (
            self._into_step_s >= self._step_s
            and self._steps_allowed > 0
            and not self.race.done
            and may_step()
        ):
            self._steps_allowed -= 1
            self._into_step_s -= self._step_s
            self._step_s, from_s = self.race.step_s, self.race.time_s
            events = self.step()
            if abs(self.race.time_s - from_s - self._step_s) > 1e-6 and self.race.time_s > from_s:
                self._step_s = self.race.time_s - from_s  # a command changed the step's length
            if not goes_on(events):
                self._into_step_s = 0.0
        self._into_step_s = min(self._into_step_s, self._step_s)
