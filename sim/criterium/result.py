"""A criterium's result."""

from sim.core.events import NOBODY
from sim.core.race import Placing, Result, Status
from sim.core.ranking import finishing_key
from sim.core.table import Table
from sim.criterium.setup import CriteriumSetup
from sim.criterium.state import FINISHED, PULLED_OUT, Rider

_STATUSES: dict[int, Status] = {FINISHED: "finished", PULLED_OUT: "eliminated"}


class CriteriumPlacing(Placing, frozen=True, kw_only=True):
    number: int
    role: str
    primes: int
    breakaway: bool  # he finished clear of the bunch, from a move made before the sprint
    falls: int
    brought_down_by: int | None  # the number of the rider who caused his last fall, which may be his own
    finish_mps: float
    finish_offset_m: float
    over_cp_j: float  # his work above critical power
    wind_s: float  # pedalling out of shelter, before the last 300 m
    boxed_s: float  # in the last 300 m
    bell_position: int  # 0 if he did not reach the last lap
    bell_reserve: float
    kick_to_go_m: float  # 0 if he never kicked


class CriteriumResult(Result[CriteriumPlacing], frozen=True, kw_only=True):
    laps: int
    rivals: str
    rain: bool
    fifth_wheel_j: float  # work above critical power at that place of the bunch...
    back_wheel_j: float  # ...and at 25th wheel, over the time that the bunch had both


def placings(setup: CriteriumSetup, riders: Table[Rider]) -> tuple[CriteriumPlacing, ...]:
    order = sorted(riders, key=lambda rider: finishing_key(rider.finish_s, rider.distance_m))
    return tuple(_placing(setup, place, rider) for place, rider in enumerate(order, 1))


def _placing(setup: CriteriumSetup, place: int, rider: Rider) -> CriteriumPlacing:
    entrant = setup.entrants[rider.index]
    figures = (
        "finish_mps",
        "finish_offset_m",
        "over_cp_j",
        "wind_s",
        "boxed_s",
        "bell_reserve",
        "kick_to_go_m",
    )
    return CriteriumPlacing(
        place=place,
        name=entrant.name,
        team=entrant.team,
        player=bool(rider.index < setup.players),
        status=_STATUSES.get(int(rider.status), "abandoned"),
        time_s=float(rider.finish_s) or None,
        number=int(rider.index) + 1,
        role=entrant.role,
        breakaway=bool(rider.breakaway and rider.finish_s),
        primes=int(rider.primes),
        falls=int(rider.falls),
        brought_down_by=None if rider.blame == NOBODY else int(rider.blame) + 1,
        bell_position=int(rider.bell_position),
        **{name: round(float(getattr(rider, name)), 3) for name in figures},
    )
