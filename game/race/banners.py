"""Words over any race: the banner at the top, and the tip at the foot."""

from typing import NamedTuple

from pygame import FRect

from sprites.canvas import Canvas
from sprites.fonts import Face
from sprites.palette import WHITE, Colour, ink_on
from sprites.pen import Point


class Callout(NamedTuple):
    """A banner for an event."""

    priority: int  # a later one does not replace it unless its own is as high
    time_s: float
    text: str
    colour: Colour


def draw_banner(
    canvas: Canvas,
    text: str,
    colour: Colour,
    age_s: float,
    size: float = 28,
    top: float = 16,
    face: Face = "head",
) -> FRect:
    """Draws a banner, which drops in from the top while it is new, and returns its box."""
    width, height = canvas.measure(text, size, face) + 48, size + 14
    y = top + height / 2 - 60 * max(0.0, 1 - age_s / 0.15) ** 2
    canvas.slab((canvas.width - width) / 2, y - height / 2, width, height, colour)
    canvas.text(text, canvas.width / 2, y, size, ink_on(colour), face, 0.5)
    return FRect((canvas.width - width) / 2, y - height / 2, width, height)


def draw_tip(canvas: Canvas, text: str, ends_at: Point | None = None) -> FRect:
    """Draws a tip between the panels at the foot of the screen, or left of a point, and returns its box."""
    width = canvas.measure(text, 17) + 40
    middle, y = canvas.width / 2 - 25, canvas.height - 56
    if ends_at:
        middle, y = max(16 + width / 2, ends_at[0] - width / 2), ends_at[1]
    canvas.slab(middle - width / 2, y - 15, width, 30)
    canvas.text(text, middle, y, 17, WHITE, align=0.5)
    return FRect(middle - width / 2, y - 15, width, 30)
