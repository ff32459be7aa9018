"""A descent's results: the time or the crash, and speed against the fastest possible run."""

from typing import NamedTuple

from pygame import FRect

from game.modes.descent.plan import outline_of
from game.modes.descent.verdict import crash_verdict, finish_verdict
from game.race.mode import Ride
from game.race.timed.chart import Curve
from game.race.timed.ghost import Ghost, TimesToBeat
from game.race.timed.results import TimedResults
from game.ui.layout import rows
from saves.run_file import Run
from sim.core.sectors import SECTORS
from sim.descent.analysis import explain_crash, losses_by_bend_s
from sim.descent.race import medal_times_s
from sim.descent.road import bends_of
from sprites.canvas import Canvas
from sprites.outline import Map
from sprites.palette import AMBER, INK, MIST, RED, WHITE, Colour

_WORST_SHOWN = 3


class _Pin(NamedTuple):
    """A mark on the map, with its meaning for the legend."""

    distance_m: float
    mark: str
    meaning: str
    fill: Colour = AMBER
    ink: Colour = INK
    aside: bool = False  # beside the road, where another pin would cover it


class DescentResults(TimedResults):
    def __init__(self, ride: Ride, run: Run, to_beat: TimesToBeat, fastest: Ghost) -> None:
        super().__init__(ride, run, to_beat, medal_times_s(run.setup.challenge))
        self.heading = "DESCENT", "  ·  ".join([run.setup.challenge.name, *run.header.summary.board.assists])
        self._road = road = run.setup.challenge
        trace, you = run.recording.trace, run.recording.result.player
        ridden = trace.column("distance_m"), trace.column("speed_mps")
        self.curves = [Curve("This ride", *ridden, road.length_m, SECTORS), fastest.curve]
        self._pins: list[_Pin] = []
        if you.time_s:
            losses_s, bends = losses_by_bend_s(road, trace), bends_of(road)
            from_s, fastest_s = trace.views[0].time_s, fastest.gap_s(0, ridden[0][0]) + fastest.timing.time_s
            self.verdict = finish_verdict(road, you.time_s - from_s, fastest_s, losses_s)
            worst = sorted((n for n in range(len(bends)) if losses_s[n]), key=lambda n: -losses_s[n])[
                :_WORST_SHOWN
            ]
            self._pins = [_Pin(bends[n].apex_m, str(n + 1), f"+{losses_s[n]:.2f} s") for n in worst]
        elif you.status == "crashed":
            crash = explain_crash(road, trace)
            self.verdict = crash_verdict(crash)
            self.failure = f"CRASH AT {crash.distance_m:.0f} m"
            if crash.steady:
                self._pins.append(_Pin(crash.steady[0], "B", "Brake here", aside=True))
            self._pins.append(_Pin(crash.distance_m, "×", "Crash", RED, WHITE))
        else:
            self.verdict = "Time ran out before the finish.", "$left lets go of the brake."

    def draw_card(self, canvas: Canvas, box: FRect) -> None:
        finished = self.run.recording.result.player.time_s
        canvas.panel(box, "WHERE THE TIME WENT" if finished else "WHERE")
        road_map = Map(
            outline_of(self._road), FRect(box.x + 20, box.y + 42, box.width - 160, box.height - 58)
        )
        road_map.draw_plain(canvas)
        for pin, legend_y in rows(self._pins, box.y + 44, 32):
            x, y = road_map.locate(pin.distance_m)
            if pin.aside:
                canvas.line(pin.fill, [(x, y), (x + 24, y + 10)], 2)
                x, y = x + 24, y + 10
            for spot in ((x, y), (box.right - 112, legend_y)):
                canvas.disc(pin.fill, *spot, 10)
                canvas.text(pin.mark, *spot, 14, pin.ink, "head", 0.5)
            canvas.text(pin.meaning, box.right - 94, legend_y, 17, MIST)
