"""Picking a saved challenge."""

from collections.abc import Callable
from pathlib import Path

from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import Hint
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from levels.challenges import read_challenge
from levels.files import BadInputError
from saves.challenges import challenge_files, challenges_folder
from sprites.canvas import Canvas

_COLUMNS = (Column("FILE", 26), Column("ROAD", 24, bold=True), Column("", 50))


class ChallengeList(TableScene[Path]):
    when_empty = "None is saved yet. Save one, or drop a challenge file on this window."

    def __init__(self, app: App, load: Callable[[Path], None]) -> None:
        super().__init__(app)
        self._load = load
        self._described: dict[Path, list[str]] = {}
        self.table = Table(_COLUMNS, challenge_files(), self._cells)

    def choose(self, item: Path) -> None:
        try:
            self._load(item)
            self.app.pop()
        except BadInputError as error:
            self.app.notices.warn(str(error))

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, "CHALLENGES", f"In {challenges_folder()}", [Hint(Action.CONFIRM, "Load")])

    def _cells(self, index: int, path: Path) -> list[str]:
        if path not in self._described:
            try:
                road = read_challenge(path)
                rules = f"{road.length_m:,.0f} m at {road.grade:.0%}, friction {road.friction:g}"
                self._described[path] = [road.name, rules]
            except BadInputError:
                self._described[path] = ["Cannot be loaded", "Enter says why"]
        return [path.name, *self._described[path]]
