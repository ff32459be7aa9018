"""What set-up screens share: remembered choices, and sprites built while the player chooses."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.keys import Action
from game.race.live import start
from game.race.loading import Preparation
from game.race.mode import Mode, Ride
from game.ui.help import HelpScene
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene

_PREPARING_S = 0.005  # of each frame


class SetUpScene(MenuScene):
    remembered_as: str  # the field of the settings that holds its choices
    levels: Sequence[str]
    hints = (("ENTER", "Ride"), ("↑ ↓", "Choose"), ("← →", "Change"), ("H", "Help"), ("ESC", "Back"))

    def new_mode(self) -> Mode:
        raise NotImplementedError

    @property
    def choices(self) -> Any:
        chosen = getattr(self.app.settings, self.remembered_as)
        return chosen if chosen.level in self.levels else replace(chosen, level=type(chosen)().level)

    def option(
        self, label: str, field: str, among: Sequence[Any], show: Callable[[Any], str], note: str
    ) -> Item:
        def change(step: int) -> None:
            self.choose(**{field: cycled(among, getattr(self.choices, field), step)})

        return Item(label, self.ride, lambda: show(getattr(self.choices, field)), change, note)

    def choose(self, **changes: Any) -> None:
        self.app.change_settings(**{self.remembered_as: replace(self.choices, **changes)})
        self.draw_up()

    def draw_up(self) -> None:
        self.mode = self.new_mode()
        self._sprites = Preparation(self.mode.prepare(self.app))

    def ride(self) -> None:
        self.app.push(start(Ride(self.app, self.mode)))

    def update(self, elapsed_s: float) -> None:
        self._sprites.work(_PREPARING_S)

    def press(self, action: Action) -> None:
        if action is Action.HELP:
            self.app.push(HelpScene(self.app, self.mode.help))
        else:
            super().press(action)
