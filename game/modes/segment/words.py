"""Roads, corners and gaps in words."""

from game.ui.words import minutes, signed
from sim.bunch.conditions import Conditions
from sim.bunch.corners import Corner

_HAIRPIN_DEG = 135
_WINDS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def corner_name(corner: Corner) -> str:
    side = "right" if corner.turn_deg > 0 else "left"
    return (
        f"{side} hairpin"
        if abs(corner.turn_deg) >= _HAIRPIN_DEG
        else f"{side} {round(abs(corner.turn_deg) / 5) * 5}°"
    )


def distance_words(distance_m: float) -> str:
    return f"{distance_m:.0f} m" if distance_m < 999.5 else f"{distance_m / 1000:.1f} km"


def gap_words(gap_s: float) -> str:
    return signed(gap_s, 2) if abs(gap_s) < 60 else signed(gap_s)[0] + minutes(abs(gap_s))


def size_words(length_m: float, rise_m: float) -> str:
    return f"{distance_words(length_m)} at {signed(100 * rise_m / length_m, 1).removeprefix('+')}%"


def weather_words(conditions: Conditions) -> str:
    wind = f"{3.6 * conditions.wind_mps:.0f} km/h from the {_WINDS[round(conditions.wind_from_deg / 45) % 8]}"
    return f"{'Wet' if conditions.rain else 'Dry'}, {f'wind {wind}' if conditions.wind_mps else 'no wind'}"
