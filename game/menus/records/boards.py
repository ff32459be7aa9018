"""The Records screen: a board for each event, course and class, and a chart of two of its runs."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.menus.records.run_list import RunListScene
from game.menus.records.words import board_title, notes
from game.race.timed.chart import draw_speed_chart
from game.race.timed.ghost import Ghost
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP, LEFT_RIGHT, Hint
from game.ui.menu import cycled, draw_pointer
from game.ui.table import Column, Table
from game.ui.words import clock, day_and_time, ordinal
from saves.header import Board
from saves.library import ListedRun, Listing
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import INK, MIST, SLATE, WHITE
from sprites.pen import Point

_CHART_HEIGHT = 232
_BOARD_BAR = FRect(16, 70, 760, 38)


class RecordsScene(RunListScene):
    when_empty = "No times yet. Ride a time trial or a descent to set one."

    def __init__(self, app: App) -> None:
        self.table = Table((), [], _cells)
        self.board: Board | None = None
        self._boards: dict[Board, list[ListedRun]] = {}
        self._pinned: ListedRun | None = None
        self._charted: dict[str, Ghost | None] = {}
        super().__init__(app)

    def show(self, listing: Listing) -> None:
        self._boards = listing.boards()
        latest = next((run.header.summary.board for run in listing.runs if run.header.ranked), None)
        board = self.board if self.board in self._boards else latest
        if board is None:
            self.board, self.table.items = None, []
        elif board != self.board or self._boards[board] != self.table.items:
            self._open(board)

    def extra_choices(self) -> Sequence[tuple[str, Callable[[], None]]]:
        def pin() -> None:
            self._pinned = self.table.focused

        return [("Compare with this", pin)]

    def turn(self, step: int) -> None:
        if self.board:
            self._open(cycled(sorted(self._boards), self.board, step))

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and _BOARD_BAR.collidepoint(place):
            self.press(Action.LEFT if place[0] < _BOARD_BAR.centerx else Action.RIGHT)
        else:
            super().point(place, clicked)

    def draw(self, canvas: Canvas) -> None:
        if self.board is None:
            self.draw_table(canvas, "RECORDS", "", [])
            return
        canvas.surface.fill(INK)
        canvas.heading("RECORDS")
        bar, title = _BOARD_BAR, board_title(self.table.items[0].header.summary)
        canvas.slab(bar.x, bar.y, bar.width, bar.height, SLATE)
        canvas.text(title, bar.centerx, bar.centery, 22, WHITE, "head", 0.5, bar.width - 100)
        for x, side in ((bar.x + 28, -1), (bar.right - 28, 1)):
            draw_pointer(canvas, x, bar.centery, side, 7, len(self._boards) > 1)
        place = f"Board {sorted(self._boards).index(self.board) + 1} of {len(self._boards)}"
        canvas.text(place, bar.right + 14, bar.centery, 16, MIST)
        chart = FRect(
            16, canvas.height - HINT_BAR_HEIGHT - _CHART_HEIGHT - 10, canvas.width - 32, _CHART_HEIGHT
        )
        self.table.draw(canvas, FRect(16, 120, canvas.width - 32, chart.y - 124))
        draw_speed_chart(canvas, chart, [ghost.curve for ghost in self._compared()])
        hints = [Hint(Action.CONFIRM, "Watch, race, compare or export"), Hint(LEFT_RIGHT, "Board"), CHOOSE]
        canvas.hints([*hints, HELP, BACK], self.position())

    def _open(self, board: Board) -> None:
        runs = self._boards[board]
        timing = runs[0].header.summary.timing
        assert timing is not None
        count = len(timing.splits_s)
        splits = [Column(f"{timing.length_m * n / count:.0f} m", 6.2, 1) for n in range(1, count)]
        columns = [
            Column("", 5, 0.5, True),
            Column("TIME", 9, 1, True),
            Column("RIDER", 12),
            Column("DATE", 13),
        ]
        self.table = Table(
            [*columns, Column("GEAR" if runs[0].header.summary.gear else "", 6), Column("", 16), *splits],
            runs,
            _cells,
        )
        self.board, self._pinned, self._charted = board, None, {}

    def _compared(self) -> list[Ghost]:
        """The focused run against the pinned one, or else against the best of the others."""
        focused = self.table.focused
        others = [run for run in (self._pinned, *self.table.items[:2]) if run and run is not focused]
        pair = [focused, *others[:1]]
        self._charted = {
            run.file: self._charted[run.file] if run.file in self._charted else self._chart(run)
            for run in pair
        }
        return [ghost for ghost in self._charted.values() if ghost]

    def _chart(self, stored: ListedRun) -> Ghost | None:
        run = self.read(stored)
        return Ghost.of(run, ordinal(self.table.items.index(stored) + 1)) if run else None


def _cells(index: int, run: ListedRun) -> list[str]:
    header, summary = run.header, run.header.summary
    splits = [f"{split_s:.3f}" for split_s in summary.timing.splits_s[:-1]] if summary.timing else []
    return [
        str(index + 1),
        clock(run.time_s),
        summary.rider,
        day_and_time(header.date),
        summary.gear,
        notes(header),
        *splits,
    ]
