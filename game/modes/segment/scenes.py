"""The screen on which a segment is ridden."""

from functools import partial
from pathlib import Path
from typing import Any, cast

from game.modes.segment.controls import Arrows
from game.modes.segment.roll_out import RollOut
from game.race.background import WaitingScene
from game.race.live import start
from game.race.mode import Ride
from game.race.timed.mode import TimedMode
from game.race.timed.practice_screens import PracticeScene
from game.shell.actions import Action
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.menu import Item
from levels.challenges import is_challenge
from saves.schemas.segment import SegmentChoices


def line_option(app: App) -> Item:
    note = "Paints the computer’s line on the road, amber where it brakes."
    return Item(
        "Best line",
        None,
        lambda: "Shown" if app.settings.of(SegmentChoices).shows_line else "Hidden",
        lambda step: _toggle_line(app),
        note,
    )


def _toggle_line(app: App) -> None:
    choices = app.settings.of(SegmentChoices)
    app.remember(choices, shows_line=not choices.shows_line)


def race_against(ride: Ride, ghost_file: Path) -> Scene | None:
    """Reads a dropped run or route, and then swaps the screen that it fell on for a race against it."""
    if is_challenge(ghost_file):
        return None
    app = ride.app
    return WaitingScene(
        app,
        "READING THE GHOST",
        ghost_file.name,
        partial(ride.against, ghost_file),
        lambda again: app.swap(start(again)),
    )


class SegmentScene(PracticeScene):
    keeps_open_on_file_drop = True  # until the file has been read
    practice_plate_at = (16, 122)  # under the wind

    def __init__(self, ride: Ride) -> None:
        cast("TimedMode[Any]", ride.mode).to_beat(ride.app)  # before the race is built from the setup
        super().__init__(ride)
        for source in self.runner.sources:
            if isinstance(source, Arrows):
                source.playback = self.playback

    def play(self, elapsed_s: float, speed: float) -> None:
        self.playback.update(elapsed_s, self.view)
        super().play(elapsed_s, self.playback.speed)

    def last_moments(self) -> RollOut | None:
        if not (recording := self.recorder.recording()).result.player.time_s:
            return None
        medal = None if self.mode.demo else self.mode.medal(recording)
        return RollOut(self.app, self.broadcast, recording, medal, self.ride.rules.can_retry)

    def press(self, action: Action) -> None:
        on_a_pad = action is Action.CONFIRM and not self.only_watching(self.recorder.latest)  # A is both
        if action is Action.PLAY or on_a_pad:
            _toggle_line(self.app)
        else:
            super().press(action)

    def own_choices(self) -> list[Item]:
        return [*super().own_choices(), line_option(self.app)]

    def drop(self, path: Path) -> Scene | None:
        return race_against(self.ride, path) if self.ride.rules.can_retry else super().drop(path)
