"""The player's runs, and the leaderboards that follow from them.

There is no shared index. Each run is a file of its own with a name of its own, so two open games cannot lose
each other's records.
"""

import os
import secrets
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from msgspec import Raw, Struct
from msgspec.structs import replace

from levels.files import BadInputError
from saves.folders import data_folder
from saves.header import Board, Header
from saves.run_file import SUFFIX, FileStart, Run, read_checked, read_header, read_run, read_start, result_in
from saves.writing import write_atomically

_LEFT_OUT = Raw()
_DATE = attrgetter("header.date")
_BATCH = 32


class ListedRun(Struct, frozen=True, gc=False):
    file: str
    header: Header
    is_a_duel_of_players: bool = False  # two players raced each other, and nobody else

    @property
    def time_s(self) -> float:
        timing = self.header.summary.timing
        return timing.time_s if timing else float("inf")


class Listing(NamedTuple):
    runs: list[ListedRun]  # newest first
    problems: list[str]  # each names a file that was left alone

    def boards(self) -> dict[Board, list[ListedRun]]:
        """The ranked runs by leaderboard: the fastest first, and the earlier of two equal times."""
        boards: dict[Board, list[ListedRun]] = defaultdict(list)
        for run in reversed(self.runs):
            if run.header.ranked:
                boards[run.header.summary.board].append(run)
        return {board: sorted(runs, key=lambda run: run.time_s) for board, runs in boards.items()}


class Library:
    """A folder of run files."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "runs"
        self._cached: dict[str, ListedRun] = {}  # a run is never rewritten, so its header is read once
        self._read_errors: dict[str, str] = {}

    def keep(self, run: Run) -> Path:
        """Writes a run to a new file, and returns its path."""
        name = f"{run.header.date:%Y-%m-%d-%H%M%S}-{run.header.summary.board.mode}-{secrets.token_hex(4)}"
        path = self.folder / (name + SUFFIX)
        write_atomically(path, run.content)
        return path

    def read(self, stored: ListedRun) -> Run:
        """Reads a listed run in full. One that fails is listed as a problem from now on, and not ranked."""
        try:
            return read_run(Path(stored.file))
        except BadInputError as error:
            self._read_errors[stored.file] = str(error)
            raise

    def listing(self, thorough: bool = False) -> Listing:
        """Lists the runs from their headers alone, unless `thorough` asks to check each body too."""
        try:
            with os.scandir(self.folder) as entries:
                files = [entry.path for entry in entries if entry.name.endswith(SUFFIX) and entry.is_file()]
        except FileNotFoundError:
            return Listing([], [])
        except OSError as error:
            return Listing([], [f"{self.folder}: cannot be read ({error.strerror})"])
        problems = {file: self._read_errors[file] for file in files if file in self._read_errors}
        known = {file: self._cached.get(file) for file in files if file not in problems}
        for file, start in _read_ahead([file for file, run in known.items() if thorough or not run]):
            try:
                known[file] = _listed(file, header := read_header(file, start))
                if thorough:
                    read_checked(Path(file), header)
            except BadInputError as error:
                known[file], problems[file] = None, str(error)
        self._cached = whole = {file: run for file, run in known.items() if run}
        return Listing(sorted(whole.values(), key=_DATE, reverse=True), sorted(problems.values()))


def _read_ahead(files: list[str]) -> Iterator[tuple[str, FileStart | None]]:
    """Each file with its start, or None if that cannot be read.

    Reading a batch and then checking it is quicker than taking turns, which empties the CPU's caches.
    """
    for first in range(0, len(files), _BATCH):
        starts: dict[str, FileStart | None] = dict.fromkeys(files[first : first + _BATCH])
        for file in starts:
            try:
                starts[file] = read_start(file)
            except BadInputError:
                continue
        yield from starts.items()


def _listed(file: str, header: Header) -> ListedRun:
    """Drops what a list has no use for, since a road race's setup and result take 100 kB."""
    is_a_duel = header.summary.riders == 2 and all(each.player for each in result_in(file, header).riders)
    return ListedRun(file, replace(header, setup=_LEFT_OUT, result=_LEFT_OUT), is_a_duel)


def export_csv(run: Run) -> Path:
    """Writes a run's CSV to the exports folder, under a name of its own, and returns the path."""
    header = run.header
    name = f"{header.date:%Y-%m-%d-%H%M%S-%f}-{header.summary.board.mode}.csv"
    path = data_folder() / "exports" / name
    write_atomically(path, run.csv())
    return path
