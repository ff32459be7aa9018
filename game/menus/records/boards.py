"""Behind Records: a board for each event, course and class, and a chart of two of its runs."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.menus.records.run_list import RunListScene
from game.menus.records.words import board_title, notes, wins_by_level
from game.race.timed.chart import draw_speed_chart
from game.race.timed.ghost import Ghost
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, CHOOSE, HELP, LEFT_RIGHT, Hint
from game.ui.layout import begin_page
from game.ui.menu import cycled, draw_pointer
from game.ui.table import Column, Table
from game.ui.words import clock, day_and_time, distance_words, ordinal
from saves.header import Board
from saves.library import ListedRun, Listing
from sprites.canvas import Canvas
from sprites.palette import MIST, SLATE, WHITE
from sprites.pen import Point

_CHART_HEIGHT = 232
_BOARD_BAR = FRect(16, 70, 760, 38)
_COLUMNS = (Column("", 5, 0.5, True), Column("TIME", 9, 1, True), Column("RIDER", 12), Column("DATE", 13))


class RecordsScene(RunListScene):
    when_empty = "No times yet. Ride a time trial, a segment or a descent to set one."

    def __init__(self, app: App, board: Board | None = None) -> None:
        """It opens on the board that was last ridden, unless it is given one."""
        self.table = Table((), [], _cells)
        self.board = board
        self._boards: dict[Board, list[ListedRun]] = {}
        self._pinned: ListedRun | None = None
        self._ghosts: dict[str, Ghost | None] = {}  # of the charted runs, by file
        super().__init__(app)

    def show(self, listing: Listing) -> None:
        self._boards = listing.boards()
        self._wins = wins_by_level(run.header for run in listing.runs)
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
            self.draw_table(canvas, "BOARDS", self._wins, [])
            return
        page = begin_page(canvas, "BOARDS", self._wins)
        bar, title = _BOARD_BAR, board_title(self.table.items[0].header.summary)
        canvas.slab(bar.x, bar.y, bar.width, bar.height, SLATE)
        canvas.text(title, bar.centerx, bar.centery, 22, WHITE, "head", 0.5, bar.width - 100)
        for x, side in ((bar.x + 28, -1), (bar.right - 28, 1)):
            draw_pointer(canvas, x, bar.centery, side, 7, len(self._boards) > 1)
        place = f"Board {sorted(self._boards).index(self.board) + 1} of {len(self._boards)}"
        canvas.text(place, bar.right + 14, bar.centery, 16, MIST)
        chart = FRect(page.x, page.bottom + 2 - _CHART_HEIGHT, page.width, _CHART_HEIGHT)
        self.table.draw(canvas, FRect(page.x, 120, page.width, chart.y - 124))
        draw_speed_chart(canvas, chart, [ghost.curve for ghost in self._compared()])
        hints = [Hint(Action.CONFIRM, "Watch, race, compare or export"), Hint(LEFT_RIGHT, "Board"), CHOOSE]
        canvas.hints([*hints, HELP, BACK], self.position())

    def _open(self, board: Board) -> None:
        runs = self._boards[board]
        timing = runs[0].header.summary.timing
        assert timing is not None
        count = len(timing.splits_s)
        width = max(6.2, 0.9 * len(clock(max(run.time_s for run in runs) * (count - 1) / count)))
        splits = [Column(distance_words(timing.length_m * n / count), width, 1) for n in range(1, count)]
        gear = Column("GEAR" if runs[0].header.summary.gear else "", 6)
        self.table = Table([*_COLUMNS, gear, Column("", 16), *splits], runs, _cells)
        self.board, self._pinned, self._ghosts = board, None, {}

    def _compared(self) -> list[Ghost]:
        """The ghosts to chart: the focused run's, and the pinned run's or else the best other run's."""
        focused = self.table.focused
        others = [run for run in (self._pinned, *self.table.items[:2]) if run and run is not focused]
        pair = [focused, *others[:1]]
        self._ghosts = {
            run.file: self._ghosts[run.file] if run.file in self._ghosts else self._read_ghost(run)
            for run in pair
        }
        return [ghost for ghost in self._ghosts.values() if ghost]

    def _read_ghost(self, stored: ListedRun) -> Ghost | None:
        run = self.read(stored)
        return Ghost.of(run, ordinal(self.table.items.index(stored) + 1)) if run else None


def _cells(index: int, run: ListedRun) -> list[str]:
    header, summary = run.header, run.header.summary
    splits = [clock(split_s) for split_s in summary.timing.splits_s[:-1]] if summary.timing else []
    date = day_and_time(header.date)
    return [str(index + 1), clock(run.time_s), summary.rider, date, summary.gear, notes(header), *splits]
