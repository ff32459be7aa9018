"""All that the planner is told."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from sim.season import tuning
from sim.season.state import Body, Race


class Known(NamedTuple):
    """A rider, as his staff sees him."""

    age: int
    aptitudes: Mapping[str, float]  # for each terrain of a course
    out_until: int
    body: Body
    overloaded_days: int = 0


class Brief(NamedTuple):
    races: Sequence[Race]
    riders: Mapping[int, Known]
    division: str
    top_teams: int
    today: int  # the morning of the riders' bodies
    open_from: int  # a race that starts earlier is frozen


def aptitude(aptitudes: Mapping[str, float], race: Race) -> float:
    """A flat stage counts for half, since it ends in a bunch."""
    if race.days == 1:
        return aptitudes[race.terrains[0]]
    weights = {terrain: tuning.GC_WEIGHTS[terrain] * race.terrains.count(terrain) for terrain in aptitudes}
    return fsum(weight * aptitudes[terrain] for terrain, weight in weights.items()) / sum(weights.values())
