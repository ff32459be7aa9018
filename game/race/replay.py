"""Watching a run, from its trace: with pause, scrubbing, slow motion, any camera and any rider."""

from collections.abc import Mapping

from pygame import FRect

from game.race.mode import WATCHING_KEYS, Broadcast, Mode, SteadyMode
from game.race.playback import Playback, Speeds
from game.shell.actions import HELP_AND_BACK, Action, Hints
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.help import HelpPage
from game.ui.words import clock
from levels.files import BadInputError
from saves.library import export_csv
from saves.run_file import Run
from sim.core.race import View
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, RED, WHITE
from sprites.pen import Point

_SCRUB_SPEEDS = (1.0, 12.0)  # a tap moves a frame or two; a held key speeds up...
_SCRUB_RAMP_S = 1.0  # ...over this long
_SCRUBBED_AS_S = 300.0
_KEYS = (
    ("ENTER", "Pause or play"),
    ("← →", "Scrub, faster the longer you hold. Or click the timeline, whose gold marks are the big moments"),
    ("↑ ↓", "Follow another rider"),
    ("R", "From the start"),
    ("E", "Export as CSV"),
    *WATCHING_KEYS,
)
_LEAD_IN_S = 10.0  # before a timed stretch that starts late in a long ride


class ReplayScene(Scene):
    repeats_arrows = takes_the_wheel = False
    wipes_in = True
    extra_hints: Hints = ()

    def __init__(self, app: App, mode: Mode, run: Run, broadcast: Broadcast, playback: Speeds) -> None:
        super().__init__(app)
        self._mode = mode
        self._run = run
        self._trace = run.recording.trace
        self._broadcast = broadcast
        self._playback = playback
        self._first_s, self._last_s = self._trace.views[0].time_s, self._trace.views[-1].time_s
        timing = run.header.summary.timing
        self.time_s = max(self._first_s, timing.from_s - _LEAD_IN_S) if timing else self._first_s
        self.marks_s = [event.time_s for event in run.recording.events if event.kind in ("bell", "crash")]
        self.playing = True
        self._scrubbed_s = 0.0
        self._timeline = FRect()
        self._broadcast.follow(self.view, 0.0)
        app.keys.forget_presses()

    @property
    def view(self) -> View:
        return self._trace.at(self.time_s)

    @property
    def scrub_scale(self) -> float:
        """A race of hours is crossed as quickly as one of minutes."""
        return max(1.0, (self._last_s - self._first_s) / _SCRUBBED_AS_S)

    def timeline_y(self, canvas: Canvas) -> float:
        return canvas.height - 58

    def update(self, elapsed_s: float) -> None:
        scrub = self.app.keys.axis(Action.LEFT, Action.RIGHT)
        self.app.keys.forget_presses()
        self._scrubbed_s = self._scrubbed_s + elapsed_s if scrub else 0.0
        if scrub:
            slow, fast = _SCRUB_SPEEDS
            speed = slow + (fast - slow) * min(1.0, self._scrubbed_s / _SCRUB_RAMP_S) ** 2
            self._seek(self.time_s + scrub * speed * self.scrub_scale * elapsed_s)
        elif self.playing:
            before_s = self.time_s
            self._seek(before_s + elapsed_s * self._playback.speed)
            self.playing = self.time_s < self._last_s
            for event in self._run.recording.events:
                if before_s <= event.time_s < self.time_s:
                    self._broadcast.react(event)
        self._broadcast.follow(self.view, elapsed_s)

    def help_page(self) -> HelpPage:
        return self._mode.help._replace(keys=_KEYS)

    def ambience(self) -> Mapping[str, float]:
        return self._broadcast.ambience(self.view) if self.playing else {}

    def press(self, action: Action) -> None:
        if action is Action.RETRY or (
            action in (Action.CONFIRM, Action.PLAY) and self.time_s == self._last_s
        ):
            self.time_s, self.playing = self._first_s, True
        elif action in (Action.CONFIRM, Action.PLAY):
            self.playing = not self.playing
        elif action in (Action.UP, Action.DOWN):
            self._broadcast.watch_next(1 if action is Action.DOWN else -1)
        elif action is Action.CAMERA:
            self._broadcast.change_camera()
        elif action is Action.EXPORT:
            export(self.app, self._run)
        else:
            self._playback.press(action)
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and self._timeline.inflate(20, 24).collidepoint(place):
            share = (place[0] - self._timeline.x) / self._timeline.width
            self._seek(self._first_s + share * (self._last_s - self._first_s))

    def interrupt(self) -> None:
        self.playing = False

    def draw(self, canvas: Canvas) -> None:
        self._broadcast.draw(canvas, self.view, self._run.recording.events, live=False)
        self._draw_timeline(canvas)
        self._playback.draw(canvas)
        riders = [("↑ ↓", "Rider")] if len(self._run.recording.result.riders) > 1 else []
        hints = [
            ("ENTER", "Pause" if self.playing else "Play"),
            ("← →", "Scrub"),
            *riders,
            *self.extra_hints,
            ("−  =", "Speed"),
        ]
        canvas.hints([*hints, ("C", "Camera"), ("E", "Export CSV"), *HELP_AND_BACK], self._mode.title)

    def _seek(self, time_s: float) -> None:
        self.time_s = max(self._first_s, min(self._last_s, time_s))

    def _draw_timeline(self, canvas: Canvas) -> None:
        left, width, y = 282, canvas.width - 614, self.timeline_y(canvas)
        canvas.slab(left, y - 18, width, 36)
        canvas.chip("REPLAY" if self.playing else "PAUSED", left + 14, y, 68, WHITE, INK)
        canvas.digits(clock(max(0.0, self.time_s), 1), left + width - 18, y, 16, align=1)
        self._timeline = line = FRect(left + 100, y - 3, width - 196, 6)

        def across(time_s: float) -> float:
            return (time_s - self._first_s) / max(1e-9, self._last_s - self._first_s)

        canvas.bar(line.x, line.y, line.width, line.height, across(self.time_s), RED)
        for mark_s in self.marks_s:
            canvas.rect(GOLD, line.x + line.width * across(mark_s), y - 8, 2, 16)
        canvas.disc(WHITE, line.x + line.width * across(self.time_s), y, 7)


def steady_replay(app: App, mode: SteadyMode, run: Run) -> ReplayScene:
    return ReplayScene(app, mode, run, mode.new_broadcast(app), Playback())


def export(app: App, run: Run) -> None:
    try:
        app.notices.tell(f"Exported to {export_csv(run)}")
    except BadInputError as error:
        app.notices.warn(f"Nothing is exported. {error}")
