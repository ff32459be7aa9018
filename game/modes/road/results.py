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
from game.ui.focus import Focusable
from game.ui.help import Topic
from game.ui.layout import begin_page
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
_FINISH, _GAPS, _ENERGY = range(len(_PAGES))
_GRADE_COLOURS = {"A": GOLD, "B": GREEN, "C": WHITE, "D": AMBER}
_COLUMNS = (
    Column("PLACE", 5, 0.5, bold=True),
    Column("RIDER", 20, bold=True),
    Column("TEAM", 17),
    Column("SEEDED", 6, 0.5),
    Column("AT 1 KM", 7, 0.5),
    Column("TIME / GAP", 12, 1, bold=True),
    Column("", 13, 1),
)


class RoadResults(ResultsScene):
    gauges = (
        *PHOTO_GAUGES,
        Topic("Goal", GOLD, "Graded from A to D. A and B have met it."),
        Topic("At 1 km", WHITE, "His place at the red kite, which marks the last kilometre."),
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
        news = story_of(recording, route, self._list).news
        self._charts = Charts(recording.trace, route, self._list, news, from_m)
        self._verdict = verdict(recording, result, route, self._list, setup.seat == "car" or setup.demo)
        self._goal, self._is_stage = goal_of(setup), setup.stage
        self._table = Table(_COLUMNS, result.riders, self._cells)
        self._table.players_row = result.player.place - 1
        crossings = [crossing for placing in result.riders if (crossing := self._crossing(placing))]
        self._photo = Photo(close_crossings(crossings), "asphalt", road=True)
        self._day = self._list.own.index(result.player.number - 1)  # the team-mate in the charts
        self._tabs = Focusable()  # its focus is the page that is shown

    def press(self, action: Action) -> None:
        page = self._tabs.focus
        if action.horizontal or action is Action.SKIP or (action is Action.CONFIRM and page != _ENERGY):
            self._tabs.focus = (page + (action.horizontal or 1)) % len(_PAGES)
        elif action.vertical and page != _FINISH:
            self._day = (self._day + action.vertical) % len(self._list.own)
        elif not self._table.press(action):
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self._tabs.focus_at(place, len(_PAGES))

    def draw(self, canvas: Canvas) -> None:
        begin_page(canvas, "RESULT", self.ride.mode.title)
        page, tabs = self._tabs.focus, [FRect(canvas.width - x, 22, 110, 30) for x in (346, 236, 126)]
        self._tabs.boxes = tabs
        for index, tab in enumerate(tabs):
            colours = (WHITE, INK) if index == page else (NAVY, MIST)
            canvas.chip(_PAGES[index], tab.x, tab.centery, tab.width, *colours, 30, 18)
        box = FRect(16, 72, canvas.width - 32, verdict_top(canvas) - 80)
        day, you = self._result.team_days[self._day], self._result.player
        if page == _FINISH:
            self._draw_finish(canvas, box)
        elif page == _GAPS:
            self._charts.draw_gaps(canvas, box, day.number - 1, self._result.riders[0].number - 1)
        else:
            self._charts.draw_energy(canvas, box, day)
        title = f"WHY {ordinal(you.place)}" if you.time_s else "WHY"
        self.draw_verdict(canvas, title, GOLD if you.place == 1 else WHITE, self._verdict)
        onward = "Done" if page == _ENERGY else "Next page"
        hints = [Hint(LEFT_RIGHT, "Page"), Hint(UP_DOWN, "Scroll" if page == _FINISH else "Team-mate")]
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
            place = ordinal(placing.place) if placing.time_s else "–"
            canvas.text(place, card.x + 56, y, 16, colour, "head", 1)
            canvas.text(placing.name, card.x + 66, y, 16, colour, max_width=150)
            canvas.text(self._time_or_gap(placing), card.right - 16, y, 16, colour, align=1, max_width=84)

    def _crossing(self, each: RoadPlacing) -> Crossing | None:
        if not each.time_s or each.finish_offset_m is None:
            return None
        kit, offset_m = self._list.kit_of(each.number - 1), -each.finish_offset_m
        return Crossing(each.place, each.number, kit, each.player, each.time_s, each.finish_mps, offset_m)

    def _cells(self, index: int, placing: RoadPlacing) -> list[str]:
        given_time = self._is_stage and placing.timed_with
        tags = {"You": placing.player, "Breakaway": placing.breakaway, "3 km rule": given_time}
        notes = ", ".join(tag for tag, applies in tags.items() if applies)
        place = str(placing.place) if placing.time_s else "–"
        before = str(placing.seeding), str(placing.kite_place or "–")
        return [place, placing.name, placing.team, *before, self._time_or_gap(placing), notes]

    def _time_or_gap(self, placing: RoadPlacing) -> str:
        winner_s = self._result.riders[0].time_s
        if placing.time_s is None or winner_s is None:
            return "Crashed" if placing.status == "crashed" else "Out of time"
        return minutes(winner_s) if placing.place == 1 else words.behind_words(placing.time_s - winner_s)
