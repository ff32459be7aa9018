"""A descent's clock, medals, map and note of the next bend."""

from pygame import FRect

from game.modes.descent.plan import apex_speeds_mps, splits_m
from game.race.timed.cards import Medals, draw_gap, draw_medal
from game.ui.words import clock, running_clock
from sim.core.sectors import SECTORS
from sim.descent.road import bends_of, downhill_mps2, radius_m
from sim.descent.setup import Challenge
from sim.descent.view import DescentView
from sprites.canvas import Canvas
from sprites.outline import Map, Outline
from sprites.palette import AMBER, CYAN, GREEN, INK, MIST, NAVY, RED, VIOLET, WHITE

_HAIRPIN_DEG = 130
_WARN_FROM = 0.8  # of the apex's speed
_NOTE_WIDTH = 380


def draw_clock(canvas: Canvas, name: str, time_s: float, gap_s: float | None) -> None:
    canvas.slab(16, 16, 276, 68)
    canvas.text(name.upper(), 40, 33, 15, MIST, "head", max_width=232 if gap_s is None else 170)
    canvas.digits(running_clock(time_s), 34, 61, 38)
    if gap_s is not None:
        canvas.label("TO GHOST", 274, 33, 1)
        draw_gap(canvas, gap_s, 192, 62, 2)


def draw_medal_pace(canvas: Canvas, medals: Medals, on_pace: str | None) -> None:
    for row, (name, time_s) in enumerate(medals.items()):
        canvas.still(_draw_medal_row, (16, 92 + row * 31, 260, 28), name, time_s, name == on_pace)


def _draw_medal_row(canvas: Canvas, x: float, y: float, name: str, time_s: float, on_pace: bool) -> None:
    canvas.slab(x, y, 260, 28)
    draw_medal(canvas, name, x + 23, y + 14, 9)
    canvas.text(name.upper(), x + 39, y + 14, 16, WHITE, "head")
    canvas.text(clock(time_s, 2), x + 242, y + 14, 17, WHITE, "head", 1)
    if on_pace:
        canvas.chip("ON PACE", x + 104, y + 14, 66, GREEN, INK, 18, 13)


def draw_map(canvas: Canvas, outline: Outline, distance_m: float, ghost_m: float | None) -> None:
    left = canvas.width - 226
    sector = min(SECTORS, 1 + int(SECTORS * distance_m / outline.length_m))
    canvas.card(left, 16, 210, 220, f"SECTOR {sector} OF {SECTORS}", "N ↑")
    road_map = Map(outline, FRect(left + 14, 48, 182, 178))
    road_map.draw_plain(canvas)
    if ghost_m is not None:
        canvas.disc(CYAN, *road_map.locate(ghost_m), 4.5)
    canvas.disc(WHITE, *road_map.locate(distance_m), 7)
    canvas.disc(RED, *road_map.locate(distance_m), 5)


def draw_splits(canvas: Canvas, road_map: Map, road: Challenge) -> None:
    """Numbers them on a map, for choosing where to practise."""
    for split, at_m in enumerate(splits_m(road)[:-1], 1):
        x, y = road_map.locate(at_m)
        canvas.disc(VIOLET, x, y, 10)
        canvas.text(str(split), x, y, 14, INK, "head", 0.5)


def draw_next_bend(canvas: Canvas, road: Challenge, rider: DescentView) -> None:
    """Which way it goes, how far off its apex is, and the speed that the apex can bear with no brake on."""
    left = (canvas.width - _NOTE_WIDTH) / 2
    canvas.slab(left, 16, _NOTE_WIDTH, 44)
    bends = zip(bends_of(road), apex_speeds_mps(road), strict=True)
    ahead = [(bend, most_mps) for bend, most_mps in bends if bend.apex_m > rider.distance_m]
    if not ahead:
        canvas.text("FINISH", left + 26, 38, 22, WHITE, "head")
        to_go_m = road.length_m - rider.distance_m
    else:
        bend, most_mps = ahead[0]
        to_go_m = bend.apex_m - rider.distance_m
        side = "RIGHT →" if bend.turn_deg > 0 else "← LEFT"
        hairpin = abs(bend.turn_deg) > _HAIRPIN_DEG and radius_m(road, bend) < 20
        canvas.text(side, left + 26, 38, 22, AMBER if hairpin else WHITE, "head")
        # Gravity goes on pulling, so what counts is the speed that he would have on getting there.
        arriving_m2_s2 = rider.speed_mps**2 + 2 * downhill_mps2(road) * to_go_m
        too_fast = arriving_m2_s2 > most_mps**2 and rider.speed_mps > _WARN_FROM * most_mps
        fill, ink = (AMBER, INK) if too_fast else (WHITE, NAVY)
        words = f"{'BRAKE FOR' if too_fast else 'UP TO'} {min(999, int(most_mps * 3.6))} km/h"
        canvas.chip(words, left + 212, 38, 156, fill, ink, 30, 16)
    canvas.digits(f"{max(0.0, to_go_m):.0f}", left + 182, 38, 24, align=1)
    canvas.label("m", left + 187, 42)
