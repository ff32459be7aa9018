"""The pause menu, over the frozen race."""

from collections.abc import Callable

from game.keys import Action
from game.race.mode import Ride
from game.ui.help import HelpScene
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from game.ui.settings import SettingsScene
from sprites.canvas import Canvas
from sprites.palette import WHITE

_WIDTH = 340


class PauseScene(MenuScene):
    repeats_arrows = False  # an arrow may still be held from the race

    def __init__(
        self,
        ride: Ride,
        draw_race: Callable[[Canvas], None],
        retry: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self._ride = ride
        self._draw_race = draw_race
        self._retry_race = retry
        self._leave_race = leave
        items = [
            Item("Resume", self.resume),
            Item("Retry", self._retry),
            Item("Help", self._help),
            Item("Settings", lambda: ride.app.push(SettingsScene(ride.app))),
            Item("Leave the race", self._leave),
        ]
        super().__init__(ride.app, items)

    def press(self, action: Action) -> None:
        shortcuts = {Action.BACK: self.resume, Action.RETRY: self._retry, Action.HELP: self._help}
        if action in shortcuts:
            shortcuts[action]()
        else:
            super().press(action)

    def resume(self) -> None:
        self.app.keys.forget_presses()
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        self._draw_race(canvas)
        canvas.dim()
        top = canvas.height / 2 - 120
        canvas.text("PAUSED", canvas.width / 2, top - 50, 52, WHITE, "head", 0.5)
        self.menu.draw(canvas, (canvas.width - _WIDTH) / 2, top, _WIDTH, 50)
        hints = [("↑ ↓", "Choose"), ("ENTER", "Select"), ("R", "Retry"), ("ESC", "Resume")]
        canvas.hints(hints, self._ride.mode.title)

    def _help(self) -> None:
        self.app.push(HelpScene(self.app, self._ride.mode.help))

    def _retry(self) -> None:
        self.app.pop()
        self._retry_race()

    def _leave(self) -> None:
        self.app.pop()
        self._leave_race()
