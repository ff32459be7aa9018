"""A descent's results: the time or the crash, and speed against the fastest possible run."""

from pygame import FRect

from game.descent.plan import plan_of
from game.descent.verdict import crash_verdict, finish_verdict
from game.race.mode import Ride
from game.race.results import TIMED_GAUGES, ResultsScene
from game.race.verdict import draw_verdict, verdict_top
from game.records.cards import draw_outcome
from game.records.chart import Curve, draw_speed_chart
from game.records.ghost import Ghost
from saves.run_file import Run
from sim.descent import tuning
from sim.descent.analysis import explain_crash, losses_by_bend_s
from sim.descent.race import medal_times_s
from sim.descent.road import bends_of
from sim.descent.setup import Challenge
from sprites.canvas import Canvas
from sprites.mountain import RoadMap
from sprites.palette import AMBER, INK, MIST, RED, WHITE

_MAP_WIDTH = 340
_WORST_SHOWN = 3


class DescentResults(ResultsScene):
    gauges = TIMED_GAUGES

    def __init__(self, ride: Ride, run: Run, earlier_s: list[float], fastest: Ghost) -> None:
        super().__init__(ride, run, ride.retried())
        self._road: Challenge = run.setup.challenge
        self._earlier_s = earlier_s
        self._medals = medal_times_s(self._road)
        road, trace, you = self._road, run.recording.trace, run.recording.result.player
        ridden = Curve(
            "This ride", trace.column("distance_m"), trace.column("speed_mps"), road.length_m, tuning.SECTORS
        )
        self._curves = [ridden, fastest.curve]
        self._failure = "NO TIME"
        self._pins: list[tuple[float, str, str]] = []  # where on the road, a mark and its meaning
        if you.time_s:
            losses_s = losses_by_bend_s(road, trace)
            self._verdict = finish_verdict(road, you.time_s, fastest.timing.time_s, losses_s)
            worst = sorted(
                zip(losses_s, enumerate(bends_of(road), 1), strict=False), key=lambda pair: -pair[0]
            )
            self._pins = [
                (bend.apex_m, str(n), f"+{lost_s:.2f} s") for lost_s, (n, bend) in worst[:_WORST_SHOWN]
            ]
        elif you.status == "crashed":
            crash = explain_crash(road, trace)
            self._verdict = crash_verdict(crash)
            self._failure = f"CRASH AT {crash.distance_m:.0f} m"
            if crash.steady:
                self._pins.append((crash.steady[0], "B", "Brake here"))
            self._pins.append((crash.distance_m, "×", "Crash"))
        else:
            self._verdict = "Time ran out before the finish.", "← lets go of the brake."

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading("DESCENT", self.ride.mode.title.partition("  ·  ")[2])
        top = 8 + draw_outcome(canvas, self.run.header, self._earlier_s, self._medals, self._failure)
        height = verdict_top(canvas) - 8 - top
        self._draw_map(canvas, FRect(16, top, _MAP_WIDTH, height))
        draw_speed_chart(
            canvas, FRect(24 + _MAP_WIDTH, top, canvas.width - _MAP_WIDTH - 40, height), self._curves
        )
        draw_verdict(canvas, "WHY", WHITE, *self._verdict)
        self.draw_hints(canvas, "Retry")

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        finished = self.run.header.summary.timing is not None
        canvas.card(box.x, box.y, box.width, box.height, "WHERE THE TIME WENT" if finished else "WHERE")
        road_map = RoadMap(plan_of(self._road), (box.x + 20, box.y + 42, box.width - 160, box.height - 58))
        road_map.draw(canvas)
        for row, (distance_m, mark, meaning) in enumerate(self._pins):
            fill, ink = (RED, WHITE) if mark == "×" else (AMBER, INK)
            key = box.right - 112, box.y + 60 + row * 32
            x, y = road_map.locate(distance_m)
            if mark == "B":  # beside the road, or the crash's mark would cover it
                canvas.line(AMBER, [(x, y), (x + 24, y + 10)], 2)
                x, y = x + 24, y + 10
            for spot in ((x, y), key):
                canvas.disc(fill, *spot, 10)
                canvas.text(mark, *spot, 14, ink, "head", 0.5)
            canvas.text(meaning, key[0] + 18, key[1], 17, MIST)
