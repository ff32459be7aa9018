"""A few seconds for a promotion, a record or a new medal, before the screen that gives its figures."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.race.confetti import draw_confetti
from game.race.interlude import Interlude
from game.shell.app import App
from game.ui.easing import glide, spring
from sprites.canvas import Canvas
from sprites.honours import SPOTLIGHT, draw_rays, draw_shield
from sprites.palette import GOLD, INK, MIST, RED, WHITE, Colour
from sprites.pen import Point

_LASTS_S, _ENTRANCE_S = 4.5, 1.5
_RADIUS, _SIZES = 130, 12  # of the emblem, which grows through so many cached sizes


class Honour(NamedTuple):
    title: str  # such as "Promoted"
    what: str  # such as "Class A2", or a time
    detail: str  # a sentence
    emblem: Callable[[Canvas, Point, float], None]  # given its middle and its radius
    light: Colour = SPOTLIGHT


def promotion(mark: str, what: str, detail: str, title: str = "Promoted") -> Honour:
    """A new rank or level, on a shield that bears `mark`."""
    return Honour(title, what, detail, partial(_draw_badge, mark))


def celebrate(app: App, honour: Honour, leads_to: str = "Go on", retries: bool = False) -> None:
    """Shows an honour over the present screen, if a person is there to see it."""
    if app.attended:
        app.push(Fanfare(app, honour, leads_to, retries))


class Fanfare(Interlude):
    wipes_in = True

    def __init__(self, app: App, honour: Honour, leads_to: str, retries: bool) -> None:
        super().__init__(app, _LASTS_S, leads_to, retries)
        self.honour = honour
        self._sounded = False
        self.leading_to(lambda: None)  # by a wipe, since its emblems crowd the next screen out of the caches

    def update(self, elapsed_s: float) -> None:
        if not self._sounded:
            self._sounded = True
            self.app.speaker.play("fanfare")
        super().update(elapsed_s)

    def ambience(self) -> Mapping[str, float]:
        return {"crowd": 0.25}

    def rehearse(self, canvas: Canvas) -> None:
        self.draw(canvas)
        for grown in range(1, _SIZES + 3):  # the spring overshoots
            self.honour.emblem(canvas, (canvas.width / 2, canvas.height / 2), _RADIUS * grown / _SIZES)
        self.show(canvas, _ENTRANCE_S)

    def show(self, canvas: Canvas, elapsed_s: float) -> None:
        honour, age_s = self.honour, elapsed_s if self.app.settings.shake else _ENTRANCE_S
        x, y, room = canvas.width / 2, canvas.height / 2 - 100, canvas.width - 200
        draw_rays(canvas, canvas.height, (x, y), 0.12 * age_s, honour.light)
        sky = FRect(0, 0, canvas.width, y + 230)
        draw_confetti(canvas, sky, age_s - 0.3, near=False)
        if grown := round(_SIZES * spring(age_s, 0.15, 0.45)):
            honour.emblem(canvas, (x, y), _RADIUS * grown / _SIZES)
        draw_confetti(canvas, sky, age_s - 0.3)
        title = honour.title.upper()
        width, away = canvas.measure(title, 54, "head") + 90, canvas.width * (1 - glide(age_s, 0.3))
        canvas.chip(title, x - width / 2 - away, y + 200, width, GOLD, INK, 72, 54)
        canvas.text(honour.what, x + away, y + 290, 64, WHITE, "head", 0.5, room)
        if age_s > 0.8:
            canvas.text(honour.detail, x, y + 350, 22, MIST, align=0.5, max_width=room)


def _draw_badge(mark: str, canvas: Canvas, middle: Point, radius: float) -> None:
    draw_shield(canvas, RED, mark.upper(), middle, radius)
