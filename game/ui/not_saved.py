"""The last question, if the game is closing with something that it could not save."""

from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import CHOOSE, SELECT, Hint
from game.ui.dialog import Dialog
from game.ui.menu import Item
from saves.folders import data_folder
from sprites.palette import INK


class NotSaved(Dialog):
    hints = (CHOOSE, SELECT, Hint(Action.BACK, "Quit anyway"))

    def __init__(self, app: App) -> None:
        advice = "Make room on the disk, or let Derny write to its folder."
        items = [
            Item("Try again", self._try_again, note=advice),
            Item("Quit anyway", app.pop, note="Your latest progress will be lost."),
        ]
        super().__init__(app, "NOT SAVED", items, lambda canvas: canvas.surface.fill(INK), str(data_folder()))

    def update(self, elapsed_s: float) -> None:
        if self.app.saver.all_saved:
            self.app.pop()

    def _try_again(self) -> None:
        self.app.saver.retry()
        self.app.notices.tell("It still cannot be saved.")
