"""Marks that mean the same in every race. `at(ahead_m, right_m)` places a point beside a rider."""

from collections.abc import Callable, Sequence

from game.ui.words import minutes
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


def draw_ghost_pointer(canvas: Canvas, label: str, gap_s: float, middle: complex, way: complex) -> None:
    """`way` is a unit vector on the canvas, and `gap_s` is positive if the ghost is ahead."""
    gap = f"{abs(gap_s):.0f} s" if abs(gap_s) < 59.5 else minutes(abs(gap_s) + 0.5)
    words = f"{label.upper()}  {gap} {'AHEAD' if gap_s > 0 else 'BEHIND'}"
    x, y = xy(middle)
    canvas.slab(x - 104, y - 12, 208, 24, CYAN)
    canvas.arrow(INK, xy(middle - 86 - 9 * way), xy(middle - 86 + 9 * way), 3.5)
    canvas.text(words, x + 12, y, 15, INK, "head", 0.5, 168)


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
