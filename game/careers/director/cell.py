"""What can be decided about one rider in one race. Each choice shows its effect before it is made."""

from collections.abc import Callable

from game.careers.director import marks
from game.careers.director.office import Office
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from sim.director_career import commands
from sim.director_career.commands import Command
from sprites.canvas import Canvas
from sprites.palette import MIST, WHITE

_WIDTH, _MENU_WIDTH, _ROW = 1100, 360, 42


class Choices(MenuScene):
    def __init__(
        self, office: Office, title: str, options: list[tuple[str, Command]], behind: Callable[[Canvas], None]
    ) -> None:
        items = [office.decision(label, command, office.app.pop) for label, command in options]
        super().__init__(office.app, [*items, Item("Change nothing", office.app.pop)])
        self._title = title
        self._behind = behind

    def draw(self, canvas: Canvas) -> None:
        self._behind(canvas)
        canvas.dim()
        row = min(_ROW, (canvas.height - 150) / len(self.menu.items))
        height = max(460, row * len(self.menu.items) + 84)
        x, y = (canvas.width - _WIDTH) / 2, (canvas.height - height) / 2 - 10
        canvas.card(x, y, _WIDTH, height)
        canvas.text(self._title, x + 24, y + 34, 26, WHITE, "head", max_width=_WIDTH - 48)
        self.menu.draw(canvas, x + 20, y + 68, _MENU_WIDTH, row)
        canvas.text("WHAT IT CHANGES", x + _MENU_WIDTH + 50, y + 82, 15, MIST, "head")
        canvas.paragraph(self.menu.focused.note, x + _MENU_WIDTH + 50, y + 112, _WIDTH - _MENU_WIDTH - 74, 15)
        canvas.hints([("ENTER", "Decide"), ("↑ ↓", "Choose"), ("ESC", "Back")])


def edit_cell(office: Office, rider: int, race: int, behind: Callable[[Canvas], None]) -> None:
    career, draft = office.career, office.draft
    entry, name = draft.entries[race], career.races[race].name
    if not draft.is_open(race):
        office.app.notices.tell(f"{name} can no longer be changed.")
        return
    riding, camp = rider in entry.places, commands.Camp(rider, race)
    options: list[tuple[str, Command]] = [("Leave him out", commands.Remove(rider, race))] * riding
    if not draft.is_protected(rider, race):
        options.append(("Lock him in" if riding else "Put him in", commands.Impose(rider, race)))
    if marks.is_yours(draft, rider, race):
        options.append(("Let the staff decide", commands.HandBack(rider, race)))
    elif not riding:
        options.append(("Keep him out", commands.Remove(rider, race)))
    options += [
        ("Key race: leader", commands.KeyRace(rider, race, "leader")),
        ("Key race: support", commands.KeyRace(rider, race, "support")),
        ("Key race: free role", commands.KeyRace(rider, race, "free")),
        (
            "Cancel his camp"
            if (rider, career.races[race].camp_first) in draft.programme.camps
            else "A camp before it",
            camp,
        ),
    ]
    options += [
        (f"Race priority {each}", commands.SetPriority(race, each))
        for each in ("A", "B", "C")
        if each != entry.priority
    ]
    if entry.own_priority:
        options.append(("The staff’s priority", commands.SetPriority(race, None)))
    office.app.push(Choices(office, f"{career.riders[rider].name}  ·  {name}", options, behind))
