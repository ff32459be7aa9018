"""Help in three columns: the keys, the screen and how to win."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, LEFT_RIGHT, Cap, Hint, Hints, actions_of
from game.shell.scene import Scene
from game.ui.advice import Advice, in_the_players_terms
from game.ui.layout import begin_page
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import MIST, STEEL, WHITE, Colour
from sprites.pen import Point

_COLUMNS, _TOP = 3, 72
# Tried in turn until the help fits one page: a size of type, and whether each section starts a column
_LAYOUTS = ((19, True), (17, True), (15, True), (15, False))

CAREER_KEYS = (
    Hint(Action.CONFIRM, "The first choice is always the next step"),
    CHOOSE,
    Hint(LEFT_RIGHT, "Change a value, or turn a page"),
    Hint(Action.BACK, "Back. Every step is already saved"),
)


class Topic(NamedTuple):
    name: str
    colour: Colour
    text: Advice


class HelpPage(NamedTuple):
    title: str
    summary: str
    keys: Hints
    gauges: tuple[Topic, ...]
    advice: tuple[Topic, ...]
    advice_title: str = "HOW TO WIN"


Entry = str | Hint | Topic  # a section's title, a key, or a topic


class HelpScene(Scene):
    def __init__(self, app: App, page: HelpPage) -> None:
        self.app = app
        self._help = page
        self._page, self._pages = 0, 1

    def help_scene(self) -> Scene:
        return self

    def press(self, action: Action) -> None:
        if action.horizontal:
            self._page = (self._page + action.horizontal) % self._pages
        elif action is Action.CONFIRM and self._page + 1 < self._pages:
            self._page += 1
        elif action in (Action.BACK, Action.CONFIRM, Action.HELP):
            self.app.pop()

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        begin_page(canvas, self._help.title.upper(), self._help.summary)
        width, height = (canvas.width - 48) / _COLUMNS, canvas.height - _TOP - 12 - HINT_BAR_HEIGHT
        page = self._worded()
        for size, apart in _LAYOUTS:
            setter = _Typesetter(canvas, width - 32, size)
            if len(columns := setter.columns(page, height - 12, apart)) <= _COLUMNS:
                break
        self._pages = math.ceil(len(columns) / _COLUMNS)
        self._page = min(self._page, self._pages - 1)
        for index, entries in enumerate(columns[self._page * _COLUMNS :][:_COLUMNS]):
            left, y = 16 + index * (width + 8), _TOP + 8.0
            canvas.card(left, _TOP, width, height)
            for entry in entries:
                setter.draw(entry, left + 16, y)
                y += setter.height(entry)
        turning = [Hint(LEFT_RIGHT, f"Page {self._page + 1} of {self._pages}")] if self._pages > 1 else []
        canvas.hints([*turning, BACK])

    def _worded(self) -> HelpPage:
        """The page with its keys named as they are now, since the layout or the device may change."""
        page, word, reaches = self._help, partial(in_the_players_terms, self.app), self.app.input.reaches
        return page._replace(
            keys=[Hint(cap, word(text)) for cap, text in page.keys if all(map(reaches, actions_of(cap)))],
            gauges=tuple(topic._replace(text=word(topic.text)) for topic in page.gauges),
            advice=tuple(topic._replace(text=word(topic.text)) for topic in page.advice),
        )


class _Typesetter(NamedTuple):
    canvas: Canvas
    width: float
    size: float

    def columns(self, page: HelpPage, room: float, apart: bool) -> list[list[Entry]]:
        """Flows the page into columns `room` high. A section that runs on repeats its title."""
        columns: list[list[Entry]] = []
        sections: dict[str, Sequence[Entry]] = {
            "KEYS": page.keys,
            "ON THE SCREEN": page.gauges,
            page.advice_title: page.advice,
        }
        for title, entries in sections.items():
            for index, entry in enumerate(entries):
                adding: list[Entry] = [entry] if index else [title, entry]
                if not columns or (apart and not index) or sum(map(self.height, columns[-1] + adding)) > room:
                    columns.append([title, entry])
                else:
                    columns[-1] += adding
        return columns

    def height(self, entry: Entry) -> float:
        if isinstance(entry, str):
            return 2 * self.size
        if isinstance(entry, Topic):
            lines = self.canvas.wrap(str(entry.text), self.width - 12, self.size)
            return self.size * (1.75 + 1.35 * len(lines))
        lines = self.canvas.wrap(entry.text, self.width - self._indent(entry.cap), self.size)
        return self.size * (0.4 + 1.35 * len(lines))

    def draw(self, entry: Entry, x: float, top: float) -> None:
        canvas, size, y = self.canvas, self.size, top + 0.7 * self.size
        if isinstance(entry, str):
            width = canvas.text(entry, x, y, 15, MIST, "head")
            canvas.rect(STEEL, x + width + 10, y, self.width - width - 10, 1)
        elif isinstance(entry, Topic):
            canvas.rect(entry.colour, x, y - 6, 4, 12)
            canvas.text(entry.name, x + 12, y, size + 2, WHITE, "head")
            canvas.paragraph(str(entry.text), x + 12, y + 1.35 * size, self.width - 12, size, MIST)
        else:
            indent = self._indent(entry.cap)
            canvas.key(entry.cap, x, y)
            canvas.paragraph(entry.text, x + indent, y, self.width - indent, size)

    def _indent(self, key: Cap) -> float:
        return max(68, self.canvas.measure(self.canvas.key_name(key), 12, "head") + 21)
