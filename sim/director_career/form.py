"""Form: a programme as daily loads, and what they make of a rider. The staff projects with the same model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.core.kernel import compiled
from sim.core.maths import clamp
from sim.director_career import tuning
from sim.director_career.programme import Programme
from sim.director_career.state import Fixture, TrainingState

Days = NDArray[np.float64]  # a row for each rider, and a column for each day

_TRAINING = np.full(tuning.DAYS, tuning.USUAL_LOAD)
_TRAINING[tuning.WINTER_CAMP_DAY :][: len(tuning.CAMP)] = tuning.CAMP


class FormProjection(NamedTuple):
    """Riders' form on each morning to come."""

    form: Days
    accumulated: Days  # the form that is lost to accumulated fatigue
    longest_overloads: NDArray[np.float64]  # in days, for each rider
    bodies: Days  # after the last day


def peaks(programme: Programme) -> list[tuple[int, int]]:
    """The rider and race of each A objective that he is entered for."""
    entries = programme.entries
    return [
        (each.rider, each.race)
        for each in programme.objectives
        if entries[each.race].priority == "A" and each.rider in entries[each.race].places
    ]


def loads(
    programme: Programme, races: Sequence[Fixture], out_until: Mapping[int, int], first: int, end: int
) -> Days:
    """Returns the daily loads from day `first` up to `end`, with a row for each rider of `out_until`."""
    rows = {rider: row for row, rider in enumerate(out_until)}
    days = np.tile(_TRAINING[first:end], (len(rows), 1))

    def write(rider: int, start: int, values: Sequence[float]) -> None:
        low, high = max(start, first), min(start + len(values), end)
        if low < high and rider in rows:
            days[rows[rider], low - first : high - first] = values[low - start : high - start]

    for rider, peak in peaks(programme):
        write(rider, races[peak].first - len(tuning.PREPARATION), tuning.PREPARATION)
    for index, entry in programme.entries.items():
        race = races[index]
        if race.first < end and race.last + tuning.REST_DAYS >= first:
            values = [tuning.RACE_LOAD] * race.days + [tuning.REST_LOAD] * tuning.REST_DAYS
            for stage in reversed(race.rest_after):
                values.insert(stage + 1, tuning.REST_LOAD)
            for rider in entry.places.keys() & rows:
                write(rider, race.first, values)
    for rider, start in programme.camps:  # the player booked it, so it outranks a preparation or a rest
        write(rider, start, tuning.CAMP)
    for rider, until in out_until.items():
        if until > first:
            write(rider, first, (tuning.REST_LOAD,) * (until - first))
    return days


def project(bodies: Sequence[TrainingState], days: Days) -> FormProjection:
    """Projects form under these loads. The result has one more column than they do: the morning after."""
    shape = (len(days), days.shape[1] + 1)
    outcome = FormProjection(
        np.empty(shape), np.empty(shape), np.zeros(len(days)), np.array(bodies, np.float64)
    )
    compiled(project_form, days, *outcome)(days, *outcome)
    return outcome


def load_kernels() -> None:
    project([(0.0, 0.0, 0.0, 0.0)], np.zeros((1, 1)))


def project_form(
    days: Days, form: Days, accumulated: Days, longest: NDArray[np.float64], bodies: Days
) -> None:
    """The compiled kernel of `project`. It writes its results into every array but `days`."""
    for row in range(days.shape[0]):
        fitness, fatigue, debt, demanding = bodies[row, 0], bodies[row, 1], bodies[row, 2], bodies[row, 3]
        overloaded = 0.0
        for day in range(days.shape[1] + 1):
            lost = clamp((debt - tuning.DEBT_THRESHOLD) * tuning.PER_DEBT, 0.0, tuning.MOST_ACCUMULATED)
            freshness = clamp(fitness - fatigue, tuning.FRESHNESS[0], tuning.FRESHNESS[1])
            gained = tuning.PER_FITNESS * (fitness - tuning.USUAL_LOAD) + tuning.PER_FRESHNESS * freshness
            form[row, day], accumulated[row, day] = 1.0 + gained - lost, lost
            overloaded = overloaded + 1.0 if lost >= tuning.OVERLOAD else 0.0
            longest[row] = max(longest[row], overloaded)
            if day < days.shape[1]:
                load = days[row, day]
                regaining = fitness < min(load, tuning.USUAL_LOAD)
                fitness += (load - fitness) / (tuning.REGAINING_DAYS if regaining else tuning.FITNESS_DAYS)
                fatigue += (load - fatigue) / tuning.FATIGUE_DAYS
                demanding = 0.0 if load <= tuning.EASY else demanding + (load >= tuning.DEMANDING)
                if load >= tuning.DEMANDING and demanding > tuning.FREE_DAYS:
                    debt += 1.0
                elif load < tuning.DEMANDING:
                    debt = max(0.0, debt - tuning.DEBT_REPAID[int(load <= tuning.EASY)])
        bodies[row, 0], bodies[row, 1], bodies[row, 2], bodies[row, 3] = fitness, fatigue, debt, demanding
