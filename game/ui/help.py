"""Help in three columns: the keys, the screen and how to win. What does not fit goes on to further pages."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from game.keys import Action
from game.scene import Scene
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import INK, MIST, WHITE, Colour
from sprites.pen import Point

if TYPE_CHECKING:
    from game.app import App

_TOP, _FIRST_LINE = 72, 126
_COLUMNS = 3


class Topic(NamedTuple):
    name: str
    colour: Colour
    text: str


class HelpPage(NamedTuple):
    title: str
    summary: str
    keys: tuple[tuple[str, str], ...]
    gauges: tuple[Topic, ...]
    advice: tuple[Topic, ...]
    advice_title: str = "HOW TO WIN"


class HelpScene(Scene):
    def __init__(self, app: App, page: HelpPage) -> None:
        super().__init__(app)
        self._help = page
        self._page, self._pages = 0, 1

    def press(self, action: Action) -> None:
        if action in (Action.LEFT, Action.RIGHT):
            self._page = (self._page + (1 if action is Action.RIGHT else -1)) % self._pages
        elif action is Action.CONFIRM and self._page + 1 < self._pages:
            self._page += 1
        elif action in (Action.BACK, Action.CONFIRM, Action.HELP):
            self.app.pop()

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading(self._help.title.upper(), self._help.summary)
        width, height = (canvas.width - 48) / _COLUMNS, canvas.height - _TOP - 12 - HINT_BAR_HEIGHT
        gauges, advice = (
            _in_columns(canvas, topics, width - 44, _TOP + height - _FIRST_LINE)
            for topics in (self._help.gauges, self._help.advice)
        )
        titles = ("ON THE SCREEN", self._help.advice_title)
        rounds = (zip(titles, pair, strict=True) for pair in zip_longest(gauges, advice))
        columns = [("KEYS", []), *(column for each in rounds for column in each if column[1])]
        self._pages = -(-len(columns) // _COLUMNS)
        self._page = min(self._page, self._pages - 1)
        for index, (title, topics) in enumerate(columns[self._page * _COLUMNS :][:_COLUMNS]):
            left = 16 + index * (width + 8)
            canvas.card(left, _TOP, width, height, title)
            _draw_topics(canvas, topics, left + 16, width - 44)
        if self._page == 0:
            self._draw_keys(canvas, 32, width - 32)
        turning = [("← →", f"Page {self._page + 1} of {self._pages}")] * (self._pages > 1)
        canvas.hints([*turning, ("ESC", "Back")])

    def _draw_keys(self, canvas: Canvas, x: float, width: float) -> None:
        y = float(_FIRST_LINE)
        for key, text in self._help.keys:
            indent = max(68, canvas.key(key, x, y) + 8)
            y += canvas.paragraph(text, x + indent, y, width - indent, 16) + 14


def _height(canvas: Canvas, topic: Topic, width: float) -> float:
    return 32 + 15 * 1.35 * len(canvas.wrap(topic.text, width, 15))


def _in_columns(canvas: Canvas, topics: Sequence[Topic], width: float, room: float) -> list[list[Topic]]:
    columns: list[list[Topic]] = [[]]
    for topic in topics:
        if sum(_height(canvas, each, width) for each in (*columns[-1], topic)) > room + 12:
            columns.append([])
        columns[-1].append(topic)
    return columns


def _draw_topics(canvas: Canvas, topics: Sequence[Topic], x: float, width: float) -> None:
    y = float(_FIRST_LINE)
    for topic in topics:
        canvas.rect(topic.colour, x, y - 6, 4, 12)
        canvas.text(topic.name, x + 12, y, 17, WHITE, "head")
        canvas.paragraph(topic.text, x + 12, y + 21, width, 15, MIST)
        y += _height(canvas, topic, width)
