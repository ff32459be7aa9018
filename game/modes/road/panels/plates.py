"""Plates over the picture of a road: the wind, the playback's buttons and the count into the bars."""

from itertools import accumulate, pairwise

from pygame import FRect

from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, INK, MIST, RED, SLATE, WHITE
from sprites.pen import xy

PLAYBACK_SETTINGS = ("×1", "×4", "×16", "AUTO", "FAST")


def draw_wind(canvas: Canvas, x: float, y: float, wind: complex, arrow: complex, rain: bool) -> None:
    """`wind` is in m/s, real along the road and imaginary across it. `arrow` is its direction on screen."""
    middle, kind = complex(x + 32, y + 28), "CALM"
    canvas.slab(x, y, 156, 56)
    canvas.disc(SLATE, *xy(middle), 20)
    if abs(wind) >= 1:
        along = "TAILWIND" if wind.real > 0 else "HEADWIND"
        kind = "CROSSWIND" if abs(wind.imag) > 0.8 * abs(wind.real) else along
        canvas.arrow(CYAN, xy(middle - 15 * arrow), xy(middle + 16 * arrow), 4)
    canvas.text(f"{kind}, RAIN" if rain else kind, x + 60, y + 15, 12, MIST, max_width=88)
    canvas.text(f"{3.6 * abs(wind):.0f} km/h", x + 57, y + 38, 22, WHITE, "head")


def draw_playback(canvas: Canvas, state: str, speed: float, setting: int) -> None:
    x = canvas.width - 208
    canvas.slab(x, 16, 192, 56)
    canvas.label(state, x + 22, 31)
    if speed:
        canvas.digits(f"×{speed:.0f}", x + 172, 31, 16, AMBER if speed < 6 else WHITE, 1)
    for index, (name, box) in enumerate(zip(PLAYBACK_SETTINGS, playback_buttons(canvas), strict=True)):
        colours = (WHITE, INK) if index == setting else (SLATE, MIST)
        canvas.chip(name, box.x, box.centery, box.width + 1, *colours, box.height, 12)


def playback_buttons(canvas: Canvas) -> list[FRect]:
    edges = accumulate((26, 26, 32, 42, 38), initial=canvas.width - 194)
    return [FRect(left, 44, right - left, 20) for left, right in pairwise(edges)]


def draw_countdown(canvas: Canvas, count: int) -> None:
    x, note = canvas.width / 2, "↑ harder  ·  ← → line  ·  let go to follow"
    canvas.slab(x - 190, 84, 380, 84, RED)
    canvas.slab(x + 96, 84, 94, 84, WHITE, shadow=False)
    canvas.text("YOUR BARS IN", x - 42, 112, 34, WHITE, "head", 0.5)
    canvas.text(note, x - 46, 147, 16, WHITE, align=0.5, max_width=264)
    canvas.text(str(count), x + 143, 126, 72, INK, "head", 0.5)
