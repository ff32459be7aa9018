"""A career's kind of screen: a menu on the left, led by the next step, and cards on the right."""

from collections.abc import Sequence

from game.shell.app import App
from game.shell.hints import BACK, HELP
from game.ui.layout import TOP
from game.ui.menu import Item, Menu
from game.ui.menu_scene import MenuScene
from sprites.canvas import Canvas
from sprites.palette import INK

MENU_WIDTH = 340
RIGHT = MENU_WIDTH + 32  # where the cards begin


class SideMenuScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, ())
        self.refresh()

    def items(self) -> Sequence[Item]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.menu = Menu(self.app.speaker, self.items())

    def uncover(self) -> None:
        """After a look at another screen, the focus stays where it was."""
        before = self.menu
        self.refresh()
        if [item.label for item in before.items] == [item.label for item in self.menu.items]:
            self.menu.focus = before.focus

    def draw_frame(self, canvas: Canvas, title: str, note: str, row_height: float = 48) -> None:
        canvas.surface.fill(INK)
        canvas.heading(title, note)
        self.menu.draw_with_note(canvas, 16, TOP, MENU_WIDTH, row_height)
        saved = "Saved after every step" if self.app.saver.all_saved else "NOT SAVED: Derny keeps trying"
        canvas.hints([*self.menu.hints, HELP, BACK], saved)
