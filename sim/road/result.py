"""A road race's result, with the day of each rider of the player's team."""

from msgspec import Struct

from sim.core.race import Placing, Result, Status
from sim.core.ranking import finishing_key
from sim.core.table import by_field
from sim.road import state
from sim.road.ledger import TASK_COUNT, TASKS
from sim.road.reading import read_course
from sim.road.setup import RoadSetup
from sim.road.start import Tables
from sim.road.three_km_rule import ends_at_a_summit, timekeepers

_STATUSES: dict[int, Status] = {state.FINISHED: "finished", state.CRASHED_OUT: "crashed"}


class RoadPlacing(Placing, frozen=True, kw_only=True):
    number: int
    seeding: int
    breakaway: bool
    finish_mps: float
    finish_offset_m: float | None  # across the road, if he finished in the bunch model
    falls: int = 0
    timed_with: int | None = None  # the number of the rider whose time the 3 km rule gives him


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

    def of(self, index: int) -> RoadPlacing:
        """The placing of the rider with this start-list index."""
        return next(rider for rider in self.riders if rider.number == index + 1)


def placings(setup: RoadSetup, tables: Tables, player: int | None) -> tuple[RoadPlacing, ...]:
    riders, racers = by_field(tables.riders), setup.racers
    finishes_s, distances_m = riders["finish_s"], riders["distance_m"]
    order = sorted(range(len(racers)), key=lambda n: finishing_key(finishes_s[n], distances_m[n]))
    keepers = {} if ends_at_a_summit(read_course(setup.course)) else timekeepers(tables.company, finishes_s)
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
            timed_with=keepers[index] + 1 if index in keepers else None,
        )
        for place, index in enumerate(order, 1)
    )


def day_of(tables: Tables, index: int) -> RiderDay:
    body, accounts = tables.bodies[index], tables.ledger[index * TASK_COUNT : (index + 1) * TASK_COUNT]
    tasks = {
        task: Spending(
            *(round(float(sum_), 1) for sum_ in (account.distance_m, account.work_j, account.over_cp_j))
        )
        for task, account in zip(TASKS, accounts, strict=True)
    }
    story = (body.kite_reserve, body.wind_s, body.kick_to_go_m, body.boxed_s)
    reserve, wind_s, kick_to_go_m, boxed_s = (round(float(figure), 2) for figure in story)
    last_km = LastKm(int(body.kite_place), reserve, wind_s, kick_to_go_m, boxed_s, bool(body.fell))
    return RiderDay(
        index + 1, round(float(tables.riders[index].form), 3), tasks, last_km if body.kite_place else None
    )
