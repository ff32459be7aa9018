"""The end of a stage race: the podium, the jerseys, and the verdict on what the player raced for."""

from collections.abc import Mapping

from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.careers.stage_race import words
from game.careers.stage_race.classifications import Classifications
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.overview import Overview
from game.race.confetti import LASTS_S, draw_confetti
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, HELP, Hint
from game.ui.layout import MARGIN, bottom_of, split_across
from game.ui.screen import Screen
from game.ui.words import counted, ordinal
from sim.stage_race.ambition import Verdict
from sprites.cache import STILLS
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS, draw_jersey
from sprites.palette import (
    AMBER,
    BRONZE,
    GOLD,
    GREEN,
    INK,
    MIST,
    NAVY,
    RED,
    SILVER,
    SLATE,
    WHITE,
    Colour,
    mix,
    rgb,
)
from sprites.pen import Point
from sprites.portraits.figure import draw_figure, draw_portrait, glow

_GRADE_COLOURS = {"A": GOLD, "B": GREEN, "C": WHITE, "D": AMBER}
_STEPS = ((2, -290, 90, SILVER), (3, 290, 76, BRONZE), (1, 0, 116, GOLD))  # place, across, height and metal
_CARD_WIDTH, _STRIP_HEIGHT = 312, 120
_FOLLOWERS = 10  # in the strip, from 4th on
_GLOW_PX = 960  # the most that the backdrop is worked out at, before it is scaled


@STILLS.keep
def _backdrop(size_px: tuple[int, int], middle: float) -> Surface:
    shrink = min(1.0, _GLOW_PX / size_px[0])
    light = glow(
        (round(size_px[0] * shrink), round(size_px[1] * shrink)), (middle, 0.45), rgb("426AC8"), INK, 0.13
    )
    return smoothscale(light, size_px)


