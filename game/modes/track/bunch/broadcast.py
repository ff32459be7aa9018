"""The picture and sound that the keirin, the sprint and the elimination share."""

import math
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from statistics import fmean

from game.modes.track import panels, poses
from game.modes.track.broadcast import TrackBroadcast, track_ambience
from game.modes.track.bunch.field import StartList
from game.modes.track.bunch.markers import Markers
from game.modes.track.bunch.overlay import Overlay
from game.modes.track.tags import Tags
from game.race.finish import SHOWN_S, Finish, close_in, draw_winner, face_of, finish_at
from game.shell.app import App
from game.shell.sound.cues import tension_at
from sim.core.events import Event
from sim.core.race import View
from sim.track.setup import KeirinSetup
from sim.track.view import RiderView, riders_in
from sprites.canvas import Canvas
from sprites.palette import PLAYER_KIT
from sprites.velodrome import DernyPose, Shot, draw_race
from sprites.velodrome.plan import oval_of
from sprites.velodrome.racers import NOSE_M

_PARTED_M = 36.0  # two players who are further apart are shown on the whole track...
_TOGETHER_M = 28.0  # ...until they are this close again
_LARGEST_SIZE = 1.7  # of the riders as they are drawn, for which the camera leaves room


class BunchBroadcast(TrackBroadcast):
    overlay_kind: type[Overlay]
    winners_caption = "WINNER"

    def __init__(self, app: App, setup: KeirinSetup, distance_m: float) -> None:
        self.setup, self.distance_m = setup, distance_m
        self.field = StartList.of(setup)
        self.overlay = self.overlay_kind(app, setup, self.field, distance_m)
        self.watched = self.field.players[0] if self.field.players else 0
        self.parted, self.finish = False, Finish()
        self._around_m = 0.0  # where riders are drawn in their true places
        super().__init__(app, setup.velodrome, -distance_m, at_night=setup.round == "final")

    def derny(self, bodies: Sequence[RiderView], time_s: float) -> DernyPose | None:
        return None

    def draw_own_marks(self, markers: Markers, bodies: Sequence[RiderView], time_s: float) -> None:
        """Draws any marks that only this kind of race has."""

    def follow(self, view: View, elapsed_s: float) -> None:
        bodies = riders_in(view)
        pair = [player for player in self.field.players if not bodies[player].gone]
        followed = pair if pair and self.field.you is None else [self.watched]
        apart_m = abs(bodies[followed[0]].distance_m - bodies[followed[-1]].distance_m)
        self.parted = apart_m > (_TOGETHER_M if self.parted else _PARTED_M)
        you = RiderView(*map(fmean, zip(*(bodies[index] for index in followed), strict=True)))
        line_m = self.overlay.nearest_line_m(you)
        self._around_m = poses.true_at_m(bodies[: self.field.size], you.distance_m, line_m)
        drawn_m = poses.spread_m(bodies, self.field.size, self._around_m, _LARGEST_SIZE)
        gaps_m = [distance_m - you.distance_m for distance_m in drawn_m]
        self.finish = self.finish_in(bodies[: self.field.size], view.time_s, followed)
        self._camera.follow(
            self._start_m + you.distance_m,
            you.offset_m,
            you.speed_mps,
            self.overlay.to_line_m(you),
            elapsed_s,
            [gaps_m[index] for index in range(self.field.size) if not bodies[index].gone],
            [gaps_m[index] for index in followed],
        )

    def finish_in(self, riders: Sequence[RiderView], time_s: float, followed: Sequence[int]) -> Finish:
        last = min(riders[each] for each in followed)
        to_line_s = math.inf if last.gone else (self.distance_m - last.distance_m) / max(1.0, last.speed_mps)
        return finish_at(time_s, [rider.finish_s for rider in riders], followed, to_line_s)

    def run_out_s(self, view: View) -> float:
        won_s = min((rider.finish_s for rider in riders_in(view) if rider.finish_s), default=-math.inf)
        return won_s + SHOWN_S - view.time_s

    def watch_next(self, step: int) -> None:
        self.watched = (self.watched + step) % self.field.size

    def player_is_out(self, view: View) -> bool:
        bodies = riders_in(view)
        return all(bodies[player].gone or bodies[player].finish_s for player in self.field.players)

    def shot(self, canvas: Canvas) -> Shot:
        settings = self._app.settings
        kind = "whole-track" if self.parted else settings.allowed_camera
        if kind == "whole-track" and self.finish.is_close:  # it is too far to move in from, so it cuts
            kind = "north-up"
        return self._camera.aimed(canvas, kind, settings.dashboard)

    def draw(self, canvas: Canvas, view: View, events: Sequence[Event], live: bool) -> None:
        bodies, finish, self.overlay.stakes = riders_in(view), self.finish, self.stakes
        shot = self._closed_in(self.shot(canvas), bodies)
        markers = self._draw_riders(canvas, shot, bodies, view.time_s, finish.saluting)
        markers.draw_marks(self.watched)
        if not shot.whole:
            panels.draw_map(canvas, self._plan, markers.tags.riders[: self.field.size])
            markers.tags.panels.append(panels.map_box(canvas))
        markers.tags.panels += self.overlay.draw(canvas, view, events, self.watched, live)
        if (winner := finish.saluting) is not None and not self.overlay.hidden:
            name, kit = self.setup.entrants[winner].name, self.field.kits[winner]
            face = face_of(self._app.settings, name, winner == self.field.you)
            draw_winner(canvas, finish, face, kit, name, self.winners_caption)
        if not finish.is_close:
            markers.draw_tags()
            self.draw_own_marks(markers, bodies, view.time_s)
            markers.draw_labels(self.watched)

    def draw_on_the_line(self, canvas: Canvas, view: View, won: View) -> None:
        leaders = sorted(riders_in(won)[: self.field.size], reverse=True)[:3]
        shot = self._camera.on_the_line(canvas, fmean(rider.offset_m for rider in leaders))
        self._draw_riders(canvas, shot, riders_in(view), view.time_s).draw_tags()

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

    def tension(self, view: View) -> float:
        to_go_m = self.distance_m - self._watched_in(view).distance_m
        return tension_at(to_go_m, self.distance_m, finale_m=250)

    def ambience(self, view: View) -> Mapping[str, float]:
        you = self._watched_in(view)
        return track_ambience(you, self.distance_m - you.distance_m)

    def _watched_in(self, view: View) -> RiderView:
        return riders_in(view._replace(values=view.values[self.watched, None]))[0]

    def _closed_in(self, shot: Shot, bodies: list[RiderView]) -> Shot:
        if shot.whole or not self.finish.closeness:
            return shot
        drawn_m = poses.spread_m(bodies, self.field.size, self._around_m, shot.rider_size)

        def place_of(rider: int) -> complex:
            middle_m = self._start_m + drawn_m[rider] - NOSE_M * shot.rider_size
            return complex(oval_of(self._plan).places(middle_m, bodies[rider].offset_m))

        return shot._replace(
            camera=close_in(shot.camera, self.finish, place_of, shot.rider_size, self._app.settings)
        )

    def _draw_riders(
        self, canvas: Canvas, shot: Shot, bodies: list[RiderView], time_s: float, saluting: int | None = None
    ) -> Markers:
        shown = poses.spread_out(bodies, self.field.size, self._around_m, shot, self._plan.fence_m)
        spent = [gauge.is_spent(body) for gauge, body in zip(self.overlay.gauges, bodies, strict=False)]
        posed = [  # the derny has one too, for its marks
            poses.pose(body, self._plan, self._start_m, kit or PLAYER_KIT, number, bool(is_spent))
            for number, (body, kit, is_spent) in enumerate(zip_longest(shown, self.field.kits, spent), 1)
        ]
        if saluting is not None and not posed[saluting].fallen:
            posed[saluting] = poses.saluting(posed[saluting], bodies[saluting])
        draw_race(canvas, self._plan, shot, posed[: self.field.size], self.derny(shown, time_s))
        return Markers(Tags(canvas, self._plan, shot, posed), self.field, bodies)
