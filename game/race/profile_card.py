"""A card with the grades of a stretch of road, the rider's place on it, and how far he has left."""

from pygame import FRect

from sim.memory import remembered
from sprites.canvas import Canvas
from sprites.outline import Outline, Profile, Span
from sprites.palette import CYAN, INK, RED, WHITE

WIDTH, HEIGHT = 252, 108
_CELLS = 12


def draw_profile(
    canvas: Canvas,
    x: float,
    y: float,
    outline: Outline,
    span: Span,
    at_m: float,
    ghost_m: float | None = None,
) -> None:
    passed = int(_CELLS * (at_m - span[0]) / (span[1] - span[0]))
    canvas.still(_draw_grades, (x, y, WIDTH, HEIGHT), outline, span, passed)
    profile = _profile(outline, x, y, span)
    if ghost_m is not None and span[0] <= ghost_m <= span[1]:
        canvas.disc(INK, *(place := profile.locate(ghost_m)), 5.5)
        canvas.disc(CYAN, *place, 4)
    canvas.disc(WHITE, *(place := profile.locate(at_m)), 7)
    canvas.disc(RED, *place, 5)


def draw_distance_left(canvas: Canvas, x: float, y: float, left_m: float, words: str) -> None:
    """The heading of the card at (x, y). The words follow the unit, as in KM TO GO."""
    figure, unit = (f"{left_m:.0f}", "M") if left_m < 999.5 else (f"{left_m / 1000:.1f}", "KM")
    width = canvas.digits(figure, x + 14, y + 22, 30)
    canvas.text(f"{unit} {words}", x + 22 + width, y + 27, 14, WHITE, "head")


@remembered(2)
def _profile(outline: Outline, x: float, y: float, span: Span) -> Profile:
    return Profile(outline, FRect(x + 14, y + 46, WIDTH - 28, HEIGHT - 55), span)


def _draw_grades(canvas: Canvas, x: float, y: float, outline: Outline, span: Span, passed: int) -> None:
    canvas.card(x, y, WIDTH, HEIGHT)
    _profile(outline, x, y, span).draw_grades(canvas, _CELLS, passed)
