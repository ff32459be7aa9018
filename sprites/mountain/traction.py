"""The traction circle: braking in amber, cornering in cyan, and their sum, which must stay inside."""

import math

from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import AMBER, CYAN, GREEN, INK, MIST, RED, SLATE, STEEL, WHITE

_WIDTH, _HEIGHT = 320, 228
_RADIUS = 76
_NEAR_THE_LIMIT = 0.9
_SHORTEST_ARROW = 0.12
_ROWS = (("BRAKING", AMBER), ("CORNERING", CYAN), ("BRAKE LIMIT", GREEN))


def draw_traction(
    canvas: Canvas, braking: float, cornering: float, brake_limit: float, note: str, previewing: bool
) -> None:
    """The forces and the limit are shares of the grip. Cornering is positive to the right."""
    left, top = canvas.width - _WIDTH - 16, canvas.height - HINT_BAR_HEIGHT - _HEIGHT - 12
    canvas.still(_draw_dial, (left, top, _WIDTH, _HEIGHT), note)
    x, y = left + 98, top + 126
    used = math.hypot(braking, cornering)
    colour = RED if used > 1 else AMBER if used > _NEAR_THE_LIMIT else WHITE
    if colour != WHITE:
        canvas.disc(colour, x, y, _RADIUS + 3, 5)
    shrink = _RADIUS / max(1.0, used / 1.15)
    tip = x + cornering * shrink, y + braking * shrink
    limit_y = y + brake_limit * _RADIUS  # how far the brake's arrow may go at this cornering
    canvas.line(GREEN, [(x - 12, limit_y), (x + 12, limit_y)], 2)
    canvas.line(STEEL, [(x, tip[1]), tip, (tip[0], y)], 2)
    for share, end, arrow_colour in ((braking, (x, tip[1]), AMBER), (cornering, (tip[0], y), CYAN)):
        if abs(share) > _SHORTEST_ARROW:
            canvas.arrow(arrow_colour, (x, y), end)
        else:
            canvas.line(arrow_colour, [(x, y), end], 4)
    if min(braking, abs(cornering)) > _SHORTEST_ARROW / 2:
        canvas.arrow(RED if used > 1 else WHITE, (x, y), tip, 3)
    canvas.disc(WHITE, x, y, 4)

    canvas.digits(f"{used * 100:.0f}", left + 280, top + 82, 52, colour, 1)
    shares = braking, abs(cornering), brake_limit
    for row, (share, (_, ink)) in enumerate(zip(shares, _ROWS, strict=True)):
        canvas.digits(f"{share * 100:.0f}", left + 292, top + 136 + row * 30, 20, ink, 1)
    if previewing:
        words, fill = ("WOULD CRASH", RED) if used > 1 else ("PREVIEW", WHITE)
        canvas.chip(words, left + 100, top + 17, 104, fill, WHITE if used > 1 else INK, 20, 14)


def _draw_dial(canvas: Canvas, left: float, top: float, note: str) -> None:
    canvas.card(left, top, _WIDTH, _HEIGHT, "TRACTION", note)
    x, y = left + 98, top + 126
    for colour, radius in ((WHITE, _RADIUS + 2), (SLATE, _RADIUS), (INK, _RADIUS * _NEAR_THE_LIMIT)):
        canvas.disc(colour, x, y, radius)
    canvas.disc(STEEL, x, y, _RADIUS / 2, 1)
    canvas.rect(STEEL, x - _RADIUS, y, 2 * _RADIUS, 1)
    canvas.rect(STEEL, x, y - _RADIUS, 1, 2 * _RADIUS)
    canvas.label("GRIP USED", left + 304, top + 50, 1)
    canvas.text("%", left + 304, top + 92, 20, MIST, "head", 1)
    for row, (name, _) in enumerate(_ROWS):
        canvas.label(name, left + 192, top + 137 + row * 30, room=66)
        canvas.label("%", left + 304, top + 138 + row * 30, 1)
