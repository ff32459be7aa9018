"""Time trials, measured against real times, and what each skill is worth."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from msgspec.structs import replace

from sim.core.race import Result
from sim.core.streams import seeds_from
from sim.lab.measure import Measure
from sim.lab.trial_person import by_eye, by_recipe
from sim.track.athletes import GEARS, STANDARD_GEAR, TRIAL_GEARS, draw_field
from sim.track.setup import Gear, Pacing, TrialSetup, Velodrome
from sim.track.trial.medals import medals, time_of, with_gear, with_pacing
from sim.track.trial.race import TimeTrial, TrialPlacing

REFERENCE_LEVEL = "indoor-250"
_TIMES_S = {
    ("kilo", "A3"): (63, 72),
    ("kilo", "SS"): (57, 61),
    ("200m", "A3"): (10.3, 11.6),
    ("200m", "SS"): (9.1, 9.9),
}
_ALTITUDE_M = 1900.0
_POOR_GEAR = Gear(48, 16)
_MEASURABLE_S = 0.05
_WRONG_BY = 4  # places in the list of gears
_LOOSE_M = 0.8
_TRIES = 3
_ONLY_UP = Pacing(automatic=True, lunges=False, steers=False)


def setups(
    mode: str, level: str, velodrome: Velodrome, rank: str, first_seed: int, races: int
) -> Iterator[TrialSetup]:
    """Riders drawn from the class, each with the gear and pacing that suit its middle rider."""
    best = medals(mode, velodrome, rank)[0].setup
    for seed in seeds_from(first_seed, races):
        (rider,) = draw_field(seed, rank, 1, gear=None)
        yield replace(best, level=level, seed=seed, entrant=replace(rider, gear=best.entrant.gear))


def ride(setup: TrialSetup) -> Result[TrialPlacing]:
    trial = TimeTrial(setup)
    trial.ride([])
    return trial.result()


def measure(results: Sequence[Result[TrialPlacing]], velodrome: Velodrome, rank: str) -> list[Measure]:
    mode = results[0].mode
    top, gold, silver, bronze = medals(mode, velodrome, rank)
    low_s, high_s = _TIMES_S.get((mode, rank), (None, None))
    thin_air = replace(velodrome, air=replace(velodrome.air, altitude_m=_ALTITUDE_M))
    gain = 100 * (1 - medals(mode, thin_air, rank)[0].time_s / top.time_s)
    only_up = replace(with_gear(top.setup, gear=STANDARD_GEAR), pacing=_ONLY_UP)

    def cost(words: str, setup: TrialSetup, least_s: float = _MEASURABLE_S) -> Measure:
        return Measure(f"Cost of {words}", time_of(setup) - top.time_s, "s", low=least_s)

    shared = [
        Measure("The demo rider's time", top.time_s, "s", low_s, high_s),
        Measure(
            "The class's median time", median(r.riders[0].time_s or 0 for r in results), "s", low_s, high_s
        ),
        Measure(f"Gained at {_ALTITUDE_M:,.0f} m", gain, "%", *((2, 5.5) if mode == "kilo" else (0.5, None))),
        cost(f"a poor gear, {_POOR_GEAR}", with_gear(top.setup, gear=_POOR_GEAR)),
        Measure("Holding only ↑ misses silver by", time_of(only_up) - silver.time_s, "s", low=0.001),
        *who_wins(top.setup, gold.time_s, bronze.time_s),
    ]
    if mode == "200m":
        return [
            *shared,
            cost("no dive", with_pacing(top.setup, dive_from_m=None)),
            cost("a line 1 m high", with_pacing(top.setup, line_m=1.0)),
        ]
    return [
        *shared,
        cost("a missed start", with_pacing(top.setup, lunges=False)),
        cost("never steering", with_pacing(top.setup, steers=False)),
        cost("automatic positions", with_pacing(top.setup, automatic=True), 0.5),
        *_kilo_shape(ride(top.setup).riders[0]),
    ]


def who_wins(best: TrialSetup, gold_s: float, bronze_s: float) -> list[Measure]:
    """What a recipe wins, and what a person wins, with and without a good line and the right gear."""
    assert best.pacing is not None
    right, plan = replace(best, pacing=None), best.pacing
    usual = with_gear(right, TRIAL_GEARS[best.mode])
    number = GEARS.index(best.entrant.gear)
    wrong = [
        with_gear(right, GEARS[at])
        for at in (number - _WRONG_BY, number + _WRONG_BY)
        if at in range(len(GEARS))
    ]

    def person_s(setup: TrialSetup, **style: Any) -> float:
        return median(by_eye(setup, seed, plan, **style) for seed in range(_TRIES))

    return [
        Measure("The blind recipe misses gold by", by_recipe(usual) - gold_s, "s", low=0.001),
        Measure("A person beats gold by", gold_s - person_s(right), "s", low=0.0),
        Measure(
            "0.1 m above the black line, he misses it by", person_s(right, aim_m=0.1) - gold_s, "s", low=0.001
        ),
        Measure(
            f"{_WRONG_BY} gears out, he misses it by", min(map(person_s, wrong)) - gold_s, "s", low=0.001
        ),
        Measure(
            "A loose first ride beats bronze by", bronze_s - by_eye(usual, 0, aim_m=_LOOSE_M), "s", low=0.0
        ),
    ]


def _kilo_shape(rider: TrialPlacing) -> list[Measure]:
    laps_s = [after - before for before, after in pairwise((0.0, *rider.splits_s[1::2]))]
    return [
        Measure("First 250 m, share of the time", 100 * laps_s[0] / rider.splits_s[-1], "%", 29, 33.3),
        Measure("Third 250 m, slower than the second by", laps_s[2] - laps_s[1], "s", low=0.001),
        Measure("Fourth 250 m, slower than the third by", laps_s[3] - laps_s[2], "s", low=0.001),
        Measure("Lean shortens the centre's path by", rider.wheels_m - rider.centre_m, "m", 15, 25),
    ]
