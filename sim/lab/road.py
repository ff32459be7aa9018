"""Many road races, measured against real ones."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import cycle
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec.structs import asdict

from sim.core.streams import seeds_from
from sim.core.table import as_array
from sim.intervals import Estimate, estimate_mean, estimate_median, estimate_percent
from sim.lab.measure import Measure
from sim.road import tuning
from sim.road.course import Course
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.result import RoadResult
from sim.road.setup import RoadSetup, Team
from sim.road.state import RIDING
from sim.road.three_km_rule import ends_at_a_summit
from sim.road.weather import draw_weather

FEWEST_JUDGED = 20
STRONG_WIND_MPS = 7.0

_BUNCH, _BUNCH_WITHIN_S = 20, 5.0
_FAVOURITES = 10  # the best seeded
_FASTEST_MPS = 35.0  # of any group, over a tick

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
    won_alone: Range = _FREE
    halfway_group: Range = _FREE
    outsider_wins: Range = _FREE
    trains: Range = _FREE


TARGETS = {
    "flat": Targets(
        (41, 48),
        (70, 92),
        (2, 12),
        _FREE,
        (1, 6),
        (50, 90),
        (90, None),
        outsider_wins=(None, 20),
        trains=(70, None),
    ),
    "hilly": Targets((40, 46), (15, 45), (15, 45), _FREE, (4, 11), (35, 80), (90, None), (25, 55)),
    "mountain": Targets(
        (32, 42), (None, 5), (15, 60), (50, 310), (8, 16), (35, 85), (85, None), (55, 85), (None, 30)
    ),
    "cobbles": Targets((40, 46), (None, 30), (None, 20), (15, None), (4, 16), (35, 85), (85, None), (25, 70)),
    "gravel": Targets((38, 44), (None, 30), (None, 20), (15, None), (4, 16), (35, 85), (85, None), (25, 70)),
}
_MOST_FREQUENT_WINNER = 35


class LabResult(RoadResult, frozen=True, kw_only=True):
    """A race's result, with what only the lab notes."""

    summit_finish: bool
    halfway_group: int | None  # the riders in the favourites' group halfway up the last climb, if it is HC
    top_ten_flat: float  # the mean `flat` attribute of the first ten


def setups(
    courses: Mapping[str, Course], teams: tuple[Team, ...], first_seed: int, races: int
) -> Iterator[RoadSetup]:
    """Setups that cycle through the courses, each with its own seed and weather."""
    for seed, (level, course) in zip(seeds_from(first_seed, races), cycle(courses.items())):
        yield RoadSetup(level, course, teams, draw_weather(seed), seed)


def ride(setup: RoadSetup) -> LabResult:
    race, reading, racers = RoadRace(setup), read_course(setup.course), setup.racers
    summit_finish, halfway_group = ends_at_a_summit(reading), None
    if summit_finish and (last := reading.climbs[-1]).category == "HC":
        halfway_group = _favourites_group_at(race, (last.from_m + last.to_m) / 2)
    race.ride()
    result = race.result()
    return LabResult(
        **asdict(result),
        summit_finish=summit_finish,
        halfway_group=halfway_group,
        top_ten_flat=fmean(racers[rider.number - 1].attributes.flat for rider in result.riders[:10]),
    )


def _favourites_group_at(race: RoadRace, at_m: float) -> int | None:
    """Rides until the favourites' group reaches a point, and returns its size.

    That is the group with the most of the ten favourites, or the first of several with as many.
    """
    riders = as_array(race.riders)
    while not race.done:
        groups = riders["group"][(riders["rank"] <= _FAVOURITES) & (riders["status"] == RIDING)]
        ticks = 1
        if (groups := groups[groups >= 0]).size:
            group = race.tables.groups[int(np.bincount(groups).argmax())]
            if group.front_m >= at_m:
                return int(group.riders)
            ticks = max(1, int((at_m - group.front_m) / (_FASTEST_MPS * tuning.TICK_S)))
        race.ride((), ticks)
    return None


def times_s(result: RoadResult) -> list[float]:
    return [rider.time_s for rider in result.riders if rider.time_s]


def measure(terrain: str, results: Sequence[LabResult]) -> list[Measure]:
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
    measures = [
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
        share("Won alone, by over 5 s", won, alone, targets.won_alone),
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
        share("Won by a top-ten favourite", won, _favourite_won, targets.favourite_wins),
        share("Won from outside the top 40", won, outsider, targets.outsider_wins),
        share(
            f"The same, in {len(windy):,} with wind of {STRONG_WIND_MPS:g} m/s",
            windy,
            outsider,
            targets.outsider_wins,
        ),
        _judged("Finishers in the dry, mean", "%", len(dry), estimate_mean(finished), targets.finishers),
    ]
    if sizes := [result.halfway_group for result in results if result.halfway_group]:
        name = "Favourites' group halfway up an HC finish, median"
        measures.append(_judged(name, "riders", len(sizes), estimate_median(sizes), targets.halfway_group))
    return measures


def measure_weather(results: Sequence[LabResult]) -> list[Measure]:
    """What wind and rain do to races on any terrains: two pairs of figures, with no targets."""
    won, measures = [result for result in results if times_s(result)], []
    if flat := [result for result in won if result.terrain == "flat"]:
        for wind, ratings in (
            ("a strong wind", [each.top_ten_flat for each in flat if each.wind_mps >= STRONG_WIND_MPS]),
            ("a calm", [each.top_ten_flat for each in flat if each.wind_mps <= tuning.CALM_MPS]),
        ):
            name = f"Top ten's flat rating, {len(ratings):,} flat races in {wind}"
            measures.append(_judged(name, "points", len(ratings), estimate_mean(ratings), _FREE))
    for sky, rain in (("rain", True), ("dry", False)):
        wins = [_favourite_won(result) for result in won if result.rain == rain]
        name = f"Won by a top-ten favourite, {len(wins):,} in the {sky}"
        measures.append(_judged(name, "%", len(wins), estimate_percent(sum(wins), len(wins)), _FREE))
    return measures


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


def _favourite_won(result: RoadResult) -> bool:
    return result.riders[0].seeding <= _FAVOURITES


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
