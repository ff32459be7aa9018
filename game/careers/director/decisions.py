"""The menu of decisions, and those that can be made about one rider in one race."""

from collections.abc import Callable

from game.careers.director import marks
from game.careers.director.session import DirectorSession
from game.shell.actions import Action
from game.shell.hints import BACK, CHOOSE, Hint
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from sim.director_career import commands
from sim.director_career.commands import Command
from sprites.canvas import Canvas
from sprites.palette import MIST, WHITE

_WIDTH, _MENU_WIDTH, _ROW = 1100, 360, 42

Options = list[tuple[str, Command]]  # each with its label


class DecisionMenu(MenuScene):
    """A menu of commands, over another screen. It shows what each would change before it is chosen."""

    def __init__(
        self, session: DirectorSession, title: str, options: Options, behind: Callable[[Canvas], None]
    ) -> None:
        items = [session.decision(label, command, session.app.pop) for label, command in options]
        super().__init__(session.app, [*items, Item("Change nothing", session.app.pop)])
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
        canvas.paragraph(self.menu.note, x + _MENU_WIDTH + 50, y + 112, _WIDTH - _MENU_WIDTH - 74, 15)
        canvas.hints([Hint(Action.CONFIRM, "Decide"), CHOOSE, BACK])


def edit_cell(session: DirectorSession, rider: int, race: int, behind: Callable[[Canvas], None]) -> None:
    career, draft = session.career, session.draft
    entry, name = draft.entries[race], career.races[race].name
    if not draft.is_open(race):
        session.app.notices.tell(f"{name} can no longer be changed.")
        return
    riding, camping = rider in entry.places, (rider, career.races[race].camp_first) in draft.programme.camps
    options: Options = [("Leave out", commands.Remove(rider, race))] if riding else []
    if not draft.is_protected(rider, race):
        options.append(("Lock in" if riding else "Put in", commands.Impose(rider, race)))
    if marks.is_yours(draft, rider, race):
        options.append(("Let the staff decide", commands.HandBack(rider, race)))
    elif not riding:
        options.append(("Keep out", commands.Remove(rider, race)))
    options += [
        ("Key race: leader", commands.KeyRace(rider, race, "leader")),
        ("Key race: support", commands.KeyRace(rider, race, "support")),
        ("Key race: free role", commands.KeyRace(rider, race, "free")),
        ("Cancel the camp" if camping else "A camp before it", commands.Camp(rider, race)),
    ]
    options += [
        (f"Race priority {each}", commands.SetPriority(race, each))
        for each in ("A", "B", "C")
        if each != entry.priority
    ]
    if entry.own_priority:
        options.append(("The staff’s priority", commands.SetPriority(race, None)))
    session.app.push(DecisionMenu(session, f"{career.riders[rider].name}  ·  {name}", options, behind))
