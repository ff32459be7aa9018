"""A descent's results: the time or the crash, and speed against the fastest possible run."""

from pygame import FRect

from game.modes.descent.plan import plan_of
from game.modes.descent.verdict import crash_verdict, finish_verdict
from game.race.mode import Ride
from game.race.timed.chart import Curve
from game.race.timed.ghost import Ghost
from game.race.timed.results import TimedResults
from saves.run_file import Run
from sim.descent import tuning
from sim.descent.analysis import explain_crash, losses_by_bend_s
from sim.descent.race import medal_times_s
from sim.descent.road import bends_of
from sim.descent.setup import Challenge
from sprites.canvas import Canvas
from sprites.mountain import RoadMap
from sprites.palette import AMBER, INK, MIST, RED, WHITE

_WORST_SHOWN = 3


class DescentResults(TimedResults):
    def __init__(self, ride: Ride, run: Run, earlier_s: list[float], fastest: Ghost) -> None:
        super().__init__(ride, run, earlier_s, medal_times_s(run.setup.challenge))
        self.heading = "DESCENT", "  ·  ".join([run.setup.challenge.name, *run.header.summary.board.assists])
        self._road: Challenge = run.setup.challenge
        road, trace, you = self._road, run.recording.trace, run.recording.result.player
        ridden = Curve(
            "This ride", trace.column("distance_m"), trace.column("speed_mps"), road.length_m, tuning.SECTORS
        )
        self.curves = [ridden, fastest.curve]
        self._pins: list[tuple[float, str, str]] = []  # where on the road, a mark and its meaning
        if you.time_s:
            losses_s = losses_by_bend_s(road, trace)
            self.verdict = finish_verdict(road, you.time_s, fastest.timing.time_s, losses_s)
            worst = sorted(
                zip(losses_s, enumerate(bends_of(road), 1), strict=False), key=lambda pair: -pair[0]
            )
            self._pins = [
                (bend.apex_m, str(n), f"+{lost_s:.2f} s") for lost_s, (n, bend) in worst[:_WORST_SHOWN]
            ]
        elif you.status == "crashed":
            crash = explain_crash(road, trace)
            self.verdict = crash_verdict(crash)
            self.failure = f"CRASH AT {crash.distance_m:.0f} m"
            if crash.steady:
                self._pins.append((crash.steady[0], "B", "Brake here"))
            self._pins.append((crash.distance_m, "×", "Crash"))
        else:
            self.verdict = "Time ran out before the finish.", "$left lets go of the brake."

    def draw_card(self, canvas: Canvas, box: FRect) -> None:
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
