"""A road race watched again, with hindsight: every group and every rider's legs."""

from game.modes.road.news.story import story_of
from game.modes.road.reading.takeover import takeover_of
from game.modes.road.showing.broadcast import RoadBroadcast
from game.modes.road.showing.playback import RoadPlayback
from game.race.mode import Mode
from game.race.replay import ReplayScene
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from saves.run_file import Run
from sim.road.setup import RoadSetup
from sim.road.view import field_in
from sprites.canvas import Canvas

_LEAD_IN_S = 35.0  # a sample's worth, before the moment itself


class RoadReplay(ReplayScene):
    extra_hints = (Hint(Action.SKIP, "Next turning point"),)
    broadcast: RoadBroadcast
    playback: RoadPlayback

    def __init__(self, app: App, mode: Mode[RoadSetup], run: Run) -> None:
        super().__init__(app, mode, run)
        self.broadcast.watched = run.recording.result.player.number - 1
        story = self.broadcast.story = story_of(
            run.recording, self.broadcast.route, self.broadcast.start_list
        )
        kites_s = [event.time_s + _LEAD_IN_S for event in run.recording.events if event.kind == "kite"]
        until_s = min(kites_s, default=1e9) - _LEAD_IN_S
        turns_s = [item.time_s for item in story.news if item.turning_point and item.time_s < until_s]
        self.marks_s = sorted(max(0.0, time_s - _LEAD_IN_S) for time_s in turns_s + kites_s)
        if takeover := takeover_of(run.recording, self.broadcast.route, self.broadcast.start_list):
            self.time_s = takeover.time_s

    @property
    def scrub_scale(self) -> float:
        return 1.0 if field_in(self.view).wheel_by_wheel[self.broadcast.watched] else 120.0

    def timeline_y(self, canvas: Canvas) -> float:
        return 100.0

    def press(self, action: Action) -> None:
        if action is Action.SKIP and self.marks_s:
            self.time_s = next((time_s for time_s in self.marks_s if time_s > self.time_s), self.marks_s[0])
            self.playback.slow_for("race")
            self.broadcast.picture.cut()
        elif action is Action.DASHBOARD and self.broadcast.stage:
            self.broadcast.stage.show_next()
        else:
            super().press(action)
