"""A lane race's picture and sound."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from game.modes.lanes import panels
from game.modes.lanes.commentary import tip
from game.modes.lanes.picture import Picture
from game.modes.lanes.reading import draft_of, drawn_lanes, running_order
from game.race.banners import draw_banner, draw_tip
from game.race.finish import SHOWN_S, draw_winner, face_of, finish_at
from game.race.marks import draw_mark
from game.race.mode import Broadcast
from game.shell.app import App
from game.shell.sound.cues import tension_at
from game.ui.menu import cycled
from game.ui.words import capitalised
from saves.settings import CAMERAS
from sim.core.events import Event
from sim.core.race import View
from sim.lanes.rules import LaneSetup
from sim.lanes.view import LaneColumns, field_in
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, WHITE
from sprites.pen import xy
from sprites.world.arrays import Floats

_NEWS_S = 2.5
_RING_S, _ROLLS_OUT_S = 1.6, 7.0
_ON_THE_LINE_M = 0.3  # between two steps, only where a rider left the road tells that he finished
_OUTLINE = [
    (0.6 * side + 0.45 * side * math.sin(turn), 0.55 * side * math.cos(turn))
    for side in (1, -1)
    for turn in np.linspace(0, math.pi, 7).tolist()
]
_OUTLINE.append(_OUTLINE[0])


class LaneBroadcast(Broadcast):
    def __init__(self, app: App, setup: LaneSetup, names: Sequence[str]) -> None:
        self._app = app
        self._setup = setup
        self._names = names
        self.picture = Picture(setup)
        self.watched = setup.players_rider

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        return self.picture.prepare(canvas, self._close)

    def follow(self, view: View, elapsed_s: float) -> None:
        """The camera moves on to the leader soon after the watched rider has left the road."""
        field = field_in(view)
        long_gone = not field.racing[self.watched] and view.time_s > field.out_s[self.watched] + SHOWN_S
        if long_gone and field.racing.any():
            self.watched = next(rider for rider in running_order(field) if field.racing[rider])
        self._racing = field.racing
        field, to_go_m = (
            self._rolling_out(view),
            self._setup.rules.distance_m - field.distance_m[self.watched],
        )
        to_line_s = to_go_m / max(1.0, field.speed_mps[self.watched])
        if not field.on_the_road[self.watched]:
            to_line_s = math.inf
        self.picture.finish = finish_at(view.time_s, field.finish_s, [self.watched], to_line_s)
        self.picture.follow(field, self.lanes(view), self.watched, view.time_s, elapsed_s)

    def run_out_s(self, view: View) -> float:
        finishes_s = field_in(view).finish_s
        won_s = finishes_s[finishes_s > 0].min() if finishes_s.any() else -math.inf
        return float(max(won_s + SHOWN_S, finishes_s[self.watched] + SHOWN_S / 2) - view.time_s)

    def watch_next(self, step: int) -> None:
        for count in range(1, self._setup.size + 1):
            if self._racing[rider := (self.watched + count * step) % self._setup.size]:
                self.watched = rider
                return

    def lanes(self, view: View) -> Floats:
        return drawn_lanes(field_in(view), view.time_s / self._setup.rules.step_s % 1)

    def catch_up(self) -> None:
        self.picture.cuts.cut()

    def change_camera(self) -> None:
        """Neither camera rotates here, so both are allowed whatever the settings."""
        self._app.change_settings(camera=cycled(CAMERAS[:2], self._app.settings.camera, 1))

    @property
    def _close(self) -> bool:
        return self._app.settings.camera == "heading-up"

    def player_is_out(self, view: View) -> bool:
        return not field_in(view).racing[self._setup.players_rider]

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        setup, field, lanes, watched = self._setup, field_in(view), self.lanes(view), self.watched
        pictured = self._rolling_out(view)
        self.picture.draw(canvas, self._app.settings, pictured, lanes, watched)
        if not self.picture.finish.is_close:
            self._draw_marks(canvas, pictured, lanes, view.time_s)
        draft = draft_of(field, lanes, watched)
        panels.draw_board(canvas, setup.rules.distance_m - field.distance_m[watched], view.time_s)
        panels.draw_tower(canvas, setup, self._names, field, watched)
        panels.draw_map(canvas, setup, field, lanes, watched)
        panels.draw_dashboard(canvas, setup, field, watched, draft)
        if watched != setup.players_rider:
            words, left = f"WATCHING {self._names[watched].upper()}", canvas.width - panels.WIDTH - 16
            canvas.chip(words, left, canvas.height - 312, panels.WIDTH, WHITE, height=24, size=17)
        last = next((each for each in reversed(events) if each.time_s <= view.time_s), None)
        you, home_s = setup.players_rider, pictured.finish_s
        if not setup.demo and home_s[you] and 0 <= (since_s := view.time_s - home_s[you]) < SHOWN_S:
            place = running_order(pictured).index(you) + 1
            draw_banner(canvas, self.stakes.on_the_line(place), self.stakes.colour(place), since_s)
        elif last and view.time_s - last.time_s < _NEWS_S:
            self._draw_news(canvas, field, last)
        if (winner := self.picture.finish.saluting) is not None:
            name = capitalised(self._names[winner])
            face = face_of(self._app.settings, name, winner == you and not setup.demo)
            draw_winner(canvas, self.picture.finish, face, self.picture.kits[winner], name)
        if live and self._app.settings.tips and not (setup.demo or self.player_is_out(view)):
            draw_tip(canvas, tip(setup, field, lanes, draft))

    def react(self, event: Event) -> None:
        if event.rider == self.watched:
            self._app.speaker.play("cheer" if event.kind == "finish" else "bump")

    def tension(self, view: View) -> float:
        distance_m = self._setup.rules.distance_m
        return tension_at(distance_m - field_in(view).distance_m[self.watched], distance_m, finale_m=250)

    def ambience(self, view: View) -> Mapping[str, float]:
        field = field_in(view)
        excitement = max(0.0, 1 - (self._setup.rules.distance_m - field.distance_m[self.watched]) / 400)
        exposed = 1 - 2 * draft_of(field, self.lanes(view), self.watched)
        return {
            "crowd": 0.05 + 0.7 * excitement**2,
            "wind": min(0.6, exposed * field.speed_mps[self.watched] ** 2 / 500),
        }

    def _rolling_out(self, view: View) -> LaneColumns:
        """The rules take a finisher off the road at once. In the picture he rides on, behind the winner."""
        field, line_m = field_in(view), self._setup.rules.distance_m
        gone_for_s = (1 - 1 / np.maximum(1, field.gone)) * (view.time_s % self._setup.rules.step_s)
        left_at_m = field.distance_m - field.speed_mps * gone_for_s
        just_home = (field.out_s == 0) & ~field.on_the_road & (left_at_m > line_m - _ON_THE_LINE_M)
        finishes_s = np.where(just_home, view.time_s - gone_for_s, field.finish_s)
        home = (finishes_s > 0) & (finishes_s <= view.time_s)
        if not home.any():
            return field
        since_s = np.minimum(view.time_s - finishes_s, _ROLLS_OUT_S)
        speeds_mps = np.minimum(field.speed_mps, field.speed_mps[np.where(home, finishes_s, np.inf).argmin()])
        rolled_m = speeds_mps * since_s * (1 - since_s / (2 * _ROLLS_OUT_S))
        return field._replace(
            distance_m=np.where(home, line_m + rolled_m, field.distance_m),
            gone=np.where(home, since_s >= _ROLLS_OUT_S, field.gone),
            finish_s=finishes_s,
        )

    def _draw_marks(self, canvas: Canvas, field: LaneColumns, lanes: Floats, time_s: float) -> None:
        """The watched rider's outline, a ring where a rider has just vanished, and the player's tag."""
        place_of, since_s = partial(self.picture.place_of, field, lanes), time_s - field.out_s
        if field.on_the_road[self.watched] and not field.finish_s[self.watched]:
            draw_mark(canvas, WHITE, partial(place_of, self.watched), _OUTLINE)
        just_vanished = (field.racing == 0) & (field.finish_s == 0) & (since_s < _RING_S)
        for rider in np.flatnonzero(just_vanished).tolist():
            age = since_s[rider] / _RING_S
            canvas.disc(WHITE, *xy(place_of(rider)), 10 + 24 * age, 3 * (1 - age) + 0.5)
        you = self._setup.players_rider
        if field.on_the_road[you] and not self._setup.demo:
            place = place_of(you)
            level = (field.racing > 0) & (np.abs(field.distance_m - field.distance_m[you]) < 1.6)
            beside = lanes[level] - lanes[you]
            on_right, on_left = (np.count_nonzero(np.abs(beside - side) < 1.6) for side in (2, -2))
            away = place_of(you, 0, 1 if on_right <= on_left else -1) - place
            canvas.you(*xy(place), 16, xy(away))
            if field.shut_out[you]:
                canvas.chip("LANE SHUT", place.real - 44, place.imag + 52, 88, AMBER, INK)

    def _draw_news(self, canvas: Canvas, field: LaneColumns, event: Event) -> None:
        name = self._names[event.rider].upper()
        if event.kind == "abandon":
            draw_banner(canvas, f"{name}: EMPTY", AMBER, 1, 22)
        elif field.finish_s.any():
            draw_banner(canvas, f"FIRST: {self._names[running_order(field)[0]].upper()}", WHITE, 1, 22)
