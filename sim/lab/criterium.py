"""Many criteriums, measured against what a real one is like; and ways of playing them."""

from collections.abc import Mapping, Sequence
from math import fsum
from statistics import fmean
from typing import NamedTuple

import numpy as np

from sim.bunch.roadway import Point
from sim.core.table import Table, as_array
from sim.criterium.person import Played
from sim.criterium.race import Criterium
from sim.criterium.result import CriteriumResult
from sim.criterium.setup import ROLES, CriteriumSetup
from sim.criterium.state import Rider
from sim.lab.measure import Measure, median_of, percent, winners_speeds_kmh
from sim.lab.styles import fixed_kicks, wins_by_style

KICKS_M = (600, 450, 350, 250, 200, 150, 100)
TRIES = 5  # "a few"

_LOOK_STEPS = 6  # it looks for overlaps five times a second, which no pass through a rider could slip between
_SPINE_M = np.linspace(0.25, 1.55, 4)  # behind his front tyre: the centres of the discs that make a rider...
_BODY_M = 0.4  # ...and their width

Rides = Mapping[str, CriteriumResult]  # one race, by the name of the way that it was played


class Watched(NamedTuple):
    result: CriteriumResult
    overlaps: int  # times that two riders were seen inside each other
    off_the_road: int  # times that an upright rider was seen off the road


def ride(setup: CriteriumSetup) -> Watched:
    race, overlaps, off_the_road = Criterium(setup), 0, 0
    while not race.done:
        race.ride([], _LOOK_STEPS)
        overlaps += count_overlaps(race.riders)
        off_the_road += count_off_the_road(race.riders, race.tables.road)
    return Watched(race.result(), overlaps, off_the_road)


def count_overlaps(riders: Table[Rider]) -> int:
    """Pairs of riders who overlap, judged from their places on the map alone."""
    shown = as_array(riders)[as_array(riders)["shown"]]
    tyres, headings = shown["x_m"] + 1j * shown["y_m"], shown["east"] + 1j * shown["north"]
    first, second = np.nonzero(np.triu(np.abs(tyres[:, None] - tyres) < _SPINE_M[-1] + _BODY_M, 1))
    discs = tyres[:, None] - headings[:, None] * _SPINE_M
    return int((np.abs(discs[first, :, None] - discs[second, None, :]) < _BODY_M).any((1, 2)).sum())


def count_off_the_road(riders: Table[Rider], road: Table[Point]) -> int:
    rows = as_array(riders)
    upright = rows[rows["shown"] & ~rows["fallen"]]
    nearest = as_array(road)[np.rint(upright["distance_m"] / road[1].distance_m).astype(int)]
    east_m, north_m = upright["x_m"] - nearest["x_m"], upright["y_m"] - nearest["y_m"]
    return int(
        (np.abs(east_m * nearest["north"] - north_m * nearest["east"]) > nearest["half_width_m"]).sum()
    )


def measure(races: Sequence[Watched]) -> list[Measure]:
    results = [race.result for race in races]
    winners = [result.riders[0] for result in results]
    speeds_kmh = winners_speeds_kmh(results)
    felled = [percent([rider.falls > 0 for rider in result.riders]) for result in results]
    fifth_j, back_j = (
        fsum(getattr(each, name) for each in results) for name in ("fifth_wheel_j", "back_wheel_j")
    )
    concertina = Measure(
        "Work above CP at 25th wheel, against fifth", 100 * back_j / max(1, fifth_j), "%", 130
    )
    return [
        Measure("Winners' mean speed", fmean(speeds_kmh or [0]), "km/h", 40, 50),
        Measure("Winning time, median", median_of([winner.time_s for winner in winners]), "s"),
        Measure("Riders seen inside each other", sum(race.overlaps for race in races), "", high=0),
        Measure("Riders seen off the road without falling", sum(r.off_the_road for r in races), "", high=0),
        Measure("Races with a fall", percent([share > 0 for share in felled]), "%", 5, 30),
        Measure("The most of a field that fell", max(felled), "%", high=33.3),
        Measure("Won from a break", percent([winner.breakaway for winner in winners]), "%", 10, 50),
        concertina._replace(judged=fifth_j > 0),
        *(Measure(f"Won by the {role}s", percent([w.role == role for w in winners]), "%") for role in ROLES),
    ]


def play(setup: CriteriumSetup) -> Rides:
    played = Played(setup)
    rides = {"reactive": played.what_if(reacts=True)} | fixed_kicks(played, KICKS_M)
    return rides | {"no-kick": played.what_if()}


def measure_styles(races: Sequence[Rides], rivals: str) -> list[Measure]:
    wins = wins_by_style(races)
    best = max((style for style in wins if style != "reactive"), key=wins.__getitem__)
    one_win = 100 / len(races)
    times = Measure(
        "  against that kick, counted as at least one win",
        100 * wins["reactive"] / max(wins[best], one_win),
        "%",
        200,
    )
    in_a_few = Measure(
        f"  and so in {TRIES} tries", 100 * (1 - (1 - wins["reactive"] / 100) ** TRIES), "%", 75
    )
    return [
        Measure(f"Won by the best who sits and kicks ({best})", wins[best], "%"),
        Measure("Won by reacting", wins["reactive"], "%"),
        times if rivals == "legend" else times.without_target(),
        in_a_few if rivals == "club" else in_a_few.without_target(),
    ]
