"""The same road races ridden in different ways, to see that the player's choices matter."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.tuning import LENGTH_M, WIDTH_M
from sim.core.table import as_array
from sim.lab.measure import Measure
from sim.road.orders import Order
from sim.road.race import Command, RoadRace
from sim.road.saddle import MOST_WISH, Bars, Call, Effort, Saddle
from sim.road.setup import RoadSetup
from sim.road.staff import plan_for, seedings
from sim.road.state import STOPPED
from sim.road.tuning import EDGE_MARGIN_M, KITE_M, LEAVES_TRAIN_M

_GLANCE_STEPS = 4
_LOOK_STEPS = 8  # between his choices of key: a quarter of a second
_MOVE_UP_M, _BARS_M = 5000.0, 3000.0
_CHASE_FROM_M = 70_000.0
_LEAD_OUT_GAIN, _FEWEST_PAIRS = 33.3, 100
_GOOD_PLACE, _WAY_ROUND_M = 4, 1.0


class Style(NamedTuple):
    """A way of riding that a player could follow with the keys. He takes the bars at 3 km."""

    effort: Effort
    moves_up: bool  # to the front, at 5 km
    kick_m: float
    reacts: bool = (
        False  # he follows his train, or else a rival near the front, and steers round whoever is slower
    )


STYLES = {
    "Follows his train, picks a line": Style(Effort(), True, 220, reacts=True),
    "Sits in, kicks at 250 m": Style(Effort(), True, 250),
    "Sits in, goes from the kite": Style(Effort(), True, KITE_M),
    "Pulls all day, kicks at 250 m": Style(Effort("pull"), True, 250),
    "Touches nothing": Style(Effort(), False, 0),
}


class Outcomes(NamedTuple):
    places: tuple[int, ...]  # in each style; last, if he did not finish
    break_won: tuple[bool, bool]  # with no orders, and with a chase
    sprinter_won: tuple[bool, bool]  # with no lead-out, and with a full one


def as_the_favourite(setup: RoadSetup) -> RoadSetup:
    favourite = seedings(setup).index(1)
    team = next(team for team in range(len(setup.teams)) if favourite in replace(setup, player_team=team).own)
    setup = replace(setup, player_team=team)
    return replace(setup, player_rider=setup.own.index(favourite))


def place_in(style: Style, setup: RoadSetup) -> int:
    race = RoadRace(setup)
    race.step([Saddle(setup.player_rider), style.effort])
    you = race.riders[race.saddled or 0]
    _ride_until(race, _MOVE_UP_M)
    race.ride([replace(style.effort, place=MOST_WISH if style.moves_up else 0)], 0)
    while not race.done and you.status <= STOPPED and setup.course.distance_m - you.distance_m > _BARS_M:
        race.step(())
    race.ride([Bars(True)], 0)
    while not race.done and you.status <= STOPPED:
        race.ride(_keys(style, race), _LOOK_STEPS if you.handed else 1)
    race.ride([Bars(False)], 0)
    race.ride()
    placing = race.result().player
    return placing.place if placing.time_s else len(setup.racers)


def _keys(style: Style, race: RoadRace) -> list[Command]:
    you = race.tables.wheels[race.saddled or 0]
    kicking = race.contest.distance_m - you.distance_m < style.kick_m
    if not style.reacts or not race.riders[you.index].handed:
        return [Controls(push=1) if kicking else HANDS_OFF]
    if kicking:
        return [Controls(push=1, steer=_way_round(race))]
    wheels = as_array(race.tables.wheels)
    near_the_front = as_array(race.riders)["handed"] & (wheels["head"] == you.head) & ~wheels["swinging_off"]
    rivals = np.flatnonzero(near_the_front & (wheels["place"] == min(_GOOD_PLACE, you.place - 1))).tolist()
    late = you.to_line_m < KITE_M and you.place > 2 * _GOOD_PLACE
    train = () if late and you.to_line_m < LEAVES_TRAIN_M else race.train
    return [Effort(follow=[None, *rivals, *train][-1]), *([Call("go")] if late else []), HANDS_OFF]


def _way_round(race: RoadRace) -> int:
    """Steers towards the side with the longer clear run, if there is somebody just ahead."""
    you, wheels = race.tables.wheels[race.saddled or 0], as_array(race.tables.wheels)
    ahead_m = np.where(as_array(race.riders)["handed"], wheels["distance_m"] - you.distance_m, -np.inf)
    edge_m = race.tables.stretches[-1].half_width_m - EDGE_MARGIN_M

    def clear_m(side: int) -> float:
        line_m = you.aim_m + side * _WAY_ROUND_M
        in_the_way = (np.abs(wheels["offset_m"] - line_m) < WIDTH_M) & (ahead_m > (-LENGTH_M if side else 0))
        return float(ahead_m[in_the_way].min(initial=3 * LENGTH_M)) if abs(line_m) < edge_m or not side else 0

    return max((0, -1, 1), key=clear_m)


def sprinter_wins(setup: RoadSetup, led_out: bool) -> bool:
    """Whether the player's rider wins, left to the computer. Without a lead-out, his men are domestiques."""
    plan = plan_for(setup, setup.player_team or 0)
    roles = tuple(role if led_out or role != "lead-out" else "domestique" for role in plan.roles)
    race = RoadRace(replace(setup, player_plan=replace(plan, roles=roles)))
    race.ride()
    return race.result().player.place == 1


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
    breaks = break_wins(setup, False), break_wins(setup, True)
    return Outcomes(places, breaks, (sprinter_wins(setup, False), sprinter_wins(setup, True)))


def measure(outcomes: Sequence[Outcomes], is_flat: bool) -> list[Measure]:
    measures = []
    for name, places in zip(STYLES, zip(*(each.places for each in outcomes), strict=True), strict=True):
        measures.append(Measure(f"{name}: wins", 100 * fmean(place == 1 for place in places), "%"))
        measures.append(Measure(f"{name}: median place", median(places), ""))
    for name, won in zip(
        ("no orders", "a chase"), zip(*(each.break_won for each in outcomes), strict=True), strict=True
    ):
        measures.append(Measure(f"The break wins, with {name}", 100 * fmean(won), "%"))
    alone, led = (sum(each.sprinter_won[way] for each in outcomes) for way in (0, 1))
    if is_flat:
        measures.append(Measure("The favourite wins, with no lead-out", 100 * alone / len(outcomes), "%"))
        measures.append(Measure("The favourite wins, with a full one", 100 * led / len(outcomes), "%"))
        gain, judged = 100 * (led / max(1, alone) - 1), len(outcomes) >= _FEWEST_PAIRS
        measures.append(Measure("More wins, for a lead-out", gain, "%", _LEAD_OUT_GAIN, judged=judged))
    return measures


def _ride_until(race: RoadRace, to_go_m: float) -> None:
    while not race.done and race.contest.distance_m - race.tables.groups[0].front_m > to_go_m:
        race.ride((), _GLANCE_STEPS)
