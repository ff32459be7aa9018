"""The same finales ridden in different styles and under different orders, to see that choices matter."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np

from sim.bunch.legs import reserve
from sim.core.table import as_array
from sim.lab.measure import Measure
from sim.lab.road_styles import as_seeded, ride_until
from sim.road import state, tuning
from sim.road.orders import Airwaves, Order
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.saddle import MOST_WISH, Effort, Saddle
from sim.road.setup import RoadSetup, Zone
from sim.road.state import Rider
from sim.road.staff import hard_places, plan_for, seedings

COURSES = ("pic-des-aigles", "lantern-coast", "miners-road")  # a summit finish, a hilly course and cobbles
SEEDS, CONTENDERS = 300, 4  # the player takes the best seeded riders in turn
FOLLOWING, NO_ORDERS = "Only follows", "No orders"
_BEST_STYLE_GAIN, _BEST_ORDERS_GAIN = 100.0, 33.3  # percent more wins
_CHOOSES_FROM_M = 80_000.0
_GLANCE_STEPS, _LOOK_STEPS = 2, 24
_ATTACKS_WITH, _FRESH, _SPENT = 0.7, 0.5, 0.35  # reserves: to attack, to follow or work, and to end an attack
_WORKS_WITH, _WORKS_UNTIL_M = 5, 1500.0  # riders in his group, and to go
_LULL = 0.9  # the intensity on the front


class Style(NamedTuple):
    """A way of riding a finale with the effort keys, by what a player sees. The computer rides the sprint."""

    follows_rank: int  # he goes with an attack by anyone seeded this high, if he is fresh
    attacks_from_m: float = 0.0  # to go
    on: Literal["hard road", "a lull", "either", "counter"] = "either"
    works: bool = True  # in a small group that has somebody to catch


STYLES = {FOLLOWING: None}


class Crew(NamedTuple):
    """Whom the orders are for, and where."""

    leader: tuple[int]
    helpers: tuple[int, ...]
    rival: int
    last_hard_place: Zone


def _chase(crew: Crew) -> list[Order]:
    return [Order("chase", crew.helpers, until_gap_under_s=60.0)]


def _attack(crew: Crew) -> list[Order]:
    return [Order("attack", crew.leader, zone=crew.last_hard_place)]


def _mark(crew: Crew) -> list[Order]:
    return [Order("mark", crew.leader, rival=crew.rival)]


ORDERS: dict[str, Callable[[Crew], list[Order]]] = {
    NO_ORDERS: lambda crew: [],
    "Mark the best rival": _mark,
    "Chase, mark and attack": lambda crew: _chase(crew) + _mark(crew) + _attack(crew),
    "Save and mark": lambda crew: [Order("save", crew.leader)] + _mark(crew),
}


class Outcomes(NamedTuple):
    """Whether the favourite won one seed's race, by the name of each way of trying."""

    styles: dict[str, bool]
    orders: dict[str, bool]


def ride(setup: RoadSetup) -> Outcomes:
    """Every way starts from the same race, which the computer has ridden up to there."""
    race = RoadRace(as_seeded(setup, 1 + setup.seed % CONTENDERS))
    ride_until(race, _CHOOSES_FROM_M)
    saved = [as_array(rows).copy() for rows in race.tables]
    you = race.riders[race.setup.own[race.setup.player_rider or 0]]

    def wins(play: Callable[[], None]) -> bool:
        for rows, before in zip(race.tables, saved, strict=True):
            as_array(rows)[:] = before
        assert race.radio
        race.radio.air = Airwaves()
        play()
        while not (race.done or race.contest.won_s or (race.contest.finish_called and not you.finishing)):
            race.ride((), _LOOK_STEPS)
        return bool(0.0 < you.finish_s == race.contest.won_s)

    return Outcomes(
        {name: wins(lambda style=style: _ride_in(style, race)) for name, style in STYLES.items()},
        {name: wins(lambda say=say: _direct(say, race)) for name, say in ORDERS.items()},
    )


def _direct(say: Callable[[Crew], list[Order]], race: RoadRace) -> None:
    setup = race.setup
    roles, ranks = plan_for(setup, setup.player_team or 0).roles, seedings(setup)
    last = hard_places(read_course(setup.course))[-1]
    crew = Crew(
        (setup.player_rider or 0,),
        tuple(place for place, role in enumerate(roles) if role in ("domestique", "lead-out", "free")),
        min((index for index in range(len(ranks)) if index not in setup.own), key=ranks.__getitem__),
        Zone(max(last.from_m, last.to_m - 3000.0), last.to_m),
    )
    race.ride(say(crew), 0)


