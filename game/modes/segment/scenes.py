"""Riding a segment, and rolling out beyond its line."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, cast

from game.modes.segment.background import Working
from game.modes.segment.broadcast import SegmentBroadcast
from game.modes.segment.controls import Arrows
from game.race.banners import draw_banner
from game.race.interlude import Interlude
from game.race.live import start
from game.race.mode import Ride
from game.race.timed.mode import TimedMode
from game.race.timed.practice_screens import PracticeScene
from game.shell.actions import Action
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.menu import Item
from levels.challenges import is_challenge
from saves.run_file import Run
from saves.schemas.segment import SegmentChoices
from sim.core.race import View
from sim.segment.view import rider_in
from sprites.canvas import Canvas
from sprites.palette import GOLD, WHITE

_ROLL_OUT_S = 1.6
_SLOWING = 0.22  # share of his speed that he loses in each second beyond the line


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
    return Working(
        app,
        "READING THE GHOST",
        ghost_file.name,
        partial(ride.against, ghost_file),
        lambda again: app.swap(start(again)),
    )


class SegmentScene(PracticeScene):
    keeps_open_on_file_drop = True  # until the file has been read

    def __init__(self, ride: Ride) -> None:
        cast("TimedMode[Any]", ride.mode).to_beat(ride.app)  # before the race is built from the setup
        super().__init__(ride)
        for source in self.runner.sources:
            if isinstance(source, Arrows):
                source.playback = self.playback

    def play(self, elapsed_s: float, speed: float) -> None:
        self.playback.update(elapsed_s, self.view)
        super().play(elapsed_s, self.playback.speed)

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


class RollOut(Interlude):
    def __init__(self, app: App, broadcast: SegmentBroadcast, run: Run) -> None:
        super().__init__(app, _ROLL_OUT_S, "Results")
        self._broadcast, self._run = broadcast, run
        self._view = self._last = run.recording.trace.views[-1]

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._view = _rolled_on(self._last, self._elapsed_s)
        self._broadcast.follow(self._view, elapsed_s)

    def ambience(self) -> Mapping[str, float]:
        return self._broadcast.ambience(self._view)

    def show(self, canvas: Canvas, elapsed_s: float) -> None:
        self._broadcast.draw(canvas, self._view, self._run.recording.events, live=False)
        medal = self._run.header.medal
        draw_banner(
            canvas, f"{medal.upper()} MEDAL" if medal else "FINISH", GOLD if medal else WHITE, elapsed_s, 44
        )


def _rolled_on(view: View, for_s: float) -> View:
    you = rider_in(view)
    rolling = you._replace(
        distance_m=you.distance_m + you.speed_mps * for_s * (1 - _SLOWING * for_s / 2),
        speed_mps=you.speed_mps * (1 - _SLOWING * for_s),
        power_w=0,
        standing=0,
        tuck=0,
    )
    values = view.values.copy()
    values[0] = [getattr(rolling, name) for name in view.columns.names]
    return view._replace(values=values)
