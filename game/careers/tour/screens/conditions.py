"""An event's three conditions: beside the race as it is ridden, and as the stars that a try has won."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pygame import FRect

from game.careers.tour.judging import Outcome, Star, race_title
from game.ui.easing import spring
from game.ui.layout import rows
from sprites.canvas import Canvas
from sprites.honours import draw_star
from sprites.palette import AMBER, GOLD, INK, MIST, SLATE, STEEL, WHITE, Colour

STAR_ENTERS_S = (0.5, 0.9, 1.3)

_READ_EVERY_S = 0.2
_LIVE_ROW, _RESULT_ROW = 22, 50
_GROWTH_STEPS = 8  # so that a star that springs up needs few sprites


class _Line(NamedTuple):
    words: str
    reading: str
    met: bool  # as things stand
    lost: bool


class Conditions:
    """A star is lit while its conditions hold, and crossed out once they no longer can."""

    def __init__(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self._lines = self._read()
        races, ridden = outcome.contest.plan.races, len(outcome.attempts)
        in_a_cup = race_title(races[ridden - 1]).upper(), f"Race {ridden} of {len(races)}"
        self._title, self._note = in_a_cup if outcome.contest.plan.cup else ("", "")
        self._since_read_s = 0.0

    def update(self, elapsed_s: float) -> None:
        self._since_read_s += elapsed_s
        if self._since_read_s > _READ_EVERY_S:
            self._lines, self._since_read_s = self._read(), 0.0

    def draw(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        texts = [canvas.wrap(_unbroken(line.words), width - 104, 13) for line in self._lines]
        heights = [_LIVE_ROW + 15 * (len(text) - 1) for text in texts]
        heading = 26 * bool(self._title)
        canvas.card(x, y, width, heading + sum(heights) + 8, self._title, self._note)
        top = y + heading + 4
        for line, text, height in zip(self._lines, texts, heights, strict=True):
            middle, ink = top + height / 2, STEEL if line.lost else WHITE
            draw_star(canvas, (x + 18, middle), 9, line.met)
            if line.lost:
                for side in (-1, 1):
                    canvas.line(AMBER, [(x + 13, middle - 5 * side), (x + 23, middle + 5 * side)], 2)
            for words, row_y in rows(text, middle - 7.5 * len(text), 15):
                canvas.text(words, x + 33, row_y, 13, MIST if line.lost else WHITE)
            right = x + width - 10
            canvas.text(line.reading, right, middle, 14, GOLD if line.met else ink, "head", 1, 58)
            top += height

    def _read(self) -> list[_Line]:
        outcome = self._outcome
        attempt = outcome.attempts[-1]
        return [
            _Line(star.words, star.reading, outcome.meets(asked), attempt.has_lost(goal))
            for star, asked, goal in zip(
                outcome.stars, outcome.contest.stars, attempt.heat.goals, strict=True
            )
        ]


def _unbroken(words: str) -> str:
    """So that no line ends between a figure and its unit."""
    return re.sub(r"(?<=\d) (?=(m|s|km|W)\b)", "\N{NO-BREAK SPACE}", words)


def draw_condition(
    canvas: Canvas, box: FRect, words: str, lit: bool, size: float, aside: float, unlit: Colour = MIST
) -> None:
    """A star and its words, on one line or two. `aside` is the room to leave at the right."""
    draw_star(canvas, (box.x + 21, box.centery), 0.75 * size, lit)
    room = box.width - 42 - aside
    lines = canvas.wrap(words := _unbroken(words), room, size)
    if len(lines) > 1:
        size -= 2
        first, *rest = canvas.wrap(words, room, size)
        lines = (first, " ".join(rest)) if rest else (first,)
    for line, y in rows(lines, box.centery - len(lines) * (size + 4) / 2, size + 4):
        canvas.text(line, box.x + 42, y, size, WHITE if lit else unlit, max_width=room)


def draw_earned(
    canvas: Canvas, box: FRect, stars: Sequence[Star], before: Collection[int], age_s: float
) -> float:
    """The stars of one try, which spring up in turn, and how near it came. Returns the y below them."""
    for number, (star, enters_s) in enumerate(zip(stars, STAR_ENTERS_S, strict=True), 1):
        radius = 50 if number == 2 else 38
        middle = box.centerx + 94 * (number - 2), box.y + 116 - 1.1 * radius
        draw_star(canvas, middle, radius, False)
        if star.won and (grown := round(_GROWTH_STEPS * spring(age_s, enters_s))):
            draw_star(canvas, middle, radius * grown / _GROWTH_STEPS)
        if star.won and number not in before and age_s > enters_s:
            canvas.chip("NEW", middle[0] - 23, box.y + 122, 46, GOLD, INK, 18, 13)
        elif number in before and not star.won:
            canvas.chip("YOURS", middle[0] - 30, box.y + 122, 60, STEEL, WHITE, 18, 13)
        row = FRect(box.x, box.y + 90 + _RESULT_ROW * number, box.width, _RESULT_ROW - 4)
        canvas.slab_in(row, SLATE, shadow=False)
        width = canvas.text(
            star.reading, row.right - 12, row.centery, 16, GOLD if star.won else AMBER, "head", 1, 70
        )
        draw_condition(canvas, row, star.words, star.won, 16, width + 20)
    return box.y + 90 + _RESULT_ROW * (len(stars) + 1)
