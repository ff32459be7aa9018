"""The speed and the brake: a lever and a slider to drag, presets, and the spring-return switch."""

from pygame import FRect

from game.modes.descent.controls import Lever
from game.shell.actions import Action
from game.shell.app import App
from game.ui.layout import MARGIN, bottom_of
from saves.schemas.descent import DescentChoices
from sprites.canvas import Canvas
from sprites.mountain.lever import draw_lever
from sprites.palette import AMBER, GREEN, INK, MIST, SLATE, WHITE
from sprites.pen import Point

_WIDTH, _HEIGHT = 260, 228
_PRESETS = (0.0, 0.25, 0.5, 0.75, 1.0)
_LEVER_TRAVEL = 110  # how far the pointer moves left for a full pull

# From the panel's corner
_LEVER = FRect(132, 8, 120, 90)
_SLIDER = FRect(16, 128, 228, 14)
_BUTTONS = [FRect(14 + index * 46, 156, 48, 24) for index in range(len(_PRESETS))]
_RIDE = FRect(0, -34, 140, 28)
_SPRING = FRect(14, 190, 232, 24)


def _corner(canvas: Canvas) -> Point:
    return MARGIN, bottom_of(canvas) - _HEIGHT


def draw_button(canvas: Canvas, words: str) -> None:
    """The button that rides or stops, for a player with only a mouse."""
    box, words = _RIDE.move(_corner(canvas)), f"{canvas.key_name(Action.PLAY)}: {words}"
    canvas.chip(words, box.x, box.centery, box.width, WHITE, INK, box.height, 17)


def on_the_button(canvas: Canvas, place: Point) -> bool:
    return _RIDE.move(_corner(canvas)).collidepoint(place)


def draw_lever_panel(
    canvas: Canvas, speed_mps: float, grade: float, pull: float, spring_return: bool
) -> None:
    x, y = _corner(canvas)
    canvas.still(_draw_frame, (x, y, _WIDTH, _HEIGHT), round(grade * 100), spring_return)
    canvas.digits(f"{speed_mps * 3.6:.{1 if speed_mps < 27.7 else 0}f}", x + 114, y + 38, 52, align=1)
    draw_lever(canvas, x + _LEVER.x, y + _LEVER.y, pull)
    canvas.digits(f"{pull * 100:.0f}", x + 230, y + 112, 20, AMBER, 1)
    canvas.bar(x + _SLIDER.x, y + _SLIDER.y, _SLIDER.width, _SLIDER.height, pull, AMBER)
    canvas.rect(WHITE, x + _SLIDER.x + pull * _SLIDER.width - 3, y + _SLIDER.y - 4, 6, _SLIDER.height + 8)


def _draw_frame(canvas: Canvas, x: float, y: float, grade_percent: int, spring_return: bool) -> None:
    canvas.card(x, y, _WIDTH, _HEIGHT)
    canvas.label(f"km/h, down {grade_percent}%", x + 16, y + 72)
    canvas.label("BRAKE LEVER", x + 16, y + 113)
    canvas.label("%", x + 244, y + 114, 1)
    for preset, box in zip(_PRESETS, _BUTTONS, strict=True):
        canvas.chip(f"{preset * 100:.0f}", x + box.x, y + box.centery, box.width, SLATE, WHITE, box.height)
    words, colours = ("ON", (GREEN, INK)) if spring_return else ("OFF", (SLATE, MIST))
    box = _SPRING.move(x, y)
    canvas.chip(f"SPRING RETURN {words}", box.x, box.centery, box.width, *colours, box.height)


class LeverPointer:
    """Works the panel by mouse. With spring return on, a dragged lever or slider lets go by itself."""

    def __init__(self, app: App, lever: Lever) -> None:
        self._app = app
        self._lever = lever
        self._drag: tuple[float, float] | None = None  # the x of no pull, and the units of x for a full one

    def point(self, place: Point, clicked: bool) -> None:
        left, top = _corner(self._app.canvas)
        x, y = place[0] - left, place[1] - top
        if clicked:
            self._click(x, y)
        if self._drag:
            zero_x, travel = self._drag
            self._lever.set(round((x - zero_x) / travel, 2))

    def let_go(self) -> None:
        if self._drag and self._app.settings.of(DescentChoices).spring_return:
            self._lever.set(0.0)
        self._drag = None

    def _click(self, x: float, y: float) -> None:
        choices = self._app.settings.of(DescentChoices)
        if _LEVER.collidepoint(x, y):
            self._drag = x + self._lever.pull * _LEVER_TRAVEL, -_LEVER_TRAVEL
        elif _SLIDER.inflate(16, 20).collidepoint(x, y):
            self._drag = _SLIDER.x, _SLIDER.width
        elif _SPRING.collidepoint(x, y):
            self._app.remember(choices, spring_return=not choices.spring_return)
        for preset, box in zip(_PRESETS, _BUTTONS, strict=True):
            if box.collidepoint(x, y):
                self._lever.set(preset)
