"""Words over any race: the banner at the top, and the tip at the foot."""

from sprites.canvas import Canvas
from sprites.fonts import Face
from sprites.palette import WHITE, Colour, ink_on


def draw_banner(
    canvas: Canvas,
    text: str,
    colour: Colour,
    age_s: float,
    size: float = 28,
    top: float = 16,
    face: Face = "head",
) -> None:
    """Draws a banner, which drops in from the top while it is new."""
    width, height = canvas.measure(text, size, face) + 48, size + 14
    y = top + height / 2 - 60 * max(0.0, 1 - age_s / 0.15) ** 2
    canvas.slab((canvas.width - width) / 2, y - height / 2, width, height, colour)
    canvas.text(text, canvas.width / 2, y, size, ink_on(colour), face, 0.5)


def draw_tip(canvas: Canvas, text: str) -> None:
    """Draws a tip between the panels at the foot of the screen."""
    width = canvas.measure(text, 17) + 40
    middle, y = canvas.width / 2 - 25, canvas.height - 56
    canvas.slab(middle - width / 2, y - 15, width, 30)
    canvas.text(text, middle, y, 17, WHITE, align=0.5)
