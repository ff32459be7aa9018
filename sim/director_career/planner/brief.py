"""The planner's input: all that it may know of a team and the calendar."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple

from sim.director_career import tuning
from sim.director_career.state import Fixture, TrainingState
from sim.stage_race.tuning import CLIMBING_IN_A_TRIAL, LOSS_S, TIME_TRIAL_LOSS_S

TIME_TRIAL = "time trial"


class RiderEstimate(NamedTuple):
    """A rider, as his staff sees him."""

    age: int
    aptitudes: Mapping[str, float]  # for each terrain of a course, and for TIME_TRIAL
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
        return claim(aptitudes, race)
    weights, total = _gc_weights(race.terrains)
    return fsum([weight * aptitudes[terrain] for terrain, weight in weights.items()]) / total


def claim(aptitudes: Mapping[str, float], race: Fixture) -> float:
    """How fit a rider is to lead a race.

    `aptitude` counts every stage, since a team wants riders for each. But a stage race is won on time, and
    a point in the mountains is worth far more of that than a point in a sprint.
    """
    if len(race.terrains) == 1 and not race.time_trials:
        return aptitudes[race.terrains[0]]
    stakes_s = _stakes_s(race.terrains, race.time_trials)
    return fsum([stake * aptitudes[kind] for kind, stake in stakes_s.items()]) / fsum(stakes_s.values())


@lru_cache(256)
def _stakes_s(terrains: tuple[str, ...], time_trials: tuple[int, ...]) -> dict[str, float]:
    """The time that a point of each aptitude is worth over a stage race."""
    stakes_s = dict.fromkeys((*terrains, TIME_TRIAL), 0.0)
    for stage, terrain in enumerate(terrains):
        if stage in time_trials:
            stakes_s[terrain] += TIME_TRIAL_LOSS_S * CLIMBING_IN_A_TRIAL[terrain]
            stakes_s[TIME_TRIAL] += TIME_TRIAL_LOSS_S * (1 - CLIMBING_IN_A_TRIAL[terrain])
        else:
            stakes_s[terrain] += LOSS_S[terrain]
    return stakes_s


@lru_cache(256)
def _gc_weights(terrains: tuple[str, ...]) -> tuple[dict[str, int], int]:
    """Returns the weight of each terrain in a stage race, and their sum.

    A flat stage counts for half, since it ends in a bunch.
    """
    weights = {terrain: tuning.GC_WEIGHTS[terrain] * terrains.count(terrain) for terrain in terrains}
    return weights, sum(weights.values())
