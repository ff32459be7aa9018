"""Whole stage races, measured against the Tour de France."""

import hashlib
from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from sim.core.race import Placing, Result, Status
from sim.core.ranking import ranks
from sim.lab.measure import Measure, median_of, winners_speeds_kmh
from sim.road.course import Course
from sim.road.setup import Team
from sim.stage_race.aims import Forecast
from sim.stage_race.itinerary import Itinerary
from sim.stage_race.race import StageRace, new_stage_race

RACES, THREE_WEEKS = 10, 21  # that the targets are for: races, and stages

_STATUSES: dict[str, Status] = {"time-cut": "eliminated", "crashed": "crashed"}


class StagesSetup(NamedTuple):
    level: str
    itinerary: Itinerary
    courses: Mapping[str, Course]
    teams: tuple[Team, ...]
    seed: int


class OverallPlacing(Placing, frozen=True, kw_only=True):
    number: int
    seeding: int  # for the overall, by reputation before the start
    strength: int  # his rank likewise, by his true ratings
    points: int
    mountain_points: int
    stage_wins: int
    out: str | None  # why he left the race...
    left_on: int | None  # ...and the last stage that he started


class StagesResult(Result[OverallPlacing], frozen=True, kw_only=True):
    winners: dict[str, int]  # of each classification, by start number
    leaders: int  # how many riders led overall


def ride(setup: StagesSetup) -> StagesResult:
    race = new_stage_race(setup.itinerary, setup.teams, setup.seed)
    while not race.is_over:
        race.today(setup.courses).delegate()
    standings = race.standings
    return StagesResult(
        mode="stages",
        level=setup.level,
        seed=setup.seed,
        distance_m=fsum([setup.courses[stage.level].distance_m for stage in setup.itinerary.stages]),
        ranked=False,
        fingerprint=hashlib.sha256(msgspec.json.encode(standings)).hexdigest()[:16],
        riders=_final_classification(race),
        winners={jersey: rider + 1 for jersey, rider in standings.leaders[-1].items()},
        leaders=len({leaders.get("overall") for leaders in standings.leaders}),
    )


def _final_classification(race: StageRace) -> tuple[OverallPlacing, ...]:
    """The finishers, and then the others, the last to leave first."""
    standings, racers = race.standings, race.racers
    unmasked = [replace(racer, hype=0, reputation=None) for racer in racers]
    seedings, strengths = (
        ranks([-each.lost_s for each in Forecast(field, race.itinerary.stages).public])
        for field in (racers, unmasked)
    )
    order = [*standings.times_s, *sorted(standings.out, key=lambda rider: -standings.left_on[rider])]
    return tuple(
        OverallPlacing(
            place=place,
            name=racers[rider].name,
            team=race.team_of(rider).name,
            player=False,
            status=_STATUSES.get(standings.out[rider], "abandoned") if rider in standings.out else "finished",
            time_s=standings.times_s.get(rider),
            number=rider + 1,
            seeding=seedings[rider],
            strength=strengths[rider],
            points=standings.tally(rider).points,
            mountain_points=standings.tally(rider).mountain_points,
            stage_wins=standings.tally(rider).firsts.count("finish"),
            out=standings.out.get(rider),
            left_on=standings.left_on.get(rider),
        )
        for place, rider in enumerate(order, 1)
    )


def behind_s(result: StagesResult, place: int) -> float | None:
    """The gap to the winner at this place overall, if anybody has it. Place 0 is the last."""
    times_s = [rider.time_s for rider in result.riders if rider.time_s]
    return times_s[place - 1] - times_s[0] if len(times_s) >= max(1, place) else None


def measure(results: Sequence[StagesResult]) -> list[Measure]:
    def gap(place: int, unit_s: float) -> float:
        return median_of([behind_s(result, place) for result in results]) / unit_s

    speeds_kmh = winners_speeds_kmh(results)
    finishing = [100 * sum(not rider.out for rider in each.riders) / len(each.riders) for each in results]
    strongest = sum(each.riders[0].strength == 1 for each in results)
    favourite = sum(each.riders[0].seeding == 1 for each in results)
    stage_winners = [sum(rider.stage_wins > 0 for rider in each.riders) for each in results]
    return [
        Measure("Winner's speed, median", median_of(speeds_kmh), "km/h", 39, 43),
        Measure("Second, behind by, median", gap(2, 60), "min", 0.5, 8),
        Measure("10th, behind by, median", gap(10, 60), "min", 10, 30),
        Measure("50th, behind by, median", gap(50, 60), "min"),
        Measure("Last, behind by, median", gap(0, 3600), "h", 4, 7),
        Measure("Finishers, median", median_of(finishing), "%", 70, 92),
        Measure("The strongest on paper wins, by ratings", RACES * strongest / len(results), "in ten", 2, 8),
        Measure("The same, by reputation", RACES * favourite / len(results), "in ten", 2, 8),
        Measure("Different winners", len({each.riders[0].number for each in results}), ""),
        Measure("Overall leaders in a race, median", median_of([each.leaders for each in results]), ""),
        Measure("Stage winners in a race, median", median_of(stage_winners), ""),
    ]
