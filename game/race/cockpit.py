"""The gauges of a player who holds the bars on a real road, whatever the race."""

import math
from typing import NamedTuple

from game.ui.words import ordinal
from sim.bunch import road_tuning
from sim.bunch.handling import spun_out
from sim.bunch.peloton.tuning import WHEEL_SHELTER
from sprites import road_gauges
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, GREEN, INK, NAVY, RED, WHITE, Colour
from sprites.road_gauges import LEGS_SIZE, NEAR_THE_LIMIT, Legs

SHELTER_HEIGHT = 30
_LOW_RESERVE = 0.15
_REFILLING, _SPENDING = 0.98, 1.02  # times critical power; between them he rides steadily
COASTING_W = 20


class Cockpit(NamedTuple):
    """One rider's figures, as `sim.bunch.cyclist.Cyclist` names them."""

    distance_m: float
    speed_mps: float
    power_w: float
    cp_w: float
    reserve_j: float
    reserve: float  # a share
    rung: float
    grip_along: float
    grip_across: float
    braking: float = 0  # a share
    wide: float = 0
    off_road_m: float = 0
    fallen: float = 0
    rising: float = 0
    dropped: float = 0
    finish_s: float = 0

    @property
    def grip(self) -> float:
        return math.hypot(self.grip_along, self.grip_across)


def reserve_colour(you: Cockpit) -> Colour:
    return (
        RED
        if you.dropped or you.reserve < _LOW_RESERVE
        else AMBER
        if you.power_w > _SPENDING * you.cp_w
        else CYAN
    )


def grip_colour(you: Cockpit) -> Colour:
    """Red is trouble. All of the grip, on a line that stays on the road, is amber."""
    return RED if you.wide or you.off_road_m > 0 else AMBER if you.grip > NEAR_THE_LIMIT else WHITE


def draw_legs(canvas: Canvas, x: float, y: float, you: Cockpit) -> None:
    rungs = int(you.rung), len(road_tuning.EFFORTS), road_tuning.STEADY_RUNG
    legs = Legs(you.reserve, _legs_note(you), reserve_colour(you), *rungs)
    road_gauges.draw_legs(canvas, x, y, 0.0 if you.rising else you.speed_mps, you.power_w, legs)


def _legs_note(you: Cockpit) -> str:
    if you.dropped:
        return "CRACKED"
    if you.power_w > _SPENDING * you.cp_w:
        left_s = you.reserve_j / (you.power_w - you.cp_w)
        return f"EMPTY IN {left_s:.0f} s" if left_s < 99.5 else f"EMPTY IN {left_s / 60:.0f} min"
    if you.power_w < COASTING_W:
        return "SPUN OUT" if spun_out(you.speed_mps) > 0.9 else "COASTING"
    return "REFILLING" if you.power_w < _REFILLING * you.cp_w and you.reserve < 0.995 else "STEADY"


def draw_grip(canvas: Canvas, x: float, y: float, you: Cockpit) -> None:
    colour = grip_colour(you)
    trouble = "DOWN" if you.fallen else "OFF THE ROAD" if you.off_road_m > 0 else "RUNNING WIDE"
    words = {RED: trouble, AMBER: "ON THE LIMIT"}.get(colour, "IN HAND")
    road_gauges.draw_grip(
        canvas, x, y, you.grip_across, you.grip_along, words, GREEN if colour == WHITE else colour
    )


def draw_shelter(canvas: Canvas, x: float, y: float, shelter: float, following: bool, boxed: bool) -> None:
    """A strip as wide as the legs' panel: whether he is on a wheel, and how much of the wind he is spared."""
    sheltered = shelter >= WHEEL_SHELTER / 2
    words = "BOXED IN" if boxed else "FOLLOWING" if following else "SHELTERED" if sheltered else "IN THE WIND"
    colour, middle = AMBER if boxed else CYAN if sheltered else WHITE, y + SHELTER_HEIGHT / 2
    canvas.slab(x, y, LEGS_SIZE[0], SHELTER_HEIGHT, NAVY)
    canvas.chip(words, x + 6, middle, 116, colour, INK, 22, 16)
    canvas.label("SHELTER", x + 132, middle + 1)
    canvas.digits(f"{100 * shelter:.0f}", x + 222, middle, 20, CYAN if sheltered else WHITE, 1)
    canvas.label("%", x + 236, middle + 2, 1)


def draw_position(canvas: Canvas, x: float, y: float, place: int, riders: int, colour: Colour = RED) -> None:
    """A plate of 146 by 62: 20th of 30."""
    canvas.slab(x, y, 146, 62, colour)
    canvas.digits(str(place), x + 74, y + 31, 52 if place < 100 else 38, WHITE, 1)
    canvas.text(ordinal(place)[-2:], x + 81, y + 20, 21, WHITE, "head")
    canvas.text(f"of {riders}", x + 79, y + 44, 16, WHITE, max_width=56)
