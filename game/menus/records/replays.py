"""The list of every stored run, newest first."""

from game.menus.records.run_list import RunListScene
from game.menus.records.words import notes
from game.modes.catalogue import MODES
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from game.ui.table import Column, Table
from game.ui.words import clock, day_and_time
from saves.library import ListedRun, Listing
from sprites.canvas import Canvas

_COLUMNS = (
    Column("DATE", 15),
    Column("RACE", 13, bold=True),
    Column("TRACK", 20),
    Column("CLASS", 6),
    Column("RIDER", 16),
    Column("RESULT", 10, 1, bold=True),
    Column("", 22, 1),
)


class ReplaysScene(RunListScene):
    when_empty = "Nothing yet. Ride a race, and it will be here."

    def __init__(self, app: App) -> None:
        self.table = Table(_COLUMNS, [], _cells)
        super().__init__(app)

    def show(self, listing: Listing) -> None:
        self.table.items = listing.runs
        self.table.focus = max(0, min(self.table.focus, len(listing.runs) - 1))

    def draw(self, canvas: Canvas) -> None:
        hints = [Hint(Action.CONFIRM, "Watch, race or export")]
        self.draw_table(canvas, "REPLAYS", "Every race that you finish is kept", hints)


def _cells(index: int, run: ListedRun) -> list[str]:
    header, summary = run.header, run.header.summary
    placing = f"{summary.place} of {summary.riders}" if summary.place else summary.status
    outcome = clock(run.time_s) if summary.timing else placing
    race = MODES[summary.board.mode].title, summary.venue, summary.board.rank
    return [day_and_time(header.date), *race, summary.rider, outcome, notes(header)]
