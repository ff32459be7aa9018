"""A whole road's profile, as the gallery and the picker show it."""

from pygame import FRect

from game.modes.segment.offers import Offer
from levels.segments import NO_HEIGHTS
from sprites.canvas import Canvas
from sprites.outline import Outline, Profile, Span, draw_flag
from sprites.palette import GREEN, INK, MIST, RED, SLATE, STEEL
from sprites.pen import Point

_LABEL_HEIGHT = 12


def draw_route_profile(canvas: Canvas, box: FRect, whole: Offer, span_m: Span | None) -> None:
    """A whole road from the side, with a stretch of it lit."""
    canvas.still(_draw_whole_profile, (box.x, box.y, box.width, box.height), whole.outline, box.size)
    if span_m:
        profile = Profile(whole.outline, profile_plot(box), foot=6)
        profile.fill(canvas, *span_m, RED)
        canvas.disc(INK, *profile.locate(span_m[0]), 7.5)
        canvas.disc(GREEN, *profile.locate(span_m[0]), 6)
        draw_flag(canvas, *profile.locate(span_m[1]), 6)


def _draw_whole_profile(canvas: Canvas, x: float, y: float, outline: Outline, size: Point) -> None:
    canvas.panel(box := FRect((x, y), size))
    profile = Profile(outline, plot := profile_plot(box), foot=6)
    profile.fill(canvas, 0, outline.length_m, STEEL)
    profile.edge(canvas, MIST, 1)
    low_y, high_y = profile.y_at(profile.lowest_m), profile.y_at(profile.highest_m)
    if profile.highest_m == profile.lowest_m:
        canvas.text(NO_HEIGHTS, plot.centerx, plot.centery, 18, MIST, align=0.5)
    else:
        canvas.label(f"{profile.highest_m:,.0f} m", plot.x - 12, high_y, 1)
    if low_y - high_y > _LABEL_HEIGHT:
        canvas.label(f"{profile.lowest_m:,.0f} m", plot.x - 12, low_y, 1)
    every_m = next(
        step for step in (100, 500, 1000, 5000, 10_000, 25_000, 100_000) if outline.length_m < 14 * step
    )
    for at_m in range(0, int(outline.length_m), every_m):
        canvas.rect(SLATE, profile.locate(at_m)[0], plot.bottom, 1, 5)
        canvas.label(f"{at_m / 1000:g} km", profile.locate(at_m)[0], plot.bottom + 13, 0.5)


def profile_plot(box: FRect) -> FRect:
    """The part of the panel that the road itself fills."""
    return FRect(box.x + 72, box.y + 18, box.width - 100, box.height - 44)
