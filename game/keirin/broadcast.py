"""A keirin's picture and sound."""

import math
from collections.abc import Iterator, Mapping, Sequence

from game.app import App
from game.keirin.commentary import callout, tip
from game.keirin.field import Field
from game.keirin.markers import Markers
from game.keirin.tower import draw_tension, draw_tower, running_order
from game.track import panels, poses
from game.track.ambience import track_ambience
from game.track.camera import TrackCamera
from game.track.dashboard import draw_dashboard
from game.track.plan import plan_of
from saves.settings import CAMERAS
from sim.core.events import Event
from sim.core.race import View
from sim.track.keirin.start import race_distance_m
from sim.track.keirin.tension import tension
from sim.track.setup import KeirinSetup
from sim.track.view import RiderView, riders_in
from sprites.camera import Camera
from sprites.canvas import Canvas
from sprites.palette import WHITE
from sprites.velodrome import DernyPose, RiderPose, draw_race, prepare_race

_PACER_TAG_S = 2.5
_EARSHOT_M = 45.0


class KeirinBroadcast:
    def __init__(self, app: App, setup: KeirinSetup) -> None:
        self._app = app
        self._setup = setup
        self._field = Field.of(setup)
        self._plan = plan_of(setup.velodrome)
        self._distance_m = race_distance_m(setup.velodrome.keirin)
        self._start_m = -self._distance_m
        self._camera = TrackCamera(self._plan, self._start_m)
        self._watched = self._field.player

    def prepare(self, canvas: Canvas) -> Iterator[float]:
        riders = [RiderPose(0, 0, kit, index + 1) for index, kit in enumerate(self._field.kits)]
        cameras = [self._camera.aimed(canvas, kind) for kind in CAMERAS]
        return prepare_race(canvas, self._plan, cameras, riders)

    def follow(self, view: View, elapsed_s: float) -> None:
        bodies = riders_in(view)
        you = bodies[self._watched]
        self._camera.follow(you, elapsed_s, max(body.distance_m for body in bodies) - you.distance_m)

    def watch_next(self, step: int) -> None:
        self._watched = (self._watched + step) % self._field.size

    def player_is_out(self, view: View) -> bool:
        you = self._you(view)
        return bool(you.fallen or you.finish_s)

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        bodies = riders_in(view)
        riders, you = bodies[:-1], bodies[self._watched]
        racing = not self.player_is_out(view)
        camera = self._camera.aimed(canvas, self._app.settings.camera)
        shown = poses.spread_out(bodies, you, camera.rider_enlargement, self._plan.fence_m)
        posed = self._draw_riders(canvas, camera, shown, view.time_s)
        markers = Markers(canvas, self._plan, camera, self._start_m, self._field)
        markers.draw(shown, self._watched, racing)
        off_for_s = view.time_s - self._setup.velodrome.keirin.pacer_s
        if 0.6 < off_for_s < _PACER_TAG_S:
            markers.draw_pacer_off(shown[-1])

        order = running_order(riders, view.time_s)
        leader = riders[order[0]]
        to_go_m = self._distance_m - (leader if you.fallen else you).distance_m
        laps = max(0, math.ceil(to_go_m / self._plan.lap_m))
        caption = {0: "FINISH", 1: "LAST LAP"}.get(laps, "LAPS TO GO")
        panels.draw_lap_board(canvas, str(laps), caption, you.finish_s or view.time_s, to_go_m)
        draw_tower(canvas, self._field, riders, order)
        draw_tension(canvas, tension(self._setup), 16, canvas.height - 124)
        draw_dashboard(canvas, you)
        if self._watched != self._field.player:
            watching = f"WATCHING {self._watched + 1} {self._field.names[self._watched]}"
            canvas.chip(watching, canvas.width - 316, canvas.height - 292, 300, WHITE, height=24, size=17)
        if not camera.still:
            panels.draw_map(canvas, self._plan, posed)
        if words := callout(self._field, events, view.time_s, order):
            size = 28 if words.weight else 20
            panels.draw_banner(canvas, words.text, words.colour, view.time_s - words.time_s, size)
        if live and racing and self._app.settings.tips and not self._setup.demo:
            panels.draw_tip(canvas, tip(you, bodies if off_for_s < 0 else riders, to_go_m, off_for_s < 0))

    def draw_finish(self, canvas: Canvas, view: View) -> None:
        bodies, camera = riders_in(view), self._camera.on_the_line(canvas)
        self._draw_riders(canvas, camera, bodies, view.time_s)
        Markers(canvas, self._plan, camera, self._start_m, self._field).draw_you(bodies)

    def react(self, event: Event) -> None:
        speaker, involved = self._app.speaker, self._field.player in (event.rider, event.other)
        if event.kind in ("gun", "bell", "crash"):
            speaker.play(event.kind)
        elif event.kind in ("shoulder", "head", "wheels"):
            speaker.play("bump", 1.0 if involved else 0.3)
        elif event.kind == "finish" and involved:
            speaker.play("cheer")
        if involved and event.kind in ("shoulder", "head", "wheels", "crash") and self._app.settings.shake:
            self._camera.jolt(2.0 if event.kind == "crash" else 1.0)

    def ambience(self, view: View) -> Mapping[str, float]:
        *_, pacer = riders_in(view)
        you = self._you(view)
        nearness = max(0.0, 1 - abs(pacer.distance_m - you.distance_m) / _EARSHOT_M)
        derny = 0.5 * nearness * min(1.0, pacer.speed_mps / 12)
        return {**track_ambience(you, self._distance_m - you.distance_m), "derny": derny}

    def _you(self, view: View) -> RiderView:
        return riders_in(view._replace(values=view.values[self._watched, None]))[0]

    def _draw_riders(
        self, canvas: Canvas, camera: Camera, bodies: list[RiderView], time_s: float
    ) -> list[RiderPose]:
        *riders, pacer = bodies
        posed = [
            poses.pose(rider, self._plan, self._start_m, kit, index + 1)
            for index, (rider, kit) in enumerate(zip(riders, self._field.kits, strict=True))
        ]
        off_for_s = time_s - self._setup.velodrome.keirin.pacer_s
        derny = DernyPose(
            poses.middle_m(pacer, self._start_m),
            pacer.offset_m,
            poses.yaw_deg(pacer),
            wake_m=1.6 * poses.wake_m(pacer),
            wake_strength=0.6 * max(0.0, min(1.0, 1 - off_for_s / _PACER_TAG_S)),
        )
        draw_race(canvas, self._plan, camera, posed, derny)
        return posed
