"""The planner's input: all that it may know of a team and the calendar."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from sim.director_career import tuning
from sim.director_career.state import Fixture, TrainingState


class RiderEstimate(NamedTuple):
    """A rider, as his staff sees him."""

    age: int
    aptitudes: Mapping[str, float]  # for each terrain of a course
    out_until: int
    body: TrainingState
    overloaded_days: int = 0
    sore_until: int = 0


class Brief(NamedTuple):
    races: Sequence[Fixture]
    riders: Mapping[int, RiderEstimate]
    division: str
    top_teams: int
    today: int  # each rider's `body` is as of this morning
    open_from: int  # a race that starts earlier is frozen


def aptitude(aptitudes: Mapping[str, float], race: Fixture) -> float:
    """How well a rider suits a race, from his aptitude for each terrain."""
    if len(race.terrains) == 1:
        return aptitudes[race.terrains[0]]
    weights, total = _gc_weights(race.terrains)
    return fsum([weight * aptitudes[terrain] for terrain, weight in weights.items()]) / total


@lru_cache(256)
def _gc_weights(terrains: tuple[str, ...]) -> tuple[dict[str, int], int]:
    """Returns the weight of each terrain in a stage race, and their sum.

    A flat stage counts for half, since it ends in a bunch.
    """
    weights = {terrain: tuning.GC_WEIGHTS[terrain] * terrains.count(terrain) for terrain in terrains}
    return weights, sum(weights.values())
