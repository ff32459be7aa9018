"""A descent's picture and sound."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from game.modes.descent import panels
from game.modes.descent.lever_panel import draw_lever_panel
from game.modes.descent.plan import SIGHT, plan_of, zoom_for
from game.race.marks import draw_ghost_tag
from game.race.mode import Broadcast
from game.race.timed.cards import medal_won
from game.race.timed.ghost import Ghost
from game.race.timed.practice import Practice
from game.shell.app import App
from saves.schemas.descent import DescentChoices
from saves.settings import CAMERAS
from sim.core.events import Event
from sim.core.race import View
from sim.core.resistance import GRAVITY_MPS2
from sim.descent.analysis import braking_zones_m
from sim.descent.fastest import plan
from sim.descent.race import medal_times_s
from sim.descent.road import grip_mps2
from sim.descent.setup import DescentSetup
from sim.descent.step import brake_left
from sim.descent.view import DescentView, rider_in
from sprites import mountain
from sprites.camera import Camera
from sprites.canvas import HINT_BAR_HEIGHT, LAYOUT_HEIGHT, Canvas
from sprites.mountain import DescenderPose, RoadMark
from sprites.mountain.traction import draw_traction
from sprites.palette import AMBER
from sprites.pen import xy
from sprites.weather import draw_rain

_TURN_PER_S = 3.5
_LOOK_AHEAD_S = 0.7  # the camera faces the way that the road runs this far ahead
_NORTH_UP_LEAD = 0.55  # with north up, the rider sits this share of the way back from the middle
_GHOST_ASIDE_M = -2.4
_PACE_FROM_M = 60.0
# The fall is a stylised slide to the outside of the bend
_SLIDE_S = 0.45
_SLIDE_OUT_M = 8.5
_DOWN_AFTER = 0.55  # share of the slide
_SPIN_DEG = 110
_ROLL_OUT_S = 1.5


class DescentBroadcast(Broadcast):
    def __init__(
        self, app: App, setup: DescentSetup, ghost: Ghost | None, practice: Practice | None = None
    ) -> None:
        self._app = app
        self._road = road = setup.challenge
        self._ghost, self._practice = ghost, practice
        self._plan, self._zoom = plan_of(road), zoom_for(road)
        self._medals = medal_times_s(road)
        self._fastest_m, self._fastest_s = plan(road).profile()[:2, ::20]
        self._marks = [RoadMark(*zone_m, AMBER) for zone_m in braking_zones_m(road)] if setup.assist else []
        self._up_rad: float | None = None
        self.previewed_pull: float | None = None  # while the run is stopped
        self.since_end_s = math.inf  # since the crash or the finish

    def follow(self, view: View, elapsed_s: float) -> None:
        rider = rider_in(view)
        wanted_rad = mountain.heading_at(self._plan, rider.distance_m + _LOOK_AHEAD_S * rider.speed_mps)
        if self._up_rad is None:
            self._up_rad = wanted_rad
        self._up_rad += (wanted_rad - self._up_rad) * (1 - math.exp(-_TURN_PER_S * elapsed_s))

    def change_camera(self) -> None:
        self._app.change_camera(CAMERAS[:2])

    def player_is_out(self, view: View) -> bool:
        return bool(rider_in(view).crashed or rider_in(view).finish_s)

    def react(self, event: Event) -> None:
        if sound := {"gate": "tick", "crash": "crash", "finish": "cheer"}.get(event.kind):
            self._app.speaker.play(sound)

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
        self._draw_world(canvas, rider, ghost, view.time_s)
        under_way = rider.distance_m > 1
        gap_s = self._ghost.gap_s(view.time_s, rider.distance_m) if self._ghost and under_way else None
        from_s = self._practice.start.time_s if self._practice else 0.0
        panels.draw_clock(canvas, road.name, max(0.0, view.time_s - from_s), gap_s)
        if not self._practice:
            panels.draw_medal_pace(canvas, self._medals, self._on_pace(rider, view.time_s))
        panels.draw_map(canvas, self._plan, rider.distance_m, ghost.distance_m if ghost else None)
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

    def _draw_world(
        self, canvas: Canvas, rider: DescentView, ghost: DescentView | None, time_s: float
    ) -> None:
        def at(pose: DescenderPose, right_m: float) -> complex:
            return complex(*mountain.locate(self._plan, camera, pose.distance_m, pose.offset_m + right_m))

        camera, you, ghosts = self._camera(canvas, rider), self._pose(rider), []
        if ghost:
            ghosts = [self._pose(ghost._replace(finish_s=0))._replace(offset_m=_GHOST_ASIDE_M, ghost=True)]
        shares = np.linspace(0, 0.85 * self._slide_share(), 10).tolist() if rider.crashed else []
        skid = [self._sliding(rider, share)[:2] for share in shares]
        mountain.draw_descent(canvas, self._plan, camera, [*ghosts, you], self._marks, skid)
        if self._road.wet:
            draw_rain(canvas, time_s)
        if self._ghost:
            left = (at(ghosts[0], -1) - at(ghosts[0], 0)) / camera.zoom
            draw_ghost_tag(canvas, self._ghost.label, at(ghosts[0], 0) + 30 * left + 30 * left.real)
        canvas.you(*xy(at(you, 0)), 22, xy(at(you, 1) - at(you, 0)))

    def _camera(self, canvas: Canvas, rider: DescentView) -> Camera:
        middle = complex(canvas.width / 2, (canvas.height - HINT_BAR_HEIGHT) / 2)
        up_rad = self._up_rad or 0.0
        if self._app.settings.allowed_camera == "north-up":
            back = complex(-math.sin(up_rad) * middle.real / 2 * 0.9, math.cos(up_rad) * middle.imag)
            anchor = xy(middle + _NORTH_UP_LEAD * back)
            return mountain.north_up(self._plan, rider.distance_m, self._zoom, anchor)
        anchor = middle.real, canvas.height - (LAYOUT_HEIGHT - SIGHT) + 30
        return mountain.heading_up(self._plan, rider.distance_m, self._zoom, anchor, up_rad)

    def _on_pace(self, rider: DescentView, time_s: float) -> str | None:
        if rider.crashed or rider.distance_m < _PACE_FROM_M or rider.speed_mps == 0:
            return None
        fastest_s = float(np.interp(rider.distance_m, self._fastest_m, self._fastest_s))
        return medal_won(self._medals, time_s * self._fastest_s[-1] / fastest_s)

    def _slide_share(self) -> float:
        return 1 - math.exp(-self.since_end_s / _SLIDE_S)

    def _pose(self, rider: DescentView) -> DescenderPose:
        if rider.crashed:
            return self._sliding(rider, self._slide_share())
        rolling_out = rider.finish_s and self.since_end_s < math.inf
        rolled_m = rider.speed_mps * min(self.since_end_s, _ROLL_OUT_S) if rolling_out else 0
        lean_deg = -math.degrees(math.atan(rider.lateral_n / (self._road.mass_kg * GRAVITY_MPS2)))
        return DescenderPose(rider.distance_m + rolled_m, lean_deg=lean_deg)

    def _sliding(self, rider: DescentView, share: float) -> DescenderPose:
        inwards = math.copysign(1, rider.bend_per_m)
        return DescenderPose(
            rider.distance_m + rider.speed_mps * _SLIDE_S * share,
            -inwards * _SLIDE_OUT_M * share**2,
            yaw_deg=inwards * _SPIN_DEG * share**2,
            lean_deg=-inwards * 48,
            fallen=share > _DOWN_AFTER,
        )
