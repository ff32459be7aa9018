"""Cups for the shelf, and the box that the Messenger leaves in the night."""

import math

from sprites.canvas import Canvas
from sprites.palette import INK, NAVY, RED, SLATE, STEEL, WHITE, WOOD, WOOD_DARK, Colour, mix

_BOWL = ((-15, -50), (15, -50), (14, -36), (9, -26), (2.5, -21), (2.5, -11), (9, -7), (-9, -7), (-2.5, -11))


def draw_cup(canvas: Canvas, x: float, y: float, size: float, metal: Colour) -> None:
    """Draws a cup standing on (x, y). At size 1 it is 50 high."""
    shade = mix(metal, INK, 0.3)
    for side in (-1, 1):
        canvas.disc(shade, x + side * 15 * size, y - 39 * size, 8 * size, 2.5 * size)
    outline = [*_BOWL, (-2.5, -21), (-9, -26), (-14, -36)]
    canvas.poly(metal, [(x + across * size, y + up * size) for across, up in outline])
    canvas.line(
        mix(metal, WHITE, 0.7), [(x - 9 * size, y - 46 * size), (x - 7 * size, y - 33 * size)], 2 * size
    )
    canvas.rect(shade, x - 12 * size, y - 7 * size, 24 * size, 7 * size)


def draw_night(canvas: Canvas, x: float, y: float, time_s: float) -> None:
    """Fuji under the moon, and the box on the mats. (x, y) is the middle of the mountain's foot."""
    for star in range(70):
        twinkle = 0.55 + 0.35 * math.sin(1.3 * time_s + star)
        canvas.disc(
            mix(INK, WHITE, twinkle),
            star * 397 % canvas.width,
            80 + (star * 0.618 + star * star * 0.137) % 1 * (y - 190),
            1.2,
        )
    canvas.disc(mix(WHITE, WOOD, 0.4), x + 250, y - 290, 34)
    slope = [(-520, 0), (-300, -70), (-150, -165), (-48, -262), (48, -262), (150, -165), (300, -70), (520, 0)]
    canvas.poly(SLATE, [(x + across, y + up) for across, up in slope])
    snow = [(-48, -262), (48, -262), (118, -195), (72, -208), (44, -180), (8, -206), (-30, -178), (-62, -208)]
    canvas.poly(mix(WHITE, STEEL, 0.25), [(x + across, y + up) for across, up in (*snow, (-118, -195))])
    canvas.rect(NAVY, 0, y, canvas.width, canvas.height - y)
    canvas.rect(WOOD_DARK, x - 110, y + 40, 220, 86)
    canvas.rect(WOOD, x - 118, y + 18, 236, 30)
    canvas.rect(RED, x - 7, y + 18, 14, 108)
    for side in (-1, 1):
        canvas.disc(RED, x + side * 17, y + 8, 15, 5)
