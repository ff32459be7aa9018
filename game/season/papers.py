"""What a director reads: the calendar, the rankings, and the inbox with its proposals and journal."""

from pygame import FRect

from game.season.cell import Choices
from game.season.office import Office
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from game.ui.words import minutes
from sim.season import commands, tuning, words, world
from sim.season.state import Director, Message, Proposal
from sprites.canvas import Canvas
from sprites.palette import GOLD, INK, MIST, RED, WHITE

_CALENDAR = (
    Column("DATE", 10),
    Column("RACE", 24, bold=True),
    Column("DAYS", 8, 1),
    Column("POINTS", 10, 1),
    Column("YOU", 10, 0.5),
    Column("WINNER", 26),
)
_RANKING = (
    Column("", 5, 1),
    Column("NAME", 30, bold=True),
    Column("", 30),
    Column("WINS", 10, 1),
    Column("POINTS", 12, 1, bold=True),
)
_INBOX = (Column("DATE", 11), Column("", 60, bold=True), Column("", 12, 1))
_PAGES = (*tuning.DIVISIONS, "riders")
_LINE = 25
_JOURNAL_LINES = 18


def draw_classification(canvas: Canvas, box: FRect, career: Director, race: int) -> None:
    """Its leaders, and below them the player's best."""
    fixture, standing = career.races[race], career.classifications[race]
    final = len(standing.stages) == fixture.days
    canvas.panel(
        box,
        fixture.name.upper(),
        "result" if final else f"after stage {len(standing.stages)} of {fixture.days}",
    )
    rows, own = int((box.height - 44) // _LINE), career.yours.riders
    placed = list(enumerate(standing.times_s.items(), 1))
    yours = [row for row in placed[rows - 2 :] if row[1][0] in own][:2]
    for index, (place, (rider, time_s)) in enumerate([*placed[: rows - len(yours)], *yours]):
        y, faint = box.y + 48 + index * _LINE, WHITE if rider in own else MIST
        if rider in own:
            canvas.slab(box.x + 8, y - 11, box.width - 16, _LINE - 3, RED, shadow=False)
        if place == 1 and fixture.days > 1:
            canvas.chip("1", box.x + 16, y, 28, GOLD, INK, 18)
        else:
            canvas.text(str(place), box.x + 30, y, 15, WHITE, "head", 0.5)
        canvas.text(career.riders[rider].name, box.x + 54, y, 16, WHITE, "head", max_width=0.36 * box.width)
        canvas.text(
            career.team_of(rider).name, box.x + 0.51 * box.width, y, 14, faint, max_width=0.27 * box.width
        )
        gap = minutes(time_s) if place == 1 else f"+{minutes(time_s - placed[0][1][1])}"
        canvas.text(gap, box.right - 20, y, 15, faint, align=1)


class Calendar(TableScene[int]):
    def __init__(self, office: Office) -> None:
        super().__init__(office.app)
        self._career = career = office.career
        self.table = Table(_CALENDAR, range(len(career.races)), self._cells)
        self.table.focus = next((n for n, race in enumerate(career.races) if race.last >= career.day), 0)

    def draw(self, canvas: Canvas) -> None:
        career, race = self._career, self.table.focused
        box = self.draw_table(canvas, "CALENDAR", f"Season {career.season}", [], 480)
        if race in career.classifications:
            draw_classification(canvas, box, career, race)
            return
        fixture = career.races[race]
        canvas.panel(box, fixture.name.upper(), "major" * fixture.major)
        invited = ", ".join(team.name for team in career.teams if race in team.programme.entries)
        canvas.label("STAGES", box.x + 16, box.y + 50)
        y = (
            box.y
            + 92
            + canvas.paragraph(
                ", ".join(fixture.terrains).capitalize(), box.x + 16, box.y + 74, box.width - 32, 17
            )
        )
        canvas.label(f"INVITED, WITH {fixture.starters} RIDERS EACH", box.x + 16, y)
        canvas.paragraph(invited, box.x + 16, y + 24, box.width - 32, 17)

    def _cells(self, index: int, race: int) -> list[str]:
        career, fixture = self._career, self._career.races[race]
        entry, standing = career.yours.programme.entries.get(race), career.classifications.get(race)
        first = list(standing.times_s)[:1] if standing and len(standing.stages) == fixture.days else []
        yours = "" if entry is None else "Forfeit" if entry.forfeit else entry.priority
        figures = map(str, (fixture.days, fixture.points))
        return [
            words.day_words(fixture.first),
            fixture.name,
            *figures,
            yours,
            *(career.riders[r].name for r in first),
        ]


class Rankings(TableScene[list[str]]):
    def __init__(self, office: Office) -> None:
        super().__init__(office.app)
        self._career, self._page = office.career, _PAGES.index(office.career.yours.division)
        self.turn(0)

    def turn(self, step: int) -> None:
        career, self._page = self._career, (self._page + step) % len(_PAGES)
        if _PAGES[self._page] == "riders":
            best = sorted(range(len(career.riders)), key=lambda number: -career.riders[number].points)[:100]
            riders = [(career.riders[number], career.team_of(number)) for number in best]
            rows = [[rider.name, team.name, str(rider.wins), f"{rider.points:,}"] for rider, team in riders]
            own = next((row for row, (_, team) in enumerate(riders) if team is career.yours), -1)
        else:
            teams, moves = world.ranking(career, _PAGES[self._page]), world.next_divisions(career)
            rows = [
                [
                    team.name,
                    f"Would go to {moves[team.id]}"
                    * (moves[team.id] != team.division and bool(career.classifications)),
                    str(world.wins_of(career, team)),
                    f"{world.points_of(career, team):,}",
                ]
                for team in teams
            ]
            own = next((row for row, team in enumerate(teams) if team is career.yours), -1)
        self.table = Table(_RANKING, rows, lambda index, row: [str(index + 1), *row])
        self.table.players_row = own

    def draw(self, canvas: Canvas) -> None:
        page = _PAGES[self._page]
        self.draw_table(
            canvas,
            "RANKINGS",
            "The best riders" if page == "riders" else f"The {page} division",
            [("← →", "Page")],
        )


class Inbox(TableScene[Proposal | Message]):
    def __init__(self, office: Office) -> None:
        super().__init__(office.app)
        self._office = office
        self.table = Table(_INBOX, [], self._cells)
        self.uncover()

    def uncover(self) -> None:
        career = self._office.career
        lines = [f"{words.day_words(day)}: {line}" for day, line in reversed(career.journal)]
        journal = Message(
            career.day, "The journal, latest first", lines or ["Nothing has changed yet."], read=True
        )
        self.table.items = [*career.yours.programme.proposals, *reversed(career.inbox), journal]
        self.table.focus = self._first_line = 0

    def choose(self, item: Proposal | Message) -> None:
        if isinstance(item, Proposal):
            options: list[tuple[str, commands.Command]] = [
                ("Accept the swap", commands.Answer(item, accept=True)),
                ("Refuse", commands.Answer(item, accept=False)),
            ]
            self.app.push(
                Choices(self._office, words.proposal_words(self._office.career, item), options, self.draw)
            )

    def turn(self, step: int) -> None:
        self._first_line = max(0, self._first_line + step * _JOURNAL_LINES // 2)

    def close(self) -> None:
        self._office.save()

    def draw(self, canvas: Canvas) -> None:
        item = self.table.focused
        if isinstance(item, Message):
            item.read = True
        lines = (
            ["Enter to answer. Until you do, nothing changes."] if isinstance(item, Proposal) else item.lines
        )
        hints = [("ENTER", "Answer")] * isinstance(item, Proposal) + [("← →", "Page")] * (
            len(lines) > _JOURNAL_LINES // 2
        )
        box = self.draw_table(canvas, "INBOX", self._office.career.yours.name, hints, 680)
        canvas.panel(box, self._cells(0, item)[1].upper())
        self._first_line = self._first_line if self._first_line < len(lines) else 0
        y = box.y + 52
        for line in lines[self._first_line :]:
            if y < box.bottom - 50:
                y += 6 + canvas.paragraph(line, box.x + 16, y, box.width - 32, 16)

    def _cells(self, index: int, item: Proposal | Message) -> list[str]:
        if isinstance(item, Proposal):
            return ["", words.proposal_words(self._office.career, item), "Proposal"]
        return [words.day_words(item.day), item.title, "" if item.read else "New"]
