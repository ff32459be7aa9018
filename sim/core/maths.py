"""Functions that give the same bits on every machine, being made of + - * / and sqrt alone."""

from math import ldexp, pi, sqrt

from sim.core.kernel import kernel

_LN_2 = 0.6931471805599453


@kernel
def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


@kernel
def towards(value: float, target: float, most: float) -> float:
    """Moves `value` to `target`, by `most` at most."""
    return clamp(target, value - most, value + most)


@kernel
def lerp(ends: tuple[float, float], share: float) -> float:
    """Linear interpolation: `ends[0]` at a share of 0, and `ends[1]` at 1."""
    return ends[0] + share * (ends[1] - ends[0])


@kernel
def how_far(ends: tuple[float, float], value: float) -> float:
    """The inverse of `lerp`: from 0 at `ends[0]` to 1 at `ends[1]`, and no further either way."""
    return clamp((value - ends[0]) / (ends[1] - ends[0]), 0.0, 1.0)


@kernel
def smoothstep(share: float) -> float:
    share = clamp(share, 0.0, 1.0)
    return share * share * (3.0 - 2.0 * share)


@kernel
def chance_of(expected: float) -> float:
    """The chance of at least one event when `expected` are expected: 1 - e^-x, for a small x."""
    return expected * (
        1.0 - expected / 2 * (1.0 - expected / 3 * (1.0 - expected / 4 * (1.0 - expected / 5)))
    )


def sin(radians: float) -> float:
    radians -= round(radians / (2 * pi)) * 2 * pi
    term = total = radians
    for power in range(3, 32, 2):
        term *= -radians * radians / (power * (power - 1))
        total += term
    return total


def cos(radians: float) -> float:
    return sin(pi / 2 - radians)


def atan(slope: float) -> float:
    for _ in range(3):  # Halving the angle makes the series short.
        slope /= 1.0 + sqrt(1.0 + slope * slope)
    return 8.0 * _odd_series(slope, -slope * slope)


def exp(exponent: float) -> float:
    doublings = round(exponent / _LN_2)
    rest = exponent - doublings * _LN_2
    term = total = 1.0
    for power in range(1, 18):
        term *= rest / power
        total += term
    return ldexp(total, doublings)


def log(value: float) -> float:
    for _ in range(6):  # Roots bring the value near 1, where the series is short.
        value = sqrt(value)
    ratio = (value - 1.0) / (value + 1.0)
    return 128.0 * _odd_series(ratio, ratio * ratio)


def _odd_series(first: float, factor: float) -> float:
    """first + first factor / 3 + first factor² / 5 + ..."""
    total = 0.0
    for divisor in range(1, 27, 2):
        total += first / divisor
        first *= factor
    return total
