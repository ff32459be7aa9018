"""The same finales ridden in different styles and under different orders, to see that choices matter."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from sim.bunch.legs import reserve
from sim.core.table import as_array
from sim.lab.measure import Measure
from sim.lab.road_styles import as_seeded, ride_until
from sim.road import state, tuning
from sim.road.attacks import all_in_intensity
from sim.road.orders import Airwaves, Order
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.saddle import Effort, Saddle
from sim.road.setup import RoadSetup, Zone
from sim.road.staff import hard_places, plan_for, seedings
from sim.road.state import Rider

COURSES = ("pic-des-aigles", "lantern-coast", "miners-road")  # a summit finish, a hilly course and cobbles
SEEDS, CONTENDERS = 300, 4  # the player takes the best seeded riders in turn
FOLLOWING, SITTING_ON, NO_ORDERS = "Only follows", "Sits on, and answers attacks by hand", "No orders"
_BEST_STYLE_GAIN, _BEST_ORDERS_GAIN = 100.0, 33.3  # percent more wins
_HELPING_ROLES = ("domestique", "lead-out", "free")
_CHOOSES_FROM_M = 80_000.0
_GLANCE_STEPS, _LOOK_STEPS = 2, 24
_ATTACKS_WITH, _SPENT = 0.7, 0.35  # reserves: to begin an attack, and to end one, follow or work
_WORKS_WITH, _WORKS_UNTIL_M = 5, 1500.0  # riders in his group, and to go
_LULL, _EASING = 0.9, 0.97  # intensities: on the front, and his own when he is nearly empty


class Style(NamedTuple):
    """A way of riding a finale with the effort keys, by what a player sees. The computer rides the finish.

    He goes with attacks while he is fresh, takes his turns in a small group, and paces himself when alone.
    """

    follows_seeds: float = inf  # he lets an attack go by anyone seeded lower
    attacks_from_m: float = 0.0  # to go, on hard road...
    in_a_lull: bool = False  # ...or when the pace drops
    works: bool = True


STYLES = {
    FOLLOWING: None,  # on the ladder's rung for it
    SITTING_ON: Style(works=False),
    "Works with his group": Style(),
    "Works, and attacks from 3 km": Style(inf, 3000.0, in_a_lull=True),
    "Sits on, and attacks from 3 km": Style(inf, 3000.0, in_a_lull=True, works=False),
    "Attacks on hard road from 18 km": Style(20, 18_000.0),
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
    "Mark the best rival": _mark,
    "Mark, and attack at the last": lambda crew: _mark(crew) + _attack(crew),
    "Chase, mark and attack": lambda crew: _chase(crew) + _mark(crew) + _attack(crew),
}


class Outcomes(NamedTuple):
    """Whether the player won one seed's race, by the name of each way of trying."""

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
        {name: wins(partial(_ride_in, style, race)) for name, style in STYLES.items()},
        {name: wins(partial(_direct, say, race)) for name, say in ORDERS.items()},
    )


def _direct(say: Callable[[Crew], list[Order]], race: RoadRace) -> None:
    setup = race.setup
    roles, ranks = plan_for(setup, setup.player_team or 0).roles, seedings(setup)
    last = [Zone(0.0, setup.course.distance_m), *hard_places(read_course(setup.course))][-1]
    crew = Crew(
        (setup.player_rider or 0,),
        tuple(
            place
            for place, role in enumerate(roles)
            if role in _HELPING_ROLES and place != setup.player_rider
        ),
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
    if you.mode != state.ATTACK and fresh > (_SPENT / 2 if you.mode == state.FOLLOW else _SPENT):
        if (attacker := _attacker_to_follow(style, race, you)) is not None:
            return Effort("follow", 1, follow=attacker)
    to_the_top = stretch.hard_left_m > to_go_m - tuning.KITE_M
    if group.riders == 1 or (small and to_the_top and you.group > 0 and group.effort < 1.0 and style.works):
        intensity = all_in_intensity(you, stretch.hard_left_m, to_go_m) if fresh > tuning.LETS_GO else _EASING
        return Effort("pull", power_w=round(you.cp_w * intensity))
    lull = small and group.effort < _LULL and not group.attackers and stretch.grade > tuning.DESCENT_BELOW
    goes = to_go_m < style.attacks_from_m and fresh > _ATTACKS_WITH and (hard or (lull and style.in_a_lull))
    if goes or (you.mode == state.ATTACK and you.own_w == 0 and fresh > _SPENT):
        return Effort("attack", 1)
    works = style.works and group.riders <= _WORKS_WITH and to_go_m > _WORKS_UNTIL_M and fresh > _SPENT
    return Effort("pull" if works else "sit", 1)


def _attacker_to_follow(style: Style, race: RoadRace, you: Rider) -> int | None:
    """The best seeded of the rivals who are attacking from his group, or are only just ahead of it."""
    riders = as_array(race.riders)
    ahead_m = riders["distance_m"] - you.distance_m
    near = (riders["group"] == you.group) | ((ahead_m > 0) & (ahead_m < tuning.SHADOWS_WITHIN_M))
    feared = (riders["team"] != you.team) & (riders["rank"] <= style.follows_seeds)
    attackers = riders[near & feared & (riders["mode"] == state.ATTACK)]
    return int(attackers["index"][attackers["rank"].argmin()]) if len(attackers) else None


def measure(outcomes: Sequence[Outcomes]) -> list[Measure]:
    """The measures of one course."""
    styles, orders = _wins([each.styles for each in outcomes]), _wins([each.orders for each in outcomes])
    gain = _gain(styles[_best(styles)], styles[FOLLOWING])
    return [
        *(Measure(f"{name}: wins", 100 * won / len(outcomes), "%") for name, won in styles.items()),
        Measure("More wins, for the best style", gain, "%", _BEST_STYLE_GAIN, judged=len(outcomes) >= SEEDS),
        *(Measure(f"{name}: wins", 100 * won / len(outcomes), "%") for name, won in orders.items()),
    ]


def measure_across(courses: Sequence[Sequence[Outcomes]]) -> list[Measure]:
    """The measures of several courses together, each with the style and the orders that suit it best."""
    judged = all(len(outcomes) >= SEEDS for outcomes in courses)
    styles = {_best(_wins([each.styles for each in outcomes])) for outcomes in courses}
    orders = [_wins([each.orders for each in outcomes]) for outcomes in courses]
    gain = _gain(sum(wins[_best(wins)] for wins in orders), sum(wins[NO_ORDERS] for wins in orders))
    won = [each.orders for outcomes in courses for each in outcomes if each.orders[NO_ORDERS]]
    spoilt = min(sum(not race[name] for race in won) for name in ORDERS if name != NO_ORDERS)
    return [
        Measure("Styles that are best on some course", len(styles), "", 2, judged=judged),
        Measure("More wins, for the best orders", gain, "%", _BEST_ORDERS_GAIN, judged=judged),
        Measure("Wins that even the safest order threw away", spoilt, "", 1, judged=judged),
    ]


def _wins(races: Sequence[Mapping[str, bool]]) -> dict[str, int]:
    return {name: sum(race[name] for race in races) for name in races[0]}


def _best(wins: Mapping[str, int]) -> str:
    """The way with the most wins, leaving out those that never take the initiative."""
    return max(
        (name for name in wins if name not in (FOLLOWING, SITTING_ON, NO_ORDERS)), key=wins.__getitem__
    )


def _gain(wins: int, against: int) -> float:
    return 100 * (wins / max(1, against) - 1)
