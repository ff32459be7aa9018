"""`derny lab`: many races with no player, measured against the targets."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from game.cli.batch import run_batch
from game.cli.options import Level, Outputs, Rank, one_of, output_option, refuse_overwriting
from game.cli.report import report_html
from game.cli.tables import print_table
from levels.catalogue import find_velodrome, velodromes
from levels.files import BadInputError
from sim.core.race import Result
from sim.core.streams import MAX_SEED
from sim.lab import keirin, keirin_styles, trials
from sim.track.setup import TRACK_MODES

MODES = TRACK_MODES
_TARGET_RACES = 1000


def lab(
    mode: Annotated[str, typer.Argument(parser=one_of(MODES), metavar="MODE", help=" ".join(MODES))],
    level: Level = None,
    rank: Rank = "A3",
    races: Annotated[int, typer.Option(min=1, max=100_000)] = _TARGET_RACES,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The first race's; the rest count on.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use; all by default.")] = None,
    styles: Annotated[bool, typer.Option("--styles", help="In a keirin, also try ways of playing.")] = False,
    results: Annotated[Path | None, output_option("Write every result, one JSON value a line.")] = None,
    report: Annotated[Path | None, output_option("Write an HTML report.")] = None,
) -> None:
    """Ride many races with no player, and measure them. Exits 1 if a target is missed."""
    if styles and mode != "keirin":
        raise BadInputError("--styles", f"is for keirin, not {mode}")
    refuse_overwriting([level], {"--results": results, "--report": report})
    reference = keirin.REFERENCE_LEVEL if mode == "keirin" else trials.REFERENCE_LEVEL
    name, velodrome = find_velodrome(reference if level is None else level)
    ridden: Sequence[Result[Any]]
    if mode == "keirin":
        setups = list(keirin.setups(name, velodrome, rank, seed, races))
        ridden = run_batch("Racing", keirin.ride, setups, jobs)
        measures = keirin.measure(ridden, rank)
        if styles:
            measures += keirin_styles.measure(run_batch("Trying styles", keirin_styles.ride, setups, jobs))
        if races < _TARGET_RACES:
            print(f"The targets are for {_TARGET_RACES:,} races; fewer may miss by chance.", file=sys.stderr)
    else:
        ridden = run_batch(
            "Riding", trials.ride, list(trials.setups(mode, name, velodrome, rank, seed, races)), jobs
        )
        measures = trials.measure(ridden, velodrome, rank)
    if velodrome != velodromes()[reference]:
        measures = [measure.without_target() for measure in measures]
        print(f"The targets are for {reference}, so none is judged here.", file=sys.stderr)

    title = f"{mode}, {name}, class {rank}: {races:,} races from seed {seed}"
    times_s = [result.riders[0].time_s for result in ridden if result.riders[0].time_s]
    outputs = Outputs()
    outputs.write(results, lambda: msgspec.json.Encoder().encode_lines(ridden))
    outputs.write(report, lambda: report_html(title, measures, times_s).encode())
    rows = [(measure.name, measure.figure, measure.target, measure.verdict) for measure in measures]
    print_table(title, ("Measure", ">Figure", "Target", ""), rows)
    outputs.raise_any_failure()
    raise typer.Exit(0 if all(measure.met for measure in measures) else 1)
