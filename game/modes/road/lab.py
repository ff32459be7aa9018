"""The road race's lab."""

from dataclasses import dataclass

from game.modes.lab import Findings, LabRequest, Section, run_batch, unjudged
from game.modes.options import option
from game.modes.road.options import course_with_notes
from levels.courses import courses
from levels.peloton import peloton
from sim.core.streams import seeds_from
from sim.lab import road, road_models, road_styles
from sim.road.course import TERRAINS
from sim.road.reading import read_course

_SEEDS_A_COURSE, _MODEL_SEEDS = 100, 4


@dataclass(frozen=True)
class RoadLabOptions:
    styles: bool = option(False, "Try ways of playing.")


def road_lab(request: LabRequest, options: RoadLabOptions) -> Findings:
    """The level is one course, or a terrain for all of its courses. With none, every course is raced."""
    (level, races, seed, jobs), pooled = request, True
    if level is None or level in TERRAINS:
        every = courses().items()
        chosen = {name: course for name, course in every if level in (None, read_course(course).terrain)}
    else:
        chosen, pooled = dict([course_with_notes(level)]), False
    setups = list(road.setups(chosen, peloton(), seed, races or _SEEDS_A_COURSE * len(chosen)))
    ridden = run_batch("Racing", road.ride, setups, jobs)
    sections = []
    for terrain in TERRAINS:
        if results := [result for result in ridden if result.terrain == terrain]:
            measures = road.measure(terrain, results)
            if not pooled:
                measures = unjudged(measures, "The targets are pooled over a terrain's courses")
            if options.styles:
                same = [setup for setup, race in zip(setups, ridden, strict=True) if race.terrain == terrain]
                outcomes = run_batch("Trying styles", road_styles.ride, same, jobs)
                measures += road_styles.measure(outcomes, terrain == "flat")
            count = f"{len(results):,} races, with 95% intervals" if len(results) > 1 else "one race"
            title = f"road, {terrain if pooled else results[0].level}: {count}"
            sections.append(Section(title, measures, road.distributions(results)))
    if level is None and len(ridden) >= road.FEWEST_JUDGED:
        title = "road, 10 km wheel by wheel against the same in ticks"
        sections.append(Section(title, road_models.measure(seeds_from(seed, _MODEL_SEEDS)), {}))
    return Findings(ridden, sections)
