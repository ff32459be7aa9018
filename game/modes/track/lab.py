"""The labs of the velodrome's races."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.modes.lab import Findings, Lab, LabRequest, Section, run_batch, unjudged, warn_if_few, winning_times
from game.modes.options import option
from game.modes.track.options import ClassOption
from levels.catalogue import find_velodrome, velodromes
from sim.core.race import Result
from sim.lab import keirin, keirin_styles, trials, unpaced
from sim.lab.measure import Measure
from sim.track.setup import UNPACED

_RACES = 1000


@dataclass(frozen=True)
class KeirinLabOptions(ClassOption):
    styles: bool = option(False, "Try ways of playing.")


def lab_of(mode: str) -> Lab[ClassOption]:
    return Lab(KeirinLabOptions if mode == "keirin" else ClassOption, partial(_run_lab, mode))


def _run_lab(mode: str, request: LabRequest, options: ClassOption) -> Findings:
    reference = (keirin if mode == "keirin" else unpaced if mode in UNPACED else trials).REFERENCE_LEVEL
    name, velodrome = find_velodrome(reference if request.level is None else request.level)
    races, rank, jobs = request.races or _RACES, options.class_, request.jobs
    which = name, velodrome, rank, request.seed, races
    ridden: Sequence[Result[Any]]
    measures: list[Measure]
    if isinstance(options, KeirinLabOptions):
        ridden = run_batch("Racing", keirin.ride, setups := list(keirin.setups(*which)), jobs)
        measures = keirin.measure(ridden, rank)
        if options.styles:
            measures += keirin_styles.measure(run_batch("Trying styles", keirin_styles.ride, setups, jobs))
        warn_if_few(races, _RACES, "races")
    elif mode in UNPACED:
        ridden = run_batch("Racing", unpaced.ride, list(unpaced.setups(mode, *which)), jobs)
        measures = unpaced.measure(ridden)
    else:
        ridden = run_batch("Riding", trials.ride, list(trials.setups(mode, *which)), jobs)
        measures = trials.measure(ridden, velodrome, rank)
    if velodrome != velodromes()[reference]:
        measures = unjudged(measures, f"The targets are for {reference}")
    title = f"{mode}, {name}, class {rank}: {races:,} races from seed {request.seed}"
    return Findings(ridden, [Section(title, measures, winning_times(ridden))])
