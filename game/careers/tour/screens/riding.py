"""Riding one race of an event, in its mode's own screen, with the stars' conditions beside it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.careers.tour.attempt import Attempt, Heat
from game.careers.tour.judging import Contest, Outcome
from game.careers.tour.screens.conditions import Conditions
from game.careers.tour.screens.loading import EventLoading, made_ready
from game.modes.criterium.scenes import CriteriumScene
from game.modes.descent.scenes import DescentScene, Outro
from game.modes.lanes.scene import LaneScene
from game.modes.road.live import RoadScene
from game.modes.segment.scenes import SegmentScene, line_option
from game.race.countdown import Countdown
from game.race.interlude import Interlude
from game.race.live import RaceScene
from game.race.loading import LoadingScene
from game.race.mode import Mode, Ride, SessionRules
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.advice import HeldOrTapped, in_the_players_terms
from game.ui.layout import MARGIN
from game.ui.menu import Item
from levels.files import BadInputError
from levels.tour.event import Prompt
from sim.core.events import Event
from sprites.canvas import Canvas
from sprites.palette import CYAN, INK, WHITE

_BEAT_S, _LESSON_BEAT_S = 0.4, 0.8  # a lesson's first prompt is read during the count
_LINGER_S = 2.5  # once the player is out of the race
_CONDITIONS_WIDTH = 280


class _Room(NamedTuple):
    """Where the conditions go, clear of a mode's own panels."""

    x: float
    y: float
    width: float


def _on_the_right(canvas: Canvas, y: float) -> _Room:
    return _Room(canvas.width - MARGIN - _CONDITIONS_WIDTH, y, _CONDITIONS_WIDTH)


class Stint(NamedTuple):
    """One race of an event as it is about to be ridden, and what may come of it."""

    contest: Contest
    earlier: Sequence[Attempt]  # a cup's races so far
    on_judged: Callable[[Outcome, RaceScene], None]  # once, however the player leaves a race that is decided
    show_result: Callable[[Outcome, RaceScene], None]

    @property
    def heat(self) -> Heat:
        return self.contest.heats[len(self.earlier)]


def prompt_words(app: App, prompt: Prompt) -> str:
    return in_the_players_terms(app, HeldOrTapped(prompt.say, prompt.tapped or prompt.say))


def set_off(app: App, stint: Stint, ready: Mode[Any] | None = None) -> Scene:
    """`ready` is the mode of an earlier try at this race, which a retry need not make again."""
    heat = stint.heat
    rules = SessionRules(
        gives_tips=not heat.plan.prompts, introduces=False, can_resume=False, leaving="Leave the event"
    )
    scene = _SCENES.get(heat.plan.mode, EventScene)

    def build(mode: Mode[Any]) -> Scene:
        return scene(Ride(app, mode, rules=rules), stint)

    if ready:
        return LoadingScene(app, ready, partial(build, ready), work=iter(()))
    return EventLoading(app, heat, made_ready(app, heat), build)


