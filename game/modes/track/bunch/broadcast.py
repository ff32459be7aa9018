"""The picture and sound that the keirin, the sprint and the elimination share."""

from collections.abc import Mapping, Sequence

from game.modes.track import panels, poses
from game.modes.track.broadcast import TrackBroadcast, track_ambience
from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.markers import Markers
from game.modes.track.bunch.overlay import Overlay
from game.shell.app import App
from sim.core.events import Event
from sim.core.race import View
from sim.track.setup import KeirinSetup
from sim.track.view import RiderView, riders_in
from sprites.camera import Camera
from sprites.canvas import Canvas
from sprites.velodrome import DernyPose, RiderPose, draw_race

_PARTED_M = 13.0  # two players who are further apart are shown on the whole track...
_TOGETHER_M = 9.0  # ...until they are this close again


class BunchBroadcast(TrackBroadcast):
    overlay_kind: type[Overlay]

    def __init__(self, app: App, setup: KeirinSetup, distance_m: float) -> None:
        self.setup, self.distance_m = setup, distance_m
        self.field = StartList.of(setup)
        self.overlay = self.overlay_kind(app, setup, self.field, distance_m)
        self.watched = self.field.players[0] if self.field.players else 0
        self.parted = False
        riders = [RiderPose(0, 0, kit, number) for number, kit in enumerate(self.field.kits, 1)]
        super().__init__(app, setup.velodrome, -distance_m, riders)

    def derny(self, bodies: Sequence[RiderView], time_s: float) -> DernyPose | None:
        return None

    def draw_own_marks(self, markers: Markers, shown: Sequence[RiderView], time_s: float) -> None:
        """Draws any marks that only this kind of race has."""

    def to_front_m(self, you: RiderView, bodies: Sequence[RiderView]) -> float:
        return max(body.distance_m for body in bodies) - you.distance_m

    def follow(self, view: View, elapsed_s: float) -> None:
        bodies = riders_in(view)
        pair = [bodies[player] for player in self.field.players if not bodies[player].gone]
        if len(pair) == 2:
            apart_m = abs(pair[0].distance_m - pair[1].distance_m)
            self.parted = apart_m > (_TOGETHER_M if self.parted else _PARTED_M)
            self._camera.follow(RiderView(*((a + b) / 2 for a, b in zip(*pair, strict=True))), elapsed_s, 0.0)
            return
        self.parted = False
        you = pair[0] if pair and self.field.you is None else bodies[self.watched]
        self._camera.follow(you, elapsed_s, self.to_front_m(you, bodies))

    def watch_next(self, step: int) -> None:
        self.watched = (self.watched + step) % self.field.size

    def player_is_out(self, view: View) -> bool:
        bodies = riders_in(view)
        return all(bodies[player].gone or bodies[player].finish_s for player in self.field.players)

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        bodies, field = riders_in(view), self.field
        you = bodies[self.watched]
        racing = not (you.gone or you.finish_s)
        kind = "whole-track" if self.parted else self._app.settings.allowed_camera
        camera = self._camera.aimed(canvas, kind)
        shown = poses.spread_out(bodies, you, camera.rider_enlargement, self._plan.fence_m)
        posed = self._draw_riders(canvas, camera, shown, view.time_s)
        markers = Markers(canvas, self._plan, camera, self._start_m, field)
        markers.draw(shown, self.watched, racing and len(field.players) < 2)
        self.draw_own_marks(markers, shown, view.time_s)
        if not camera.still:
            panels.draw_map(canvas, self._plan, posed)
        self.overlay.draw(canvas, view, events, self.watched, live)

    def draw_finish(self, canvas: Canvas, view: View) -> None:
        bodies, camera = riders_in(view), self._camera.on_the_line(canvas)
        self._draw_riders(canvas, camera, bodies, view.time_s)
        Markers(canvas, self._plan, camera, self._start_m, self.field).draw_tags(bodies)

    def react(self, event: Event) -> None:
        speaker, involved = self._app.speaker, bool({event.rider, event.other} & {*self.field.players})
        if event.kind in ("gun", "bell", "crash"):
            speaker.play(event.kind)
        elif event.kind in ("shoulder", "head", "wheels"):
            speaker.play("bump", 1.0 if involved else 0.3)
        elif event.kind == "out":
            speaker.play("beep")
        elif event.kind == "finish" and involved:
            speaker.play("cheer")
        if involved and event.kind in ("shoulder", "head", "wheels", "crash") and self._app.settings.shake:
            self._camera.jolt(2.0 if event.kind == "crash" else 1.0)

    def ambience(self, view: View) -> Mapping[str, float]:
        you = riders_in(view._replace(values=view.values[self.watched, None]))[0]
        return track_ambience(you, self.distance_m - you.distance_m)

    def _draw_riders(
        self, canvas: Canvas, camera: Camera, bodies: list[RiderView], time_s: float
    ) -> list[RiderPose]:
        posed = [
            poses.pose(rider, self._plan, self._start_m, kit, index + 1)
            for index, (rider, kit) in enumerate(zip(bodies, self.field.kits, strict=False))
        ]
        draw_race(canvas, self._plan, camera, posed, self.derny(bodies, time_s))
        return posed
