"""A road race's results: the finish, the gaps, and the energy, with the goal's grade and why."""

from typing import cast

from pygame import FRect

from game.modes.road.news.story import story_of
from game.modes.road.reading.route import Route
from game.modes.road.reading.stage_goal import needs_only_the_bunchs_time
from game.modes.road.reading.start_list import StartList
from game.modes.road.reading.takeover import takeover_of
from game.modes.road.results.charts import Charts
from game.modes.road.results.goal_verdict import goal_verdict
from game.modes.road.results.podium import best_of_the_team
from game.modes.road.results.stage_results import StageResults
from game.modes.road.results.stage_verdict import StageVerdict
from game.modes.road.results.verdict import verdict
from game.modes.road.wording.goal_words import goal_words, outcome_words
from game.modes.road.wording.race_words import behind_words
from game.race.mode import Ride
from game.race.photo import RULER_HEIGHT, Crossing, Photo, close_crossings
from game.race.podium import STEPS
from game.race.results import PHOTO_GAUGES, ResultsScene
from game.race.verdict import GRADE_COLOURS, Verdict, verdict_top
from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, UP_DOWN, Hint
from game.ui.focus import Focusable
from game.ui.help import Topic
from game.ui.layout import begin_page
from game.ui.table import Column, Table
from game.ui.words import capitalised, minutes, ordinal
from saves.run_file import Run
from sim.road.goal import goal_of
from sim.road.result import RoadPlacing, RoadResult
from sim.stage_race.goal import is_last, stake_of
from sim.stage_race.grading import grade_of
from sim.stage_race.on_the_road import after
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS
from sprites.palette import GOLD, GREEN, INK, MIST, NAVY, WHITE
from sprites.pen import Point

