"""`derny replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import AsJson, Outputs, output_option, print_json, refuse_overwriting
from game.cli.tables import print_table
from game.modes.catalogue import MODES
from saves.run_file import read_run
from saves.verifying import why_unverified


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A run file.")],
    verify: Annotated[bool, typer.Option("--verify", help="Ride its commands again, and compare.")] = False,
    csv: Annotated[Path | None, output_option("Write the run's trace.")] = None,
    as_json: AsJson = False,
) -> None:
    """Watch a run. With any option, no window opens. Exits 1 if a verification fails."""
    refuse_overwriting([file], [("--csv", csv)])
    run = read_run(file)
    if not (verify or csv or as_json):
        from game.cli.launch import open_app
        from game.menus.records.opening import watch

        app = open_app()
        app.push(watch(app, run))
        app.run(MODES[run.schema.mode].kernels)
        return
    outputs = Outputs()
    outputs.write(csv, run.csv)
    if verify:
        objection = why_unverified(run)
        print(f"{file}: {objection or 'verified: its commands give the same race'}", file=sys.stderr)
        if objection:
            raise typer.Exit(1)
    if as_json:
        print_json(run.recording.result)
    else:
        print_table(*MODES[run.schema.mode].result_table(run.recording.result))
    outputs.raise_any_failure()