class EventScene(RaceScene):
    """Never kept as a run. It is listed before a mode's own scene among the bases."""

    counts_for_itself = False  # whether the mode's own scene holds the race for a count of three
    prompt_y, prompt_margins = 92.0, (275, 275)

    def __init__(self, ride: Ride, stint: Stint) -> None:
        self.stint = stint
        self._set_up(ride)
        self.attempt = Attempt(stint.heat, self.race)
        self.outcome = Outcome(stint.contest, [*stint.earlier, self.attempt])
        self._conditions = Conditions(self.outcome)
        self._ready = Countdown(ride.app, _LESSON_BEAT_S if self.attempt.prompt else _BEAT_S, "tick")
        if self._needs_a_count():
            self._ready.start()
        self._lingering_s, self._judged = 0.0, False

    def update(self, elapsed_s: float) -> None:
        if self._ready.count:
            self._ready.update(elapsed_s)
            self.broadcast.follow(self.view, elapsed_s)
            return
        super().update(elapsed_s)
        self._conditions.update(elapsed_s)
        self._lingering_s += elapsed_s * self.attempt.is_out
        if self.app.showing(self) and (self.attempt.over or self._lingering_s > _LINGER_S):
            self.come_to_an_end()

    def may_step(self) -> bool:
        return not self.attempt.over and super().may_step()

    def after_step(self, events: list[Event]) -> bool:
        done = self.attempt.prompts_done
        self.attempt.note(events)
        if self.attempt.prompts_done > done:
            self.app.speaker.play("beep")
        return super().after_step(events)

    def draw_race(self, canvas: Canvas) -> None:
        """The conditions lie under a mode's headlines, which soon pass, and can be read in a pause."""
        super().draw_race(canvas)
        self._conditions.draw(canvas, *self.conditions_at(canvas))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (prompt := self.attempt.prompt) and not self.attempt.is_out:
            turn = f"{self.attempt.prompts_done + 1} of {len(self.stint.heat.plan.prompts)}"
            words, (left, right) = f"{turn}:  {prompt_words(self.app, prompt)}", self.prompt_margins
            width = min(canvas.width - left - right, canvas.measure(words, 20, "head") + 48)
            x = (left + canvas.width - right - width) / 2
            canvas.slab(x, self.prompt_y - 17, width, 34, CYAN)
            canvas.text(words, x + width / 2, self.prompt_y, 20, INK, "head", 0.5, width - 24)
        if count := self._ready.count:
            canvas.chip(f"GO IN {count}", canvas.width / 2 - 100, 164, 200, WHITE, INK, 52, 40)

    def conditions_at(self, canvas: Canvas) -> _Room:
        return _on_the_right(canvas, 160)

    def finish(self) -> None:
        self._judge()
        self.stint.show_result(self.outcome, self)

    def close(self) -> None:
        if self.attempt.is_out:
            self._judge()

    def ask_to_retry(self) -> None:
        self.retry()

    def retry(self) -> None:
        self.app.swap(set_off(self.app, self.stint, self.mode))

    def own_choices(self) -> list[Item]:
        """Practice, another saddle and a skip to the finish would each ride the event for the player."""
        return []

    def drop(self, path: Path) -> Scene | None:
        raise BadInputError(path, "cannot be opened during an event")

    def _set_up(self, ride: Ride) -> None:
        super().__init__(ride)
        if self.runner.resumed:
            self.cut()

    def _needs_a_count(self) -> bool:
        return bool(self.runner.resumed) and not self.counts_for_itself

    def _judge(self) -> None:
        if not self._judged:
            self._judged = True
            self.attempt.finish()
            self.stint.on_judged(self.outcome, self)


class SegmentEvent(EventScene, SegmentScene):
    counts_for_itself = True

    def last_moments(self) -> None:
        """The event's result lies over the picture of the line."""

    def own_choices(self) -> list[Item]:
        return [line_option(self.app)]


class DescentEvent(EventScene, DescentScene):
    def conditions_at(self, canvas: Canvas) -> _Room:
        return _on_the_right(canvas, 250)

    def last_moments(self) -> Interlude | None:
        return Outro(self.app, self.broadcast, self.recorder.latest) if self.race.done else None

    def _set_up(self, ride: Ride) -> None:
        DescentScene.__init__(self, ride, waits=False)
        self.cut()

    def _needs_a_count(self) -> bool:
        return True


class LaneEvent(EventScene, LaneScene):
    counts_for_itself = True

    def conditions_at(self, canvas: Canvas) -> _Room:
        return _Room(MARGIN, canvas.height - 170, _CONDITIONS_WIDTH)


class CriteriumEvent(EventScene, CriteriumScene):
    counts_for_itself = True


class RoadEvent(EventScene, RoadScene):
    prompt_y, prompt_margins = 94.0, (MARGIN, 236)

    def conditions_at(self, canvas: Canvas) -> _Room:
        if self.session.exact.wheel_by_wheel[self.broadcast.watched]:
            return _on_the_right(canvas, 250)
        if self.broadcast.stage:  # whose standings are at the top left
            return _Room(canvas.width - self.prompt_margins[1] - _CONDITIONS_WIDTH, 140, _CONDITIONS_WIDTH)
        return _Room(MARGIN, 113, 456)

    def _set_up(self, ride: Ride) -> None:
        RoadScene.__init__(self, ride)
        self.handover_m = self.stint.heat.options.handover_m

    def _needs_a_count(self) -> bool:
        return not self.session.holds_bars

    def _offers_a_saddle(self) -> bool:
        return False


_SCENES: dict[str, type[EventScene]] = {
    "segment": SegmentEvent,
    "descent": DescentEvent,
    "lanes": LaneEvent,
    "criterium": CriteriumEvent,
    "road": RoadEvent,
}
