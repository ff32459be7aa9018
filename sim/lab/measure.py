"""A figure that a lab measured, and the range that it should lie in."""

from typing import NamedTuple

_DECIMALS = {"%": 1, "s": 3, "ms": 1, "m": 1, "kB": 0, "MB": 0, "M/s": 1}


class Measure(NamedTuple):
    name: str
    value: float
    unit: str
    low: float | None = None
    high: float | None = None

    @property
    def has_target(self) -> bool:
        return self.low is not None or self.high is not None

    @property
    def met(self) -> bool:
        return (self.low is None or self.value >= self.low) and (self.high is None or self.value <= self.high)

    @property
    def figure(self) -> str:
        return f"{self.value:,.{_DECIMALS[self.unit]}f} {self.unit}"

    @property
    def target(self) -> str:
        if self.low is not None and self.high is not None:
            return f"{self.low:g} to {self.high:g}"
        if self.low is not None:
            return f"at least {self.low:g}"
        return "" if self.high is None else f"at most {self.high:g}"

    @property
    def verdict(self) -> str:
        return "" if not self.has_target else "met" if self.met else "MISSED"

    def without_target(self) -> "Measure":
        return self._replace(low=None, high=None)


def percent(outcomes: list[bool]) -> float:
    return 100.0 * outcomes.count(True) / len(outcomes)
