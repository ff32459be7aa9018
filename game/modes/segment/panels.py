"""The panels round a segment's picture."""

import math
from collections.abc import Sequence

from game.modes.segment.guide import Guide
from game.modes.segment.words import gap_words
from game.race import profile_card
from game.race.timed.cards import draw_gap, draw_medal
from game.ui.layout import bottom_of
from game.ui.words import clock, running_clock
from sim.bunch.road import ASPHALT, GRAVEL
from sim.segment.view import SegmentView
from sprites import road_gauges
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, GREEN, MIST, WHITE
from sprites.road_gauges import LEGS_SIZE

Split = tuple[int, float, float | None]  # its number, its time and the gap to the ghost

_CLOCK_WIDTH, _ROW = 232, 28
_PAGE_M = 15_000  # a longer road's profile is shown a page at a time
_SPLITS_SHOWN = 2
_GRADE_OVER_M = 20.0


def draw_place(canvas: Canvas, guide: Guide, you: SegmentView, speed_up: float) -> None:
    """The grade is read over more road when the road goes by faster."""
    reach_m, surface = _GRADE_OVER_M * speed_up / 2, guide.line.surface[guide.index(you.distance_m)]
    at_m = min(you.distance_m, guide.road.length_m)
    behind, before = (guide.index(at_m + side * reach_m) for side in (-1, 1))
    rise_m = guide.line.elevation_m[before] - guide.line.elevation_m[behind]
    grade = float(rise_m) / (max(1, before - behind) * guide.road.spacing_m)
    under = "asphalt" if surface == ASPHALT else "gravel" if surface == GRAVEL else "cobbles"
    note = f"{'Wet' if guide.rain else 'Dry'} {under}  ·  altitude {round(you.elevation_m / 5) * 5:,} m"
    road_gauges.draw_grade(canvas, 16, 16, grade, guide.road.name.upper(), note)


def draw_clock(
    canvas: Canvas, time_s: float, ghost: tuple[str, float] | None, pace: str | None, splits: Sequence[Split]
) -> None:
    """`ghost` is its name and the gap to it, and `pace` is as `Guide.on_pace` gives it."""
    x, y = canvas.width - 16 - _CLOCK_WIDTH, 68
    canvas.slab(x, 16, _CLOCK_WIDTH, 48)
    canvas.digits(running_clock(time_s), x + _CLOCK_WIDTH - 20, 40, 38 if time_s < 600 else 32, align=1)
    if pace:
        draw_medal(canvas, pace, x + 34, 34, 11)
        canvas.label("PACE", x + 32, 54, 0.5)
    if ghost:
        canvas.slab(x, y, _CLOCK_WIDTH - 12, _ROW)
        canvas.slab(x + 14, y + 6, 10, 16, CYAN, shadow=False)
        canvas.text(ghost[0].upper(), x + 31, y + 14, 17, WHITE, "head", max_width=94)
        _draw_gap(canvas, ghost[1], x + _CLOCK_WIDTH - 100, y + 14)
        y += _ROW + 3
    for number, split_s, gap_s in splits[: -_SPLITS_SHOWN - 1 : -1]:
        canvas.slab(x, y, _CLOCK_WIDTH - 12, _ROW)
        canvas.text(f"S{number}", x + 15, y + 14, 15, MIST, "head")
        canvas.text(clock(split_s, 2), x + 42, y + 14, 17, WHITE, "head")
        if gap_s is not None:
            _draw_gap(canvas, gap_s, x + _CLOCK_WIDTH - 100, y + 14)
        y += _ROW + 3


def _draw_gap(canvas: Canvas, gap_s: float, x: float, y: float) -> None:
    """A real ride may be minutes away."""
    if abs(gap_s) < 60:
        draw_gap(canvas, gap_s, x, y, 2)
    else:
        canvas.chip(gap_words(gap_s), x, y, 78, AMBER if gap_s > 0 else GREEN, size=16)


def draw_to_go(canvas: Canvas, guide: Guide, you: SegmentView, ghost_m: float | None) -> None:
    x, y = 16, bottom_of(canvas) - LEGS_SIZE[1] - 6 - profile_card.HEIGHT
    length_m, at_m = guide.road.length_m, max(0.0, min(guide.road.length_m - 0.01, you.distance_m))
    page_m = length_m / math.ceil(length_m / _PAGE_M)
    page = at_m // page_m
    span = page * page_m, (page + 1) * page_m
    profile_card.draw_profile(canvas, x, y, guide.outline, span, at_m, ghost_m)
    profile_card.draw_distance_left(canvas, x, y, length_m - at_m, "TO GO")
    canvas.label(
        f"SECTOR {int(you.sectors) + 1}/{len(guide.splits_m)}", x + profile_card.WIDTH - 16, y + 27, 1
    )
