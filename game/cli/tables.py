"""Tables on the terminal."""

import sys
from collections.abc import Iterable, Sequence

from levels.files import printable
from sim.lab.measure import Measure


def print_table(title: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A heading that starts with `>` is set to the right. Cells are plain text, never markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 1, 0, 0))
    for heading in headings:
        table.add_column(heading.lstrip(">"), justify="right" if heading.startswith(">") else "left")
    for row in rows:
        table.add_row(*map(printable, row))
    console = Console(markup=False, emoji=False, highlight=False, width=None if sys.stdout.isatty() else 200)
    console.print(printable(title), table)


def print_measures(title: str, measures: Iterable[Measure], against: str) -> None:
    rows = [(measure.name, measure.figure, measure.target, measure.verdict) for measure in measures]
    print_table(title, ("Measure", ">Figure", against, ""), rows)
