"""The charts of a finished road race: its gaps and turning points, and a rider's energy."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.modes.road.profile import ElevationProfile
from game.modes.road.route import Route
from game.modes.road.start_list import StartList
from game.modes.road.story import News
from game.modes.road.words import to_go_words
from game.ui.words import minutes, signed
from sim.core.trace import Trace
from sim.road.result import RiderDay
from sim.road.view import field_in
from sprites.camera import Floats
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, GOLD, GREEN, INK, MIST, RED, SLATE, VIOLET, WHITE, Colour

_POINTS = 200
_MOST_TURNS = 11
_WIDTHS = (2.0, 4.0)
_TASKS = {
    "sheltered": "Sheltered",
    "wind": "In the wind or gutter",
    "hard road": "Climbs and sectors",
    "pulling": "Pulling",
    "attacking": "Attacking, following",
    "escape": "Up the road",
    "behind": "Behind the bunch",
    "lead-out": "Leading out",
    "last km": "The finish",
}


class Charts:
    def __init__(
        self, trace: Trace, route: Route, start_list: StartList, news: Sequence[News], from_m: float
    ) -> None:
        """They run from `from_m` to the finish."""
        self._route = route
        self._list = start_list
        self._profile = ElevationProfile(route.course, from_m)
        self._turns = [item for item in news if item.turning_point and item.distance_m >= from_m]
        self._turns[1 : max(1, len(self._turns) - _MOST_TURNS + 1)] = []  # the first, and the last few
        fields = [field_in(view) for view in trace.views]
        self._at_m = np.linspace(from_m, route.distance_m, _POINTS)
        self._distances_m = np.maximum.accumulate([field.distance_m for field in fields])
        self._reserves = np.array([field.reserve_j for field in fields]) / start_list.full_reserves_j
        self._fuels = np.array([field.glycogen for field in fields])
        passed_s = np.array([self._along(rider, trace.times_s) for rider in range(start_list.size)])
        self.gaps_s = passed_s - np.fmin.reduce(passed_s)  # behind the first to pass each point
        self._middle_s = np.sort(self.gaps_s, axis=0)[start_list.size // 2]

    def draw_gaps(self, canvas: Canvas, box: FRect, you: int, winner: int) -> None:
        chart, turns = (
            FRect(box.x, box.y, box.width - 388, box.height),
            FRect(box.right - 380, box.y, 380, box.height),
        )
        canvas.panel(chart, "BEHIND THE FRONT OF THE RACE")
        plot = self._draw_course(canvas, chart)
        lines = [
            ("Middle of the field", MIST, self._middle_s),
            (self._list.surnames[winner] + ", the winner", GOLD, self.gaps_s[winner]),
        ]
        lines = [*lines[: 1 + (you != winner)], (self._list.surnames[you], RED, self.gaps_s[you])]
        most_s = max(
            60.0, float(np.fmax.reduce(np.concatenate([gaps_s for _, _, gaps_s in lines]), initial=0))
        )
        step_s = next((step for step in (15, 30, 60, 120, 300, 600, 1200) if most_s / step <= 6), most_s / 6)
        for gap_s in np.arange(0, most_s, step_s).tolist():
            y = plot.y + plot.height * gap_s / most_s
            canvas.rect(SLATE, plot.x, y, plot.width, 1)
            canvas.label(minutes(gap_s), plot.x - 8, y, 1)
        self._draw_lines(
            canvas, chart, plot, [(name, colour, gaps_s / most_s) for name, colour, gaps_s in lines]
        )
        canvas.panel(turns, "TURNING POINTS", "to go")
        last_x = -np.inf
        for number, item in enumerate(self._turns, 1):
            x = last_x = max(last_x + 19, self._profile.place(plot, item.distance_m)[0])
            x = min(x, plot.right + 8 - 19 * (len(self._turns) - number))
            canvas.chip(str(number), x - 10, plot.y - 14, 21, WHITE, INK, 16, 12)
            y = turns.y + 20 + number * min(38, (turns.height - 40) / len(self._turns))
            canvas.chip(str(number), turns.x + 14, y, 26, WHITE, INK)
            canvas.text(item.text, turns.x + 48, y, 17, max_width=turns.width - 126)
            canvas.text(
                to_go_words(item.distance_m, self._route.distance_m), turns.right - 16, y, 15, MIST, align=1
            )

    def draw_energy(self, canvas: Canvas, box: FRect, day: RiderDay) -> None:
        rider = day.number - 1
        chart, tasks = (
            FRect(box.x, box.y, box.width - 468, box.height),
            FRect(box.right - 460, box.y, 460, box.height),
        )
        canvas.panel(chart, f"{self._list.names[rider].upper()}, FORM {signed(100 * (day.form - 1))}%")
        plot = self._draw_course(canvas, chart)
        for share in (0, 0.5, 1):
            canvas.rect(SLATE, plot.x, plot.bottom - share * plot.height, plot.width, 1)
            canvas.label(f"{share:.0%}", plot.x - 8, plot.bottom - share * plot.height, 1)
        lines = (("Fuel", VIOLET, self._fuels), ("Reserve", GREEN, self._reserves))
        self._draw_lines(
            canvas,
            chart,
            plot,
            [(name, colour, 1 - self._along(rider, values[:, rider])) for name, colour, values in lines],
        )
        canvas.panel(
            tasks,
            "WHERE IT WENT",
            f"over {sum(each.distance_m for each in day.tasks.values()) / 1000:.0f} km",
        )
        spent = {task: day.tasks[task] for task in _TASKS if task in day.tasks and day.tasks[task].distance_m}
        columns = (
            ("WORK", "work_j", AZURE, tasks.x + 214),
            ("OF THE RESERVE", "over_cp_j", AMBER, tasks.x + 334),
        )
        for heading, figure, colour, x in columns:
            canvas.label(heading, x, tasks.y + 44)
            most_j = max((getattr(each, figure) for each in spent.values()), default=0) or 1
            for row, each in enumerate(spent.values()):
                y = tasks.y + 70 + row * 42
                canvas.text(f"{getattr(each, figure) / 1000:,.0f} kJ", x, y, 16, WHITE, "head")
                canvas.bar(x, y + 12, 106, 6, getattr(each, figure) / most_j, colour)
        for row, (task, each) in enumerate(spent.items()):
            y = tasks.y + 74 + row * 42
            canvas.text(_TASKS[task], tasks.x + 14, y, 16, max_width=138)
            canvas.text(
                f"{each.distance_m / 1000:.{int(each.distance_m < 1e4)}f} km",
                tasks.x + 202,
                y,
                14,
                MIST,
                align=1,
            )

    def _along(self, rider: int, values: Floats) -> Floats:
        """At each point of the course that he reached."""
        return np.asarray(
            np.interp(self._at_m, self._distances_m[:, rider], values, right=np.nan), np.float64
        )

    def _draw_course(self, canvas: Canvas, card: FRect) -> FRect:
        """Returns the room above it."""
        strip = FRect(card.x + 56, card.bottom - 98, card.width - 80, 70)
        self._profile.draw(canvas, strip)
        self._profile.draw_scale(canvas, strip, strip.bottom + 14)
        return FRect(strip.x, card.y + 62, strip.width, strip.y - card.y - 80)

    def _draw_lines(
        self, canvas: Canvas, card: FRect, plot: FRect, lines: list[tuple[str, Colour, Floats]]
    ) -> None:
        """Each runs from 0 at the top to 1 at the bottom, and is thicker than the last."""
        right = card.right - 18
        widths = [1.0, *_WIDTHS[1 - len(lines) :]]
        for (_, colour, downs), width in zip(lines, widths, strict=True):
            known = np.isfinite(downs)
            xs, ys = (
                np.linspace(plot.x, plot.right, _POINTS)[known],
                plot.y + plot.height * np.clip(downs[known], 0, 1),
            )
            if len(xs) > 1:
                canvas.line(colour, list(zip(xs.tolist(), ys.tolist(), strict=True)), width)
        for (name, colour, _), width in zip(lines[::-1], widths[::-1], strict=True):
            right -= canvas.text(name, right, card.y + 17, 14, colour, "bold", 1) + 24
            canvas.rect(colour, right + 4, card.y + 17 - width / 2, 14, width)
            right -= 10
