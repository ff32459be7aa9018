"""A screen that is worked through one menu."""

from collections.abc import Sequence

from game.app import App
from game.keys import Action
from game.scene import Scene
from game.ui.menu import Item, Menu
from sprites.pen import Point


class MenuScene(Scene):
    def __init__(self, app: App, items: Sequence[Item]) -> None:
        super().__init__(app)
        self.menu = Menu(app.speaker, items)

    def press(self, action: Action) -> None:
        if not self.menu.press(action):
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        self.menu.point(place, clicked)
