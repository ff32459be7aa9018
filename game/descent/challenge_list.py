"""Picking a saved challenge."""

from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.app import App
from game.keys import Action
from game.scene import Scene
from game.ui.table import Column, Table
from game.ui.words import printable
from levels.challenges import read_challenge
from levels.files import BadInputError
from saves.challenges import challenge_files, challenges_folder
from sprites.canvas import HINT_BAR_HEIGHT, Canvas
from sprites.palette import INK, MIST
from sprites.pen import Point

_COLUMNS = (Column("FILE", 26), Column("ROAD", 24, bold=True), Column("", 50))


class ChallengeList(Scene):
    def __init__(self, app: App, load: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._load = load
        self._described: dict[Path, list[str]] = {}
        self._table = Table(_COLUMNS, challenge_files(), self._cells)

    def press(self, action: Action) -> None:
        if action is Action.CONFIRM and self._table.items:
            try:
                self._load(self._table.focused)
                self.app.pop()
            except BadInputError as error:
                self.app.notices.warn(str(error))
        elif not self._table.press(action):
            super().press(action)

    def point(self, place: Point, clicked: bool) -> None:
        if self._table.point(place) and clicked:
            self.press(Action.CONFIRM)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading("CHALLENGES", "Or drop a challenge file on this window")
        if self._table.items:
            self._table.draw(canvas, FRect(16, 76, canvas.width - 32, canvas.height - 84 - HINT_BAR_HEIGHT))
        else:
            canvas.text("None is saved yet.", canvas.width / 2, 330, 22, MIST, align=0.5)
        canvas.hints(
            [("↑ ↓", "Choose"), ("ENTER", "Load"), ("ESC", "Back")], printable(str(challenges_folder()))
        )

    def _cells(self, index: int, path: Path) -> list[str]:
        if path not in self._described:
            try:
                road = read_challenge(path)
                rules = f"{road.length_m:,.0f} m at {road.grade:.0%}, friction {road.friction:g}"
                self._described[path] = [road.name, rules]
            except BadInputError:
                self._described[path] = ["Cannot be loaded", "Enter says why"]
        return [printable(path.name), *self._described[path]]
