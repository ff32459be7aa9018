"""A career's usual screen: a menu on the left, with the next step first, and cards on the right."""

from abc import abstractmethod
from collections.abc import Sequence

from pygame import FRect

from game.shell.app import App
from game.shell.hints import BACK, HELP
from game.ui.layout import MARGIN, TOP, begin_page, content_box
from game.ui.menu import Item, Menu
from game.ui.menu_scene import MenuScene
from sprites.canvas import Canvas

MENU_WIDTH = 340
RIGHT = MENU_WIDTH + 32  # where the cards begin


class SideMenuScene(MenuScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, ())
        self.refresh()

    @abstractmethod
    def items(self) -> Sequence[Item]: ...

    def refresh(self) -> None:
        self.menu = Menu(self.app.speaker, self.items())

    def uncover(self) -> None:
        """Rebuilds the menu, and keeps the focus unless items have come or gone."""
        before = self.menu
        self.refresh()
        if len(before.items) == len(self.menu.items):
            self.menu.focus = before.focus

    def draw_frame(self, canvas: Canvas, title: str, note: str, row_height: float = 48) -> FRect:
        """Draws the heading, the menu and the hints. Returns the box that is left for cards."""
        begin_page(canvas, title, note)
        self.menu.draw_with_note(canvas, MARGIN, TOP, MENU_WIDTH, row_height)
        saved = "Saved after every step" if self.app.saver.all_saved else "NOT SAVED: Derny keeps trying"
        canvas.hints([*self.menu.hints, HELP, BACK], saved)
        return content_box(canvas, RIGHT)
