"""A figure that a lab measured, and the range that it should lie in."""

import math
from collections.abc import Iterable, Sequence
from statistics import median
from typing import Any, NamedTuple

from sim.core.race import Result

_DECIMALS = {
    "": 0,
    "%": 1,
    "s": 3,
    "ms": 1,
    "min": 1,
    "h": 2,
    "in ten": 1,
    "m": 1,
    "km/h": 1,
    "kB": 0,
    "MB": 0,
    "M/s": 1,
    "points": 2,
    "riders": 0,
    "µs": 2,
}


class Measure(NamedTuple):
    name: str
    value: float
    unit: str
    low: float | None = None
    high: float | None = None
    interval: tuple[float, float] | None = None  # 95%; the target is met if any of it is inside
    judged: bool = True  # False if there were too few races to judge

    @property
    def has_target(self) -> bool:
        return self.low is not None or self.high is not None

    @property
    def met(self) -> bool:
        least, most = self.interval or (self.value, self.value)
        inside = (self.low is None or most >= self.low) and (self.high is None or least <= self.high)
        return inside or not self.judged

    @property
    def figure(self) -> str:
        if math.isnan(self.value):
            return "none"
        decimals = 1 if self.interval else _DECIMALS[self.unit]
        spread = f" ({self.interval[0]:,.1f} to {self.interval[1]:,.1f})" if self.interval else ""
        return f"{self.value:,.{decimals}f} {self.unit}{spread}"

    @property
    def target(self) -> str:
        if self.low is not None and self.high is not None:
            return f"{self.low:g} to {self.high:g}"
        if self.low is not None:
            return f"at least {self.low:g}"
        return "" if self.high is None else f"at most {self.high:g}"

    @property
    def verdict(self) -> str:
        if not self.has_target:
            return ""
        return "too few races" if not self.judged else "met" if self.met else "MISSED"

    def without_target(self) -> "Measure":
        return self._replace(low=None, high=None)


def median_of(values: Sequence[float | None]) -> float:
    return median([value for value in values if value is not None] or [math.nan])


def percent(outcomes: list[bool]) -> float:
    return 100.0 * outcomes.count(True) / len(outcomes)


def winners_speeds_kmh(results: Iterable[Result[Any]]) -> list[float]:
    return [3.6 * each.distance_m / time_s for each in results if (time_s := each.riders[0].time_s)]
