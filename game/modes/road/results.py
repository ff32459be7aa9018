"""A road race's results: the finish, the gaps, and the energy, with the goal's grade and why."""

from typing import cast

from pygame import FRect

from game.modes.road import words
from game.modes.road.charts import Charts
from game.modes.road.route import Route
from game.modes.road.start_list import StartList
from game.modes.road.story import story_of
from game.modes.road.verdict import verdict
from game.race.mode import Ride
from game.race.photo import RULER_HEIGHT, Crossing, Photo, close_crossings
from game.race.results import PHOTO_GAUGES, ResultsScene
from game.race.verdict import verdict_top
from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, UP_DOWN, Hint
from game.ui.help import Topic
from game.ui.table import Column, Table
from game.ui.words import minutes, ordinal
from saves.run_file import Run
from sim.road.goal import goal_of
from sim.road.result import RoadPlacing, RoadResult
from sim.road.setup import FINALE_ONLY_M
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, NAVY, WHITE
from sprites.pen import Point

_PAGES = ("FINISH", "GAPS", "ENERGY")
_GRADE_COLOURS = {"A": GOLD, "B": GREEN, "C": WHITE, "D": AMBER}
_COLUMNS = (
    Column("PLACE", 5, 0.5, bold=True),
    Column("RIDER", 20, bold=True),
    Column("TEAM", 17),
    Column("SEEDED", 6, 0.5),
    Column("TIME / GAP", 12, 1, bold=True),
    Column("", 13, 1),
)


class RoadResults(ResultsScene):
    gauges = (
        *PHOTO_GAUGES,
        Topic("Goal", GOLD, "Graded from A to D. A and B have met it."),
        Topic("3 km rule", MIST, "He fell or punctured near the line, and has his group’s time overall."),
        Topic("Gaps", WHITE, "How far behind the front each rider was, all along the course."),
        Topic("Energy", GREEN, "A team-mate’s fuel and reserve, and the work that they went on."),
    )

    def __init__(self, ride: Ride, run: Run) -> None:
        super().__init__(ride, run, None)
        setup, recording = run.setup, run.recording
        self._result = result = cast("RoadResult", recording.result)
        route, self._list = Route(setup), StartList(setup)
        from_m = max(0.0, route.distance_m - FINALE_ONLY_M) if setup.finale_only else 0.0
        self._charts = Charts(
            recording.trace, route, self._list, story_of(recording, route, self._list).news, from_m
        )
        self._verdict = verdict(recording, result, route, self._list, setup.seat == "car" or setup.demo)
        self._goal, self._is_stage = goal_of(setup), setup.stage
        self._table = Table(_COLUMNS, result.riders, self._cells)
        self._table.players_row = result.player.place - 1
        crossings = [
            Crossing(
                each.place,
                each.number,
                self._list.kit_of(each.number - 1),
                each.player,
                each.time_s,
                each.finish_mps,
                -each.finish_offset_m,
            )
            for each in result.riders
            if each.time_s and each.finish_offset_m is not None
        ]
        self._photo = Photo(close_crossings(crossings), "asphalt")
        self._day = self._list.own.index(result.player.number - 1)
        self.page = 0
        self._tabs: list[FRect] = []

    def press(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT, Action.SKIP):
            self.page = (self.page + (-1 if action is Action.LEFT else 1)) % len(_PAGES)
        elif action.vertical and self.page:
            self._day = (self._day + action.vertical) % len(self._list.own)
        elif action is Action.CONFIRM and self.page < len(_PAGES) - 1:
            self.page += 1
        elif not self._table.press(action):
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        for page, tab in enumerate(self._tabs):
            if clicked and tab.collidepoint(place):
                self.page = page

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading("RESULT", self.ride.mode.title)
        self._tabs = [FRect(canvas.width - 346 + 110 * page, 22, 110, 30) for page in range(len(_PAGES))]
        for page, (name, tab) in enumerate(zip(_PAGES, self._tabs, strict=True)):
            canvas.chip(
                name,
                tab.x,
                tab.centery,
                tab.width,
                *((WHITE, INK) if page == self.page else (NAVY, MIST)),
                30,
                18,
            )
        box = FRect(16, 72, canvas.width - 32, verdict_top(canvas) - 80)
        day, you = self._result.team_days[self._day], self._result.player
        if self.page == 0:
            self._draw_finish(canvas, box)
        elif self.page == 1:
            self._charts.draw_gaps(canvas, box, day.number - 1, self._result.riders[0].number - 1)
        else:
            self._charts.draw_energy(canvas, box, day)
        title = f"WHY {ordinal(you.place)}" if you.time_s else "WHY"
        self.draw_verdict(canvas, title, GOLD if you.place == 1 else WHITE, self._verdict)
        onward = "Next page" if self.page < len(_PAGES) - 1 else "Done"
        hints = [Hint(LEFT_RIGHT, "Page"), Hint(UP_DOWN, "Team-mate" if self.page else "Scroll")]
        self.draw_hints(canvas, onward, hints, f"Random seed {self._result.seed}")

    def _draw_finish(self, canvas: Canvas, box: FRect) -> None:
        self._photo.draw(canvas, FRect(box.x, box.y, box.width, 196))
        top = box.y + 204 + RULER_HEIGHT
        self._table.draw(canvas, FRect(box.x, top, box.width - 330, box.bottom - top))
        card = FRect(box.right - 320, top + 4, 320, box.bottom - top - 4)
        goal, grade = self._goal, self._goal.grade(self._result)
        canvas.panel(card, f"{self._list.surnames[goal.rider].upper()}’S GOAL")
        canvas.chip(grade, card.right - 76, card.y + 44, 62, _GRADE_COLOURS[grade], INK, 56, 46)
        canvas.text(words.goal_words(goal), card.x + 14, card.y + 44, 18, max_width=card.width - 100)
        achieved = words.achieved_words(goal, goal.achieved(self._result))
        canvas.text(f"{achieved}: {'met' if grade in 'AB' else 'missed'}", card.x + 14, card.y + 68, 18, MIST)
        own = sorted((self._result.of(rider) for rider in self._list.own), key=lambda placing: placing.place)
        height = min(25, (card.height - 102) / len(own))
        for row, placing in enumerate(own):
            y, colour = card.y + 104 + row * height, WHITE if placing.player else MIST
            canvas.text(
                ordinal(placing.place) if placing.time_s else "–", card.x + 56, y, 16, colour, "head", 1
            )
            canvas.text(placing.name, card.x + 66, y, 16, colour, max_width=150)
            canvas.text(self._time_or_gap(placing), card.right - 16, y, 16, colour, align=1, max_width=84)

    def _cells(self, index: int, placing: RoadPlacing) -> list[str]:
        notes = ["You"] * placing.player + ["Breakaway"] * placing.breakaway
        if self._is_stage and placing.timed_with:
            notes.append("3 km rule")
        place = str(placing.place) if placing.time_s else "–"
        return [
            place,
            placing.name,
            placing.team,
            str(placing.seeding),
            self._time_or_gap(placing),
            ", ".join(notes),
        ]

    def _time_or_gap(self, placing: RoadPlacing) -> str:
        winner_s = self._result.riders[0].time_s
        if placing.time_s is None or winner_s is None:
            return "Crashed" if placing.status == "crashed" else "Out of time"
        return minutes(winner_s) if placing.place == 1 else words.behind_words(placing.time_s - winner_s)
