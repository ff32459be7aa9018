"""The labs of the velodrome's races."""

from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from game.modes.lab import (
    Findings,
    Lab,
    LabRequest,
    Section,
    bunch_findings,
    run_batch,
    unjudged,
    warn_if_few,
    winning_times,
)
from game.modes.options import option
from game.modes.track.options import ClassOption, RivalsOption
from levels.catalogue import find_velodrome, velodromes
from sim.lab import keirin, keirin_styles, trials, unpaced, unpaced_styles
from sim.lab.measure import Measure
from sim.track.setup import UNPACED, Velodrome

_RACES = 1000


@dataclass(frozen=True)
class StylesOptions(RivalsOption):
    styles: bool = option(False, "Try ways of playing.")


def lab_of(mode: str) -> Lab[Any]:
    if mode == "keirin":
        return Lab(StylesOptions, _keirin_lab)
    if mode in UNPACED:
        return Lab(StylesOptions, partial(_unpaced_lab, mode))
    return Lab(ClassOption, partial(_trial_lab, mode))


def _keirin_lab(request: LabRequest, options: StylesOptions) -> Findings:
    batch = _batch(request, options, keirin.REFERENCE_LEVEL)
    setups = list(keirin.setups(*batch, options.rivals))
    ridden = run_batch("Racing", keirin.ride, setups, request.jobs)
    measures = keirin.measure(ridden, batch.rank, batch.velodrome == velodromes()[keirin.REFERENCE_LEVEL])
    played = run_batch("Trying styles", keirin_styles.ride, setups, request.jobs) if options.styles else []
    if played:
        measures += keirin_styles.measure(played, options.rivals)
    warn_if_few(batch.races, _RACES, "races")
    return bunch_findings(batch.title(f"keirin against {options.rivals}"), measures, ridden, played)


def _unpaced_lab(mode: str, request: LabRequest, options: StylesOptions) -> Findings:
    batch = _batch(request, options, unpaced.REFERENCE_LEVEL)
    setups = list(unpaced.setups(mode, *batch, options.rivals))
    ridden = run_batch("Racing", unpaced.ride, setups, request.jobs)
    measures = batch.judged_on(unpaced.REFERENCE_LEVEL, unpaced.measure(ridden))
    played = run_batch("Trying styles", unpaced_styles.ride, setups, request.jobs) if options.styles else []
    if played:
        measures += unpaced_styles.measure(played, options.rivals)
    warn_if_few(batch.races, _RACES, "races")
    return bunch_findings(batch.title(f"{mode} against {options.rivals}"), measures, ridden, played)


def _trial_lab(mode: str, request: LabRequest, options: ClassOption) -> Findings:
    batch = _batch(request, options, trials.REFERENCE_LEVEL)
    ridden = run_batch("Riding", trials.ride, list(trials.setups(mode, *batch)), request.jobs)
    measures = batch.judged_on(trials.REFERENCE_LEVEL, trials.measure(ridden, batch.velodrome, batch.rank))
    return Findings(ridden, [Section(batch.title(mode), measures, winning_times(ridden))])


class _Batch(NamedTuple):
    level: str
    velodrome: Velodrome
    rank: str
    first_seed: int
    races: int

    def title(self, what: str) -> str:
        return f"{what}, {self.level}, class {self.rank}: {self.races:,} races from seed {self.first_seed}"

    def judged_on(self, reference: str, measures: list[Measure]) -> list[Measure]:
        elsewhere = self.velodrome != velodromes()[reference]
        return unjudged(measures, f"The targets are for {reference}") if elsewhere else measures


def _batch(request: LabRequest, options: ClassOption, reference: str) -> _Batch:
    name, velodrome = find_velodrome(reference if request.level is None else request.level)
    return _Batch(name, velodrome, options.class_, request.seed, request.races or _RACES)
