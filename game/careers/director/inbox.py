"""The inbox, with its proposals and the journal."""

from game.careers.director.cell import Choices
from game.careers.director.office import Office
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from saves import director_words as words
from sim.director_career import commands
from sim.director_career.events import PlainText
from sim.director_career.programme import Proposal
from sim.director_career.state import Message
from sprites.canvas import Canvas

_INBOX = (Column("DATE", 11), Column("", 60, bold=True), Column("", 12, 1))
_JOURNAL_LINES = 18
_HOW_TO_ANSWER = "Enter to answer. Until you do, nothing changes."


class Inbox(TableScene[Proposal | Message]):
    def __init__(self, office: Office) -> None:
        super().__init__(office.app)
        self._office = office
        self.table = Table(_INBOX, [], self._cells)
        self.uncover()

    def uncover(self) -> None:
        career = self._office.career
        lines = [f"{words.day_words(day)}: {words.journal_words(career, e)}" for day, e in career.journal]
        text = PlainText("The journal, latest first", lines[::-1] or ["Nothing has changed yet."])
        journal = Message(career.day, text, read=True)
        self.table.items = [*career.yours.programme.proposals, *reversed(career.inbox), journal]
        self.table.focus = self._first_line = 0

    def choose(self, item: Proposal | Message) -> None:
        if isinstance(item, Proposal):
            options: list[tuple[str, commands.Command]] = [
                ("Accept the swap", commands.Answer(item, accept=True)),
                ("Refuse", commands.Answer(item, accept=False)),
            ]
            self.app.push(Choices(self._office, self._words(item)[0], options, self.draw))

    def turn(self, step: int) -> None:
        self._first_line = max(0, self._first_line + step * _JOURNAL_LINES // 2)

    def draw(self, canvas: Canvas) -> None:
        item = self.table.focused
        if isinstance(item, Message):
            item.read = True  # saved with the next step, since looking never saves
        title, lines = self._words(item)
        hints = [("ENTER", "Answer")] * isinstance(item, Proposal) + [("← →", "Page")] * (
            len(lines) > _JOURNAL_LINES // 2
        )
        box = self.draw_table(canvas, "INBOX", self._office.career.yours.name, hints, 680)
        canvas.panel(box, title.upper())
        self._first_line = self._first_line if self._first_line < len(lines) else 0
        y = box.y + 52
        for line in lines[self._first_line :]:
            if y < box.bottom - 50:
                y += 6 + canvas.paragraph(line, box.x + 16, y, box.width - 32, 16)

    def _words(self, item: Proposal | Message) -> tuple[str, list[str]]:
        if isinstance(item, Message):
            return words.report_words(self._office.career, item.report)
        return words.proposal_words(self._office.career, item), [_HOW_TO_ANSWER]

    def _cells(self, index: int, item: Proposal | Message) -> list[str]:
        if isinstance(item, Proposal):
            return ["", self._words(item)[0], "Proposal"]
        return [words.day_words(item.day), self._words(item)[0], "" if item.read else "New"]
