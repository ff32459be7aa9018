"""A race being ridden: fixed steps, however the frames fall."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, cast

from game.race.loading import LoadingScene
from game.race.mode import Ride, SteadyMode
from game.race.pause import PauseScene
from game.race.playback import Playback
from game.shell.actions import Action
from game.shell.scene import Scene
from game.shell.warm_up import spare_the_collector
from game.ui.help import HelpPage
from game.ui.menu import Item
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

    repeats_arrows = takes_the_wheel = False
    stops_the_clock = False
    stays_under_a_drop = False
    wipes_in = True

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride.app)
        self.ride = ride
        self.app.keys.forget_presses()
        self.app.notices.clear_news()

    @property
    def time_s(self) -> float:
        """On the race clock."""
        raise NotImplementedError

    def draw_race(self, canvas: Canvas) -> None:
        """Without its hints, so that a menu can lie over it."""
        raise NotImplementedError

    def help_page(self) -> HelpPage:
        return self.ride.help

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.interrupt()
        elif action is Action.RETRY and self.ride.terms.retries:
            self.ask_to_retry()

    def interrupt(self) -> None:
        self.app.push(PauseScene(self))

    def own_choices(self) -> list[Item]:
        """For the pause menu."""
        return []

    def ways_out(self) -> list[Item]:
        return [Item(self.ride.terms.leaving, self.then(self.app.pop))]

    def then(self, act: Callable[[], None]) -> Callable[[], None]:
        """A choice that first closes whatever lies over the race."""

        def close_and_act() -> None:
            self.app.back_to(self)
            act()

        return close_and_act

    def ask_to_retry(self) -> None:
        """A short race does not ask."""
        self.retry()

    def retry(self) -> None:
        self.app.swap(start(self.ride.retried()))


class RaceScene(LiveScene):
    follows_others = False  # a player who only watches chooses whom

    def __init__(self, ride: Ride) -> None:
        super().__init__(ride)
        self.mode = mode = cast("SteadyMode", ride.mode)
        self.recorder = Recorder(mode.new_race())
        self.controls = mode.new_controls(ride.app, self.recorder.race)
        self.two_players = self.controls.players == 2
        self.broadcast = mode.new_broadcast(ride.app)
        self.playback = Playback(ride.speed)
        self._owed_s = 0.0
        self._slowed = False
        self._kept = False
        self.view = self.recorder.view_between_steps(1.0)
        self.broadcast.follow(self.view, 0.0)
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
                self.controls.react(event)
            self.app.keys.forget_presses()
        self.view = self.recorder.view_between_steps(self._owed_s / race.step_s)
        self.broadcast.follow(self.view, elapsed_s)
        if race.done:
            self.finish()

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        keys = self._watching_hints() if self.only_watching(self.view) else self.mode.hints
        canvas.hints([*keys, *self.ride.hints], self.ride.mode.title)
        self.playback.draw(canvas)

    def _watching_hints(self) -> list[tuple[str, str]]:
        return [
            *[("↑ ↓", "Rider")] * self.follows_others,
            ("ENTER", "Results"),
            ("−  =", "Speed"),
            ("C", "Camera"),
        ]

    def draw_race(self, canvas: Canvas) -> None:
        self.broadcast.draw(canvas, self.view, self.recorder.events, live=self.ride.terms.advises)

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.view)

    def press(self, action: Action) -> None:
        watching = self.only_watching(self.recorder.race.view())
        if action is Action.CONFIRM and watching:
            self.finish()
        elif action in (Action.UP, Action.DOWN) and watching and self.follows_others:
            self.broadcast.watch_next(1 if action is Action.DOWN else -1)
        elif action is Action.CAMERA:
            self.broadcast.change_camera()
        else:
            self.playback.press(action)
            super().press(action)

    def drop(self, path: Path) -> Scene | None:
        if not self.ride.terms.retries:
            raise BadInputError(path, "cannot be opened during this race")
        return None if is_challenge(path) else start(self.ride.against(path))

    def close(self) -> None:
        """A time that is already set counts, even if the player retries or quits."""
        if not self._kept:
            if self.broadcast.player_is_out(self.recorder.race.view()):
                self.ride_out()
            self._keep()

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
            self.app.saver.save(run.header.date, "This run", lambda: self.app.library.keep(run))
        self._kept = True
        self.ride.on_run(run, finished)
        return run
