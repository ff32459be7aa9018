"""How an event is labelled: the roundel and the name of its kind."""

from game.modes.catalogue import MODES
from levels.tour.event import TourEvent
from sprites.canvas import Canvas
from sprites.pen import Point
from sprites.roundels import draw_roundel

_CUPS = {"bracket": "Knock-out cup", "points": "Cup on points"}


def kind_of(event: TourEvent) -> str:
    if event.plan.cup:
        return _CUPS[event.plan.cup]
    title = MODES[event.mode].title if event.mode in MODES else "Event"
    return f"{title} lesson" if event.is_lesson else title


def draw_emblem(canvas: Canvas, event: TourEvent, middle: Point, radius: float, lit: bool = True) -> None:
    draw_roundel(canvas, "cup" if event.plan.cup else event.mode, middle, radius, lit)
