"""The pause menu, over the frozen race."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.shell.actions import Action
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.ui.settings import SettingsScene

if TYPE_CHECKING:
    from game.race.live import LiveScene


class PauseScene(Dialog):
    def __init__(self, race: LiveScene) -> None:
        app, ride = race.app, race.ride
        self.hints = (("↑ ↓", "Choose"), ("ENTER", "Select"), *ride.retry_hints, ("ESC", "Resume"))
        self._race = race
        items = [
            Item("Resume", app.pop),
            *race.own_choices(),
            *[Item("Retry", race.then(race.ask_to_retry))] * ride.terms.retries,
            Item("Help", app.input.show_help),
            Item("Settings", lambda: app.push(SettingsScene(app))),
            *race.ways_out(),
        ]
        super().__init__(app, "PAUSED", items, race.draw_race, ride.mode.title)

    def press(self, action: Action) -> None:
        if action is Action.RETRY and self._race.ride.terms.retries:
            self._race.then(self._race.ask_to_retry)()
        else:
            super().press(action)
