"""The squad by tier, with the staff's warnings."""

from game.careers.director import marks
from game.careers.director.office import Office
from game.careers.director.sheet import RiderSheet
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from saves import director_words as words
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, MIST

_RIDERS = (
    Column("RIDER", 24, bold=True),
    Column("AGE", 7, 1),
    Column("TIER", 28),
    Column("INTENTION", 16),
    Column("FORM", 9, 1),
    Column("DAYS", 11, 1, bold=True),
)


class Hierarchy(TableScene[int]):
    def __init__(self, office: Office) -> None:
        super().__init__(office.app)
        self._office = office
        self.table = Table(_RIDERS, [], self._cells)
        self.uncover()

    def uncover(self) -> None:
        office = self._office
        self.table.items = sorted(
            office.career.yours.riders, key=lambda rider: marks.seniority(office.draft, rider)
        )
        self._warnings = words.hierarchy_lines(office.draft)
        self._compromises = words.compromise_lines(office.career, office.draft)

    def choose(self, item: int) -> None:
        self.app.push(RiderSheet(self._office, item))

    def draw(self, canvas: Canvas) -> None:
        box = self.draw_table(
            canvas, "HIERARCHY", self._office.career.yours.name, [("ENTER", "His sheet")], 400
        )
        canvas.panel(box, "THE STAFF’S VIEW")
        y = box.y + 52
        for line, colour in (
            *((each, AMBER) for each in self._compromises[:8]),
            *((each, MIST) for each in self._warnings),
        ):
            if y < box.bottom - 40:
                y += 8 + canvas.paragraph(line, box.x + 16, y, box.width - 32, 16, colour)
        if not self._compromises:
            canvas.text("The programme itself has no compromise.", box.x + 16, y, 16, GREEN)

    def _cells(self, index: int, number: int) -> list[str]:
        rider, draft = self._office.career.riders[number], self._office.draft
        role = draft.roles[number]
        form = "Injured" if rider.out_until > self._office.career.day else f"{rider.form:.3f}"
        tier = marks.role_words(role) + " (yours)" * role.yours
        return [
            rider.name,
            str(rider.age),
            tier,
            role.intention.capitalize(),
            form,
            f"{draft.days[number]} / {role.target}",
        ]
