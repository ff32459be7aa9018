"""`derny lab criterium`: every circuit in turn, or one."""

from dataclasses import dataclass
from itertools import cycle

from game.modes.lab import Findings, Lab, LabRequest, Section, run_batch, warn_if_few, winning_times
from game.modes.options import option
from levels.circuits import circuits, criterium_setup, find_circuit
from saves.routes import RouteLibrary
from sim.core.rivals import RIVALS
from sim.core.streams import seeds_from
from sim.criterium.setup import FEWEST_RIDERS, MOST_RIDERS, USUAL_RIDERS, CriteriumSetup
from sim.lab import criterium as lab

_RACES = 300


@dataclass(frozen=True)
class LabOptions:
    rivals: str = option(RIVALS[0], "How well the rivals race; club by default.", choices=RIVALS)
    riders: int = option(
        USUAL_RIDERS, "The field, 12 to 60; 30 by default.", min=FEWEST_RIDERS, max=MOST_RIDERS
    )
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
    return Findings(
        results,
        [Section(title, measures, winning_times(results))],
        [each for race in played for each in race.items()],
    )


LAB = Lab(LabOptions, _criterium_lab)
