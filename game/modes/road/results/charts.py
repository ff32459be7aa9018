"""The charts of a finished road race: its gaps and turning points, and a rider's energy."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from game.modes.road.news.story import News
from game.modes.road.panels.profile import ElevationProfile
from game.modes.road.reading.route import Route
from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.race_words import km_words
from game.ui.layout import rows, split_across
from game.ui.words import minutes, signed
from sim.core.trace import Trace
from sim.road.result import RiderDay
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.line_chart import draw_lines
from sprites.palette import AMBER, AZURE, GOLD, GREEN, INK, MIST, RED, SLATE, VIOLET, WHITE
from sprites.world.arrays import Floats

_POINTS = 200
_MOST_TURNS = 11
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
        """The charts run from `from_m` to the finish."""
        self._route = route
        self._list = start_list
        self._profile = ElevationProfile(route.course, from_m, route.all_lines)
        turns = [item for item in news if item.turning_point and item.distance_m >= from_m]
        self._turns = turns[:1] + turns[1:][1 - _MOST_TURNS :]  # the first, and the last few
        fields = [field_in(view) for view in trace.views]
        self._at_m = np.linspace(from_m, route.distance_m, _POINTS)
        self._distances_m = np.maximum.accumulate([field.distance_m for field in fields])
        self._reserves = np.array([field.reserve_j for field in fields]) / start_list.full_reserves_j
        self._fuels = np.array([field.glycogen for field in fields])
        passed_s = np.array([self._along(rider, trace.times_s) for rider in range(start_list.size)])
        self._gaps_s = passed_s - np.fmin.reduce(passed_s)  # behind the first to pass each point
        self._middle_s = np.sort(self._gaps_s, axis=0)[start_list.size // 2]

    def draw_gaps(self, canvas: Canvas, box: FRect, you: int, winner: int) -> None:
        chart, turns = split_across(box, None, 380)
        canvas.panel(chart, "BEHIND THE FRONT OF THE RACE")
        plot = self._draw_course(canvas, chart)
        lines = [("Middle of the field", MIST, self._middle_s)]
        if you != winner:
            lines.append((f"{self._list.surnames[winner]}, the winner", GOLD, self._gaps_s[winner]))
        lines.append((self._list.surnames[you], RED, self._gaps_s[you]))
        most_s = float(np.fmax.reduce(np.concatenate([gaps_s for _, _, gaps_s in lines]), initial=60))
        step_s = next((step for step in (15, 30, 60, 120, 300, 600, 1200) if most_s / step <= 6), most_s / 6)
        for gap_s in np.arange(0, most_s, step_s).tolist():
            y = plot.y + plot.height * gap_s / most_s
            canvas.rect(SLATE, plot.x, y, plot.width, 1)
            canvas.label(minutes(gap_s), plot.x - 8, y, 1)
        draw_lines(canvas, chart, plot, [(name, colour, gaps_s / most_s) for name, colour, gaps_s in lines])
        canvas.panel(turns, "TURNING POINTS", "to go")
        last_x = -np.inf
        for number, item in enumerate(self._turns, 1):
            x = last_x = max(last_x + 19, self._profile.place(plot, item.distance_m)[0])
            x = min(x, plot.right + 8 - 19 * (len(self._turns) - number))
            canvas.chip(str(number), x - 10, plot.y - 14, 21, WHITE, INK, 16, 12)
            y = turns.y + 20 + number * min(38, (turns.height - 40) / len(self._turns))
            canvas.chip(str(number), turns.x + 14, y, 26, WHITE, INK)
            canvas.text(item.text, turns.x + 48, y, 17, max_width=turns.width - 126)
            canvas.text(self._route.to_go_words(item.distance_m), turns.right - 16, y, 15, MIST, align=1)

    def draw_energy(self, canvas: Canvas, box: FRect, day: RiderDay) -> None:
        rider = day.number - 1
        chart, tasks = split_across(box, None, 460)
        canvas.panel(chart, f"{self._list.names[rider].upper()}, FORM {signed(100 * (day.form - 1))}%")
        plot = self._draw_course(canvas, chart)
        for share in (0, 0.5, 1):
            canvas.rect(SLATE, plot.x, plot.bottom - share * plot.height, plot.width, 1)
            canvas.label(f"{share:.0%}", plot.x - 8, plot.bottom - share * plot.height, 1)
        fuel, reserve = (self._along(rider, values[:, rider]) for values in (self._fuels, self._reserves))
        draw_lines(canvas, chart, plot, [("Fuel", VIOLET, 1 - fuel), ("Reserve", GREEN, 1 - reserve)])
        _draw_tasks(canvas, tasks, day)

    def _along(self, rider: int, values: Floats) -> Floats:
        """The samples' values at each point of the chart, and NaN where the rider never got to."""
        return np.asarray(np.interp(self._at_m, self._distances_m[:, rider], values, right=np.nan))

    def _draw_course(self, canvas: Canvas, card: FRect) -> FRect:
        """Draws the profile along the card's foot, and returns the box above it."""
        strip = FRect(card.x + 56, card.bottom - 98, card.width - 80, 70)
        self._profile.draw(canvas, strip)
        self._profile.draw_scale(canvas, strip, strip.bottom + 14)
        return FRect(strip.x, card.y + 62, strip.width, strip.y - card.y - 80)


def _draw_tasks(canvas: Canvas, box: FRect, day: RiderDay) -> None:
    """How far a rider rode at each task, and the work that it took."""
    total_km = sum(each.distance_m for each in day.tasks.values()) / 1000
    canvas.panel(box, "WHERE IT WENT", f"over {total_km:.0f} km")
    tasks = [task for task in _TASKS if task in day.tasks and day.tasks[task].distance_m]
    for heading, colour, x, energies_j in (
        ("WORK", AZURE, box.x + 214, [day.tasks[task].work_j for task in tasks]),
        ("OF THE RESERVE", AMBER, box.x + 334, [day.tasks[task].over_cp_j for task in tasks]),
    ):
        canvas.label(heading, x, box.y + 44)
        for energy_j, y in rows(energies_j, box.y + 49, 42):
            canvas.text(f"{energy_j / 1000:,.0f} kJ", x, y, 16, WHITE, "head")
            canvas.bar(x, y + 12, 106, 6, energy_j / (max(energies_j) or 1), colour)
    for task, y in rows(tasks, box.y + 53, 42):
        canvas.text(_TASKS[task], box.x + 14, y, 16, max_width=138)
        canvas.text(km_words(day.tasks[task].distance_m), box.x + 202, y, 14, MIST, align=1)
