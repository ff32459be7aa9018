"""All that the planner is told."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from sim.director_career import tuning
from sim.director_career.state import Body, Fixture


class Known(NamedTuple):
    """A rider, as his staff sees him."""

    age: int
    aptitudes: Mapping[str, float]  # for each terrain of a course
    out_until: int
    body: Body
    overloaded_days: int = 0


class Brief(NamedTuple):
    races: Sequence[Fixture]
    riders: Mapping[int, Known]
    division: str
    top_teams: int
    today: int  # the morning of the riders' bodies
    open_from: int  # a race that starts earlier is frozen


def aptitude(aptitudes: Mapping[str, float], race: Fixture) -> float:
    if len(race.terrains) == 1:
        return aptitudes[race.terrains[0]]
    weights, total = _gc_weights(race.terrains)
    return fsum([weight * aptitudes[terrain] for terrain, weight in weights.items()]) / total


@lru_cache(256)
def _gc_weights(terrains: tuple[str, ...]) -> tuple[dict[str, int], int]:
    """Of each terrain in a stage race, and their sum. A flat stage counts for half: it ends in a bunch."""
    weights = {terrain: tuning.GC_WEIGHTS[terrain] * terrains.count(terrain) for terrain in terrains}
    return weights, sum(weights.values())
