"""The results of anything timed: the time and its medal, a card of the mode's own, the speed, and why."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.race.mode import Ride
from game.race.results import ResultsScene
from game.race.timed.cards import Medals, draw_outcome
from game.race.timed.chart import Curve, draw_speed_chart
from game.race.verdict import verdict_top
from game.ui.advice import Advice
from game.ui.help import Topic
from game.ui.layout import GAP, begin_page, split_across
from saves.run_file import Run
from sprites.canvas import Canvas
from sprites.palette import GOLD, GREEN, RED, WHITE

_CARD_WIDTH = 400


class TimedResults(ResultsScene):
    gauges = (
        Topic("Medals", GOLD, "Beat a medal’s time to win it. The Derny medal is the hardest."),
        Topic("Speed", RED, "The thick line is this ride, and the thin one is what you raced against."),
        Topic("Gaps", GREEN, "Minus is ahead, and plus is behind."),
    )
    heading: tuple[str, str]
    curves: Sequence[Curve]
    verdict: tuple[str, Advice]
    failure = "NO TIME"  # in place of a missing time

    def __init__(self, ride: Ride, run: Run, earlier_s: Sequence[float], medals: Medals) -> None:
        super().__init__(ride, run, ride.retried())
        self._earlier_s = earlier_s
        self._medals = medals

    @abstractmethod
    def draw_card(self, canvas: Canvas, box: FRect) -> None: ...

    def draw(self, canvas: Canvas) -> None:
        page = begin_page(canvas, *self.heading)
        top = GAP + draw_outcome(canvas, self.run.header, self._earlier_s, self._medals, self.failure)
        below = FRect(page.x, top, page.width, verdict_top(canvas) - GAP - top)
        card, chart = split_across(below, _CARD_WIDTH, None)
        self.draw_card(canvas, card)
        draw_speed_chart(canvas, chart, self.curves)
        self.draw_verdict(canvas, "WHY", WHITE, self.verdict)
        self.draw_hints(canvas)
