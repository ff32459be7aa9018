"""Roads, corners and gaps in words."""

from game.ui.words import minutes, signed


def length_words(distance_m: float) -> str:
    return f"{distance_m:.0f} m" if distance_m < 999.5 else f"{distance_m / 1000:.1f} km"


def gap_words(gap_s: float) -> str:
    return signed(gap_s, 2) if abs(gap_s) < 60 else signed(gap_s)[0] + minutes(abs(gap_s))


def size_words(length_m: float, rise_m: float) -> str:
    return f"{length_words(length_m)} at {signed(100 * rise_m / length_m, 1).removeprefix('+')}%"
