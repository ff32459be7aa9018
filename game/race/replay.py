"""Watching a run, from its trace: with pause, scrubbing, slow motion, any camera and any rider."""

from collections.abc import Callable, Mapping
from typing import Any

from pygame import FRect

from game.race.live import SETTLED_S
from game.race.mode import WATCHING_KEYS, Mode
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CAMERA, HELP, LEFT_RIGHT, SPEED, UP_DOWN, Hint, Hints
from game.shell.scene import Scene
from game.shell.sound.cues import SILENCE, Cue, race_music
from game.ui.help import HelpPage
from game.ui.screen import Screen
from game.ui.words import clock
from saves.library import export_csv
from saves.run_file import Run
from sim.core.maths import lerp
from sim.core.race import View
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, RED, WHITE
from sprites.pen import Point

EXPORT = Hint(Action.EXPORT, "Export CSV")

_SCRUB_SPEEDS = (1.0, 12.0)  # a tap moves a frame or two; a held key speeds up...
_SCRUB_RAMP_S = 1.0  # ...over this long
_SCRUBBED_AS_S = 300.0  # a longer race takes no longer to scrub through than one of this length
_SCRUBBING = "Scrub, faster the longer you hold. Or click the timeline, whose gold marks are the big moments"
_KEYS = (
    Hint(Action.CONFIRM, "Pause or play"),
    Hint(LEFT_RIGHT, _SCRUBBING),
    Hint(UP_DOWN, "Follow another rider"),
    Hint(Action.RETRY, "From the start"),
    Hint(Action.EXPORT, "Export as CSV"),
    *WATCHING_KEYS,
)
_LEAD_IN_S = 10.0  # before a timed stretch that starts late in a long ride


