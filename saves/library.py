"""The player's runs, and the leaderboards that follow from them.

There is no shared index. Each run is a file of its own with a name of its own, so two open games cannot lose
each other's records.
"""

import os
import secrets
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from levels.files import BadInputError
from saves.folders import data_folder
from saves.header import Board, Header
from saves.kinds import KINDS
from saves.run_file import SUFFIX, Run, read_header, read_run
from saves.writing import write_whole


class Stored(NamedTuple):
    file: str
    header: Header

    @property
    def time_s(self) -> float:
        timing = self.header.summary.timing
        return timing.time_s if timing else float("inf")

    def read(self) -> Run:
        return read_run(Path(self.file))


class Listing(NamedTuple):
    runs: list[Stored]  # newest first
    problems: list[str]  # each names a file that was left alone

    def boards(self) -> dict[Board, list[Stored]]:
        """The most lately ridden first. On a board the fastest leads, and the earlier of two equal times."""
        boards: dict[Board, list[Stored]] = defaultdict(list)
        for run in self.runs:
            if run.header.ranked:
                boards[run.header.summary.board].append(run)
        return {board: sorted(runs[::-1], key=lambda run: run.time_s) for board, runs in boards.items()}


def is_current(board: Board) -> bool:
    return board.models == KINDS[board.mode].models()


class Library:
    def __init__(self) -> None:
        self.folder = data_folder() / "runs"
        self._known: dict[str, Stored] = {}  # a run is never rewritten, so its header is read once

    def keep(self, run: Run) -> Path:
        name = f"{run.header.date:%Y-%m-%d-%H%M%S}-{run.header.summary.board.mode}-{secrets.token_hex(4)}"
        path = self.folder / (name + SUFFIX)
        write_whole(path, run.content)
        return path

    def listing(self) -> Listing:
        try:
            with os.scandir(self.folder) as entries:
                files = [entry.path for entry in entries if entry.name.endswith(SUFFIX) and entry.is_file()]
        except FileNotFoundError:
            return Listing([], [])
        except OSError as error:
            return Listing([], [f"{self.folder}: cannot be read ({error.strerror})"])
        known, problems = {}, []
        for file in files:
            try:
                known[file] = self._known.get(file) or Stored(file, read_header(file))
            except BadInputError as error:
                problems.append(str(error))
        self._known = known
        return Listing(
            sorted(known.values(), key=lambda run: run.header.date, reverse=True), sorted(problems)
        )


def export_csv(run: Run) -> Path:
    """Into the player's exports folder, under a name that belongs to this run alone."""
    header = run.header
    name = f"{header.date:%Y-%m-%d-%H%M%S-%f}-{header.summary.board.mode}.csv"
    path = data_folder() / "exports" / name
    write_whole(path, run.csv())
    return path
