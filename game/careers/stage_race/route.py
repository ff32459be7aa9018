"""The route of a stage race: one stage as a card, all of them as a strip, and the screen that lists them."""

import time
from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np
from pygame import FRect

from game.careers.stage_race import words
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.overview import Overview
from game.modes.road.panels.profile import ElevationProfile
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP
from game.ui.layout import begin_page, split_across, split_down
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from game.ui.words import ordinal
from levels.courses import NAMED_COURSES
from sim.road.course import Course
from sim.stage_race.itinerary import Stage
from sim.stage_race.played import Day
from sim.stage_race.prizes import lines_of
from sprites.canvas import Canvas
from sprites.frame_time import budget_s
from sprites.jerseys import draw_jersey
from sprites.palette import AMBER, CYAN, GOLD, MIST, RED, SLATE, STEEL, VIOLET, WHITE, Colour
from sprites.pen import Point

_POINTS = 40  # of a small profile
_FULL_RISE_M = 1500.0  # that fills its height
_REST_WIDTH = 16
_BUILDING_S = 0.008  # of a usual frame, after which a strip's other profiles wait for the next
_COLOURS = {"cobbles": VIOLET, "gravel": VIOLET}
_COLUMNS = (
    Column("", 4, 0.5, True),
    Column("STAGE", 26, bold=True),
    Column("KIND", 16),
    Column("KM", 6, 1),
    Column("WINNER", 14),
    Column("YOU", 7, 1, True),
)


@lru_cache(4)
def _profile_of(course: Course, time_trial: bool) -> ElevationProfile:
    return ElevationProfile(course, lines=() if time_trial else lines_of(course))


def draw_stage_card(canvas: Canvas, box: FRect, stage: Stage, course: Course, note: str = "") -> None:
    """Its name, its kind and its profile, with a line of `note` between."""
    facts = f"{words.kind_of(stage, course)}  ·  {words.size_of(course)}"
    canvas.panel(box)
    canvas.text(course.name.upper(), box.x + 14, box.y + 24, 24, WHITE, "head", max_width=box.width - 28)
    canvas.text(
        f"{facts}  ·  {note}" if note else facts, box.x + 14, box.y + 50, 16, MIST, max_width=box.width - 28
    )
    profile = _profile_of(course, stage.time_trial)
    profile.draw(canvas, FRect(box.x + 20, box.y + 84, box.width - 40, box.height - 100))


class RouteStrip:
    """Every stage's profile in a row. Their courses are built a few in each frame."""

    def __init__(self, stages: Sequence[Stage]) -> None:
        self._stages = stages
        self._rises: list[tuple[float, ...]] = []
        self._boxes: list[FRect] = []

    def stage_at(self, place: Point) -> int | None:
        return next((index for index, box in enumerate(self._boxes) if box.collidepoint(place)), None)

    def draw(
        self, canvas: Canvas, box: FRect, days: Sequence[Day], lit: int | None, mattering: Collection[int]
    ) -> None:
        stages, until_s = self._stages, time.perf_counter() + budget_s(_BUILDING_S, canvas.elapsed_s)
        while len(self._rises) < len(stages) and time.perf_counter() < until_s:
            self._rises.append(_rises_of(stages[len(self._rises)].level))
        rests = [stage.rest_after and index < len(stages) - 1 for index, stage in enumerate(stages)]
        widths = [width for rest in rests for width in (None, _REST_WIDTH)[: 1 + rest]]
        cells, self._boxes = iter(split_across(box, *widths, gap=3)), []
        for index, stage in enumerate(stages):
            self._boxes.append(cell := next(cells))
            canvas.rect(RED if index == lit else SLATE, *cell)
            colour = (
                WHITE
                if index == lit
                else STEEL
                if index < len(days)
                else CYAN
                if stage.time_trial
                else _COLOURS.get(stage.terrain, MIST)
            )
            if index < len(self._rises):
                size = cell.width, cell.height - 40
                canvas.still(_draw_ridge, (cell.x, cell.y + 20, *size), self._rises[index], size, colour)
            canvas.text(str(index + 1), cell.x + 4, cell.y + 11, 14, WHITE, "head")
            if index in mattering and index >= len(days):
                canvas.disc(AMBER, cell.right - 7, cell.y + 9, 3.5)
            place = days[index].place if index < len(days) else None
            label = (
                (ordinal(place) if place else "–") if index < len(days) else "TT" if stage.time_trial else ""
            )
            canvas.text(
                label,
                cell.centerx,
                cell.bottom - 10,
                13,
                GOLD if place == 1 else WHITE,
                "head",
                0.5,
                cell.width - 1,
            )
            if rests[index]:
                canvas.text("R", *next(cells).center, 14, MIST, "head", 0.5)


@lru_cache(64)
def _rises_of(level: str) -> tuple[float, ...]:
    """Heights along a course, as shares of the strip's. They grow as a square root, so that hills show."""
    heights_m = np.array(NAMED_COURSES[level].elevations_m)
    rises_m = (
        np.array([part.max() for part in np.array_split(heights_m, min(_POINTS, len(heights_m)))])
        - heights_m.min()
    )
    return tuple((rises_m / np.sqrt(max(1.0, rises_m.max()) * max(_FULL_RISE_M, rises_m.max()))).tolist())


def _draw_ridge(
    canvas: Canvas, x: float, y: float, rises: tuple[float, ...], size: Point, colour: Colour
) -> None:
    width, foot = size[0] - 3, y + size[1]
    ridge = [
        (x + 1 + width * at / (len(rises) - 1), foot - 2 - rise * (size[1] - 2))
        for at, rise in enumerate(rises)
    ]
    canvas.poly(colour, [*ridge, (x + 1 + width, foot), (x + 1, foot)])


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
