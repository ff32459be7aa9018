"""`derny lab`: many races with no player, measured against the targets."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from game.careers.labs import CAREER_LABS
from game.cli.options import Level, Outputs, output_option, refuse_overwriting
from game.cli.own_options import declare, options_of
from game.cli.report import report_html
from game.cli.tables import print_measures
from game.modes.catalogue import MODES
from game.modes.lab import Lab, LabRequest
from sim.core.streams import MAX_SEED

_LABS: dict[str, Lab[Any]] = {name: spec.lab for name, spec in MODES.items() if spec.lab} | CAREER_LABS
_OPTIONS = {name: each.options for name, each in _LABS.items()}


def lab(
    mode: str,
    level: Level = None,
    races: Annotated[
        int | None,
        typer.Option(
            min=1, max=100_000, help="1,000; 100 a road course; 20 in lanes; 20 careers; 5 seasons."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=MAX_SEED, help="The first race's; the rest count on.")] = 1,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use; all by default.")] = None,
    results: Annotated[Path | None, output_option("Write every result, one JSON value a line.")] = None,
    report: Annotated[Path | None, output_option("Write an HTML report.")] = None,
    **own: Any,
) -> None:
    """Ride many races with no player, and measure them. Exits 1 if a target is missed."""
    options = options_of(mode, _OPTIONS, own)
    refuse_overwriting([level], [("--results", results), ("--report", report)])
    ridden, sections = _LABS[mode].run(LabRequest(level, races, seed, jobs), options)
    outputs = Outputs()
    outputs.write(results, lambda: msgspec.json.Encoder().encode_lines(ridden))
    outputs.write(report, lambda: report_html(sections).encode())
    for title, measures, _ in sections:
        print_measures(title, measures, "Target")
    outputs.raise_any_failure()
    raise typer.Exit(0 if all(measure.met for section in sections for measure in section.measures) else 1)


declare(lab, _OPTIONS)
