"""The results of anything timed: the time and its medal, a card of the mode's own, the speed, and why."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.race.fanfare import Honour
from game.race.mode import Ride
from game.race.results import ResultsScene
from game.race.timed.cards import Medals, draw_outcome, draw_practice_outcome
from game.race.timed.chart import Curve, draw_speed_chart
from game.race.timed.ghost import TimesToBeat
from game.race.timed.honour import honour_of
from game.race.timed.practice import PracticeMode
from game.race.timed.practice_screens import SplitChooser, offers_practice
from game.race.verdict import verdict_top
from game.shell.actions import Action
from game.shell.hints import Hint, Hints
from game.ui.advice import Advice
from game.ui.help import HelpPage, Topic
from game.ui.layout import GAP, begin_page, split_across
from saves.run_file import Run
from sprites.canvas import Canvas
from sprites.palette import GOLD, GREEN, RED, WHITE

_CARD_WIDTH = 400
_PRACTISE = Hint(Action.RIGHT, "Practise")


class TimedResults(ResultsScene):
    gauges: tuple[Topic, ...] = (
        Topic("Medals", GOLD, "Beat a medal’s time to win it. The Derny medal is the hardest."),
        Topic("Speed", RED, "The thick line is this ride, and the thin one is what you raced against."),
        Topic("Gaps", GREEN, "Minus is ahead, and plus is behind."),
    )
    repeats_arrows = False  # an arrow may still be held from the race
    heading: tuple[str, str]
    curves: Sequence[Curve]
    verdict: tuple[str, Advice]
    failure = "NO TIME"  # in place of a missing time

    def __init__(self, ride: Ride, run: Run, to_beat: TimesToBeat, medals: Medals) -> None:
        super().__init__(ride, run, ride.retried() if ride.rules.can_retry else None)
        self._earlier_s, self.ghost, self._awarded = to_beat
        self._medals = medals
        self.practice = ride.mode.practice if isinstance(ride.mode, PracticeMode) else None
        if self.practice and (time_s := run.recording.result.player.time_s):
            self.practice.times_s.append(time_s - self.practice.start.time_s)

    @abstractmethod
    def draw_card(self, canvas: Canvas, box: FRect) -> None: ...

    def honour(self) -> Honour | None:
        header = self.run.header
        if self.practice or not (header.ranked and (timing := header.summary.timing)):
            return None
        return honour_of(timing.time_s, header.medal, self._earlier_s, self._medals, self._awarded)

    def draw(self, canvas: Canvas) -> None:
        page = begin_page(canvas, *self.heading)
        top = GAP + self._draw_outcome(canvas)
        self.draw_below(canvas, FRect(page.x, top, page.width, verdict_top(canvas) - GAP - top))
        self.draw_verdict(canvas, "WHY", WHITE, self.verdict)
        self.draw_hints(canvas, None if self.ride.rules.can_retry else "Go on", self.own_hints)

    def draw_below(self, canvas: Canvas, box: FRect) -> None:
        card, chart = split_across(box, _CARD_WIDTH, None)
        self.draw_card(canvas, card)
        draw_speed_chart(canvas, chart, self.curves)

    def help_page(self) -> HelpPage:
        page = super().help_page()
        return page._replace(keys=(*self.own_hints, *page.keys))

    def press(self, action: Action) -> None:
        if action is _PRACTISE.cap and offers_practice(self.ride):
            self.app.push(SplitChooser(self.ride, self.draw, self.app.swap, self.run.recording))
        else:
            super().press(action)

    @property
    def own_hints(self) -> Hints:
        return [_PRACTISE] if offers_practice(self.ride) else []

    def _draw_outcome(self, canvas: Canvas) -> float:
        if not (practice := self.practice):
            return draw_outcome(
                canvas, self.run.header, self._earlier_s, self._medals, self.failure, self._awarded
            )
        ghost = self.ghost
        rival = (ghost.label, -ghost.gap_s(practice.start.time_s, ghost.timing.length_m)) if ghost else None
        time_s = practice.times_s[-1] if self.run.recording.result.player.time_s else None
        return draw_practice_outcome(canvas, practice.place, time_s, practice.times_s, rival, self.failure)
