"""The programme as a table of riders and races."""

from pygame import FRect

from game.careers.director import marks
from game.careers.director.decisions import edit_cell
from game.careers.director.form_chart import FormChart
from game.careers.director.help import PLANNER_HELP
from game.careers.director.session import DirectorSession
from game.careers.director.sheet import RiderSheet
from game.shell.actions import ARROWS, Action
from game.shell.hints import BACK, FOUR_ARROWS, HELP, Hint
from game.ui.layout import begin_page, bottom_of
from game.ui.screen import Screen
from game.ui.words import counted
from saves import director_words as words
from sim.director_career.pack import date_of
from sim.names import surname
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, MIST, RED, SLATE, STEEL, WHITE
from sprites.pen import Point

_LEFT, _TOP, _CELL, _ROW = 176, 157, 50, 27
_SIDE, _DAYS = 296, 128  # the widths of the rider's panel, and of the last column


class ProgrammeScene(Screen):
    """The season planner, with a row for each rider and a column for each race. Column −1 is his name."""

    fixed_help = PLANNER_HELP

    def __init__(self, session: DirectorSession, cell: tuple[int, int] | None = None) -> None:
        """It opens on `cell`, a rider and a race, or else on the next race that can be changed."""
        super().__init__(session.app)
        self._session = session
        self._riders = marks.by_seniority(session.draft)
        self._races = list(session.draft.entries)
        self.row, self._first_row = 0, 0
        self.column = next((n for n, race in enumerate(self._races) if session.draft.is_open(race)), -1)
        if cell:
            self.row, self.column = self._riders.index(cell[0]), self._races.index(cell[1])
        self._first_column, self._shown = max(0, self.column - 1), (0, 0)  # rows and columns, once drawn
        self.uncover()

    def uncover(self) -> None:
        draft = self._session.draft
        self._cells = {
            (rider, race): (mark, marks.is_yours(draft, rider, race))
            for rider in self._riders
            for race in self._races
            if (mark := marks.mark_of(draft, rider, race))
        }
        self._chart = FormChart(draft, self._riders[self.row])

    def press(self, action: Action) -> None:
        if action in ARROWS:
            column = max(-1, min(len(self._races) - 1, self.column + action.horizontal))
            self._focus((self.row + action.vertical) % len(self._riders), column)
        elif action is Action.CONFIRM and self.column >= 0:
            edit_cell(self._session, self._riders[self.row], self._races[self.column], self.draw)
        elif action in (Action.CONFIRM, Action.SKIP):
            self.app.push(RiderSheet(self._session, self._riders[self.row]))
        else:
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        row, column = int((place[1] - _TOP) // _ROW), max(-1, int((place[0] - _LEFT) // _CELL))
        if clicked and row < 0 and place[1] > 72 and not 0 <= column < self._shown[1]:  # on an arrow
            page = self._shown[1] if column > 0 else -self._shown[1]
            self._focus(self.row, max(0, min(len(self._races) - 1, self.column + page)))
        elif 0 <= row < self._shown[0] and column < self._shown[1]:
            self._focus(self._first_row + row, column if column < 0 else self._first_column + column)
            if clicked:
                self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        career, bottom, right = self._session.career, bottom_of(canvas), canvas.width - _SIDE - 24
        rows = min(len(self._riders), int((bottom - 34 - _TOP) // _ROW))
        columns = min(len(self._races), int((right - _DAYS - _LEFT) // _CELL))
        self._shown = rows, columns
        self._first_row = min(self.row, max(self._first_row, self.row - rows + 1))
        wanted = min(max(0, self.column), max(self._first_column, self.column - columns + 1))
        self._first_column = min(wanted, len(self._races) - columns)
        begin_page(canvas, "SEASON PLANNER", f"{career.yours.name}  ·  Season {career.season}")
        locked = sum(yours for _, yours in self._cells.values())
        size = f"{counted(len(self._riders), 'rider')}  ·  {counted(len(self._races), 'race')}"
        canvas.text(f"{size}  ·  {locked} locked", canvas.width - 18, 42, 18, MIST, align=1)
        canvas.card(16, 72, right - 16, bottom - 72)
        races = self._races[self._first_column :][:columns]
        self._draw_headings(canvas, races, right, rows)
        for row, rider in enumerate(self._riders[self._first_row :][:rows]):
            self._draw_row(canvas, rider, races, _TOP + (row + 0.5) * _ROW, right)
        if self.column >= 0:
            x = _LEFT + (self.column - self._first_column) * _CELL
            y = _TOP + (self.row - self._first_row) * _ROW
            corners = [(x + 4, y), (x + _CELL + 2, y), (x + _CELL - 4, y + _ROW), (x - 2, y + _ROW)]
            canvas.line(WHITE, [*corners, corners[0]], 2.5)
        self._draw_legend(canvas, bottom - 19)
        self._draw_rider(canvas, FRect(right + 8, 72, _SIDE, bottom - 72))
        ways = [Hint(Action.CONFIRM, "Decide"), Hint(Action.SKIP, "Rider’s sheet")]
        if self.column < 0:
            ways = [Hint(Action.CONFIRM, "Rider’s sheet")]
        canvas.hints([Hint(FOUR_ARROWS, "Move"), *ways, HELP, BACK])

    def _focus(self, row: int, column: int) -> None:
        if row != self.row:
            self._chart = FormChart(self._session.draft, self._riders[row])
        self.row, self.column = row, column

    def _draw_headings(self, canvas: Canvas, races: list[int], right: float, rows: int) -> None:
        draft, month = self._session.draft, 0
        canvas.label("RIDER", 32, _TOP - 16)
        canvas.label("DAYS / TARGET", right - 16, _TOP - 16, 1)
        for column, race in enumerate(races):
            fixture, entry, x = draft.races[race], draft.entries[race], _LEFT + column * _CELL
            if entry.priority == "A":
                canvas.rect(SLATE, x, 80, _CELL, _TOP - 80 + rows * _ROW)
            if (date := date_of(fixture.first)).month != month:
                month = date.month
                canvas.text(f"{date:%b}".upper(), x + _CELL / 2, 90, 13, MIST, "head", 0.5)
            first, _, rest = fixture.name.rpartition(" ")
            ink = WHITE if draft.is_open(race) else MIST
            for line, y in ((first, 108), (rest, 122 if first else 115)):
                canvas.text(line, x + _CELL / 2, y, 12, ink, "med", 0.5, _CELL - 2)
            colours = (WHITE, INK) if entry.priority == "A" else (STEEL, WHITE)
            canvas.chip(entry.priority, x + 3, _TOP - 16, 22, *colours, 18, 13)
            canvas.label("off" if entry.forfeit else f"{fixture.days}d", x + 27, _TOP - 15)
            if entry.own_priority or draft.is_key_race(race):
                marks.draw_lock(canvas, x + _CELL - 7, 91, WHITE)
        for side, more in ((-1, self._first_column > 0), (1, self._races[-1:] != races[-1:])):
            if more:
                x = _LEFT - 14 if side < 0 else _LEFT + len(races) * _CELL + 14
                canvas.text("←" if side < 0 else "→", x, 114, 18, MIST, align=0.5)

    def _draw_row(self, canvas: Canvas, rider: int, races: list[int], y: float, right: float) -> None:
        draft, focused = self._session.draft, rider == self._riders[self.row]
        role, name = draft.roles[rider], surname(self._session.career.riders[rider].name)
        canvas.rect(SLATE, 24, y - _ROW / 2, right - 32, 1)
        if focused:
            canvas.slab(22, y - 12, _LEFT - 24, 25, RED, shadow=False)
        canvas.text(name, 32, y, 16, WHITE, "bold", max_width=74)
        canvas.text(marks.SHORT_TIERS[role.tier], _LEFT - 10, y, 12, WHITE if focused else MIST, "med", 1, 58)
        for column, race in enumerate(races):
            if cell := self._cells.get((rider, race)):
                marks.draw_mark(canvas, cell[0], _LEFT + column * _CELL + 2, y, locked=cell[1])
            else:
                canvas.rect(STEEL, _LEFT + (column + 0.5) * _CELL, y, 2, 2)
        days, left = draft.days[rider], right - _DAYS + 6
        over = days > draft.limit(rider)
        canvas.bar(left, y - 4, 54, 8, 0.75 * days / max(1, role.target), AMBER if over else MIST)
        canvas.rect(WHITE, left + 40, y - 7, 2, 14)
        canvas.text(f"{days}!" if over else str(days), right - 44, y, 15, AMBER if over else WHITE, "head", 1)
        canvas.label(f"/ {role.target}", right - 38, y)

    def _draw_legend(self, canvas: Canvas, y: float) -> None:
        x = 32.0
        for mark in marks.LEGEND:
            marks.draw_mark(canvas, mark, x, y, 42)
            x += 66 + canvas.text(mark.name, x + 48, y, 14, MIST)
        marks.draw_lock(canvas, x + 4, y, WHITE)
        canvas.text("Your decision", x + 16, y, 14, MIST)
        canvas.text("A, B, C: priority", x + 124, y, 14, MIST)

    def _draw_rider(self, canvas: Canvas, box: FRect) -> None:
        draft, number = self._session.draft, self._riders[self.row]
        rider = self._session.career.riders[number]
        race = self._races[self.column] if self.column >= 0 else None
        x, width = box.x + 16, box.width - 32
        canvas.panel(box)
        canvas.text(rider.name, x, box.y + 28, 26, WHITE, "head", max_width=width)
        about = f"{marks.role_words(draft.roles[number])}, age {rider.age}"
        canvas.text(about, x, box.y + 54, 15, MIST, max_width=width)
        canvas.text("PROJECTED FORM", x, box.y + 92, 15, WHITE, "head")
        self._chart.draw(canvas, FRect(x, box.y + 108, width, 176), race)
        if race is None:
            return
        fixture = draft.races[race]
        canvas.rect(STEEL, x, box.y + 296, width, 1)
        canvas.text("WHY", x, box.y + 318, 15, WHITE, "head")
        canvas.text(fixture.name, x, box.y + 348, 22, WHITE, "head", max_width=width)
        when = f"{words.day_words(fixture.first)}, {counted(fixture.days, 'day')}"
        facts = f"{when}  ·  {marks.TERRAINS[fixture.terrain]}  ·  {fixture.points} pts"
        canvas.text(facts, x, box.y + 372, 14, MIST, max_width=width)
        canvas.paragraph(marks.explain(draft, number, race), x, box.y + 404, width, 16)
        if (form := self._chart.form_on(fixture.first)) is not None:
            canvas.label("FORM ON ITS FIRST DAY", x, box.bottom - 30)
            canvas.text(f"{form:.3f}", x + width, box.bottom - 30, 24, WHITE, "head", 1)
