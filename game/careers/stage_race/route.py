"""The route of a stage race: one stage as a card, and all of them as a strip."""

import time
from collections.abc import Collection, Sequence

import numpy as np
from pygame import FRect

from game.careers.stage_race import words
from game.modes.road.panels.profile import ElevationProfile
from game.ui.layout import split_across
from game.ui.words import ordinal
from levels.courses import NAMED_COURSES
from sim.memory import remembered
from sim.road.course import Course
from sim.stage_race.itinerary import Stage
from sim.stage_race.played import Day
from sim.stage_race.prizes import lines_of
from sprites.canvas import Canvas
from sprites.frame_time import budget_s
from sprites.palette import AMBER, CYAN, GOLD, MIST, RED, SLATE, STEEL, VIOLET, WHITE, Colour
from sprites.pen import Point

_POINTS = 40  # of a small profile
_FULL_RISE_M = 1500.0  # that fills its height
_REST_WIDTH = 16
_BUILDING_S = 0.008  # of a usual frame, after which a strip's other profiles wait for the next
_COLOURS = {"cobbles": VIOLET, "gravel": VIOLET}


@remembered(4)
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
            to_come = CYAN if stage.time_trial else _COLOURS.get(stage.terrain, MIST)
            colour = WHITE if index == lit else STEEL if index < len(days) else to_come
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


@remembered(64)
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
