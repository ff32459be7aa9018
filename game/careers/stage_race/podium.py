"""A stage race's ceremonies: a jersey taken, and the last podium with the verdict on the whole race."""

from functools import partial

from pygame import FRect

from game.careers.stage_race import words
from game.careers.stage_race.classifications import Classifications
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.overview import Overview
from game.race import podium
from game.race.fanfare import Honour
from game.race.podium import Panel, Placed, PodiumScene, Remark
from game.race.rivalry import said_after
from game.race.verdict import GRADE_COLOURS
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import HELP, Hint
from game.ui.easing import glide
from game.ui.options_screen import Option
from game.ui.words import counted, ordinal
from sim.rivals.history import Encounter, HeadToHead
from sim.stage_race.ambition import Verdict
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import AMBER, GREEN, INK, MIST, RED, SLATE, WHITE
from sprites.pen import Point

_JERSEY_ROW = 50


def jersey_taken(before: Overview, after: Overview) -> Honour | None:
    """The best jersey that has come to the player's team between the two."""
    for jersey, rider in after.leaders.items():
        held_by = before.leaders.get(jersey)
        if after.entrants[rider].yours and (held_by is None or not before.entrants[held_by].yours):
            taken_from = "" if held_by is None else f", from {before.entrants[held_by].name}"
            detail = f"Takes the {JERSEYS[jersey].title.lower()} lead after stage {after.ridden}{taken_from}."
            return Honour(
                f"The {JERSEYS[jersey].name} jersey",
                after.entrants[rider].name,
                detail,
                partial(_draw_emblem, jersey),
            )
    return None


def _draw_emblem(jersey: str, canvas: Canvas, middle: Point, radius: float) -> None:
    draw_jersey(canvas, jersey, *middle, 1.9 * radius)


class Podium(PodiumScene):
    fixed_help = STAGE_RACE_HELP

    def __init__(self, app: App, overview: Overview, verdict: Verdict) -> None:
        self._overview, self.verdict = overview, verdict
        riders = [self._placed(each.rider) for each in overview.rankings["overall"]]
        panel = Panel("The verdict", counted(overview.ridden, "stage"), self._draw_verdict)
        options = [
            Option(Hint(Action.SKIP, "Classifications"), lambda: app.push(Classifications(app, overview))),
            Option(HELP, app.show_help),
        ]
        super().__init__(
            app, podium.Podium(overview.itinerary.name, "", riders, self._remark(app), panel), options
        )

    def _placed(self, rider: int) -> Placed:
        overview, entrant = self._overview, self._overview.entrants[rider]
        figure = words.figure(overview, "overall", rider)
        return Placed(entrant.name, overview.kit_of(rider), entrant.team, figure, entrant.yours)

    def _remark(self, app: App) -> Remark | None:
        """From the best placed rival, on how the race went against the player's best."""
        entrants, order = self._overview.entrants, [each.rider for each in self._overview.rankings["overall"]]
        rival = next((rider for rider in order if not entrants[rider].yours), None)
        if rival is None or not entrants[rival].manner:
            return None
        history = HeadToHead().after(Encounter(won=entrants[order[0]].yours))
        said = said_after(app, entrants[rival].name, entrants[rival].manner, history)
        return Remark(self._placed(rival), said.line, said.mood)

    def _draw_verdict(self, canvas: Canvas, box: FRect, age_s: float) -> None:
        overview, verdict, x = self._overview, self.verdict, box.x + 106
        canvas.chip(verdict.grade, box.x, box.y + 44, 92, GRADE_COLOURS[verdict.grade], INK, 84, 72)
        canvas.label("YOU RACED FOR", x, box.y + 12)
        goal = words.goal_words(verdict.ambition)
        canvas.text(goal, x, box.y + 36, 22, WHITE, "head", max_width=box.right - x)
        met, colour = ("MET", GREEN) if verdict.is_met else ("MISSED", AMBER)
        if verdict.is_met or verdict.grade not in "AB":
            canvas.chip(met, x - 2, box.y + 68, 76, colour, INK, 22, 15)
        else:
            canvas.chip("MADE UP FOR", x - 2, box.y + 68, 120, GREEN, INK, 22, 15)
        y = box.y + 108
        y += canvas.paragraph(words.result_words(overview, verdict), box.x, y, box.width, 20, WHITE, "head")
        canvas.paragraph(words.honours_words(overview, verdict), box.x, y + 2, box.width, 16, MIST)
        for row, (jersey, rider) in enumerate(reversed(overview.leaders.items())):
            away = 340 * (1 - glide(age_s, 1.2 - 0.15 * row))
            top = box.bottom - _JERSEY_ROW * (row + 1) + 4
            self._draw_jersey(canvas, jersey, rider, FRect(box.x + away, top, box.width, _JERSEY_ROW - 4))

    def _draw_jersey(self, canvas: Canvas, jersey: str, rider: int, box: FRect) -> None:
        overview, entrant, y = self._overview, self._overview.entrants[rider], box.centery
        canvas.slab(
            box.x - 4, box.y, box.width + 8, box.height, RED if entrant.yours else SLATE, shadow=False
        )
        draw_jersey(canvas, jersey, box.x + 28, y, 36)
        faint = WHITE if entrant.yours else MIST
        canvas.label(JERSEYS[jersey].title.upper(), box.x + 56, y - 12, colour=faint)
        canvas.text(entrant.name, box.x + 56, y + 8, 20, WHITE, "head", max_width=box.width - 70)
        if overview.you not in (None, rider) and (place := overview.places[jersey].get(overview.you or 0)):
            canvas.label(f"YOU {ordinal(place)}", box.right - 10, y - 12, 1, faint)
