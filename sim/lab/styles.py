"""What the labs share that play one bunch race in many ways, to see whether skill pays."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from sim.bunch.person import PlayedRace
from sim.core.race import Result
from sim.lab.measure import Measure, percent

R = TypeVar("R")

_BEFORE_A_KICK_M = 15  # he has not yet decided on it


def fixed_kicks(played: PlayedRace[R], kicks_m: Sequence[int], name: str = "kick") -> dict[str, R]:
    """The result of each kick, longest first. What comes before a kick is ridden only once."""
    rides = {}
    for kick_m in kicks_m:
        played.wait_until(kick_m + _BEFORE_A_KICK_M)
        rides[f"{name}-{kick_m}"] = played.what_if(kick_m=kick_m)
    return rides


def wins_by_style(races: Sequence[Mapping[str, Result[Any]]]) -> dict[str, float]:
    """The percentage of the races that the player won in each way."""
    return {style: percent([race[style].player.place == 1 for race in races]) for style in races[0]}


def lazy_measures(wins: Mapping[str, float]) -> list[Measure]:
    return [
        Measure("Won by holding ↑ from the bang", wins["up-from-the-bang"], "%", high=10),
        Measure("Won by touching nothing", wins["hands-off"], "%", high=10),
    ]