def _ride_in(style: Style | None, race: RoadRace) -> None:
    ride_until(race, race.contest.distance_m - race.contest.finale_m)
    effort = Effort("follow", 1)
    race.ride([Saddle(race.setup.player_rider), effort], 0)
    you = race.riders[race.saddled or 0]
    while style and not (race.done or race.contest.won_s or race.contest.finish_called):
        if you.status == state.RIDING and (wanted := _effort(style, race, you)) != effort:
            race.ride([effort := wanted], 0)
        race.ride((), _GLANCE_STEPS)
    race.ride([Effort("follow", 1)], 0)


def _effort(style: Style, race: RoadRace, you: Rider) -> Effort:
    group, fresh = race.tables.groups[you.group], reserve(you)
    to_go_m, stretch = race.contest.distance_m - you.distance_m, race.tables.stretches[group.stretch]
    hard, small = stretch.selective > tuning.HARD_ROAD, group.riders < tuning.BUNCH_RIDERS
    to_the_top = stretch.hard_left_m > to_go_m - tuning.KITE_M
    if group.riders == 1 or (small and to_the_top and you.group > 0 and group.effort < 1.0 and style.works):
        spare_j, left_m = max(0.0, fresh - tuning.LETS_GO) * you.full_reserve_j, max(500.0, to_go_m)
        if hard and not to_the_top:
            spare_j, left_m = spare_j / 2, max(500.0, stretch.hard_left_m)
        spare_w = spare_j * you.speed_mps / left_m if fresh > tuning.LETS_GO else -10.0
        return Effort("pull", power_w=round(you.cp_w + spare_w))
    lull = (
        small
        and not hard
        and group.effort < _LULL
        and not group.attackers
        and stretch.grade > tuning.DESCENT_BELOW
    )
    if you.mode == state.ATTACK and you.own_w == 0 and fresh > _SPENT:
        return Effort("attack", 1)
    if style.on == "counter":
        hard = lull = (
            (hard or lull) and small and group.best_winded_favour > 0 and race.time_s > you.winded_until_s
        )
    if to_go_m < style.attacks_from_m and fresh > _ATTACKS_WITH:
        if (hard and style.on != "a lull") or (lull and style.on != "hard road"):
            return Effort("attack", 1)
    if group.attackers and fresh > (_SPENT / 2 if you.mode == state.FOLLOW else _FRESH):
        if group.attack_favour >= np.sort(as_array(race.riders)["favour"])[-style.follows_rank]:
            return Effort("follow", 1)
    works = style.works and group.riders <= _WORKS_WITH and to_go_m > _WORKS_UNTIL_M and fresh > _SPENT
    return Effort("pull" if works else "sit", 1)


def measure(outcomes: Sequence[Outcomes]) -> list[Measure]:
    """The measures of one course."""
    judged = len(outcomes) >= SEEDS
    styles = _wins([each.styles for each in outcomes])
    orders = _wins([each.orders for each in outcomes])
    best = max((name for name in ORDERS if name != NO_ORDERS), key=orders.__getitem__)
    spoilt = min(
        sum(each.orders[NO_ORDERS] and not each.orders[name] for each in outcomes)
        for name in ORDERS
        if name != NO_ORDERS
    )
    return [
        *(Measure(f"{name}: wins", 100 * won / len(outcomes), "%") for name, won in styles.items()),
        Measure(
            "The best style's gain over following",
            _gain(styles[best_style(outcomes)], styles[FOLLOWING]),
            "%",
            _BEST_STYLE_GAIN,
            judged=judged,
        ),
        *(Measure(f"{name}: wins", 100 * won / len(outcomes), "%") for name, won in orders.items()),
        Measure(
            "The best orders' gain over none",
            _gain(orders[best], orders[NO_ORDERS]),
            "%",
            _BEST_ORDERS_GAIN,
            judged=judged,
        ),
        Measure("Wins that the safest order threw away", spoilt, "", 1, judged=judged),
    ]


def best_style(outcomes: Sequence[Outcomes]) -> str:
    wins = _wins([each.styles for each in outcomes])
    return max((name for name in STYLES if name != FOLLOWING), key=wins.__getitem__)


def measure_across(courses: Sequence[Sequence[Outcomes]]) -> Measure:
    judged = all(len(outcomes) >= SEEDS for outcomes in courses)
    return Measure(
        "Styles that are best on some course", len(set(map(best_style, courses))), "", 2, judged=judged
    )


def _wins(races: Sequence[Mapping[str, bool]]) -> dict[str, int]:
    return {name: sum(race[name] for race in races) for name in races[0]}


def _gain(wins: int, against: int) -> float:
    return 100 * (wins / max(1, against) - 1)
