"""A descent's picture and sound."""

from collections.abc import Mapping, Sequence

import numpy as np

from game.modes.descent import panels
from game.modes.descent.lever_panel import draw_lever_panel
from game.modes.descent.picture import DescentPicture
from game.modes.descent.plan import outline_of
from game.race.mode import Broadcast
from game.race.timed.cards import medal_won
from game.race.timed.ghost import Ghost
from game.race.timed.practice import Practice
from game.shell.app import App
from game.shell.sound.cues import tension_at
from saves.schemas.descent import DescentChoices
from sim.core.events import Event
from sim.core.race import View
from sim.descent.fastest import plan
from sim.descent.race import medal_times_s
from sim.descent.road import grip_mps2
from sim.descent.setup import DescentSetup
from sim.descent.step import brake_left
from sim.descent.view import DescentView, rider_in
from sprites.canvas import Canvas
from sprites.mountain.traction import draw_traction

_PACE_FROM_M = 60.0


class DescentBroadcast(Broadcast):
    shows_medals = True

    def __init__(
        self, app: App, setup: DescentSetup, ghost: Ghost | None, practice: Practice | None = None
    ) -> None:
        self._app = app
        self._road = road = setup.challenge
        self._ghost, self._practice = ghost, practice
        self._outline, self.picture = outline_of(road), DescentPicture(app, setup)
        self._medals = medal_times_s(road)
        self._fastest_m, self._fastest_s = plan(road).profile()[:2, ::20]
        self._time_s = 0.0
        self.previewed_pull: float | None = None  # while the run is stopped

    def follow(self, view: View, elapsed_s: float) -> None:
        """The camera keeps up with fast playback."""
        self.picture.follow(rider_in(view), max(elapsed_s, abs(view.time_s - self._time_s)))
        self._time_s = view.time_s

    def catch_up(self) -> None:
        self.picture.scene.cuts.cut()

    def change_camera(self) -> None:
        self.picture.scene.change_camera()

    def player_is_out(self, view: View) -> bool:
        return bool(rider_in(view).crashed or rider_in(view).finish_s)

    def react(self, event: Event) -> None:
        if sound := {"gate": "tick", "crash": "crash", "finish": "cheer"}.get(event.kind):
            self._app.speaker.play(sound)

    def tension(self, view: View) -> float:
        length_m = self._road.length_m
        return tension_at(length_m - rider_in(view).distance_m, length_m, finale_m=length_m / 5)

    def ambience(self, view: View) -> Mapping[str, float]:
        rider = rider_in(view)
        return {
            "wind": min(0.8, (rider.speed_mps / 28) ** 2),
            "brakes": 0.5 * rider.lever * min(1.0, rider.speed_mps / 8),
            "rain": 0.2 if self._road.wet else 0.0,
        }

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        rider, road = rider_in(view), self._road
        ghost = rider_in(self._ghost.view_at(view.time_s)) if self._ghost else None
        under_way = rider.distance_m > 1
        gap_s = self._ghost.gap_s(view.time_s, rider.distance_m) if self._ghost and under_way else None
        self.picture.draw(canvas, rider, ghost, self._ghost.label if self._ghost else "", gap_s)
        from_s = self._practice.start.time_s if self._practice else 0.0
        panels.draw_clock(canvas, road.name, max(0.0, view.time_s - from_s), gap_s)
        if self.shows_medals and not self._practice:
            panels.draw_medal_pace(canvas, self._medals, self._on_pace(rider, view.time_s))
        panels.draw_map(canvas, self._outline, rider.distance_m, ghost.distance_m if ghost else None)
        if not (rider.crashed or rider.finish_s):
            panels.draw_next_bend(canvas, road, rider)
        pull = rider.lever if self.previewed_pull is None else self.previewed_pull
        spring_return = self._app.settings.of(DescentChoices).spring_return
        draw_lever_panel(canvas, rider.speed_mps, road.grade, pull, spring_return)
        braking = pull if rider.speed_mps else min(pull, road.grade / road.friction)
        cornering = rider.lateral_n / (road.mass_kg * grip_mps2(road))
        note = f"{'Wet' if road.wet else 'Dry'} road, μ {road.friction:g}"
        previewing = self.previewed_pull is not None
        draw_traction(canvas, braking, cornering, brake_left(cornering), note, previewing)

    def _on_pace(self, rider: DescentView, time_s: float) -> str | None:
        if rider.crashed or rider.distance_m < _PACE_FROM_M or rider.speed_mps == 0:
            return None
        fastest_s = float(np.interp(rider.distance_m, self._fastest_m, self._fastest_s))
        return medal_won(self._medals, time_s * self._fastest_s[-1] / fastest_s)
