"""`derny check`."""

import sys
from collections import Counter
from pathlib import Path

import typer

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from levels.files import printable
from saves.folders import data_folder


def check(as_json: AsJson = False) -> None:
    """Open every stored file, and change none. Exits 1 if any does not open."""
    from saves.checking import check_every_file

    findings = list(check_every_file(_build_event))
    failed = [finding for finding in findings if not finding.opens]
    if not findings:
        print(f"Nothing is stored in {data_folder()}.", file=sys.stderr)
    if as_json:
        print_json(findings)
    elif findings:
        files, broken = (Counter(finding.kind for finding in each) for each in (findings, failed))
        rows = [(kind.capitalize(), str(count), str(count - broken[kind])) for kind, count in files.items()]
        print_table(str(data_folder()), ("Kind", ">Files", ">Open"), rows)
        for finding in failed:
            print(printable(f"{finding.file}: {finding.problem}"))
        print(f"Files that do not open: {len(failed)} of {len(findings)}." if failed else "Every file opens.")
    if failed:
        raise typer.Exit(1)


def _build_event(path: Path) -> object:
    """Goes as far as the Tour does before it offers an event: its stars, its measures and its setups."""
    from game.careers.tour.judging import Contest
    from levels.tour import read_event

    return Contest(read_event(path))
