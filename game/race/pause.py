"""The pause menu, over the frozen race."""

from collections.abc import Callable, Sequence

from game.app import App
from game.keys import Action
from game.race.mode import Hints, Ride
from game.ui.help import HelpScene
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from game.ui.settings import SettingsScene
from sprites.canvas import Canvas
from sprites.palette import WHITE

_WIDTH = 340


class Dialog(MenuScene):
    """A menu over the frozen race."""

    repeats_arrows = False  # an arrow may still be held from the race
    hints: Hints = (("↑ ↓", "Choose"), ("ENTER", "Select"), ("ESC", "Resume"))

    def __init__(
        self, app: App, title: str, items: Sequence[Item], behind: Callable[[Canvas], None], note: str = ""
    ) -> None:
        super().__init__(app, items)
        self._title = title
        self._draw_behind = behind
        self._note = note

    def close(self) -> None:
        self.app.keys.forget_presses()

    def draw(self, canvas: Canvas) -> None:
        self._draw_behind(canvas)
        canvas.dim()
        x, top = canvas.width / 2, canvas.height / 2 - 25 * len(self.menu.items) + 5
        canvas.text(self._title, x, top - 50, 52, WHITE, "head", 0.5)
        self.menu.draw(canvas, x - _WIDTH / 2, top, _WIDTH, 50)
        if note := self.menu.focused.note:
            width, y = canvas.measure(note, 18) + 48, self.menu.boxes[-1].bottom + 28
            canvas.slab(x - width / 2, y - 17, width, 34)
            canvas.text(note, x, y, 18, WHITE, align=0.5)
        canvas.hints(self.hints, self._note)


class PauseScene(Dialog):
    def __init__(
        self,
        ride: Ride,
        draw_race: Callable[[Canvas], None],
        retry: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        self.hints = (("↑ ↓", "Choose"), ("ENTER", "Select"), *ride.retry_hints, ("ESC", "Resume"))
        self._ride = ride
        self._retry_race = retry
        self._leave_race = leave
        items = [
            Item("Resume", ride.app.pop),
            *[Item("Retry", self._retry)] * (not ride.once),
            Item("Help", self._help),
            Item("Settings", lambda: ride.app.push(SettingsScene(ride.app))),
            Item(
                "Skip the lesson" if ride.taught else "Leave for now" if ride.once else "Leave the race",
                self._leave,
            ),
        ]
        super().__init__(ride.app, "PAUSED", items, draw_race, ride.mode.title)

    def press(self, action: Action) -> None:
        if action is Action.RETRY and not self._ride.once:
            self._retry()
        elif action is Action.HELP:
            self._help()
        else:
            super().press(action)

    def _help(self) -> None:
        self.app.push(HelpScene(self.app, self._ride.help))

    def _retry(self) -> None:
        self.app.pop()
        self._retry_race()

    def _leave(self) -> None:
        self.app.pop()
        self._leave_race()
