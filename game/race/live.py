"""A race being ridden: fixed steps, however the frames fall."""

import gc
from collections.abc import Mapping
from functools import cache
from typing import Any

from game.keys import Action
from game.race.loading import LoadingScene
from game.race.mode import Ride
from game.race.pause import PauseScene
from game.race.playback import Playback
from game.race.slow_finish import FinishReplay
from game.scene import Scene
from game.ui.help import HelpScene
from sim.core.recording import Recorder, Recording
from sprites.canvas import Canvas


def start(ride: Ride) -> Scene:
    """The scene that begins a ride."""
    return LoadingScene(ride, lambda: RaceScene(ride))


class RaceScene(Scene):
    repeats_arrows = False
    stops_the_clock = False

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride.app)
        self.ride = ride
        self.recorder = Recorder(ride.mode.new_race())
        self._controls = ride.mode.new_controls()
        self._broadcast = ride.mode.new_broadcast(ride.app)
        self._playback = Playback(ride.app)
        self._owed_s = 0.0
        self.view = self.recorder.view_between_steps(1.0)
        self._broadcast.follow(self.view, 0.0)
        self.app.keys.forget_presses()
        _spare_the_collector()

    def update(self, elapsed_s: float) -> None:
        race = self.recorder.race
        self._owed_s += elapsed_s * self._playback.speed
        while self._owed_s >= race.step_s and not race.done:
            while self.app.play_script(race.time_s):
                if not self.app.showing(self):
                    return
            self._owed_s -= race.step_s
            for event in self.recorder.step(self._controls(self.app.keys)):
                self._broadcast.react(event)
            self.app.keys.forget_presses()
        self.view = self.recorder.view_between_steps(self._owed_s / race.step_s)
        self._broadcast.follow(self.view, elapsed_s)
        if race.done:
            self._finish()

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        out = self._broadcast.player_is_out(self.view)
        keys = [("ENTER", "Results"), ("R", "Retry")] if out else self.ride.mode.hints
        canvas.hints([*keys, ("C", "Camera"), ("H", "Help"), ("ESC", "Pause")], self.ride.mode.title)
        self._playback.draw(canvas)

    def draw_race(self, canvas: Canvas) -> None:
        self._broadcast.draw(canvas, self.view, self.recorder.events, live=True)

    def ambience(self) -> Mapping[str, float]:
        return self._broadcast.ambience(self.view)

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.pause()
        elif action is Action.HELP:
            self.pause()
            self.app.push(HelpScene(self.app, self.ride.mode.help))
        elif action is Action.RETRY:
            self.retry()
        elif action is Action.CONFIRM and self._broadcast.player_is_out(self.recorder.race.view()):
            self._skip_to_the_end()
        else:
            self._playback.press(action)

    def lose_focus(self) -> None:
        self.pause()

    def pause(self) -> None:
        self.app.push(PauseScene(self.ride, self.draw_race, self.retry))

    def retry(self) -> None:
        self.app.swap(start(self.ride.retried()))

    def _skip_to_the_end(self) -> None:
        while not self.recorder.race.done:
            self.recorder.step(self._controls(self.app.keys))
        self._finish()

    def _finish(self) -> None:
        mode = self.ride.mode
        recording: Recording[Any] = self.recorder.recording()
        self.ride.on_finish(mode, recording)
        self.app.swap(mode.results(self.ride, recording))
        close_s = mode.close_finish_s(recording)
        if close_s is not None and not self.app.headless:
            self.app.push(FinishReplay(self.ride, recording, close_s))


@cache
def _spare_the_collector() -> None:
    """numba leaves so many objects that a full collection would drop frames. They live for ever anyway."""
    gc.freeze()
