"""`derny tournament`: lane races between coaches."""

import os
import sys
from typing import Annotated

import typer

from game.cli.options import (
    AsJson,
    FirstSeed,
    Jobs,
    Level,
    Outputs,
    ResultsFile,
    print_json,
    refuse_overwriting,
)
from game.cli.tables import print_table
from game.modes.lanes.coach_files import find_coach
from game.modes.lanes.lab import ride_tournament
from game.modes.lanes.words import fault_words
from game.ui.words import counted
from levels.lanes import find_lanes
from sim.lanes.coaches import BUILT_IN
from sim.lanes.rules import number_duplicates
from sim.lanes.tournament import BLOCK_RACES, CoachStanding, blocks, standings

_MOST_COACH_PROCESSES = 64  # by default: every job has one for each person's coach


def tournament(
    coaches: Annotated[
        list[str] | None, typer.Argument(metavar="[COACH]...", help=f"FILE.py, or {', '.join(BUILT_IN)}.")
    ] = None,
    level: Level = None,
    races: Annotated[int, typer.Option(min=1, max=100_000, help="In all.")] = 100,
    seed: FirstSeed = 1,
    block: Annotated[int, typer.Option(min=1, help="Races for which a coach's memory lasts.")] = BLOCK_RACES,
    jobs: Jobs = None,
    results: ResultsFile = None,
    as_json: AsJson = False,
) -> None:
    """Ride lane races between coaches; all the built-in ones by default."""
    refuse_overwriting([level, *(coaches or ())], [("--results", results)])
    name, rules = find_lanes("olympic" if level is None else level)
    found = [find_coach(coach) for coach in coaches or BUILT_IN]
    names = number_duplicates(tuple(entrant.name for entrant in found))
    entrants = [entrant._replace(name=own) for entrant, own in zip(found, names, strict=True)]
    if files := sum(entrant.name not in BUILT_IN for entrant in found):
        jobs = jobs or max(1, min(os.cpu_count() or 1, _MOST_COACH_PROCESSES // files))
    ridden = ride_tournament(blocks(name, rules, entrants, seed, races, block), jobs)
    table, outputs = standings(names, ridden), Outputs()
    outputs.write_json_lines(results, ridden)
    if as_json:
        print_json({"level": name, "races": races, "seed": seed, "block": block, "coaches": table})
    else:
        headings = ("Coach", ">Races", ">Mean points", "95% interval", ">Gold", ">Silver", ">Bronze")
        print_table(f"{name}: {counted(races, 'race')} from seed {seed}", headings, map(_row, table))
    for standing in table:
        if standing.fault:
            print(fault_words(standing.name, standing.fault), file=sys.stderr if as_json else sys.stdout)
    outputs.raise_any_failure()


def _row(standing: CoachStanding) -> list[str]:
    mean = "" if standing.mean_points is None else f"{standing.mean_points:.2f}"
    interval = "{:.2f} to {:.2f}".format(*standing.interval) if standing.interval else ""
    medals = map(str, (standing.gold, standing.silver, standing.bronze))
    return [standing.name, str(standing.races), mean, interval, *medals]
