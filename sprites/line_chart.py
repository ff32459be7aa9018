"""The lines of a chart, with their legend."""

from collections.abc import Sequence

import numpy as np
from pygame import FRect

from sprites.canvas import Canvas
from sprites.palette import Colour
from sprites.world.arrays import Floats

Line = tuple[str, Colour, Floats]  # its values run from 0 at the top to 1 at the bottom; NaN is left out

_WIDTHS = (2.0, 4.0)


def draw_lines(canvas: Canvas, card: FRect, plot: FRect, lines: Sequence[Line]) -> None:
    """Two or three lines in `plot`, each thicker than the last, and their legend in the card's top right."""
    right = card.right - 18
    widths = [1.0, *_WIDTHS[1 - len(lines) :]]
    for (_, colour, values), width in zip(lines, widths, strict=True):
        known = np.isfinite(values)
        xs = np.linspace(plot.x, plot.right, len(values))[known]
        ys = plot.y + plot.height * np.clip(values[known], 0, 1)
        if len(xs) > 1:
            canvas.line(colour, list(zip(xs.tolist(), ys.tolist(), strict=True)), width)
    for (name, colour, _), width in zip(lines[::-1], widths[::-1], strict=True):
        right -= canvas.text(name, right, card.y + 17, 14, colour, "bold", 1) + 24
        canvas.rect(colour, right + 4, card.y + 17 - width / 2, 14, width)
        right -= 10
