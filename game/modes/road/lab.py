"""The road race's lab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.modes.lab import Findings, LabRequest, Section, run_batch, unjudged
from game.modes.options import option
from game.modes.road.options import course_with_notes
from levels.courses import NAMED_COURSES, course_names, drawn, terrain_of
from levels.files import BadInputError
from levels.peloton import peloton
from sim.core.streams import seeds_from
from sim.lab import road, road_choices, road_models, road_styles
from sim.road.course import TERRAINS, Course

_SEEDS_A_COURSE, _MODEL_SEEDS = 100, 4
_DRAWN_A_TERRAIN, _SEEDS_A_DRAWN_COURSE = 8, 50


@dataclass(frozen=True)
class RoadLabOptions:
    styles: bool = option(False, "Try ways of playing.")
    drawn: bool = option(False, "Race on road courses drawn from the seed.")
    choices: bool = option(False, "Try styles and orders in three kinds of finale.")


def road_lab(request: LabRequest, options: RoadLabOptions) -> Findings:
    """The level is one course, or a terrain for all of its courses. With none, every course is raced."""
    if options.choices:
        return _try_choices(request)
    level, races, seed, jobs = request
    pooled, chosen = level is None or level in TERRAINS, _courses(request, options)
    races = races or len(chosen) * (_SEEDS_A_DRAWN_COURSE if options.drawn else _SEEDS_A_COURSE)
    setups = list(road.setups(chosen, peloton(), seed, races))
    if options.drawn:  # course by course, since there are more roads than stay cached
        setups.sort(key=lambda setup: setup.level)
    ridden = run_batch("Racing", road.ride, setups, jobs)
    label, sections = "road, drawn" if options.drawn else "road", []
    for terrain in TERRAINS:
        if results := [result for result in ridden if result.terrain == terrain]:
            measures = road.measure(terrain, results)
            if not pooled:
                measures = unjudged(measures, "The targets are pooled over a terrain's courses")
            if options.styles:
                same = [setup for setup, race in zip(setups, ridden, strict=True) if race.terrain == terrain]
                outcomes = run_batch("Trying styles", road_styles.ride, same, jobs)
                measures += road_styles.measure(outcomes, terrain == "flat")
            title = f"{label}, {terrain if pooled else results[0].level}: {_count(results)}"
            sections.append(Section(title, measures, road.distributions(results)))
            if pooled and terrain == "mountain":
                sections += _by_finish(label, results)
    if len(ridden) >= road.FEWEST_JUDGED:
        sections.append(Section(f"{label}, by weather: {_count(ridden)}", road.measure_weather(ridden), {}))
        if level is None and not options.drawn:
            title = "road, 10 km wheel by wheel against the same in ticks"
            sections.append(Section(title, road_models.measure(seeds_from(seed, _MODEL_SEEDS)), {}))
    return Findings(ridden, sections)


def _try_choices(request: LabRequest) -> Findings:
    """The level is any one course. With none, the lab's own three are raced and compared."""
    level, races, seed, jobs = request
    chosen = (
        dict([course_with_notes(level)])
        if level
        else {name: NAMED_COURSES[name] for name in road_choices.COURSES}
    )
    sections, tried = [], []
    for name, course in chosen.items():
        setups = list(road.setups({name: course}, peloton(), seed, races or road_choices.SEEDS))
        tried.append(run_batch(f"Racing {name}", road_choices.ride, setups, jobs))
        sections.append(
            Section(f"road, {name}: {len(setups):,} paired seeds", road_choices.measure(tried[-1]), {})
        )
    if level is None:
        sections.append(Section("road, the three courses together", road_choices.measure_across(tried), {}))
    return Findings([], sections)


def _courses(request: LabRequest, options: RoadLabOptions) -> Mapping[str, Course]:
    level = request.level
    if level is not None and level not in TERRAINS:
        if options.drawn:
            raise BadInputError("--level", f"with --drawn, must be one of {', '.join(TERRAINS)}")
        return dict([course_with_notes(level)])
    terrains = [level] if level else TERRAINS
    if options.drawn:  # a terrain at a time, so that a few races still visit each
        samples = [drawn.sample(terrain, _DRAWN_A_TERRAIN, request.seed) for terrain in terrains]
        names = [each.level for one_of_each in zip(*samples, strict=True) for each in one_of_each]
    else:
        names = [name for name in course_names() if terrain_of(name) in terrains]
    return {name: NAMED_COURSES[name] for name in names}


def _by_finish(label: str, results: Sequence[road.LabResult]) -> list[Section]:
    """The mountains' figures again, apart for finishes on summits and below them. None is judged."""
    sections = []
    for finish, summit in (("on a summit", True), ("below a summit", False)):
        if some := [result for result in results if result.summit_finish == summit]:
            measures = [measure.without_target() for measure in road.measure("mountain", some)]
            sections.append(Section(f"{label}, mountain, finishing {finish}: {_count(some)}", measures, {}))
    return sections


def _count(results: Sequence[road.LabResult]) -> str:
    return f"{len(results):,} races, with 95% intervals" if len(results) > 1 else "one race"
