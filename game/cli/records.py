"""`derny records`."""

import sys
from typing import Annotated, Any

import typer

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from game.menus.records.words import board_title, notes
from game.ui.words import clock, day_and_time
from saves.header import Board
from saves.library import Library, ListedRun
from saves.schemas import is_current


def records(
    top: Annotated[int, typer.Option(min=1, help="Runs shown of each board; --json gives all.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Show the local leaderboards."""
    listing = Library().listing(thorough=True)
    for problem in listing.problems:
        print(f"{problem}; it is left as it is", file=sys.stderr)
    boards = sorted(listing.boards().items(), key=lambda item: item[0])
    if as_json:
        print_json([_as_json(board, runs) for board, runs in boards])
        return
    if not boards:
        print("No times yet. `derny play kilo` sets one.", file=sys.stderr)
    for _, runs in boards:
        headings = (">", ">Time", "Rider", "Date", "Gear", "Splits", "")
        rows = [_as_row(place, run) for place, run in enumerate(runs[:top], 1)]
        print_table(board_title(runs[0].header.summary), headings, rows)


def _splits_s(run: ListedRun) -> tuple[float, ...]:
    timing = run.header.summary.timing
    return timing.splits_s if timing else ()


def _as_row(place: int, run: ListedRun) -> tuple[str, ...]:
    header, summary = run.header, run.header.summary
    splits = " ".join(f"{split_s:.2f}" for split_s in _splits_s(run)[:-1])
    date = day_and_time(header.date)
    return str(place), clock(run.time_s), summary.rider, date, summary.gear, splits, notes(header)


def _as_json(board: Board, runs: list[ListedRun]) -> dict[str, Any]:
    return {
        "mode": board.mode,
        "level": runs[0].header.summary.level,
        "class": board.rank,
        "course": board.course,
        "assists": board.assists,
        "models": dict(board.models),
        "current": is_current(board),
        "runs": [
            {
                "place": place,
                "time_s": run.time_s,
                "rider": run.header.summary.rider,
                "date": run.header.date,
                "gear": run.header.summary.gear,
                "splits_s": _splits_s(run),
                "medal": run.header.medal,
                "marks": run.header.marks,
                "file": run.file.encode(errors="replace").decode(),
            }
            for place, run in enumerate(runs, 1)
        ],
    }
