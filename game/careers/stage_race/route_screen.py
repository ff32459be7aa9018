"""The screen that lists a stage race's stages, with who won each and who led after it."""

from collections.abc import Collection, Sequence

from game.careers.stage_race import words
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.overview import Overview
from game.careers.stage_race.route import RouteStrip, draw_stage_card
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP
from game.ui.layout import begin_page, split_across, split_down
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from game.ui.words import ordinal
from levels.courses import NAMED_COURSES
from sim.stage_race.played import Day
from sprites.canvas import Canvas
from sprites.jerseys import draw_jersey
from sprites.palette import MIST, RED, WHITE
from sprites.pen import Point

_COLUMNS = (
    Column("", 4, 0.5, True),
    Column("STAGE", 26, bold=True),
    Column("KIND", 16),
    Column("KM", 6, 1),
    Column("WINNER", 14),
    Column("YOU", 7, 1, True),
)


class RouteScene(TableScene[int]):
    fixed_help = STAGE_RACE_HELP

    def __init__(
        self, app: App, overview: Overview, days: Sequence[Day], mattering: Collection[int], stage: int
    ) -> None:
        super().__init__(app)
        self._overview, self._days, self._stages = overview, days, overview.itinerary.stages
        self._strip, self._mattering = RouteStrip(self._stages), mattering
        self.table = Table(_COLUMNS, range(len(self._stages)), self._cells)
        self.table.focus = min(stage, len(self._stages) - 1)
        self._rows = [
            (course.name, words.kind_of(each, course), f"{course.distance_m / 1000:.0f}")
            for each in self._stages
            for course in [NAMED_COURSES[each.level]]
        ]

    def turn(self, step: int) -> None:
        self.table.focus = (self.table.focus + step) % len(self._stages)

    def point(self, place: Point, clicked: bool) -> None:
        if (stage := self._strip.stage_at(place)) is not None:
            self.table.focus = stage
        self.table.point(place)

    def draw(self, canvas: Canvas) -> None:
        overview, index = self._overview, self.table.focused
        strip, below = split_down(begin_page(canvas, overview.itinerary.name.upper(), "The route"), 110, None)
        self._strip.draw(canvas, strip, self._days, index, self._mattering)
        table, side = split_across(below, None, 470)
        self.table.draw(canvas, table)
        card, after = split_down(side, 214, None)
        canvas.hints([CHOOSE, HELP, BACK])
        stage = self._stages[index]
        draw_stage_card(
            canvas, card, stage, NAMED_COURSES[stage.level], "a rest day follows" if stage.rest_after else ""
        )
        leaders = overview.standings.leaders[index : index + 1]
        canvas.panel(after, f"THE LEADERS AFTER STAGE {index + 1}")
        if not leaders:
            canvas.text("It has not been ridden yet.", *after.center, 17, MIST, align=0.5)
        for row, (jersey, rider) in enumerate(leaders[0].items() if leaders else ()):
            entrant, y = overview.entrants[rider], after.y + 58 + 46 * row
            draw_jersey(canvas, jersey, after.x + 36, y, 38)
            canvas.text(entrant.name, after.x + 68, y, 22, WHITE, "head", max_width=210)
            canvas.text(
                entrant.team, after.right - 16, y, 16, RED if entrant.yours else MIST, align=1, max_width=160
            )
        if index < len(self._days) and (overall := self._days[index].overall):
            canvas.text(f"You were {ordinal(overall)} overall.", after.x + 18, after.bottom - 28, 18, MIST)

    def _cells(self, row: int, index: int) -> Sequence[str]:
        first = self._overview.standings.stages[index][:1] if index < len(self._days) else []
        place = self._days[index].place if index < len(self._days) else None
        winner = "".join(self._overview.entrants[rider].surname for rider in first)
        return str(index + 1), *self._rows[index], winner, ordinal(place) if place else ""
