"""The squad by tier, with the staff's warnings."""

from game.careers.director import marks
from game.careers.director.session import DirectorSession
from game.careers.director.sheet import RiderSheet
from game.shell.actions import Action
from game.shell.hints import Hint
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from saves import director_words as words
from sim.director_career.injuries import injury_of
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, MIST

_RIDERS = (
    Column("RIDER", 24, bold=True),
    Column("AGE", 7, 1),
    Column("TIER", 28),
    Column("INTENTION", 16),
    Column("FORM", 17, 1),
    Column("DAYS", 11, 1, bold=True),
)


class Hierarchy(TableScene[int]):
    def __init__(self, session: DirectorSession) -> None:
        super().__init__(session.app)
        self._session = session
        self.table = Table(_RIDERS, [], self._cells)
        self.uncover()

    def uncover(self) -> None:
        session = self._session
        self.table.items = marks.by_seniority(session.draft)
        self._warnings = words.hierarchy_lines(session.draft)
        self._compromises = words.compromise_lines(session.career, session.draft)

    def choose(self, item: int) -> None:
        self.app.push(RiderSheet(self._session, item))

    def draw(self, canvas: Canvas) -> None:
        hints = [Hint(Action.CONFIRM, "Rider’s sheet")]
        box = self.draw_table(canvas, "HIERARCHY", self._session.career.yours.name, hints, 400)
        canvas.panel(box, "THE STAFF’S VIEW")
        y = box.y + 52
        lines = [(each, AMBER) for each in self._compromises[:8]] + [(each, MIST) for each in self._warnings]
        for line, colour in lines:
            if y < box.bottom - 40:
                y += 8 + canvas.paragraph(line, box.x + 16, y, box.width - 32, 16, colour)
        if not self._compromises:
            canvas.text("The programme itself has no compromise.", box.x + 16, y, 16, GREEN)

    def _cells(self, index: int, number: int) -> list[str]:
        rider, draft = self._session.career.riders[number], self._session.draft
        role = draft.roles[number]
        injury = injury_of(self._session.career, number)
        form = f"{injury.grade.capitalize()} injury" if injury else f"{rider.form:.3f}"
        tier = marks.with_yours(marks.role_words(role), role.yours)
        days = f"{draft.days[number]} / {role.target}"
        return [rider.name, str(rider.age), tier, role.intention.capitalize(), form, days]
