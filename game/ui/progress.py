"""A screen for waiting."""

from game.shell.app import App
from game.shell.hints import BACK
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, RED, WHITE

_BAR_WIDTH = 520


def draw_progress(canvas: Canvas, title: str, note: str, share: float) -> None:
    x, y = canvas.width / 2, canvas.height / 2
    canvas.surface.fill(INK)
    canvas.text(title, x, y - 70, 52, WHITE, "head", 0.5)
    canvas.text(note, x, y - 22, 20, MIST, align=0.5, max_width=canvas.width - 64)
    canvas.bar(x - _BAR_WIDTH / 2, y + 10, _BAR_WIDTH, 10, share, RED)


def draw_warming_up(canvas: Canvas, app: App, title: str, summary: str, share: float) -> None:
    x, y = canvas.width / 2, canvas.height / 2
    draw_progress(canvas, "WARMING UP", title, share)
    if app.warm_up.compiling:
        canvas.text("Compiling the physics. This happens only once.", x, y + 46, 16, MIST, align=0.5)
    canvas.text(summary, x, y + 130, 20, WHITE, align=0.5)
    canvas.hints([BACK])
