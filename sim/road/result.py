"""A road race's result, with the day of each rider of the player's team."""

from math import fsum

from msgspec import Struct

from sim.core.race import Placing, Result, Status
from sim.core.ranking import finishing_key
from sim.core.table import as_array, by_field
from sim.road import state
from sim.road.ledger import TASK_COUNT, TASKS
from sim.road.reading import read_course
from sim.road.setup import MOST_SCORERS, Line, RoadSetup
from sim.road.start import Tables
from sim.road.three_km_rule import ends_at_a_summit, timekeepers

_STATUSES: dict[int, Status] = {state.FINISHED: "finished", state.CRASHED_OUT: "crashed"}


class RoadPlacing(Placing, frozen=True, kw_only=True):
    number: int
    seeding: int
    breakaway: bool
    finish_mps: float
    finish_offset_m: float | None  # across the road, if he finished wheel by wheel
    falls: int = 0
    kite_place: int | None = None  # with 1 km to go
    timed_with: int | None = None  # the number of the rider whose time the 3 km rule gives him
    work_j: float = 0.0


class Passing(Struct, frozen=True):
    """Who scored at a line."""

    line: Line
    numbers: tuple[int, ...]  # the first over it first


class Spending(Struct, frozen=True):
    """A rider's totals at one task."""

    distance_m: float
    work_j: float
    over_cp_j: float


class LastKm(Struct, frozen=True):
    """How a rider's last kilometre went."""

    place: int  # at the red kite
    reserve: float
    wind_s: float  # before his kick
    kick_to_go_m: float  # 0 if he never kicked
    boxed_s: float
    fell: bool
    led_out_to_m: float = 0.0  # from the line, when he last had a team-mate's wheel; 0 if he never had


class RiderDay(Struct, frozen=True):
    """How the race went for one rider of the player's team."""

    number: int
    form: float
    tasks: dict[str, Spending]
    last_km: LastKm | None


class RoadResult(Result[RoadPlacing], frozen=True, kw_only=True):
    terrain: str
    wind_mps: float
    wind_from_deg: int
    rain: bool
    team_days: tuple[RiderDay, ...]
    lines: tuple[Passing, ...] = ()

    def of(self, index: int) -> RoadPlacing:
        """The placing of the rider with this start-list index."""
        return next(rider for rider in self.riders if rider.number == index + 1)


def placings(setup: RoadSetup, tables: Tables, player: int | None) -> tuple[RoadPlacing, ...]:
    riders, racers = by_field(tables.riders), setup.racers
    finishes_s, distances_m = riders["finish_s"], riders["distance_m"]
    order = sorted(range(len(racers)), key=lambda n: finishing_key(finishes_s[n], distances_m[n]))
    keepers = {} if ends_at_a_summit(read_course(setup.course)) else timekeepers(tables.company, finishes_s)
    at_the_kite, works_j = kite_places(tables), by_field(tables.ledger)["work_j"]
    return tuple(
        RoadPlacing(
            place=place,
            name=racers[index].name,
            team=setup.teams[riders["team"][index]].name,
            player=index == player,
            status=_STATUSES.get(riders["status"][index], "abandoned"),
            time_s=finishes_s[index] or None,
            number=index + 1,
            seeding=riders["rank"][index],
            breakaway=riders["breakaway"][index],
            finish_mps=riders["finish_mps"][index],
            finish_offset_m=riders["finish_offset_m"][index] if riders["photographed"][index] else None,
            falls=riders["falls"][index],
            kite_place=at_the_kite.get(index),
            timed_with=keepers[index] + 1 if index in keepers else None,
            work_j=round(fsum(works_j[index * TASK_COUNT : (index + 1) * TASK_COUNT]), 0),
        )
        for place, index in enumerate(order, 1)
    )


def passings(setup: RoadSetup, tables: Tables, order: tuple[RoadPlacing, ...]) -> tuple[Passing, ...]:
    """Who has scored at each line so far. `order` is the race's."""
    crossed, passed = by_field(tables.crossings)["rider"], []
    for index, line in enumerate(setup.lines):
        if line.kind == "finish":
            numbers = [placing.number for placing in order[: line.scorers] if placing.time_s]
        else:
            numbers = [
                rider + 1 for rider in crossed[index * MOST_SCORERS :][: tables.banners[index].announced]
            ]
        passed.append(Passing(line, tuple(numbers)))
    return tuple(passed)


def kite_places(tables: Tables) -> dict[int, int]:
    """The place of each rider who has passed the red kite, by his start-list index."""
    times_s = as_array(tables.riders)["past_kite_s"].tolist()
    passed = sorted((time_s, index) for index, time_s in enumerate(times_s) if time_s)
    return {index: place for place, (_, index) in enumerate(passed, 1)}


def day_of(tables: Tables, index: int) -> RiderDay:
    body, accounts = tables.wheels[index], tables.ledger[index * TASK_COUNT : (index + 1) * TASK_COUNT]
    tasks = {
        task: Spending(
            *(round(float(sum_), 1) for sum_ in (account.distance_m, account.work_j, account.over_cp_j))
        )
        for task, account in zip(TASKS, accounts, strict=True)
    }
    rider, place = tables.riders[index], kite_places(tables).get(index)
    story = (rider.kite_reserve, body.wind_s, body.kick_to_go_m, body.boxed_s, body.led_out_to_m)
    reserve, wind_s, kick_to_go_m, boxed_s, led_out_to_m = (round(float(figure), 2) for figure in story)
    last_km = None
    if place and body.contested:
        last_km = LastKm(place, reserve, wind_s, kick_to_go_m, boxed_s, bool(body.fell), led_out_to_m)
    return RiderDay(index + 1, round(float(rider.form), 3), tasks, last_km)
