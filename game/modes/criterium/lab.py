"""`derny lab criterium`: every circuit in turn, or one."""

from dataclasses import dataclass
from itertools import cycle
from typing import Any

from game.modes.lab import (
    Findings,
    Lab,
    LabRequest,
    bunch_findings,
    run_batch,
    warn_if_few,
)
from game.modes.options import option, rivals_option
from levels.circuits import circuits, criterium_setup, find_circuit
from saves.routes import RouteLibrary
from sim.core.streams import seeds_from
from sim.criterium.setup import FEWEST_RIDERS, MOST_RIDERS, USUAL_RIDERS, CriteriumSetup
from sim.lab import criterium as lab

_RACES = 300


def riders_option() -> Any:
    return option(USUAL_RIDERS, "The field, 12 to 60; 30 by default.", min=FEWEST_RIDERS, max=MOST_RIDERS)


@dataclass(frozen=True)
class LabOptions:
    rivals: str = rivals_option()
    riders: int = riders_option()
    styles: bool = option(False, "Try ways of playing.")


def _criterium_lab(request: LabRequest, options: LabOptions) -> Findings:
    chosen = (
        [*circuits().values()] if request.level is None else [find_circuit(request.level, RouteLibrary())]
    )
    seeds = seeds_from(request.seed, request.races or _RACES)

    def setups(players: int) -> list[CriteriumSetup]:
        return [
            criterium_setup(circuit, seed, options.riders, rivals=options.rivals, players=players)
            for circuit, seed in zip(cycle(chosen), seeds)
        ]

    watched = run_batch("Racing", lab.ride, setups(0), request.jobs)
    results, measures = [race.result for race in watched], lab.measure(watched)
    played = run_batch("Trying styles", lab.play, setups(1), request.jobs) if options.styles else []
    if played:
        measures += lab.measure_styles(played, options.rivals)
    warn_if_few(len(seeds), _RACES, "races")
    where = "every circuit" if request.level is None else chosen[0].level
    title = f"criterium against {options.rivals}, {where}: {len(seeds):,} races from seed {request.seed}"
    return bunch_findings(title, measures, results, played)


LAB = Lab(LabOptions, _criterium_lab)
