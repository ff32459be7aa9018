"""The inbox, with its proposals and the journal."""

from game.careers.director.decisions import DecisionMenu, Options
from game.careers.director.session import DirectorSession
from game.shell.actions import Action
from game.shell.hints import LEFT_RIGHT, Hint
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from saves import director_words as words
from sim.director_career import commands
from sim.director_career.events import PlainText
from sim.director_career.programme import Proposal
from sim.director_career.state import InboxMessage
from sprites.canvas import Canvas

_INBOX = (Column("DATE", 11), Column("", 60, bold=True), Column("", 12, 1))
_JOURNAL_LINES = 18
_HOW_TO_ANSWER = "Nothing changes until you answer."


class Inbox(TableScene[Proposal | InboxMessage]):
    def __init__(self, session: DirectorSession) -> None:
        super().__init__(session.app)
        self._session = session
        self.table = Table(_INBOX, [], self._cells)
        self.uncover()

    def uncover(self) -> None:
        career = self._session.career
        lines = [f"{words.day_words(day)}: {words.journal_words(career, e)}" for day, e in career.journal]
        text = PlainText("The journal, latest first", lines[::-1] or ["Nothing has changed yet."])
        journal = InboxMessage(career.day, text, read=True)
        self.table.items = [*career.yours.programme.proposals, *reversed(career.inbox), journal]
        self.table.focus = self._first_line = 0

    def choose(self, item: Proposal | InboxMessage) -> None:
        if isinstance(item, Proposal):
            options: Options = [
                ("Accept the swap", commands.Answer(item, accept=True)),
                ("Refuse", commands.Answer(item, accept=False)),
            ]
            self.app.push(DecisionMenu(self._session, self._words(item)[0], options, self.draw))

    def turn(self, step: int) -> None:
        self._first_line = max(0, self._first_line + step * _JOURNAL_LINES // 2)

    def draw(self, canvas: Canvas) -> None:
        item = self.table.focused
        if isinstance(item, InboxMessage):
            item.read = True  # saved with the next step, since looking never saves
        title, lines = self._words(item)
        hints = [Hint(Action.CONFIRM, "Answer")] if isinstance(item, Proposal) else []
        if len(lines) > _JOURNAL_LINES // 2:
            hints.append(Hint(LEFT_RIGHT, "Page"))
        box = self.draw_table(canvas, "INBOX", self._session.career.yours.name, hints, 680)
        canvas.panel(box, title.upper())
        self._first_line = self._first_line if self._first_line < len(lines) else 0
        y = box.y + 52
        for line in lines[self._first_line :]:
            if y < box.bottom - 50:
                y += 6 + canvas.paragraph(line, box.x + 16, y, box.width - 32, 16)

    def _words(self, item: Proposal | InboxMessage) -> tuple[str, list[str]]:
        if isinstance(item, InboxMessage):
            return words.report_words(self._session.career, item.report)
        return words.proposal_words(self._session.career, item), [_HOW_TO_ANSWER]

    def _cells(self, index: int, item: Proposal | InboxMessage) -> list[str]:
        if isinstance(item, Proposal):
            return ["", self._words(item)[0], "Proposal"]
        return [words.day_words(item.day), self._words(item)[0], "" if item.read else "New"]
