"""The screen of any race that is being ridden."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path

from game.race.autosave import Autosave
from game.race.finish import rolled_on
from game.race.interlude import Interlude
from game.race.loading import LoadingScene
from game.race.mode import Ride
from game.race.runner import Runner
from game.shell.actions import Action
from game.shell.collector import give_back_memory
from game.shell.hints import CAMERA, CHOOSE, SELECT, SPEED, UP_DOWN, Hint, Hints
from game.shell.scene import Scene
from game.shell.sound.cues import SILENCE, Cue, race_music
from game.shell.warm_up import freeze_long_lived_objects
from game.ui.dialog import Dialog
from game.ui.help import HelpPage
from game.ui.menu import Item
from game.ui.screen import Screen
from game.ui.settings import SettingsScene
from levels.challenges import is_challenge
from levels.files import BadInputError
from sim.core.events import Event
from sim.core.race import View
from sprites.canvas import Canvas

_CHECKPOINT_EVERY_S = 15.0  # of the player's time
SETTLED_S = 10.0  # long enough for any camera to come to rest


def race_scene(ride: Ride) -> Scene:
    return (ride.mode.race_scene or RaceScene)(ride)


def start(ride: Ride) -> Scene:
    """The scene that begins a ride, once its kernels and sprites are ready."""
    return LoadingScene(ride.app, ride.mode, lambda: race_scene(ride))


class RaceScene(Screen):
    repeats_arrows = scrolls_with_wheel = keeps_open_on_file_drop = False
    has_race_clock = wipes_in = holds_collections = True
    follows_others = False  # whether a player who only watches chooses whom
    shows_steps_ahead = False  # for long steps: each is taken as it begins, and not when its time has passed
    most_steps_a_second = math.inf  # past it, playback slows

    def __init__(self, ride: Ride) -> None:
        super().__init__(app := ride.app)
        app.keys.forget_presses()
        app.notices.clear_news()
        self.ride, self.mode = ride._replace(was_seen_out=False), ride.mode
        self.runner = runner = Runner(self.mode.new_race(), self.mode.saved)
        self.race, self.recorder = runner.race, runner.recorder
        runner.sources = self.mode.new_sources(app, self.race)
        self.two_players = any(source.player for source in runner.sources)
        self.autosave = Autosave(ride, runner)
        self.broadcast = self.mode.new_broadcast(app)
        self.broadcast.stakes = ride.stakes
        self.playback = self.mode.new_playback(self.broadcast, ride.speed)
        self._since_checkpoint_s = self._rolled_s = 0.0
        self._to_introduce = ride.rules.introduces and app.attended
        if not self.shows_steps_ahead:
            runner.wait_a_step()
        self.view = runner.view
        self.broadcast.follow(self.view, 0.0)
        freeze_long_lived_objects()

    @property
    def time_s(self) -> float:
        """On the race clock."""
        return self.race.time_s

    def update(self, elapsed_s: float) -> None:
        if self._introduce():
            return
        self.play(elapsed_s, self.playback.speed)
        if self.app.showing(self):
            self.view = self.runner.view
            is_over = self.race.done and not self._rolls_on(elapsed_s)
            self.broadcast.follow(self.view, elapsed_s)
            if is_over:
                self.come_to_an_end()

    def play(self, elapsed_s: float, speed: float) -> None:
        speed *= self.app.settings.speed_percent / 100
        self.runner.allow(self.most_steps_a_second, elapsed_s)
        self.runner.play(elapsed_s * speed, self.may_step, self.after_step)
        self._since_checkpoint_s += elapsed_s
        if self._since_checkpoint_s > _CHECKPOINT_EVERY_S and self.can_spare_a_frame():
            self._since_checkpoint_s = 0.0
            self.autosave.checkpoint()

    def can_spare_a_frame(self) -> bool:
        """Whether there is time for a checkpoint, whose packing keeps the second core busy for a while."""
        return True

    def may_step(self) -> bool:
        """A key script acts between steps, and may pause the race."""
        while self.app.play_script(self.race.time_s):
            if not self.app.showing(self):
                return False
        return True

    def after_step(self, events: list[Event]) -> bool:
        """Returns whether to go on in this frame."""
        self.autosave.slowed |= self.playback.is_slowed(self.app.settings.speed_percent)
        self.app.keys.forget_presses()
        for event in events:
            self.broadcast.react(event)
        return True

    def cut(self) -> None:
        """Shows the race as it is now, with the camera in place, after steps that were taken unseen."""
        self.view = self.recorder.latest
        self.broadcast.follow(self.view, SETTLED_S)

    def draw(self, canvas: Canvas) -> None:
        self.draw_race(canvas)
        keys = self._watching_hints() if self.only_watching(self.view) else self.mode.hints
        canvas.hints([*keys, *self.ride.hints], self.mode.title)
        self.playback.draw(canvas)

    def draw_race(self, canvas: Canvas) -> None:
        """Draws it without its hints, so that a menu can lie over it."""
        self.broadcast.draw(canvas, self.view, self.recorder.events, live=self.ride.rules.gives_tips)

    def rehearse(self, canvas: Canvas) -> None:
        self.draw(canvas)
        if self._to_introduce and (scene := self.mode.introduction(self.app, self.broadcast, self.view)):
            scene.rehearse(canvas)

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.view)

    def music(self) -> Cue:
        """It sinks under a menu, and drops out as the player crosses the line."""
        if self.broadcast.player_is_out(self.view):
            return SILENCE
        return race_music(self.broadcast.tension(self.view) if self.app.showing(self) else 0.0)

    def help_page(self) -> HelpPage:
        return self.ride.help

    def press(self, action: Action) -> None:
        watching = self.only_watching(self.recorder.latest)
        if action is Action.CONFIRM and watching:
            self.go_to_the_results()
        elif action.vertical and watching and self.follows_others:
            self.broadcast.watch_next(action.vertical)
        elif action is Action.CAMERA:
            self.broadcast.change_camera()
        elif action is Action.DASHBOARD:
            self.mode.change_dashboard(self.app)
        elif action is Action.BACK:
            self.interrupt()
        elif action is Action.RETRY and self.ride.rules.can_retry:
            self.ask_to_retry()
        else:
            self.playback.press(action)

    def drop(self, path: Path) -> Scene | None:
        if not self.ride.rules.can_retry:
            raise BadInputError(path, "cannot be opened during this race")
        return None if is_challenge(path) else start(self.ride.against(path))

    def interrupt(self) -> None:
        self.app.push(PauseScene(self))

    def own_choices(self) -> list[Item]:
        """What this mode adds to the pause menu."""
        return []

    def ways_out(self) -> list[Item]:
        """The pause menu's last items. A race with no retry cannot be left unsaved, which would be one."""
        rules, items = self.ride.rules, []
        if not self.mode.saves_midway:
            return [Item(rules.leaving, self.then(self.app.pop))]
        if rules.can_resume and not self.mode.demo:
            save_and_leave = self.then(lambda: self.leave(True))
            items.append(Item("Save and leave", save_and_leave, note="Resume it from the briefing."))
        if rules.can_retry or not rules.can_resume:
            items.append(Item(rules.leaving, self.then(lambda: self.leave(False)), note="Without saving."))
        return items

    def then(self, act: Callable[[], None]) -> Callable[[], None]:
        """Wraps a menu's action, so that it first closes whatever lies over the race."""

        def close_and_act() -> None:
            self.app.back_to(self)
            act()

        return close_and_act

    def leave(self, saving: bool) -> None:
        self.autosave.saves_on_leaving = saving
        self.app.pop()

    def ask_to_retry(self) -> None:
        """Retries at once. Long races override this to confirm first."""
        self.retry()

    def retry(self) -> None:
        self.autosave.saves_on_leaving = False
        self.app.swap(start(self._at_this_speed().retried()))

    def only_watching(self, view: View) -> bool:
        return self.mode.demo or self.broadcast.player_is_out(view)

    def counts(self) -> bool:
        """Whether the race, as it stands, is a run to keep."""
        return any(rider.player and rider.status != "abandoned" for rider in self.race.result().riders)

    def ride_out(self) -> None:
        self.runner.ride()

    def come_to_an_end(self) -> None:
        self.ride = self.ride._replace(was_seen_out=True)
        if not self.app.headless and (last_moments := self.last_moments()):
            self.app.push(last_moments.leading_to(self.finish))
        else:
            self.go_to_the_results()

    def last_moments(self) -> Interlude | None:
        """What carries the picture on past the race's last step, before the results."""
        return None

    def go_to_the_results(self) -> None:
        self.app.behind_a_wipe(self.finish)

    def finish(self) -> None:
        """It takes many frames' time: in a frame, call `go_to_the_results`."""
        self.ride_out()
        give_back_memory()  # before the run is packed
        self.mode.show_results(self._at_this_speed(), self.autosave.keep(self.counts()))

    def close(self) -> None:
        """A time that is already set counts, even if the player retries or quits."""
        if not self.autosave.run:
            if self.broadcast.player_is_out(self.recorder.latest):
                self.ride_out()
            self.autosave.keep(self.counts())

    def _introduce(self) -> bool:
        """Shows the mode's introduction, once, unless the race was resumed. Returns whether it did."""
        due, self._to_introduce = self._to_introduce and self.time_s == 0, False
        if scene := self.mode.introduction(self.app, self.broadcast, self.view) if due else None:
            self.app.push(scene)
        return scene is not None

    def _rolls_on(self, elapsed_s: float) -> bool:
        """Moves the picture on past the race's end, for a person who has yet to see the winner's salute."""
        watched = self.app.attended and not self.mode.demo
        if not (watched and self._rolled_s < self.broadcast.run_out_s(self.recorder.latest)):
            return False
        if self.runner.share_of_step == 1:
            self.view = rolled_on(self.view, self._rolled_s)
            self._rolled_s += elapsed_s * self.playback.speed
        return True

    def _watching_hints(self) -> Hints:
        whom = [Hint(UP_DOWN, "Rider")] if self.follows_others else []
        return [*whom, Hint(Action.CONFIRM, "Results"), SPEED, CAMERA]

    def _at_this_speed(self) -> Ride:
        return self.ride._replace(speed=min(1.0, self.playback.speed))


class PauseScene(Dialog):
    def __init__(self, race: RaceScene) -> None:
        app, ride = race.app, race.ride
        self.hints = (CHOOSE, SELECT, *ride.retry_hints, Hint(Action.BACK, "Resume"))
        self._retry = race.then(race.ask_to_retry) if ride.rules.can_retry else None
        items = [
            Item("Resume", app.pop),
            *race.own_choices(),
            *([Item("Retry", self._retry)] if self._retry else []),
            Item("Help", app.show_help),
            Item("Settings", lambda: app.push(SettingsScene(app))),
            *race.ways_out(),
        ]
        super().__init__(app, "PAUSED", items, race.draw_race, ride.mode.title)

    def press(self, action: Action) -> None:
        if action is Action.RETRY and self._retry:
            self._retry()
        else:
            super().press(action)
