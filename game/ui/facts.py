"""A grid of labelled figures, for a card."""

from sprites.canvas import Canvas
from sprites.palette import WHITE


def draw_facts(
    canvas: Canvas, facts: list[tuple[str, str]], x: float, y: float, width: float, columns: int
) -> None:
    for index, (label, value) in enumerate(facts):
        left, top = x + index % columns * width / columns, y + index // columns * 54
        canvas.label(label, left, top, room=width / columns - 10)
        canvas.text(value, left, top + 21, 20, WHITE, "head", max_width=width / columns - 10)
