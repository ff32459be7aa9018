"""The base of every screen."""

from game.shell.actions import Action
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.help import HelpPage, HelpScene
from sprites.pen import Point


class Screen(Scene):
    """A scene that knows its app, goes back on Esc, and may have a help page."""

    fixed_help: HelpPage | None = None  # for a screen whose help never changes
    click_is_enter = False  # anywhere but on a hint

    def __init__(self, app: App) -> None:
        self.app = app

    def press(self, action: Action) -> None:
        if action is Action.BACK:
            self.app.pop()

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and self.click_is_enter:
            self.press(Action.CONFIRM)

    def help_page(self) -> HelpPage | None:
        """None leaves the help to the screen below."""
        return self.fixed_help

    def help_scene(self) -> Scene | None:
        return HelpScene(self.app, page) if (page := self.help_page()) else None
