"""What is shown at the rider, so that his eyes need never leave the road."""

from game.modes.segment.guide import Guide
from game.race.cockpit import Cockpit, grip_colour, reserve_colour
from game.race.corner_cues import Ahead, corner_ahead
from sim.segment.view import SegmentView
from sprites.canvas import Canvas
from sprites.palette import CYAN, INK, NAVY, RED, WHITE
from sprites.pen import xy
from sprites.road_gauges import draw_arc_gauge, draw_turn


def cockpit(you: SegmentView) -> Cockpit:
    return Cockpit(*(getattr(you, name) for name in Cockpit._fields))


def look_ahead(guide: Guide, you: SegmentView) -> Ahead | None:
    return corner_ahead(guide.corners, cockpit(you))


def draw_at_the_rider(canvas: Canvas, at: complex, you: Cockpit, ahead: Ahead | None, labelled: bool) -> None:
    """His reserve is on his left and his grip on his right. Beyond are his speed and the corner's."""
    x, y = xy(at)
    if you.fallen or you.finish_s:
        canvas.you(x, y, 26)
        return
    draw_arc_gauge(canvas, x, y, -1, you.reserve, reserve_colour(you))
    draw_arc_gauge(canvas, x, y, 1, you.grip, grip_colour(you))
    if labelled:
        canvas.you(x, y, 36)
        canvas.chip("RESERVE", x - 76, y + 40, 62, NAVY, CYAN, 17, 12)
        canvas.chip("GRIP", x + 14, y + 40, 42, NAVY, WHITE, 17, 12)
    else:
        canvas.slab(x + 44, y + 1, 68, 26, RED)
        canvas.digits(f"{3.6 * you.speed_mps:.0f}", x + 76, y + 14, 21, WHITE, 1)
        canvas.text("km/h", x + 79, y + 17, 11, WHITE)
    if ahead:
        top = y - (41 if labelled else 27)
        canvas.slab(x + 50, top, 128 if ahead.brake_now else 68, 26, ahead.colour)
        canvas.digits(f"{3.6 * ahead.corner.safe_mps:.0f}", x + 82, top + 13, 21, INK, 1)
        draw_turn(canvas, x + 98, top + 13, 18, ahead.corner.turn_deg, INK)
        if ahead.brake_now:
            canvas.text("BRAKE", x + 114, top + 13, 20, INK, "head")
