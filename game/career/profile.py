"""A career that is open: every change is made whole or not at all, and saved at once."""

from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec

from game.app import App
from game.ui.menu import Item, Menu
from game.ui.menu_scene import MenuScene
from levels.files import BadInputError
from saves.careers import save_career
from sim.career.state import Career
from sim.career.teams import RefusedError
from sprites.canvas import Canvas
from sprites.palette import INK, MIST

MENU_WIDTH = 340
RIGHT = MENU_WIDTH + 32  # where the cards begin
TOP = 76


class Profile:
    def __init__(self, app: App, path: Path, career: Career) -> None:
        self.app = app
        self.path = path
        self.career = career

    def change(self, step: Callable[[Career], object]) -> bool:
        draft = msgspec.convert(msgspec.to_builtins(self.career), Career)
        try:
            step(draft)
        except RefusedError as refusal:
            self.app.notices.tell(str(refusal))
            return False
        self.career = draft
        try:
            save_career(self.path, draft)
        except BadInputError as error:
            self.app.notices.warn(f"The career is not saved. {error}")
        return True


class CareerScene(MenuScene):
    """A menu on the left, whose first item is the next step, and cards on the right."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        super().__init__(profile.app, ())
        self.refresh()

    @property
    def career(self) -> Career:
        return self.profile.career

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.menu = Menu(self.app.speaker, self.items())

    def uncover(self) -> None:
        self.refresh()

    def draw_frame(self, canvas: Canvas, title: str, note: str, row_height: float = 48) -> None:
        canvas.surface.fill(INK)
        canvas.heading(title, note)
        self.menu.draw(canvas, 16, TOP, MENU_WIDTH, row_height)
        canvas.paragraph(
            self.menu.focused.note, 30, self.menu.boxes[-1].bottom + 26, MENU_WIDTH - 28, 17, MIST
        )
        changes = [("← →", "Change")] * any(item.change for item in self.menu.items)
        canvas.hints(
            [("ENTER", "Select"), ("↑ ↓", "Choose"), *changes, ("ESC", "Back")], "Saved after every step"
        )
