"""A road race watched again, with hindsight: every group and every rider's legs."""

from game.modes.road import top_bar
from game.modes.road.broadcast import RoadBroadcast
from game.modes.road.pacing import Pacing
from game.modes.road.story import story_of
from game.race.mode import Mode
from game.race.replay import ReplayScene
from game.shell.actions import Action
from game.shell.app import App
from saves.run_file import Run
from sim.road.view import field_in
from sprites.canvas import Canvas

_LEAD_IN_S = 35.0  # a sample's worth, before the moment itself


class RoadPlayback:
    """The live race's pacing, behind the keys that every replay has."""

    def __init__(self, broadcast: RoadBroadcast) -> None:
        self._broadcast = broadcast
        self.pacing = Pacing(broadcast.route)

    @property
    def speed(self) -> float:
        return self.pacing.speed

    def press(self, action: Action) -> None:
        if action in (Action.SLOWER, Action.FASTER):
            self.pacing.press(action, self._broadcast.picture.to_scale)

    def draw(self, canvas: Canvas) -> None:
        top_bar.draw_playback(canvas, self.pacing, self._broadcast.picture.to_scale)


class RoadReplay(ReplayScene):
    extra_hints = (("TAB", "Next turning point"),)

    def __init__(self, app: App, mode: Mode, run: Run) -> None:
        self._road = RoadBroadcast(app, run.setup)
        self._road.watched = run.recording.result.player.number - 1
        self._road.story = story_of(run.recording, self._road.route, self._road.start_list)
        self._paced = RoadPlayback(self._road)
        super().__init__(app, mode, run, self._road, self._paced)
        kites_s = [event.time_s + _LEAD_IN_S for event in run.recording.events if event.kind == "kite"]
        turns_s = [
            item.time_s
            for item in self._road.story.news
            if item.turning_point and item.time_s < min(kites_s, default=1e9) - _LEAD_IN_S
        ]
        self.marks_s = sorted(max(0.0, time_s - _LEAD_IN_S) for time_s in turns_s + kites_s)
        if run.setup.finale_only:
            self.time_s = next(
                (view.time_s for view in run.recording.trace.views if field_in(view).saddled.any()), 0.0
            )

    @property
    def scrub_scale(self) -> float:
        return 1.0 if self._road.picture.to_scale else 120.0

    def timeline_y(self, canvas: Canvas) -> float:
        return 100.0

    def update(self, elapsed_s: float) -> None:
        view = self.view
        to_go_m = self._road.route.distance_m - field_in(view).distance_m[self._road.watched]
        self._paced.pacing.update(elapsed_s, to_go_m, self._road.in_last_km(view))
        super().update(elapsed_s)

    def press(self, action: Action) -> None:
        if action is Action.SKIP and self.marks_s:
            self.time_s = next((time_s for time_s in self.marks_s if time_s > self.time_s), self.marks_s[0])
            self._paced.pacing.slow_for("race")
            self._road.picture.cut()
        else:
            super().press(action)