class Podium(Screen):
    fixed_help = STAGE_RACE_HELP
    wipes_in = True

    def __init__(self, app: App, overview: Overview, verdict: Verdict) -> None:
        super().__init__(app)
        self._overview, self.verdict = overview, verdict
        self._order = [each.rider for each in overview.rankings["overall"]]
        self._age_s = 0.0

    def update(self, elapsed_s: float) -> None:
        if not self._age_s and self.verdict.jerseys:
            self.app.speaker.play("cheer")
        self._age_s += elapsed_s

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.3}

    def press(self, action: Action) -> None:
        if action is Action.SKIP:
            self.app.push(Classifications(self.app, self._overview))
        elif action in (Action.CONFIRM, Action.BACK):
            self.app.pop()

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        overview, floor = self._overview, bottom_of(canvas) - _STRIP_HEIGHT - 4
        card = FRect(canvas.width - MARGIN - _CARD_WIDTH, MARGIN, _CARD_WIDTH, floor - MARGIN)
        canvas.surface.fill(INK)
        canvas.blit(
            _backdrop((canvas.surface.width, round(floor * canvas.scale)), card.x / 2 / canvas.width), 0, 0
        )
        for place, across, height, metal in _STEPS:
            if place <= len(self._order):
                self._draw_step(
                    canvas, place, FRect(card.x / 2 + across - 145, floor - height, 290, height), metal
                )
        if self.verdict.grade == "A" or self._age_s < LASTS_S:
            draw_confetti(canvas, FRect(0, 60, card.x, floor - 190), self._age_s % LASTS_S)
        canvas.slab(-20, 14, 46, 44, RED, shadow=False)
        canvas.text(overview.itinerary.name.upper(), 36, 36, 36, WHITE, "head", max_width=card.x / 2 + 60)
        self._draw_verdict(canvas, card)
        self._draw_followers(canvas, FRect(MARGIN, floor + 8, canvas.width - 2 * MARGIN, _STRIP_HEIGHT))
        canvas.hints([Hint(Action.CONFIRM, "Go on"), Hint(Action.SKIP, "Classifications"), HELP, BACK])

    def _draw_step(self, canvas: Canvas, place: int, step: FRect, metal: Colour) -> None:
        overview, rider, won = self._overview, self._order[place - 1], place == 1
        entrant, size = overview.entrants[rider], 1.56 if won else 1.34
        draw_figure(canvas, entrant.name, overview.kit_of(rider), entrant.team, step.midtop, size, won)
        colour, y = RED if entrant.yours else SLATE, step.centery + 7
        canvas.rect(colour, *step)
        canvas.rect(mix(colour, INK, 0.3), step.x, step.y + 9, step.width, 5)
        canvas.slab(step.x - 4, step.y, step.width + 8, 9, metal, shadow=False)
        canvas.text(
            str(place), step.x + 38, y, 80 if won else 54, WHITE if entrant.yours else metal, "head", 0.5
        )
        canvas.text(
            entrant.name, step.x + 74, y - 11, 30 if won else 24, WHITE, "head", max_width=step.width - 84
        )
        line = f"{words.figure(overview, 'overall', rider)}  ·  {entrant.team}"
        canvas.text(
            line, step.x + 74, y + 16, 15, WHITE if entrant.yours else MIST, max_width=step.width - 84
        )

    def _draw_verdict(self, canvas: Canvas, card: FRect) -> None:
        overview, verdict, left, width = self._overview, self.verdict, card.x + 16, card.width - 32
        canvas.panel(card, "THE VERDICT", counted(overview.ridden, "stage"))
        canvas.chip(verdict.grade, left, card.y + 84, 92, _GRADE_COLOURS[verdict.grade], INK, 84, 72)
        canvas.label("YOU RACED FOR", left + 106, card.y + 52)
        canvas.text(
            words.goal_words(verdict.ambition),
            left + 106,
            card.y + 76,
            22,
            WHITE,
            "head",
            max_width=width - 106,
        )
        met, colour = ("MET", GREEN) if verdict.is_met else ("MISSED", AMBER)
        if verdict.is_met or verdict.grade not in "AB":
            canvas.chip(met, left + 104, card.y + 108, 76, colour, INK, 22, 15)
        else:
            canvas.chip("MADE UP FOR", left + 104, card.y + 108, 120, GREEN, INK, 22, 15)
        y = (
            card.y
            + 152
            + canvas.paragraph(
                words.result_words(overview, verdict), left, card.y + 152, width, 20, WHITE, "head"
            )
        )
        canvas.paragraph(words.honours_words(overview, verdict), left, y + 4, width, 16, MIST)
        for row, (jersey, rider) in enumerate(reversed(overview.leaders.items())):
            entrant, y = overview.entrants[rider], card.bottom - 40 - 56 * row
            canvas.slab(left - 4, y - 25, width + 8, 50, RED if entrant.yours else SLATE, shadow=False)
            draw_jersey(canvas, jersey, left + 28, y, 38)
            faint = WHITE if entrant.yours else MIST
            canvas.label(JERSEYS[jersey].title.upper(), left + 56, y - 12, colour=faint)
            canvas.text(entrant.name, left + 56, y + 9, 20, WHITE, "head", max_width=width - 70)
            if (
                overview.you is not None
                and overview.you != rider
                and (place := overview.places[jersey].get(overview.you))
            ):
                canvas.label(f"YOU {ordinal(place)}", card.right - 26, y - 12, 1, faint)

    def _draw_followers(self, canvas: Canvas, box: FRect) -> None:
        """From 4th on. The player's rider takes the last place if he is further down."""
        overview, riders = self._overview, self._order[3 : 3 + _FOLLOWERS]
        if overview.you is not None and overview.you in self._order[3 + _FOLLOWERS :]:
            riders[-1] = overview.you
        for rider, tile in zip(riders, split_across(box, *[None] * _FOLLOWERS, gap=6), strict=False):
            entrant, y = overview.entrants[rider], tile.bottom - 12
            draw_portrait(
                canvas, entrant.name, overview.kit_of(rider), FRect(tile.topleft, (int(tile.width), 96))
            )
            canvas.rect(RED if entrant.yours else NAVY, tile.x, y - 12, int(tile.width), 24)
            canvas.text(entrant.surname, tile.x + 6, y, 15, WHITE, "head", max_width=tile.width - 12)
            canvas.chip(str(overview.places["overall"][rider]), tile.x - 4, tile.y + 10, 34, INK, WHITE, 20)
            canvas.chip(
                words.figure(overview, "overall", rider), tile.right - 58, y - 21, 58, INK, MIST, 18, 12
            )