class ReplayScene(Screen):
    repeats_arrows = scrolls_with_wheel = False
    wipes_in = True
    extra_hints: Hints = ()
    draw_over: Callable[[Canvas], None] | None = None  # whatever the one who opened it adds

    def __init__(self, app: App, mode: Mode[Any], run: Run) -> None:
        super().__init__(app)
        self._mode, self._run = mode, run
        self._trace = run.recording.trace
        self.broadcast = mode.new_broadcast(app)
        self.playback = mode.new_playback(self.broadcast)
        self._first_s, self._last_s = self._trace.views[0].time_s, self._trace.views[-1].time_s
        timing = run.header.summary.timing
        self.time_s = max(self._first_s, timing.from_s - _LEAD_IN_S) if timing else self._first_s
        self.marks_s = [event.time_s for event in run.recording.events if event.kind in ("bell", "crash")]
        self.playing = True
        self._scrubbed_s = 0.0
        self._timeline = FRect()
        self.broadcast.follow(self.view, 0.0)
        app.keys.forget_presses()

    @property
    def view(self) -> View:
        return self._trace.at(self.time_s)

    @property
    def scrub_scale(self) -> float:
        """How many times faster than usual it scrubs, so that a race of hours can be crossed."""
        return max(1.0, (self._last_s - self._first_s) / _SCRUBBED_AS_S)

    def begin_at(self, time_s: float) -> None:
        """Leaves out all that came before."""
        self.time_s = self._first_s = time_s
        self.marks_s = [mark_s for mark_s in self.marks_s if mark_s >= time_s]
        self.broadcast.catch_up()
        self.broadcast.follow(self.view, SETTLED_S)

    def timeline_y(self, canvas: Canvas) -> float:
        return canvas.height - 58

    def update(self, elapsed_s: float) -> None:
        self.playback.update(elapsed_s, self.view)
        scrub = self.app.keys.axis(Action.LEFT, Action.RIGHT)
        self.app.keys.forget_presses()
        if self._scrubbed_s and not scrub:
            self.broadcast.catch_up()
        self._scrubbed_s = self._scrubbed_s + elapsed_s if scrub else 0.0
        if scrub:
            speed = lerp(_SCRUB_SPEEDS, min(1.0, self._scrubbed_s / _SCRUB_RAMP_S) ** 2)
            self._seek(self.time_s + scrub * speed * self.scrub_scale * elapsed_s)
        elif self.playing:
            before_s = self.time_s
            self._seek(before_s + elapsed_s * self.playback.speed)
            self.playing = self.time_s < self._last_s
            for event in self._run.recording.events:
                if before_s <= event.time_s < self.time_s:
                    self.broadcast.react(event)
        self.broadcast.follow(self.view, elapsed_s)

    def help_page(self) -> HelpPage:
        return self._mode.help._replace(keys=_KEYS)

    def ambience(self) -> Mapping[str, float]:
        return self.broadcast.ambience(self.view) if self.playing else {}

    def music(self) -> Cue:
        racing = self.playing and not self.broadcast.player_is_out(view := self.view)
        return race_music(self.broadcast.tension(view)) if racing else SILENCE

    def press(self, action: Action) -> None:
        toggles_play = action in (Action.CONFIRM, Action.PLAY)
        if action is Action.RETRY or (toggles_play and self.time_s == self._last_s):
            self.time_s, self.playing = self._first_s, True
        elif toggles_play:
            self.playing = not self.playing
        elif action.vertical:
            self.broadcast.watch_next(action.vertical)
        elif action is Action.CAMERA:
            self.broadcast.change_camera()
        elif action is Action.DASHBOARD:
            self._mode.change_dashboard(self.app)
        elif action is Action.EXPORT:
            export(self.app, self._run)
        else:
            self.playback.press(action)
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and self._timeline.inflate(20, 24).collidepoint(place):
            share = (place[0] - self._timeline.x) / self._timeline.width
            self._seek(self._first_s + share * (self._last_s - self._first_s))

    def interrupt(self) -> None:
        self.playing = False

    def draw(self, canvas: Canvas) -> None:
        self.broadcast.draw(canvas, self.view, self._run.recording.events, live=False)
        self._draw_timeline(canvas)
        if self.draw_over:
            self.draw_over(canvas)
        self.playback.draw(canvas)
        riders = [Hint(UP_DOWN, "Rider")] if len(self._run.recording.result.riders) > 1 else []
        moving = Hint(Action.CONFIRM, "Pause" if self.playing else "Play"), Hint(LEFT_RIGHT, "Scrub")
        hints = [*moving, *riders, *self.extra_hints, SPEED, CAMERA, EXPORT, HELP, BACK]
        canvas.hints(hints, self._mode.title)

    def _seek(self, time_s: float) -> None:
        self.time_s = max(self._first_s, min(self._last_s, time_s))

    def _draw_timeline(self, canvas: Canvas) -> None:
        left, width, y = 282, canvas.width - 614, self.timeline_y(canvas)
        canvas.slab(left, y - 18, width, 36)
        playing = "PRACTICE" if "practice" in self._run.header.marks else "REPLAY"
        canvas.chip(playing if self.playing else "PAUSED", left + 14, y, 68, WHITE, INK)
        canvas.digits(clock(max(0.0, self.time_s), 1), left + width - 18, y, 16, align=1)
        self._timeline = line = FRect(left + 100, y - 3, width - 196, 6)

        def across(time_s: float) -> float:
            return (time_s - self._first_s) / max(1e-9, self._last_s - self._first_s)

        canvas.bar(line.x, line.y, line.width, line.height, across(self.time_s), RED)
        for mark_s in self.marks_s:
            canvas.rect(GOLD, line.x + line.width * across(mark_s), y - 8, 2, 16)
        canvas.disc(WHITE, line.x + line.width * across(self.time_s), y, 7)


def replay_scene(app: App, mode: Mode[Any], run: Run) -> Scene:
    return (mode.replay_scene or ReplayScene)(app, mode, run)


def export(app: App, run: Run) -> None:
    with app.notices.on_failure("Nothing is exported."):
        app.notices.tell(f"Exported to {export_csv(run)}")
