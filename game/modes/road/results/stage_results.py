"""The results' page of a stage's effect: the overall, the four jerseys, and who took each line."""

from pygame import FRect

from game.modes.road.panels.jersey_row import JerseyRow
from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.line_words import colour_of, line_noun, prize_words
from game.ui.layout import rows, split_across, split_down
from game.ui.words import minutes, moved_words, ordinal
from sim.road.result import Passing, RoadResult
from sim.road.setup import RoadSetup
from sim.stage_race import goal, grading
from sim.stage_race.on_the_road import after, before
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import AMBER, GREEN, INK, MIST, RED, SLATE, WHITE

_ROWS = 13
_JERSEYS_WIDTH, _JERSEYS_HEIGHT = 440, 286


class StageResults:
    def __init__(self, setup: RoadSetup, result: RoadResult, names: StartList, rider: int) -> None:
        """`rider` is the one whose goal it was."""
        self._names, self._rider, self._is_last = names, rider, goal.is_last(setup)
        morning, evening = before(setup), after(setup, result)
        self._note = f"After stage {setup.stage_number} of {setup.stage_count}" if setup.stage_number else ""
        self._behind_s = dict(evening.ranking("overall"))
        self._places = {each: place for place, each in enumerate(evening.times_s, 1)}
        self._began = {each: place for place, each in enumerate(morning.times_s, 1)} if morning.stages else {}
        self._worn = {each: jersey for jersey, each in evening.wearers().items()}
        stake, best = goal.stake_of(setup), [each for each in self._places if each in names.own][:1]
        wanted = (rider, *best, *(stake.rivals if stake and stake.jersey == "overall" else ()), *self._places)
        self._shown = sorted(
            [each for each in dict.fromkeys(wanted) if each in self._places][:_ROWS],
            key=self._places.__getitem__,
        )
        self._gained_s = (
            grading.gained_s(morning, evening, rider, (*self._shown,)) if rider in self._places else {}
        )
        self._jerseys = [JerseyRow(setup, evening, jersey, names, rider) for jersey in JERSEYS]
        self._passings = [each for each in result.lines if each.line.kind != "finish" and each.numbers]

    def draw(self, canvas: Canvas, box: FRect) -> None:
        overall, side = split_across(box, None, _JERSEYS_WIDTH)
        jerseys, lines = split_down(side, _JERSEYS_HEIGHT, None)
        self._draw_overall(canvas, overall)
        canvas.panel(jerseys, "THE LEADERS")
        height = (jerseys.height - 40) / len(self._jerseys)
        for row, y in rows(self._jerseys, jerseys.y + 32, height):
            row.draw(canvas, FRect(jerseys.x + 10, y - height / 2 + 1, jerseys.width - 20, height - 4))
        canvas.panel(
            lines, "SPRINTS AND SUMMITS", "first over, and your best" if self._passings else "None today"
        )
        for passing, y in rows(
            self._passings, lines.y + 32, min(30, (lines.height - 40) / (len(self._passings) or 1))
        ):
            self._draw_passing(canvas, lines, y, passing)

    def _draw_overall(self, canvas: Canvas, box: FRect) -> None:
        names, height = self._names, (box.height - 64) / _ROWS
        canvas.panel(box, "FINAL OVERALL" if self._is_last else "OVERALL", self._note)
        team_x, today_x, gap_x = box.x + 0.46 * box.width, box.right - 140, box.right - 30
        canvas.label("RIDER", box.x + 148, box.y + 44)
        canvas.label("TEAM", team_x, box.y + 44)
        if self._gained_s:
            canvas.label(f"TODAY, AGAINST {names.surnames[self._rider].upper()}", today_x, box.y + 44, 1)
        canvas.label("BEHIND", gap_x, box.y + 44, 1)
        for rider, y in rows(self._shown, box.y + 56, height):
            ours, place = rider in names.own, self._places[rider]
            canvas.slab(
                box.x + 10, y - height / 2, box.width - 20, height - 3, RED if ours else SLATE, shadow=False
            )
            y -= 1.5
            canvas.text(str(place), box.x + 40, y, 21, WHITE, "head", 0.5)
            if climbed := self._began.get(rider, place) - place:
                colour = WHITE if ours else GREEN if climbed > 0 else AMBER
                canvas.text(moved_words(climbed), box.x + 84, y, 15, colour, "bold", 0.5)
            if rider in self._worn:
                draw_jersey(canvas, self._worn[rider], box.x + 126, y, 26)
            canvas.text(names.names[rider], box.x + 148, y, 20, WHITE, "head", max_width=team_x - box.x - 158)
            canvas.text(
                names.team_of(rider), team_x, y, 16, WHITE if ours else MIST, max_width=0.2 * box.width
            )
            if rider != self._rider and rider in self._gained_s:
                lost_s = self._gained_s[rider]
                words = (
                    f"{'lost' if lost_s > 0 else 'gained'} {minutes(abs(lost_s))}" if lost_s else "same time"
                )
                colour = WHITE if ours else GREEN if lost_s > 0 else AMBER if lost_s else MIST
                canvas.text(words, today_x, y, 16, colour, align=1)
            words = "Wins" if self._is_last else "Leads"
            canvas.text(
                f"+{minutes(self._behind_s[rider])}" if place > 1 else words, gap_x, y, 20, WHITE, "head", 1
            )

    def _draw_passing(self, canvas: Canvas, box: FRect, y: float, passing: Passing) -> None:
        names, line, riders = self._names, passing.line, [number - 1 for number in passing.numbers]
        canvas.chip(line_noun(line).upper(), box.x + 12, y, 108, colour_of(line), INK, 19, 13)
        canvas.text(names.surnames[riders[0]], box.x + 130, y, 16, WHITE, "bold", max_width=92)
        if ours := [rider for rider in riders if rider in names.own]:
            best = self._rider if self._rider in ours else ours[0]
            place = riders.index(best) + 1
            who = f"{names.surnames[best]} {ordinal(place)}: " * (place > 1)
            canvas.text(who + prize_words(line, place), box.right - 16, y, 15, GREEN, align=1, max_width=196)
