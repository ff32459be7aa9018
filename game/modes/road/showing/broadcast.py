"""A road race's picture and sound."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from cachetools import LRUCache

from game.modes.road.news.story import Story
from game.modes.road.panels.dashboard import Dashboard, Layout
from game.modes.road.panels.stage_panel import StagePanel
from game.modes.road.picture.picture import Picture
from game.modes.road.picture.shot import Shot
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.race.finish import Finish, draw_winner, finish_at
from game.race.mode import Broadcast
from game.shell.app import App
from game.shell.sound.cues import tension_at
from sim.core.events import Event
from sim.core.race import View
from sim.road import state, tuning
from sim.road.goal import goal_of
from sim.road.setup import RoadSetup
from sim.road.view import field_in
from sim.stage_race.goal import stake_of
from sprites.canvas import Canvas


class RoadBroadcast(Broadcast):
    def __init__(self, app: App, setup: RoadSetup) -> None:
        self._app = app
        self.route = Route(setup)
        self.start_list = StartList(setup)
        self.picture = Picture(app, setup, self.route, self.start_list)
        self.stake = stake = stake_of(setup)
        self._shot = Shot(self.picture, self.route, self.start_list, stake.rivals if stake else ())
        self.stage = StagePanel(setup, self.route, self.start_list, stake) if setup.lines else None
        self.dashboard = Dashboard(self.route, self.start_list, self.stage)
        self.watched = goal_of(setup).rider
        self.followed: int | None = None  # the rival whom the player has chosen to follow
        self.holds_bars = False  # which only a live race says
        self.story = Story(self.route, self.start_list)
        self._undrawn_s = 0.0
        self._situations: LRUCache[float, Situation] = LRUCache(2)  # the last step's, and the picture's

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        return self._shot.prepare(canvas)

    def follow(self, view: View, elapsed_s: float) -> None:
        """The picture moves when it is drawn, so that a race that nobody watches costs nothing."""
        self._undrawn_s += elapsed_s

    def watch_next(self, step: int) -> None:
        own = self.start_list.own
        self.watched = own[(own.index(self.watched) + step) % len(own)] if self.watched in own else own[0]

    def change_camera(self) -> None:
        self.picture.change_camera()

    def watch_group(self, view: View, step: int) -> None:
        """`step` is 1 for the next group up the road. In it, the team's best-seeded rider is watched."""
        situation = self.situation(view)
        here = situation.group_of(self.watched)
        number = situation.main if here is None else here - step
        if 0 <= number < len(situation.groups):
            riders, own = situation.groups[number].riders.tolist(), self.start_list.own
            self.watched = min(riders, key=lambda rider: (rider not in own, self.start_list.seedings[rider]))

    def situation(self, view: View) -> Situation:
        """The groups on the road. They are cached for as long as they cannot change."""
        field = field_in(view)
        moment = view.time_s // (0.25 if field.wheel_by_wheel.any() else tuning.TICK_S)
        if moment not in self._situations:
            self._situations[moment] = self.story.situation_in(view)
        return self._situations[moment]

    def player_is_out(self, view: View) -> bool:
        return bool(field_in(view).status[self.watched] > state.STOPPED)

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        field = field_in(view)
        if not np.isfinite(field.distance_m[self.watched]):  # the team has lost track of him
            self.watched = self.start_list.own[0]
        watched, situation = self.watched, self.situation(view)
        canvas.covered = [] if self.holds_bars or field.wheel_by_wheel[watched] else Layout(canvas).covered
        self.picture.finish = finish = self._finish_in(view, events)
        self._shot.draw(canvas, view, watched, self.followed, situation, self.holds_bars, self._undrawn_s)
        if self.stage:
            self.stage.update(view, watched, situation, events, self._undrawn_s)
        self._undrawn_s, canvas.covered = 0.0, []
        news, wind = self.story.news, self.picture.wind_arrow()
        self.dashboard.draw(canvas, view, watched, situation, news, events, wind, live, self.picture.is_late)
        if (winner := finish.saluting) is not None and self.picture.landed:
            name = self.start_list.names[winner]
            draw_winner(canvas, finish, name, self.start_list.kit_of(winner), name)
        self.picture.build_ahead(canvas)

    def _finish_in(self, view: View, events: Sequence[Event]) -> Finish:
        """A view has no finishing times, so they are read from the events. Only an exact finish is shown."""
        field, watched = field_in(view), self.watched
        to_go_m = self.route.distance_m - field.distance_m[watched]
        if not field.wheel_by_wheel[watched] or to_go_m > tuning.KITE_M:
            return Finish()
        finishes_s = np.zeros(self.start_list.size)
        for event in events:
            if event.kind == "finish":
                finishes_s[event.rider] = event.time_s
        return finish_at(view.time_s, finishes_s, [watched], to_go_m / max(1.0, field.speed_mps[watched]))

    def react(self, event: Event) -> None:
        speaker, involved = self._app.speaker, self.watched in (event.rider, event.other)
        if event.kind == "kite":
            speaker.play("bell")
        elif event.kind == "crash" and event.rider in self.picture.shown:
            speaker.play("crash", 1.0 if involved else 0.4)
        elif event.kind in ("shoulder", "head", "wheels", "puncture") and involved:
            speaker.play("bump")
        elif event.kind in ("finish", "prime") and self.watched == event.rider:
            speaker.play("cheer")

    def tension(self, view: View) -> float:
        at_m = float(np.fmax(0, field_in(view).distance_m[self.watched]))
        return tension_at(self.route.distance_m - at_m, self.route.distance_m, finale_m=1000)

    def ambience(self, view: View) -> Mapping[str, float]:
        field = field_in(view)
        at_m = float(np.fmax(0, field.distance_m[self.watched]))
        air_mps = abs(self.route.wind_at(at_m) - field.speed_mps[self.watched])
        excitement = max(0.0, 1 - abs(self.route.distance_m - at_m) / 1500)
        return {
            "wind": min(0.45, air_mps**2 / 1100),
            "crowd": max(0.75 * excitement**2, 0.2 * (self.route.feature_at(at_m) is not None)),
            "rain": 0.4 * self.route.weather.rain,
        }
