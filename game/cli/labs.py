"""Each mode's lab: which races it rides, and what it shows of them."""

import os
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.cli.batch import run_batch
from game.cli.coaches import find_coach
from game.cli.report import Section
from game.cli.tournament import ride_tournament
from game.ui.words import counted
from levels.catalogue import find_velodrome, velodromes
from levels.courses import courses, open_course
from levels.keirin_career import circuit
from levels.lanes import find_lanes, lane_levels
from levels.peloton import peloton
from levels.season import read_pack
from sim.core.race import Result
from sim.core.streams import seeds_from
from sim.director_career import form
from sim.lab import director_career as season
from sim.lab import keirin, keirin_styles, lanes, road, road_styles, trials, unpaced
from sim.lab import keirin_career as career
from sim.lab.measure import Measure
from sim.lanes.coaches import BUILT_IN
from sim.lanes.tournament import BLOCK_RACES, blocks
from sim.road.course import TERRAINS
from sim.road.reading import read_course
from sim.track.setup import UNPACED

_TRACK_RACES = 1000
_CAREERS, _SEASONS = 20, 5
_SEEDS_A_COURSE = 100


class Findings(NamedTuple):
    results: Sequence[Result[Any] | career.CareerSummary | season.SeasonSummary]
    sections: list[Section]


def track_lab(
    mode: str, level: str | None, rank: str, races: int | None, seed: int, jobs: int | None, styles: bool
) -> Findings:
    reference = (keirin if mode == "keirin" else unpaced if mode in UNPACED else trials).REFERENCE_LEVEL
    name, velodrome = find_velodrome(reference if level is None else level)
    races = races or _TRACK_RACES
    ridden: Sequence[Result[Any]]
    if mode == "keirin":
        setups = list(keirin.setups(name, velodrome, rank, seed, races))
        ridden = run_batch("Racing", keirin.ride, setups, jobs)
        measures = keirin.measure(ridden, rank)
        if styles:
            measures += keirin_styles.measure(run_batch("Trying styles", keirin_styles.ride, setups, jobs))
        if races < _TRACK_RACES:
            print(f"The targets are for {_TRACK_RACES:,} races; fewer may miss by chance.", file=sys.stderr)
    elif mode in UNPACED:
        ridden = run_batch(
            "Racing", unpaced.ride, list(unpaced.setups(mode, name, velodrome, rank, seed, races)), jobs
        )
        measures = unpaced.measure(ridden)
    else:
        rides = list(trials.setups(mode, name, velodrome, rank, seed, races))
        ridden = run_batch("Riding", trials.ride, rides, jobs)
        measures = trials.measure(ridden, velodrome, rank)
    if velodrome != velodromes()[reference]:
        measures = _unjudged(measures, f"The targets are for {reference}")
    times_s = [result.riders[0].time_s for result in ridden if result.riders[0].time_s]
    title = f"{mode}, {name}, class {rank}: {races:,} races from seed {seed}"
    return Findings(ridden, [Section(title, measures, {"Winning times, in seconds": times_s})])


def road_lab(level: str | None, races: int | None, seed: int, jobs: int | None, styles: bool) -> Findings:
    """`level` is one course, or a terrain's name for all of its courses; with none, every course is raced."""
    pooled = True
    if level is None or level in TERRAINS:
        chosen = {
            name: course for name, course in courses().items() if level in (None, read_course(course).terrain)
        }
    else:
        name, course, notes = open_course(level)
        if notes:
            print(f"{level}: {' '.join(notes)}", file=sys.stderr)
        chosen, pooled = {name: course}, False
    setups = list(road.setups(chosen, peloton(), seed, races or _SEEDS_A_COURSE * len(chosen)))
    ridden = run_batch("Racing", road.ride, setups, jobs)
    sections = []
    for terrain in TERRAINS:
        if results := [result for result in ridden if result.terrain == terrain]:
            measures = road.measure(terrain, results)
            if not pooled:
                measures = _unjudged(measures, "The targets are pooled over a terrain's courses")
            if styles:
                same = [
                    setup for setup, result in zip(setups, ridden, strict=True) if result.terrain == terrain
                ]
                measures += road_styles.measure(run_batch("Trying styles", road_styles.ride, same, jobs))
            count = f"{len(results):,} races, with 95% intervals" if len(results) > 1 else "one race"
            title = f"road, {terrain if pooled else results[0].level}: {count}"
            sections.append(Section(title, measures, road.distributions(results)))
    return Findings(ridden, sections)


def lanes_lab(level: str | None, races: int | None, seed: int, jobs: int | None) -> Findings:
    name, rules = find_lanes("olympic" if level is None else level)
    entrants = [find_coach(coach) for coach in BUILT_IN]
    ridden = ride_tournament(blocks(name, rules, entrants, seed, races or BLOCK_RACES, BLOCK_RACES), jobs)
    measures = lanes.measure(rules, ridden, seed)
    if name != "olympic" or rules != lane_levels()["olympic"]:
        measures = _unjudged(measures, "The targets are for olympic")
    times_s = [result.riders[0].time_s for result in ridden if result.riders[0].time_s]
    racing = Section(
        f"lanes, {name}: {len(ridden):,} races from seed {seed}",
        measures,
        {"Winning times, in seconds": times_s},
    )
    return Findings(ridden, [racing, Section("Can a leader keep a follower behind?", lanes.duels(seed), {})])


def career_lab(careers: int | None, seed: int, jobs: int | None) -> Findings:
    starts = [career.CareerSetup(circuit(), each) for each in seeds_from(seed, careers or _CAREERS)]
    workers = min(jobs or os.cpu_count() or 1, len(starts))
    lives = run_batch(
        "Living", career.ride_career, starts, workers, warm=lambda: career.load_kernels(circuit())
    )
    measures = career.measure(lives)
    if len(lives) < _CAREERS:
        print(f"The targets are for {_CAREERS} careers; fewer may miss by chance.", file=sys.stderr)
    years = [float(life.first_year_in_ss) for life in lives if life.first_year_in_ss]
    title = f"career: {counted(len(lives), 'career')} from seed {seed}"
    return Findings(lives, [Section(title, measures, {"First year in SS": years})])


def season_lab(seasons: int | None, seed: int, jobs: int | None) -> Findings:
    seeds, pack = seeds_from(seed, seasons or _SEASONS), read_pack()
    starts = [season.SeasonSetup(*pack, dict(courses()), each, arm) for each in seeds for arm in season.ARMS]

    def warm() -> None:
        form.load_kernels()
        road.ride(next(road.setups(courses(), peloton()[:1], seed, 1)))

    ridden = run_batch(
        "Racing", season.ride_season, starts, min(jobs or os.cpu_count() or 1, len(starts)), warm
    )
    title = f"season: {counted(len(seeds), 'seed')} from {seed}, each ridden three ways"
    return Findings(ridden, [Section(title, season.measure(ridden), {})])


def _unjudged(measures: list[Measure], why: str) -> list[Measure]:
    print(f"{why}, so none is judged here.", file=sys.stderr)
    return [measure.without_target() for measure in measures]
