"""The same road races ridden in different ways, to see that the player's choices matter."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

from msgspec.structs import replace

from sim.bunch.body import HANDS_OFF, Controls
from sim.lab.measure import Measure
from sim.road.orders import Order
from sim.road.race import RoadRace
from sim.road.saddle import MOST_WISH, Effort, Saddle
from sim.road.setup import RoadSetup
from sim.road.staff import plan_for, seedings
from sim.road.state import STOPPED
from sim.road.tuning import KITE_M

_GLANCE_STEPS = 4
_TAP_STEPS, _HOLDS_PLACE, _TAPS_UNDER = 2, 4, 1.7  # he taps ↑ to stay this near the front, at this intensity
_MOVE_UP_M = 5000.0
_CHASE_FROM_M = 70_000.0


class Style(NamedTuple):
    """A way of riding that a player could follow with the keys, without steering."""

    effort: Effort
    moves_up: bool  # to the front at 5 km, and taps ↑ to stay there in the last
    kick_m: float


STYLES = {
    "Sits in, kicks at 250 m": Style(Effort(), True, 250),
    "Sits in, goes from the kite": Style(Effort(), True, 2 * KITE_M),
    "Pulls all day, kicks at 250 m": Style(Effort("pull"), True, 250),
    "Touches nothing": Style(Effort(), False, 0),
}


class Outcomes(NamedTuple):
    places: tuple[int, ...]  # in each style; last, if he did not finish
    break_won: tuple[bool, bool]  # with no orders, and with a chase


def as_the_favourite(setup: RoadSetup) -> RoadSetup:
    favourite = seedings(setup).index(1)
    team = next(team for team in range(len(setup.teams)) if favourite in replace(setup, player_team=team).own)
    setup = replace(setup, player_team=team)
    return replace(setup, player_rider=setup.own.index(favourite))


def place_in(style: Style, setup: RoadSetup) -> int:
    race = RoadRace(setup)
    race.step([Saddle(setup.player_rider), style.effort])
    you, body = race.riders[race.saddled or 0], race.tables.bodies[race.saddled or 0]
    _ride_until(race, _MOVE_UP_M)
    race.ride([replace(style.effort, place=MOST_WISH if style.moves_up else 0)], 0)
    while not race.done and you.status <= STOPPED:
        kicking = setup.course.distance_m - you.distance_m < style.kick_m
        tapping = style.moves_up and body.place > _HOLDS_PLACE and you.power_w < _TAPS_UNDER * you.cp_w
        pushing = you.handed and (kicking or tapping)
        race.ride([Controls(push=1) if pushing else HANDS_OFF], _TAP_STEPS if you.handed else 1)
    race.ride()
    placing = race.result().player
    return placing.place if placing.time_s else len(setup.racers)


def break_wins(setup: RoadSetup, chasing: bool) -> bool:
    """Whether the break wins. If `chasing`, the player's helpers chase until their group is at the front."""
    race, roles = RoadRace(setup), plan_for(setup, setup.player_team or 0).roles
    helpers = tuple(place for place, role in enumerate(roles) if role in ("domestique", "lead-out"))
    _ride_until(race, _CHASE_FROM_M)
    race.ride([Order("chase", helpers, until_gap_under_s=0.0)] if chasing and helpers else [])
    return race.result().riders[0].breakaway


def ride(setup: RoadSetup) -> Outcomes:
    setup = as_the_favourite(setup)
    places = tuple(place_in(style, setup) for style in STYLES.values())
    return Outcomes(places, (break_wins(setup, False), break_wins(setup, True)))


def measure(outcomes: Sequence[Outcomes]) -> list[Measure]:
    measures = []
    for name, places in zip(STYLES, zip(*(each.places for each in outcomes), strict=True), strict=True):
        measures.append(Measure(f"{name}: wins", 100 * fmean(place == 1 for place in places), "%"))
        measures.append(Measure(f"{name}: median place", median(places), ""))
    for name, won in zip(
        ("no orders", "a chase"), zip(*(each.break_won for each in outcomes), strict=True), strict=True
    ):
        measures.append(Measure(f"The break wins, with {name}", 100 * fmean(won), "%"))
    return measures


def _ride_until(race: RoadRace, to_go_m: float) -> None:
    while not race.done and race.contest.distance_m - race.tables.groups[0].front_m > to_go_m:
        race.ride((), _GLANCE_STEPS)
