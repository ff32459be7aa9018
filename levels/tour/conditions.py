"""Conditions as an event's file writes them: `place <= 3 and wind_m <= 120 and not fell`."""

import re
from functools import lru_cache
from typing import NamedTuple

_NAME = r"(?:race(?P<race>[1-9])\.)?(?P<measure>[a-z][a-z0-9_]{0,39})"
_COMPARISON = re.compile(rf"{_NAME} ?(?P<way><=|>=) ?(?P<figure>-?[0-9]{{1,7}}(?:\.[0-9]{{1,4}})?)")
_FLAG = re.compile(rf"(?P<not>not )?{_NAME}")
_MOST_PARTS = 4


class Condition(NamedTuple):
    measure: str
    at_most: bool  # or else at least
    figure: float
    race: int = 0  # in a cup, whose measure it is, from 1; 0 is the cup's own

    def holds(self, value: float | None) -> bool:
        """A measure that has no value, such as the time of a rider who fell, meets nothing."""
        return value is not None and (value <= self.figure if self.at_most else value >= self.figure)


@lru_cache(1024)
def conditions_in(text: str) -> tuple[Condition, ...]:
    """All of them must hold. A bare name means `>= 1`, and `not` means `<= 0`. Raises ValueError."""
    parts = " ".join(text.split()).split(" and ")
    if len(parts) > _MOST_PARTS:
        raise ValueError(f"{text[:60]!r} joins more than {_MOST_PARTS} conditions")
    return tuple(map(_condition, parts))


def _condition(text: str) -> Condition:
    if match := _COMPARISON.fullmatch(text):
        at_most, figure = match["way"] == "<=", float(match["figure"])
    elif match := _FLAG.fullmatch(text):
        at_most, figure = bool(match["not"]), float(not match["not"])
    else:
        raise ValueError(f"{text[:60]!r} is not a condition: write `place <= 3`, `gap_s >= 8` or `not fell`")
    return Condition(match["measure"], at_most, figure, int(match["race"] or 0))
