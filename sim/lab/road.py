"""Many road races, measured against real ones."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from sim.core.streams import seeds_from
from sim.intervals import Estimate, estimate_mean, estimate_median, estimate_percent
from sim.lab.measure import Measure
from sim.road.course import Course
from sim.road.race import RoadRace
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup, Team
from sim.road.weather import draw_weather

FEWEST_JUDGED = 20
STRONG_WIND_MPS = 7.0

_BUNCH, _BUNCH_WITHIN_S = 20, 5.0

Range = tuple[float | None, float | None]
_FREE: Range = (None, None)


class Targets(NamedTuple):
    speed_kmh: Range
    bunch_finish: Range
    break_wins: Range
    tenth_s: Range
    last_percent: Range
    favourite_wins: Range
    finishers: Range
    outsider_wins: Range = _FREE
    trains: Range = _FREE


TARGETS = {
    "flat": Targets((41, 48), (70, 92), (2, 12), _FREE, (1, 6), (50, 90), (90, None), (None, 20), (70, None)),
    "hilly": Targets((40, 46), (15, 45), (15, 45), _FREE, (4, 11), (35, 80), (90, None)),
    "mountain": Targets((32, 42), (None, 5), (15, 60), (50, 310), (8, 16), (35, 85), (85, None)),
    "cobbles": Targets((40, 46), (None, 30), (None, 20), _FREE, (4, 16), (35, 85), (85, None)),
    "gravel": Targets((38, 44), (None, 30), (None, 20), _FREE, (4, 16), (35, 85), (85, None)),
}
_MOST_FREQUENT_WINNER = 35


def setups(
    courses: Mapping[str, Course], teams: tuple[Team, ...], first_seed: int, races: int
) -> Iterator[RoadSetup]:
    """Setups that cycle through the courses, each with its own seed and weather."""
    for seed, (level, course) in zip(seeds_from(first_seed, races), cycle(courses.items())):
        yield RoadSetup(level, course, teams, draw_weather(seed), seed)


def ride(setup: RoadSetup) -> RoadResult:
    race = RoadRace(setup)
    race.ride()
    return race.result()


def times_s(result: RoadResult) -> list[float]:
    return [rider.time_s for rider in result.riders if rider.time_s]


def measure(terrain: str, results: Sequence[RoadResult]) -> list[Measure]:
    """The measures of races on any courses of one terrain, with that terrain's targets."""
    targets = TARGETS[terrain]
    won = [result for result in results if times_s(result)]
    windy = [result for result in won if result.wind_mps >= STRONG_WIND_MPS]
    dry = [result for result in results if not result.rain]
    wins = Counter(result.riders[0].number for result in won)
    best = max(wins, key=wins.__getitem__, default=0)

    def share(
        name: str, of: Sequence[RoadResult], holds: Callable[[RoadResult], bool], target: Range
    ) -> Measure:
        return _judged(name, "%", len(of), estimate_percent(sum(map(holds, of)), len(of)), target)

    def median(name: str, unit: str, value: Callable[[list[float]], float], target: Range) -> Measure:
        return _judged(
            name, unit, len(won), estimate_median([value(times_s(result)) for result in won]), target
        )

    def in_a_bunch(result: RoadResult) -> bool:
        times = times_s(result)
        return len(times) >= _BUNCH and times[_BUNCH - 1] - times[0] <= _BUNCH_WITHIN_S

    def alone(result: RoadResult) -> bool:
        times = times_s(result)
        return len(times) == 1 or times[1] - times[0] > _BUNCH_WITHIN_S

    def has_a_train(result: RoadResult) -> bool:
        teams = Counter(rider.team for rider in result.riders if rider.kite_place and rider.kite_place <= 10)
        return max(teams.values(), default=0) >= 3

    def outsider(result: RoadResult) -> bool:
        return result.riders[0].seeding > 40

    speeds_kmh = [3.6 * result.distance_m / times_s(result)[0] for result in won]
    escapes = [lead_s for result in won if (lead_s := _lead_of_the_break_s(result))]
    finished = [100 * len(times_s(result)) / len(result.riders) for result in dry]
    return [
        _judged("Winner's speed, mean", "km/h", len(won), estimate_mean(speeds_kmh), targets.speed_kmh),
        share("20 or more within 5 s", won, in_a_bunch, targets.bunch_finish),
        share(
            "Of those, 3 team-mates in 10 at the kite",
            list(filter(in_a_bunch, won)),
            has_a_train,
            targets.trains,
        ),
        share("Won from the early break", won, lambda result: result.riders[0].breakaway, targets.break_wins),
        _judged("The break's lead then, median", "s", len(escapes), estimate_median(escapes), _FREE),
        share("Won alone, by over 5 s", won, alone, _FREE),
        median(
            "Gap to 10th, median",
            "s",
            lambda times: times[min(9, len(times) - 1)] - times[0],
            targets.tenth_s,
        ),
        median(
            "Gap to last, median", "%", lambda times: 100 * (times[-1] / times[0] - 1), targets.last_percent
        ),
        share(
            "Most frequent winner",
            won,
            lambda result: result.riders[0].number == best,
            (None, _MOST_FREQUENT_WINNER),
        ),
        share(
            "Won by a top-ten favourite",
            won,
            lambda result: result.riders[0].seeding <= 10,
            targets.favourite_wins,
        ),
        share("Won from outside the top 40", won, outsider, targets.outsider_wins),
        share(
            f"The same, in {len(windy):,} with wind of {STRONG_WIND_MPS:g} m/s",
            windy,
            outsider,
            targets.outsider_wins,
        ),
        _judged("Finishers in the dry, mean", "%", len(dry), estimate_mean(finished), targets.finishers),
    ]


def distributions(results: Sequence[RoadResult]) -> dict[str, list[float]]:
    won = [(result, times_s(result)) for result in results if times_s(result)]
    return {
        "Winner's speed, in km/h": [3.6 * result.distance_m / times[0] for result, times in won],
        "Riders within 5 s of the winner": [
            bisect_right(times, times[0] + _BUNCH_WITHIN_S) for _, times in won
        ],
        "Gap to last, in percent": [100 * (times[-1] / times[0] - 1) for _, times in won],
        "Winner's seeding": [result.riders[0].seeding for result, _ in won],
    }


def _lead_of_the_break_s(result: RoadResult) -> float:
    """The break's lead over the first rider who was not in it; 0 if it did not win."""
    chaser_s = next((rider.time_s for rider in result.riders if not rider.breakaway), None)
    return chaser_s - times_s(result)[0] if chaser_s else 0.0


def _judged(name: str, unit: str, races: int, estimate: Estimate, target: Range) -> Measure:
    value, least, most = estimate
    return Measure(
        name,
        value,
        unit,
        *target,
        interval=(least, most) if races > 1 else None,
        judged=races >= FEWEST_JUDGED,
    )
