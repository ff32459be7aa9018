"""The labs of the two careers, and of whole stage races."""

import os
from collections.abc import Sized
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.modes.lab import Findings, Lab, LabRequest, Section, run_batch, unjudged, warn_if_few
from game.modes.options import NoOptions, option
from game.ui.words import counted
from levels.courses import NAMED_COURSES, courses
from levels.files import BadInputError
from levels.keirin_career import circuit
from levels.peloton import peloton
from levels.season import read_pack
from levels.stage_races import open_stage_race
from sim.core.streams import seeds_from
from sim.director_career import form
from sim.lab import director_career, keirin_career, road, stages

_CAREERS, _SEASONS = 20, 5


def _keirin_career_lab(request: LabRequest, options: NoOptions) -> Findings:
    starts = [keirin_career.CareerSetup(circuit(), seed) for seed in _seeds(request, "career", _CAREERS)]
    warm = partial(keirin_career.load_kernels, circuit())
    lives = run_batch("Living", keirin_career.ride_career, starts, _workers(request, starts), warm)
    warn_if_few(len(lives), _CAREERS, "careers")
    years = [float(life.first_year_in_ss) for life in lives if life.first_year_in_ss]
    title = f"career: {counted(len(lives), 'career')} from seed {request.seed}"
    return Findings(lives, [Section(title, keirin_career.measure(lives), {"First year in SS": years})])


@dataclass(frozen=True)
class SeasonOptions:
    yardsticks: int = option(
        2, "How many teams each seed compares, one at a time.", min=1, max=director_career.YARDSTICKS
    )


def _season_lab(request: LabRequest, options: SeasonOptions) -> Findings:
    seeds = _seeds(request, "season", _SEASONS)
    setup = partial(director_career.SeasonSetup, *read_pack(), NAMED_COURSES)
    starts = [each for seed in seeds for each in director_career.comparisons(setup(seed), options.yardsticks)]

    def warm() -> None:
        form.load_kernels()
        road.ride(next(road.setups(courses(), peloton()[:1], request.seed, 1)))

    ridden = run_batch("Racing", director_career.ride_season, starts, _workers(request, starts), warm)
    teams = counted(options.yardsticks, "yardstick team")
    title = f"season: {counted(len(seeds), 'seed')} from {request.seed}, each with {teams} ridden three ways"
    return Findings(ridden, [Section(title, director_career.measure(ridden), {})])


def _stages_lab(request: LabRequest, options: NoOptions) -> Findings:
    level, itinerary = open_stage_race(request.level or "grand-tour")
    seeds = seeds_from(request.seed, request.races or stages.RACES)
    starts = [stages.StagesSetup(level, itinerary, NAMED_COURSES, peloton(), seed) for seed in seeds]
    ridden = run_batch("Racing", stages.ride, starts, _workers(request, starts))
    measures = stages.measure(ridden)
    if len(itinerary.stages) < stages.THREE_WEEKS:
        measures = unjudged(measures, "The targets are for three-week races")
    else:
        warn_if_few(len(ridden), stages.RACES, "races")
    margins_s = [gap_s for result in ridden if (gap_s := stages.behind_s(result, 2)) is not None]
    title = f"stages, {level}: {counted(len(ridden), 'race')} from seed {request.seed}"
    return Findings(ridden, [Section(title, measures, {"Winning margins, in seconds": margins_s})])


def _workers(request: LabRequest, starts: Sized) -> int:
    """Each of these rides is long enough to be worth a process."""
    return min(request.jobs or os.cpu_count() or 1, len(starts))


def _seeds(request: LabRequest, what: str, usual_count: int) -> list[int]:
    if request.level:
        raise BadInputError("--level", f"is not for a {what}, which visits many")
    return list(seeds_from(request.seed, request.races or usual_count))


CAREER_LABS: dict[str, Lab[Any]] = {
    "career": Lab(NoOptions, _keirin_career_lab),
    "season": Lab(SeasonOptions, _season_lab),
    "stages": Lab(NoOptions, _stages_lab),
}
