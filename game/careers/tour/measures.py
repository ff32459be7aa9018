"""Measures: the named figures that an event's conditions are about, and their words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from game.ui.words import ordinal
from levels.tour.conditions import Condition

T = TypeVar("T")

Words = str | Callable[[float], str]  # in text, {} is the figure and {rival} the rival's surname


def unit(name: str, decimals: int = 0) -> Callable[[float], str]:
    """Shows a value as `12 m`, or as `35%`."""
    suffix = name if name in ("", "%") else f" {name}"
    return lambda value: f"{round(value, decimals) + 0.0:,.{decimals}f}{suffix}".replace("-", "−")


_WHOLE_NUMBER = unit("")


def yes_or_no(value: float) -> str:
    return "yes" if value else "no"


def as_a_place(value: float) -> str:
    return ordinal(round(value))


def place_words(place: float) -> str:
    return {1: "Win", 3: "Finish on the podium"}.get(round(place), f"Finish in the top {place:.0f}")


def lead_words(lead_s: float) -> str:
    return f"Beat {{rival}} by {lead_s:g} s" if lead_s > 0 else "Beat {rival}"


@dataclass(frozen=True)
class Measure(Generic[T]):
    """`read` is given an attempt at each look, and returns None while there is nothing to read.

    `kept` says what is made of the readings: the latest, the seconds for which they were true, or the most
    or least of them. A star can ask only for a way that has words.
    """

    read: Callable[[T], float | None]
    show: Callable[[float], str] = _WHOLE_NUMBER
    at_most: Words = ""
    at_least: Words = ""
    kept: Literal["latest", "seconds", "most", "least"] = "latest"
    only: Literal["rises", "falls"] | None = None  # of a latest value, so that a lost star is known at once

    def words(self, condition: Condition, rival: str) -> str:
        words = self.at_most if condition.at_most else self.at_least
        text = words if isinstance(words, str) else words(condition.figure)
        return text.replace("{}", self.show(condition.figure)).replace("{rival}", rival)

    def is_settled(self, condition: Condition, value: float | None) -> bool:
        """Whether the condition will stay as it is, met or not, whatever happens."""
        way = {"seconds": "rises", "most": "rises", "least": "falls"}.get(self.kept, self.only)
        if way is None or value is None:
            return False
        return condition.holds(value) != (condition.at_most == (way == "rises"))
