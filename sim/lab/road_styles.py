"""The same road races ridden in different ways, to see that the player's choices matter."""

from collections.abc import Sequence
from statistics import fmean, median
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from sim.bunch.body import HANDS_OFF, Controls
from sim.bunch.handling import aim_mps
from sim.bunch.peloton.tuning import ELBOW_ROOM_M
from sim.bunch.tuning import LENGTH_M, WIDTH_M
from sim.core.table import as_array
from sim.lab.measure import Measure
from sim.road.orders import Order
from sim.road.race import RoadRace
from sim.road.saddle import MOST_WISH, Bars, Effort, Saddle
from sim.road.setup import RoadSetup, indices_of
from sim.road.staff import plan_for, seedings
from sim.road.state import STOPPED
from sim.road.tuning import EDGE_MARGIN_M, FINE_STEP_S, KITE_M
from sim.road.wheels.finish import kicks_sooner_m

_GLANCE_STEPS = 4
_LOOK_STEPS = 8  # between his choices of key: a quarter of a second
_MOVE_UP_M, _BARS_M = 5000.0, 3000.0
_CHASE_FROM_M = 70_000.0
_LEAD_OUT_GAIN, _FEWEST_PAIRS = 33.3, 100
_SHIFTS_M = tuple(0.4 * step for step in range(-8, 9))  # of his line, that he considers
_CLEAR_S, _SWERVE_S_PER_M = 6.0, 0.8  # as far ahead as he looks, and what a change of line must gain
_GAIN_MPS, _LEAST_CLOSING_MPS = 1.0, 0.3  # that he expects of his sprint, and on anyone


class Style(NamedTuple):
    """A way of riding that a player could follow with the keys. He takes the bars at 3 km."""

    effort: Effort
    moves_up: bool  # to the front, at 5 km
    kick_m: float
    reacts: bool = False  # he follows his train, kicks sooner from further back, and steers for open road


STYLES = {
    "Follows his train, picks a line": Style(Effort(), True, 250, reacts=True),
    "Sits in, kicks at 250 m": Style(Effort(), True, 250),
    "Sits in, goes from the kite": Style(Effort(), True, KITE_M),
    "Pulls all day, kicks at 250 m": Style(Effort("pull"), True, 250),
    "Touches nothing": Style(Effort(), False, 0),
}


class Outcomes(NamedTuple):
    places: tuple[int, ...]  # in each style; last, if he did not finish
    break_won: tuple[bool, bool]  # with no orders, and with a chase
    sprinter_won: tuple[bool, bool]  # with no lead-out, and with a full one


def as_seeded(setup: RoadSetup, seeding: int) -> RoadSetup:
    """The same race, with the player as the rider of this seeding."""
    favourite = seedings(setup).index(seeding)
    team = next(team for team in range(len(setup.teams)) if favourite in indices_of(setup.teams, team))
    setup = replace(setup, player_team=team)
    return replace(setup, player_rider=setup.own.index(favourite))


def place_in(style: Style, setup: RoadSetup) -> int:
    race = RoadRace(setup)
    race.step([Saddle(setup.player_rider), style.effort])
    you = race.riders[race.saddled or 0]
    ride_until(race, _MOVE_UP_M)
    race.ride([replace(style.effort, place=MOST_WISH if style.moves_up else 0)], 0)
    while not race.done and you.status <= STOPPED and setup.course.distance_m - you.distance_m > _BARS_M:
        race.step(())
    race.ride([Bars(True)], 0)
    while not race.done and you.status <= STOPPED:
        _ride_a_look(style, race)
    race.ride([Bars(False)], 0)
    race.ride()
    placing = race.result().player
    return placing.place if placing.time_s else len(setup.racers)


def _ride_a_look(style: Style, race: RoadRace) -> None:
    """Chooses his keys, and rides until he looks again."""
    you = race.tables.wheels[race.saddled or 0]
    if not race.riders[you.index].handed:
        race.step([HANDS_OFF])
    elif not style.reacts:
        race.ride([Controls(push=1) if you.to_line_m < style.kick_m else HANDS_OFF], _LOOK_STEPS)
    elif you.push > 0 or is_time_to_kick(race, style.kick_m):
        aside_m = way_round_m(race)
        steps = min(_LOOK_STEPS, round(abs(aside_m) / aim_mps(you.speed_mps) / FINE_STEP_S))
        race.ride([Controls(push=1, steer=int(np.sign(aside_m)))], steps)
        race.ride([Controls(push=1)], _LOOK_STEPS - steps)
    else:
        race.ride([Effort(follow=race.train[-1] if race.train else None), HANDS_OFF], _LOOK_STEPS)


def is_time_to_kick(race: RoadRace, kick_m: float) -> bool:
    """He goes at `kick_m` from the front of his string, and sooner from further back."""
    you = race.tables.wheels[race.saddled or 0]
    return bool(you.to_line_m < kick_m + kicks_sooner_m(you, race.tables.wheels[you.head]))


def way_round_m(race: RoadRace) -> float:
    """How far to his right is the line, of those he can reach, on which he could sprint for longest."""
    you, wheels = race.tables.wheels[race.saddled or 0], as_array(race.tables.wheels)
    others = wheels[as_array(race.riders)["handed"] & (wheels["index"] != you.index)]
    ahead_m, aside_m = others["distance_m"] - you.distance_m, others["offset_m"] - you.aim_m
    closing_mps = np.maximum(_LEAST_CLOSING_MPS, you.speed_mps + _GAIN_MPS - others["speed_mps"])
    reached_s = np.where(ahead_m > 0, np.maximum(0, ahead_m - LENGTH_M) / closing_mps, np.inf)
    beside_m = aside_m[np.abs(ahead_m) < LENGTH_M]
    edge_m = race.tables.stretches[-1].half_width_m - EDGE_MARGIN_M

    def worth_s(shift_m: float) -> float:
        shut = (beside_m * shift_m > 0) & (np.abs(beside_m) < abs(shift_m) + WIDTH_M)
        if shift_m and (shut.any() or abs(you.aim_m + shift_m) > edge_m):
            return -np.inf
        clear_s = reached_s[np.abs(aside_m - shift_m) < WIDTH_M + ELBOW_ROOM_M].min(initial=_CLEAR_S)
        return float(clear_s) - abs(shift_m) * _SWERVE_S_PER_M

    return max(_SHIFTS_M, key=worth_s)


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
    ride_until(race, _CHASE_FROM_M)
    race.ride([Order("chase", helpers, until_gap_under_s=0.0)] if chasing and helpers else [])
    return race.result().riders[0].breakaway


def ride(setup: RoadSetup) -> Outcomes:
    setup = as_seeded(setup, 1)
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


def ride_until(race: RoadRace, to_go_m: float) -> None:
    while not race.done and race.contest.distance_m - race.tables.groups[0].front_m > to_go_m:
        race.ride((), _GLANCE_STEPS)
