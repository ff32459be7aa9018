"""`derny lab`: many races with no player, measured against the targets."""

from itertools import chain, repeat
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from game.careers.labs import CAREER_LABS
from game.cli.options import FirstSeed, Jobs, Level, Outputs, ResultsFile, output_option, refuse_overwriting
from game.cli.own_options import declare, options_of
from game.cli.report import report_html
from game.cli.tables import print_measures
from game.modes.catalogue import MODES
from game.modes.lab import Lab, LabRequest

_LABS: dict[str, Lab[Any]] = {name: spec.lab for name, spec in MODES.items() if spec.lab} | CAREER_LABS
_OPTIONS = {name: each.options for name, each in _LABS.items()}
_USUAL_RACES = "1,000; 100 a road course; 20 in lanes; 20 careers; 5 seasons; 10 stage races."


def lab(
    mode: str,
    level: Level = None,
    races: Annotated[int | None, typer.Option(min=1, max=100_000, help=_USUAL_RACES)] = None,
    seed: FirstSeed = 1,
    jobs: Jobs = None,
    results: ResultsFile = None,
    report: Annotated[Path | None, output_option("Write an HTML report.")] = None,
    **own: Any,
) -> None:
    """Ride many races with no player, and measure them. Exits 1 if a target is missed."""
    options = options_of(mode, _OPTIONS, own)
    refuse_overwriting([level], [("--results", results), ("--report", report)])
    ridden, sections, styled = _LABS[mode].run(LabRequest(level, races, seed, jobs), options)
    outputs = Outputs()
    lines = chain(zip(repeat(None), ridden), styled)
    outputs.write_json_lines(results, (msgspec.to_builtins(each) | {"style": style} for style, each in lines))
    outputs.write(report, lambda: report_html(sections).encode())
    for title, measures, _ in sections:
        print_measures(title, measures, "Target")
    outputs.raise_any_failure()
    raise typer.Exit(0 if all(measure.met for section in sections for measure in section.measures) else 1)


declare(lab, _OPTIONS)