_FINISH, _OVERALL, _GAPS, _ENERGY = "FINISH", "OVERALL", "GAPS", "ENERGY"
_TAB_WIDTH = 104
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
        Topic("Overall", GOLD, "After a stage: its effect on the classifications, with the bonuses."),
        Topic("At 1 km", WHITE, "The place at the red kite, which marks the last kilometre."),
        Topic("3 km rule", MIST, "Fell or punctured near the line, and has the group’s time overall."),
        Topic("Gaps", WHITE, "How far behind the front each rider was, all along the course."),
        Topic("Energy", GREEN, "A team-mate’s fuel and reserve, and the work that they went on."),
    )

    def __init__(self, ride: Ride, run: Run) -> None:
        super().__init__(ride, run, None)
        setup, recording = run.setup, run.recording
        self._result = result = cast("RoadResult", recording.result)
        route, self._list = Route(setup), StartList(setup)
        takeover = takeover_of(recording, route, self._list)
        from_m, gone = (takeover.distance_m, takeover.out_of_reach) if takeover else (0.0, frozenset[int]())
        news = story_of(recording, route, self._list).news
        self._charts = Charts(recording.trace, route, self._list, news, from_m)
        self._verdict = verdict(recording, result, route, self._list, setup.seat == "car" or setup.demo)
        self._rider = goal_of(setup).rider
        self._is_stage = setup.stage
        self._grade = grade_of(setup, result, gone)
        self._goal_words = goal_words(setup, self._list), outcome_words(setup, result, self._list, gone)
        self._pages, self._stage = [_FINISH, _GAPS, _ENERGY], None
        self._at_stake: dict[str, Verdict] = {}  # for the pages on which it stands in for the road's
        if setup.lines:
            self._pages.insert(1, _OVERALL)
            self._stage = StageResults(setup, result, self._list, self._rider)
            on_the_stage = StageVerdict(setup, result, self._list, gone).verdict(self._verdict)
            at_stake = stake_of(setup) and (result.player.place > 1 or is_last(setup))
            pages = [_OVERALL, _FINISH] if at_stake else [_OVERALL]
            if at_stake and self._grade in "AB" and needs_only_the_bunchs_time(setup, self._rider):
                pages = self._pages  # his place in the sprint needs no excuse
            self._at_stake = dict.fromkeys(pages, on_the_stage)
        if ride.rules.stakes:
            self._verdict = ride.rules.stakes.judge(self.place, self._verdict)
        elif not stake_of(setup) and (
            by_the_goal := goal_verdict(setup, result, self._list, gone, self._verdict)
        ):
            self._at_stake[_FINISH] = by_the_goal
        self._given_s = after(setup, result).latest_s if setup.stage else {}
        self._table = Table(_COLUMNS, result.riders, self._cells)
        self._table.players_row = result.player.place - 1
        crossings = [crossing for placing in result.riders if (crossing := self._crossing(placing))]
        self._photo = Photo(close_crossings(crossings), "asphalt", road=True)
        self._day = self._list.own.index(result.player.number - 1)  # the team-mate in the charts
        self._tabs = Focusable()  # its focus is the page that is shown

    @property
    def deserves_a_podium(self) -> bool:
        best = best_of_the_team(self.run.setup, self._result)
        return self.ride.stakes.podium and bool(best.time_s) and best.place <= STEPS

    def press(self, action: Action) -> None:
        page = self._pages[self._tabs.focus]
        if action.horizontal or action is Action.SKIP or (action is Action.CONFIRM and page != _ENERGY):
            self._tabs.focus = (self._tabs.focus + (action.horizontal or 1)) % len(self._pages)
        elif action.vertical and page in (_GAPS, _ENERGY):
            self._day = (self._day + action.vertical) % len(self._list.own)
        elif not self._table.press(action):
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self._tabs.focus_at(place, len(self._pages))

    def draw(self, canvas: Canvas) -> None:
        begin_page(canvas, "RESULT")
        page, left = self._pages[self._tabs.focus], canvas.width - 16 - _TAB_WIDTH * len(self._pages)
        canvas.text(self.ride.mode.title, 172, 42, 18, MIST, max_width=left - 184)
        self._tabs.boxes = [
            FRect(left + _TAB_WIDTH * at, 22, _TAB_WIDTH, 30) for at in range(len(self._pages))
        ]
        for name, tab in zip(self._pages, self._tabs.boxes, strict=True):
            colours = (WHITE, INK) if name == page else (NAVY, MIST)
            canvas.chip(name, tab.x, tab.centery, tab.width, *colours, 30, 18)
        box = FRect(16, 72, canvas.width - 32, verdict_top(canvas) - 80)
        day = self._result.team_days[self._day]
        if page == _FINISH:
            self._draw_finish(canvas, box)
        elif page == _OVERALL and self._stage:
            self._stage.draw(canvas, box)
        elif page == _GAPS:
            self._charts.draw_gaps(canvas, box, day.number - 1, self._result.riders[0].number - 1)
        else:
            self._charts.draw_energy(canvas, box, day)
        if page in self._at_stake:
            self.draw_verdict(canvas, "AT STAKE", GRADE_COLOURS[self._grade], self._at_stake[page])
        else:
            self.draw_why(canvas, self._verdict)
        onward = "Done" if page == _ENERGY else "Next page"
        hints = [Hint(LEFT_RIGHT, "Page")]
        if page != _OVERALL:
            hints.append(Hint(UP_DOWN, "Scroll" if page == _FINISH else "Team-mate"))
        self.draw_hints(canvas, onward, hints, f"Random seed {self._result.seed}")

    def _draw_finish(self, canvas: Canvas, box: FRect) -> None:
        self._photo.draw(canvas, FRect(box.x, box.y, box.width, 196))
        top = box.y + 204 + RULER_HEIGHT
        self._table.draw(canvas, FRect(box.x, top, box.width - 330, box.bottom - top))
        card = FRect(box.right - 320, top + 4, 320, box.bottom - top - 4)
        grade, (goal, outcome) = self._grade, self._goal_words
        canvas.panel(card, f"{self._list.surnames[self._rider].upper()}’S GOAL")
        canvas.chip(grade, card.right - 76, card.y + 40, 62, GRADE_COLOURS[grade], INK, 56, 46)
        y = card.y + 42 + canvas.paragraph(goal, card.x + 14, card.y + 42, card.width - 100, 17)
        canvas.text(
            outcome, card.x + 14, max(y, card.y + 82), 17, GRADE_COLOURS[grade], "bold", max_width=292
        )
        own = sorted((self._result.of(rider) for rider in self._list.own), key=lambda placing: placing.place)
        height = min(25, (card.height - 112) / len(own))
        for row, placing in enumerate(own):
            y, colour = card.y + 116 + row * height, WHITE if placing.player else MIST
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
        worn = self._list.jerseys.get(placing.number - 1)
        tags = {
            "You": placing.player,
            f"in {JERSEYS[worn].name}" if worn else "": worn,
            "breakaway": placing.breakaway,
            "3 km rule": given_time,
        }
        notes = capitalised(", ".join(tag for tag, applies in tags.items() if applies))
        place = str(placing.place) if placing.time_s else "–"
        before = str(placing.seeding), str(placing.kite_place or "–")
        return [place, placing.name, placing.team, *before, self._time_or_gap(placing), notes]

    def _time_or_gap(self, placing: RoadPlacing) -> str:
        """In a stage, it is the time that counts overall, which a whole group shares."""
        winner_s = self._result.riders[0].time_s
        if placing.time_s is None or winner_s is None:
            return "Crashed" if placing.status == "crashed" else "Out of time"
        if placing.place > 1 and (given_s := self._given_s.get(placing.number - 1)):
            gap_s = given_s - min(self._given_s.values())
            return f"+{minutes(gap_s)}" if gap_s else "Same time"
        return minutes(winner_s) if placing.place == 1 else behind_words(placing.time_s - winner_s)
