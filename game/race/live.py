"""A race being ridden: fixed steps, however the frames fall."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from game.keys import Action
from game.race.bunch_controls import BunchControls
from game.race.loading import LoadingScene
from game.race.mode import Ride, SteadyMode
from game.race.pause import PauseScene
from game.race.playback import Playback
from game.scene import Scene
from game.ui.help import HelpScene
from game.warm_up import spare_the_collector
from levels.challenges import is_challenge
from levels.files import BadInputError
from saves.header import Mark
from saves.run_file import Run, new_run
from sim.core.race import View
from sim.core.recording import Recorder, Recording
from sprites.canvas import Canvas


def start(ride: Ride) -> Scene:
    """The scene that begins a ride."""
    return LoadingScene(ride.app, ride.mode, lambda: ride.mode.new_scene(ride))


class LiveScene(Scene):
    """Any race that is being ridden."""

    repeats_arrows = False
    stops_the_clock = False
    stays_under_a_drop = False

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride.app)
        self.ride = ride

    @property
    def time_s(self) -> float:
        """On the race clock."""
        raise NotImplementedError

    def retry(self) -> None:
        self.app.swap(start(self.ride.retried()))


class RaceScene(LiveScene):
    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        self.mode = mode = cast("SteadyMode", ride.mode)
        self.recorder = Recorder(mode.new_race())
        self.controls = mode.new_controls(ride.app, self.recorder.race)
        self.two_players = isinstance(self.controls, BunchControls) and self.controls.players == 2
        self.broadcast = mode.new_broadcast(ride.app)
        self.playback = Playback(ride.app, mode.cameras, ride.speed)
        self._owed_s = 0.0
        self._slowed = False
        self._kept = False
        self.view = self.recorder.view_between_steps(1.0)
        self.broadcast.follow(self.view, 0.0)
        self.app.keys.forget_presses()
        self.app.notices.clear_news()
        spare_the_collector()

    @property
    def time_s(self) -> float:
        return self.recorder.race.time_s

    def update(self, elapsed_s: float) -> None:
        race = self.recorder.race
        speed = self.playback.speed * self.app.settings.speed_percent / 100
        self._owed_s += elapsed_s * speed
        while self._owed_s >= race.step_s and not race.done:
            while self.app.play_script(race.time_s):
                if not self.app.showing(self):
                    return
            self._owed_s -= race.step_s
            self._slowed |= speed < 1
            for event in self.recorder.step(self.controls(self.app.keys)):
                self.broadcast.react(event)
            self.app.keys.forget_presses()
        self.view = self.recorder.view_between_steps(self._owed_s / race.step_s)
        self.broadcast.follow(self.view, elapsed_s)
        if race.done:
            self.finish()

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        keys = self.watching_hints() if self.only_watching(self.view) else self.mode.hints
        canvas.hints([*keys, *self.ride.retry_hints, ("H", "Help"), ("ESC", "Pause")], self.ride.mode.title)
        self.playback.draw(canvas)

    def watching_hints(self) -> list[tuple[str, str]]:
        return [("ENTER", "Results"), ("−  =", "Speed"), ("C", "Camera")]

    def draw_race(self, canvas: Canvas) -> None:
        self.broadcast.draw(canvas, self.view, self.recorder.events, live=not self.ride.taught)

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.view)

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.pause()
        elif action is Action.HELP:
            self.pause()
            self.app.push(HelpScene(self.app, self.ride.help))
        elif action is Action.RETRY and not self.ride.once:
            self.retry()
        elif action is Action.CONFIRM and self.only_watching(self.recorder.race.view()):
            self.finish()
        else:
            self.playback.press(action)

    def lose_focus(self) -> None:
        self.pause()

    def drop(self, path: Path) -> Scene | None:
        if self.ride.once:
            raise BadInputError(path, "cannot be opened during this race")
        return None if is_challenge(path) else start(self.ride.against(path))

    def close(self) -> None:
        """A time that is already set counts, even if the player retries or quits."""
        if not self._kept:
            if self.broadcast.player_is_out(self.recorder.race.view()):
                self.ride_out()
            self._keep()

    def pause(self) -> None:
        self.app.push(PauseScene(self.ride, self.draw_race, self.retry, self.app.pop))

    def retry(self) -> None:
        self.app.swap(start(self._as_now().retried()))

    def _as_now(self) -> Ride:
        return self.ride._replace(speed=min(1.0, self.playback.speed))

    def only_watching(self, view: View) -> bool:
        return self.ride.mode.demo or self.broadcast.player_is_out(view)

    def counts(self, recording: Recording[Any]) -> bool:
        """Whether the run is one to keep."""
        return any(rider.player and rider.status != "abandoned" for rider in recording.result.riders)

    def ride_out(self) -> None:
        while not self.recorder.race.done:
            self.recorder.step(self.controls(self.app.keys))

    def finish(self) -> None:
        self.ride_out()
        run = self._keep()
        self.ride.mode.show_results(self._as_now(), run)

    def _keep(self) -> Run:
        mode, recording = self.mode, self.recorder.recording()
        marked: dict[Mark, bool] = {"scripted": self.app.scripted, "slowed": self._slowed}
        marks = tuple(mark for mark, applies in marked.items() if applies)
        run = new_run(mode.setup, recording, marks, None if mode.demo else mode.medal(recording))
        finished = self.counts(recording)
        if finished:
            try:
                self.app.library.keep(run)
            except BadInputError as error:
                self.app.notices.warn(f"This run is not saved. {error}")
        self._kept = True
        self.ride.on_run(run, finished)
        return run
