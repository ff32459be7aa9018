"""The light at each time of day, and in rain."""

import cmath
from typing import Literal, NamedTuple

from sprites.palette import Colour, rgb

TimeOfDay = Literal["morning", "noon", "evening", "dusk"]
Factors = tuple[float, float, float]


class Light(NamedTuple):
    sun: complex  # where the shadow of a point 1 m high falls
    sunlit: Factors  # multiply red, green and blue
    shaded: Factors
    shadow: Colour  # how much of each a cast shadow takes, of 255
    haze: Colour
    lamps: bool = False  # whether they are lit
    rain: bool = False


_LIGHTS: dict[TimeOfDay, Light] = {
    "morning": Light(
        cmath.rect(1.15, 2.7), (1.08, 1.05, 0.97), (0.47, 0.55, 0.72), (112, 90, 44), rgb("A4CCF8")
    ),
    "noon": Light(cmath.rect(0.8, 0.9), (1.1, 1.06, 0.97), (0.47, 0.52, 0.7), (116, 96, 46), rgb("8CBCF8")),
    "evening": Light(
        cmath.rect(1.35, 0.3), (1.16, 1.05, 0.89), (0.47, 0.48, 0.68), (128, 108, 44), rgb("A8B0F0")
    ),
    "dusk": Light(
        cmath.rect(1.9, -0.3), (1.16, 0.92, 0.82), (0.34, 0.36, 0.62), (160, 130, 40), rgb("7C74C4"), True
    ),
}


def light_at(time_of_day: TimeOfDay, rain: bool) -> Light:
    light = _LIGHTS[time_of_day]
    if not rain:
        return light
    sunlit: Factors = (0.76, 0.77, 0.9) if light.lamps else (0.78, 0.85, 0.92)
    return Light(
        light.sun / abs(light.sun) * 0.45,
        sunlit,
        (0.46, 0.54, 0.66),
        (60, 52, 34),
        rgb("9CB0C8"),
        light.lamps,
        True,
    )


def time_of_day_at(hour: float) -> TimeOfDay:
    if 5 <= hour < 19.5:
        return "morning" if hour < 10.5 else "noon" if hour < 16.5 else "evening"
    return "dusk"
