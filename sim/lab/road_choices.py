"""The same finales ridden in different styles and under different orders, to see that choices matter."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sim.bunch.legs import reserve
from sim.lab.measure import Measure
from sim.lab.road_styles import as_the_favourite, ride_until
from sim.road import state, tuning
from sim.road.orders import Order
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.saddle import MOST_WISH, Effort, Saddle
from sim.road.setup import RoadSetup, Zone
from sim.road.staff import hard_places, plan_for, seedings

COURSES = ("pic-des-aigles", "lantern-coast", "miners-road")  # a summit finish, a hilly course and cobbles
SEEDS = 300
FOLLOWING, NO_ORDERS = "Only follows", "No orders"
_BEST_STYLE_GAIN, _BEST_ORDERS_GAIN = 100.0, 33.3  # percent more wins
_CHOOSES_FROM_M = 80_000.0
_GLANCE_STEPS = 2
_FRESH, _SPENT = 0.6, 0.35  # the reserve to follow or attack with, and at which to end an attack


class Style(NamedTuple):
    """A way of riding a finale with the effort keys, by what a player can see. The computer rides the sprint."""

    follows_above: float  # he follows attacks while he has this reserve
    works: bool = False  # he takes turns in a small group that has somebody to catch
    attacks_from_m: float = 0.0  # to go
    on_hard_road: bool = False  # only there


STYLES = {
    FOLLOWING: Style(0.0),
    "Follows when fresh, and works": Style(_FRESH, works=True),
    "Attacks in the last 3 km": Style(_FRESH, True, 3000.0),
    "Attacks on hard road from 8 km": Style(_FRESH, True, 8000.0, on_hard_road=True),
    "Attacks on hard road from 25 km": Style(_FRESH, True, 25_000.0, on_hard_road=True),
    "Saves himself, attacks at 3 km": Style(1.1, False, 3000.0),
}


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
    "Chase the break": _chase,
    "Attack on the last hard road": _attack,
    "Mark the best rival": _mark,
    "Chase, mark and attack": lambda crew: _chase(crew) + _mark(crew) + _attack(crew),
}


class Outcomes(NamedTuple):
    """Whether the favourite won one seed's race, by the name of each way of trying."""

    styles: dict[str, bool]
    orders: dict[str, bool]


def ride(setup: RoadSetup) -> Outcomes:
    """Every way starts from the same race, which the computer has ridden up to there."""
    race = RoadRace(as_the_favourite(setup))
    ride_until(race, _CHOOSES_FROM_M)
    saved = race.snapshot()

    def wins(play: Callable[[], None]) -> bool:
        race.restore(saved)
        play()
        while not (race.done or race.contest.won_s):
            race.ride((), tuning.THINK_STEPS)
        race.ride((), tuning.THINK_STEPS)
        return race.result().riders[0].number - 1 == race.setup.own[race.setup.player_rider or 0]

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


def _ride_in(style: Style, race: RoadRace) -> None:
    ride_until(race, race.contest.distance_m - race.contest.finale_m)
    race.ride([Saddle(race.setup.player_rider)], 0)
    you = race.riders[race.saddled or 0]
    while not (race.done or race.contest.won_s or you.handed) and you.status <= state.STOPPED:
        race.ride([_effort(style, race)], _GLANCE_STEPS)
    race.ride([Effort("follow", MOST_WISH)], 0)


def _effort(style: Style, race: RoadRace) -> Effort:
    you = race.riders[race.saddled or 0]
    group, to_go_m = race.tables.groups[max(0, you.group)], race.contest.distance_m - you.distance_m
    if style.follows_above == 0.0:
        return Effort("follow", 1)
    if group.riders == 1:  # he spreads what he has over the road that is left
        spare_w = max(0.0, reserve(you) - tuning.LETS_GO) * you.full_reserve_j * you.speed_mps / max(500.0, to_go_m)
        return Effort("pull", power_w=round(you.cp_w + spare_w))
    hard = race.tables.stretches[group.stretch].selective > tuning.HARD_ROAD
    if to_go_m < style.attacks_from_m and (hard or not style.on_hard_road):
        if reserve(you) > (_SPENT if you.mode == state.ATTACK else _FRESH):
            return Effort("attack")
    if reserve(you) > style.follows_above - _SPENT * (you.mode == state.FOLLOW) and group.attackers:
        return Effort("follow", 1)
    works = style.works and group.riders < tuning.ECHELON_RIDERS and you.group > 0
    return Effort("pull" if works else "follow" if reserve(you) > style.follows_above else "sit", 1)


def measure(outcomes: Sequence[Outcomes]) -> list[Measure]:
    """The measures of one course."""
    judged = len(outcomes) >= SEEDS
    styles = _wins([each.styles for each in outcomes])
    orders = _wins([each.orders for each in outcomes])
    best = max((name for name in ORDERS if name != NO_ORDERS), key=orders.__getitem__)
    spoilt = min(
        sum(each.orders[NO_ORDERS] and not each.orders[name] for each in outcomes) for name in ORDERS if name != NO_ORDERS
    )
    return [
        *(Measure(f"{name}: wins", 100 * won / len(outcomes), "%") for name, won in styles.items()),
        Measure("The best style's gain over following", _gain(styles[best_style(outcomes)], styles[FOLLOWING]), "%", _BEST_STYLE_GAIN, judged=judged),
        *(Measure(f"{name}: wins", 100 * won / len(outcomes), "%") for name, won in orders.items()),
        Measure("The best orders' gain over none", _gain(orders[best], orders[NO_ORDERS]), "%", _BEST_ORDERS_GAIN, judged=judged),
        Measure("Wins that the safest order threw away", spoilt, "", 1, judged=judged),
    ]


def best_style(outcomes: Sequence[Outcomes]) -> str:
    wins = _wins([each.styles for each in outcomes])
    return max((name for name in STYLES if name != FOLLOWING), key=wins.__getitem__)


def measure_across(courses: Sequence[Sequence[Outcomes]]) -> Measure:
    judged = all(len(outcomes) >= SEEDS for outcomes in courses)
    return Measure("Styles that are best on some course", len(set(map(best_style, courses))), "", 2, judged=judged)


def _wins(races: Sequence[Mapping[str, bool]]) -> dict[str, int]:
    return {name: sum(race[name] for race in races) for name in races[0]}


def _gain(wins: int, against: int) -> float:
    return 100 * (wins / max(1, against) - 1)
