"""Many lane races between coaches. They run in blocks, and a coach's memory lasts one block."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sim.core.streams import Stream, seeds_from
from sim.intervals import estimate_mean
from sim.lanes.coaching import Coach, Fault, StoppedCoach
from sim.lanes.race import LaneRace, LaneResult
from sim.lanes.rules import POINTS, LaneSetup, Rules

BLOCK_RACES = 20


class CoachEntry(NamedTuple):
    name: str  # no two alike
    hire: Callable[[], Coach]  # makes a new coach, with no memory


class Block(NamedTuple):
    """Consecutive races that share the same coach objects."""

    level: str
    rules: Rules
    entrants: Sequence[CoachEntry]
    first_race: int
    seeds: Sequence[int]


class CoachStanding(Struct, frozen=True):
    name: str
    races: int
    mean_points: float | None
    interval: tuple[float, float] | None  # 95%; it needs two races
    gold: int
    silver: int
    bronze: int
    fault: Fault | None  # the one that stopped him, or else the first, with the count of all


def blocks(
    level: str, rules: Rules, entrants: Sequence[CoachEntry], seed: int, races: int, size: int
) -> list[Block]:
    seeds = seeds_from(seed, races)
    return [
        Block(level, rules, entrants, first, seeds[first : first + size]) for first in range(0, races, size)
    ]


def ride_block(block: Block) -> list[LaneResult]:
    coaches, results = [entrant.hire() for entrant in block.entrants], []
    for number, seed in enumerate(block.seeds, block.first_race):
        chosen = _starters(len(coaches), block.rules.teams, number, block.seeds[0] - block.first_race)
        setup = LaneSetup(block.level, block.rules, tuple(block.entrants[each].name for each in chosen), seed)
        race = LaneRace(setup, [coaches[each] for each in chosen])
        race.ride()
        results.append(race.result())
    return results


def stopped_in(results: Sequence[LaneResult]) -> dict[str, Fault]:
    """The coaches who hung or crashed in these races, by name."""
    return {name: fault for result in results for name, fault in result.faults.items() if fault.stopped}


def without_coaches(block: Block, stopped: Mapping[str, Fault]) -> Block:
    """The same races, in which the teams of these coaches get no orders."""
    entrants = [
        CoachEntry(name, partial(StoppedCoach, stopped[name]) if name in stopped else hire)
        for name, hire in block.entrants
    ]
    return block._replace(entrants=entrants)


def _starters(entrants: int, teams: int, race: int, seed: int) -> list[int]:
    """Which coaches ride a race. If there are too many they take turns to sit out, shuffled each round."""
    round_, turn = divmod(race, entrants)
    order = Stream(seed, "starters", round_).shuffled(range(entrants))
    return sorted((order[turn:] + order[:turn])[:teams])


def standings(names: Sequence[str], results: Sequence[LaneResult]) -> list[CoachStanding]:
    """Each coach's record over these races, the best first."""
    return sorted((_standing(name, results) for name in names), key=lambda each: -(each.mean_points or 0))


def _standing(name: str, results: Sequence[LaneResult]) -> CoachStanding:
    ridden = [result for result in results if name in result.points]
    points = [result.points[name] for result in ridden]
    mean, least, most = estimate_mean(points)
    interval = (max(0.0, least), min(float(sum(POINTS)), most)) if len(points) > 1 else None
    won = [rider.points for result in ridden for rider in result.riders if rider.team == name]
    gold, silver, bronze = map(won.count, POINTS)
    faults = [result.faults[name] for result in ridden if name in result.faults]
    faults.sort(key=lambda each: not each.stopped)
    fault = replace(faults[0], count=sum(each.count for each in faults)) if faults else None
    return CoachStanding(name, len(ridden), mean if points else None, interval, gold, silver, bronze, fault)
