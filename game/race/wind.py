"""The wind, as streaks over the picture and in words."""

import cmath
import math

import numpy as np

from sim.bunch.conditions import Conditions, Weather
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, MIST, WHITE, Colour
from sprites.pen import xy
from sprites.world.camera import Camera

_WINDS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_SQUARELY = 0.5  # the share of a wind that lies along the road, past which it is a headwind or a tailwind
_STREAK_S, _STREAKS_A_MPS = 1.2, 3
_DRIFT = 36  # of a streak on the canvas, for each metre that the air moves
_SCATTER = np.random.default_rng(0).random((251, 2)).tolist()


def blowing(conditions: Weather) -> complex:
    """The way that it blows on the map, as a unit vector."""
    return -cmath.rect(1, math.radians(90 - conditions.wind_from_deg))


def wind_words(conditions: Conditions, heading: complex) -> tuple[str, Colour]:
    behind = (blowing(conditions) / heading).real
    if abs(behind) < _SQUARELY:
        return "CROSSWIND", WHITE
    return ("TAILWIND", GREEN) if behind > 0 else ("HEADWIND", AMBER)


def speed_and_source(weather: Weather) -> str:
    return f"wind {3.6 * weather.wind_mps:.0f} km/h from the {_WINDS[round(weather.wind_from_deg / 45) % 8]}"


def weather_words(conditions: Conditions) -> str:
    wind = speed_and_source(conditions) if conditions.wind_mps else "no wind"
    return f"{'Wet' if conditions.rain else 'Dry'}, {wind}"


def draw_streaks(canvas: Canvas, conditions: Weather, camera: Camera) -> None:
    way, count = _on_screen(conditions, camera), round(_STREAKS_A_MPS * conditions.wind_mps)
    for streak in range(count):
        turn, age = divmod(camera.time_s / _STREAK_S + streak / count, 1)
        across, down = _SCATTER[(int(turn) * count + streak) % len(_SCATTER)]
        middle = complex(across * canvas.width, down * canvas.height)
        middle += way * _DRIFT * conditions.wind_mps * _STREAK_S * (age - 0.5)
        half = way * (14 + 4 * conditions.wind_mps) * math.sin(math.pi * age)
        canvas.line(WHITE, [xy(middle - half), xy(middle + 0.06j * half), xy(middle + half)], 1.5)


def draw_plate(
    canvas: Canvas, x: float, y: float, conditions: Conditions, camera: Camera, heading: complex
) -> None:
    """`heading` is the road's, at the rider."""
    words, colour = wind_words(conditions, heading)
    middle, half = complex(x + 28, y + 17), 13 * _on_screen(conditions, camera)
    canvas.slab(x, y, 226, 34)
    canvas.arrow(colour, xy(middle - half), xy(middle + half))
    canvas.text(words, x + 52, y + 17, 19, colour, "head", max_width=104)
    canvas.text(f"{3.6 * conditions.wind_mps:.0f} km/h", x + 212, y + 18, 15, MIST, align=1)


def _on_screen(conditions: Weather, camera: Camera) -> complex:
    return -1j * (blowing(conditions) / camera.up).conjugate()
