"""Marks that mean the same in every race. `at(ahead_m, right_m)` places a point beside a rider."""

from collections.abc import Callable, Sequence

from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, INK, WHITE, Colour
from sprites.pen import Point, xy

Beside = Callable[[float, float], complex]


def draw_mark(canvas: Canvas, colour: Colour, at: Beside, corners: Sequence[Point]) -> None:
    points = [xy(at(*corner)) for corner in corners]
    canvas.line(INK, points, 6)
    canvas.line(colour, points, 3.2)


def draw_wheel_bracket(canvas: Canvas, at: Beside) -> None:
    """Draws a bracket round the rear tyre that is being followed."""
    draw_mark(canvas, CYAN, at, [(-0.7, -0.24), (-1.0, -0.24), (-1.0, 0.24), (-0.7, 0.24)])


def draw_shut_side(canvas: Canvas, at: Beside, side: int) -> None:
    draw_mark(canvas, AMBER, at, [(-0.72, side * 0.38), (0.72, side * 0.38)])


def draw_ghost_tag(canvas: Canvas, label: str, middle: complex) -> None:
    canvas.chip(label.upper(), middle.real - 42, middle.imag, 84, CYAN, INK, 18, 13)


def draw_to_go(canvas: Canvas, to_go_m: float, width: float, metres_under: float) -> None:
    """Draws the distance to go in the top left corner: in kilometres, or metres near the end."""
    metres, to_go_m, right = to_go_m < metres_under, max(0.0, to_go_m), 16 + width
    canvas.slab(16, 16, width, 56, WHITE)
    figure = f"{to_go_m:.0f}" if metres else f"{to_go_m / 1000:.{int(to_go_m < 99_950)}f}"
    canvas.digits(figure, right - 64, 44, 0.24 * width, INK, 1)
    canvas.text("M" if metres else "KM", right - 55, 35, 15, INK, "head")
    canvas.text("TO GO", right - 58, 53, 15, INK, "head")


def draw_tapped_on(canvas: Canvas, x: float, y: float, width: float) -> None:
    canvas.chip("SPRINTING: TAP ↑ TO STOP", x, y, width, AMBER, height=24, size=17)
