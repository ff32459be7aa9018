"""The same group rides the same road in ticks and wheel by wheel, since the bars must give nothing free."""

from typing import NamedTuple

import numpy as np

from sim.bunch.conditions import Weather
from sim.bunch.road import ASPHALT
from sim.core.table import as_array
from sim.lab.measure import Measure
from sim.road.course import STRETCH_M, Course
from sim.road.race import RoadRace
from sim.road.saddle import Bars, Saddle
from sim.road.setup import Attributes, Racer, RoadSetup, Team
from sim.road.tuning import FINE_STEPS_PER_TICK

MOST_TIME_PERCENT, MOST_WORK_PERCENT = 2, 5
GROUPS = (1, 8, 24, 60)  # riders
TIMED_M = 10_000.0
_RUN_UP_M = 1000.0  # before the timed part, and after it


class Trial(NamedTuple):
    grade: float
    twistiness: float
    weather: Weather = Weather()


TRIALS = {
    "Flat": Trial(0.0, 0.15),
    "Climbing": Trial(0.07, 0.5),
    "Descending": Trial(-0.06, 0.5),
    "In an echelon": Trial(0.0, 0.0, Weather(8.0, 270)),
}


def setup_of(trial: Trial, riders: int, seed: int) -> RoadSetup:
    """Like riders who share a steady tempo. The seed draws their form, and the road."""
    count = round((TIMED_M + 2 * _RUN_UP_M) / STRETCH_M)
    heights_m = tuple(900 + trial.grade * STRETCH_M * (at - count / 2) for at in range(count + 1))
    headings_deg = (seed % 7,) * count
    course = Course(
        "Trial", STRETCH_M, heights_m, headings_deg, (trial.twistiness,) * count, (ASPHALT,) * count
    )
    team = Team("Trial", ("000000",) * 3, (Racer("Rider", 68, Attributes(*[60] * 15)),))
    return RoadSetup(
        "trial", course, (team,) * riders, trial.weather, seed, 0, tactics=False, incidents=False
    )


def time_and_work(setup: RoadSetup, wheel_by_wheel: bool) -> tuple[float, float]:
    """The seconds and the joules that the mean rider takes for the timed part."""
    race = RoadRace(setup)
    race.ride([Saddle(0), Bars(wheel_by_wheel)], 0)
    log = []
    while not race.done:
        work_j = as_array(race.tables.ledger)["work_j"].reshape(len(race.riders), -1).sum(axis=1)
        log.append((np.full(len(work_j), race.time_s), work_j, as_array(race.riders)["distance_m"].copy()))
        race.ride((), FINE_STEPS_PER_TICK if race.step_s < 1 else 1)
    spans = [
        [
            np.diff(np.interp((_RUN_UP_M, _RUN_UP_M + TIMED_M), distances_m, each))
            for each in (times_s, works_j)
        ]
        for times_s, works_j, distances_m in np.transpose(log, (2, 1, 0))
    ]
    time_s, work = np.mean(spans, axis=0).ravel()
    return float(time_s), float(work)


def differences(trial: Trial, riders: int, seeds: list[int]) -> tuple[float, float]:
    """How much more time, and work, it takes wheel by wheel, in percent."""
    ticks, wheels = (
        np.sum([time_and_work(setup_of(trial, riders, seed), way) for seed in seeds], axis=0)
        for way in (False, True)
    )
    time, work = 100 * (wheels / ticks - 1)
    return float(time), float(work)


def measure(seeds: list[int]) -> list[Measure]:
    measures = []
    for name, trial in TRIALS.items():
        for riders in GROUPS:
            time, work = differences(trial, riders, seeds)
            who = f"{name}, {riders} riders" if riders > 1 else f"{name}, alone"
            measures.append(Measure(f"{who}: time", time, "%", -MOST_TIME_PERCENT, MOST_TIME_PERCENT))
            measures.append(Measure(f"{who}: work", work, "%", -MOST_WORK_PERCENT, MOST_WORK_PERCENT))
    return measures
