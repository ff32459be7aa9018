"""A page of help in three columns: the keys, the screen and how to win."""

from typing import NamedTuple

from game.app import App
from game.keys import Action
from game.scene import Scene
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import INK, MIST, WHITE, Colour
from sprites.pen import Point

_EVERY_RACE = (
    ("C", "Change camera"),
    ("−  =", "Slower or faster playback"),
    ("F", "Fullscreen"),
    ("ESC", "Pause"),
)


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
    asks_before_retry: bool = False
    retries: bool = True


class HelpScene(Scene):
    def __init__(self, app: App, page: HelpPage) -> None:
        super().__init__(app)
        self._page = page

    def press(self, action: Action) -> None:
        if action in (Action.BACK, Action.CONFIRM, Action.HELP):
            self.app.pop()

    def point(self, place: Point, clicked: bool) -> None:
        if clicked:
            self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading(self._page.title.upper(), self._page.summary)
        width, height = (canvas.width - 48) / 3, canvas.height - 84 - HINT_BAR_HEIGHT
        lefts = [16 + column * (width + 8) for column in range(3)]
        for left, title in zip(lefts, ("KEYS", "ON THE SCREEN", self._page.advice_title), strict=True):
            canvas.card(left, 72, width, height, title)
        y, retry = 126.0, ("R", "Start again" if self._page.asks_before_retry else "Retry at once")
        for key, text in (*self._page.keys, *[retry] * self._page.retries, *_EVERY_RACE):
            canvas.key(key, lefts[0] + 16, y)
            y += canvas.paragraph(text, lefts[0] + 84, y, width - 100, 16) + 14
        _draw_topics(canvas, self._page.gauges, lefts[1] + 16, width - 32)
        _draw_topics(canvas, self._page.advice, lefts[2] + 16, width - 32)
        canvas.hints([("ESC", "Back")])


def _draw_topics(canvas: Canvas, topics: tuple[Topic, ...], x: float, width: float) -> None:
    y = 126.0
    for topic in topics:
        canvas.rect(topic.colour, x, y - 6, 4, 12)
        canvas.text(topic.name, x + 12, y, 17, WHITE, "head")
        y += 21 + canvas.paragraph(topic.text, x + 12, y + 21, width - 12, 15, MIST) + 12
