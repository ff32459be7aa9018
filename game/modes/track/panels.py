"""Panels that every velodrome race has: the lap board and the map."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.words import running_clock
from sprites.canvas import Canvas
from sprites.palette import INK, MIST, PLAYER_KIT, WHITE
from sprites.velodrome import Minimap, RiderPose, TrackPlan


def draw_lap_board(
    canvas: Canvas, figure: str, caption: str, time_s: float, to_go_m: float, goal: str = "TO GO"
) -> None:
    canvas.slab(16, 16, 250, 60)
    canvas.slab(16, 16, 70, 60, WHITE, shadow=False)
    canvas.text(figure, 51, 46, 52, INK, "head", 0.5, max_width=56)
    canvas.text(caption, 94, 33, 15, MIST, "head")
    canvas.digits(running_clock(time_s), 90, 57, 28)
    canvas.digits(f"{max(0.0, to_go_m):.0f}", 239, 36, 24, align=1)
    canvas.label("m", 243, 39)
    canvas.label(goal, 248, 59, 1, room=56)


def draw_laps_to_go(canvas: Canvas, laps: int, time_s: float, to_go_m: float) -> None:
    caption = {0: "FINISH", 1: "LAST LAP"}.get(laps, "LAPS TO GO")
    draw_lap_board(canvas, str(laps), caption, time_s, to_go_m)


def map_box(canvas: Canvas) -> FRect:
    return FRect(canvas.width - 226, 16, 210, 126)


def draw_map(canvas: Canvas, plan: TrackPlan, riders: Sequence[RiderPose]) -> None:
    box = map_box(canvas)
    canvas.card(box.x, box.y, box.width, box.height)
    minimap = Minimap(plan, (box.x + 16, 28, 178, 102))
    minimap.draw(canvas)
    for rider in sorted(riders, key=lambda rider: rider.kit == PLAYER_KIT and not rider.ghost):
        place = minimap.locate(rider.distance_m, rider.offset_m)
        yours = rider.kit == PLAYER_KIT and not rider.ghost
        canvas.disc(WHITE if yours else INK, *place, 6 if yours else 4)
        canvas.disc(MIST if rider.ghost else rider.kit.jersey, *place, 4.5 if yours else 3)
