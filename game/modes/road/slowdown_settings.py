"""Choosing what slows or stops a road race."""

from game.shell.app import App
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from saves.schemas.road import REACTIONS, Slowdowns
from sprites.canvas import Canvas

_ATTACKS_NOTE = "In your group: a favourite’s in the finale, any in a small group, or one to follow."
_MATTERS = {
    "attacks": ("Attacks", _ATTACKS_NOTE),
    "team": ("Your team", "You or your leader puncture, crash or lose touch, or half your reserve is gone."),
    "race": ("The race", "A break goes clear or is caught, or the bunch splits."),
    "road": ("The road", "A crosswind, a long climb, a climb or sector of the finale, or the lead-outs."),
    "radio": ("The radio", "An order is refused, too late or impossible."),
}
_REACTIONS = {"ignore": "Play on", "slow": "Slow down", "stop": "Stop"}


class SlowdownSettings(MenuScene):
    def __init__(self, app: App) -> None:
        def option(matter: str, label: str, note: str) -> Item:
            def reaction() -> str:
                return str(getattr(app.settings.of(Slowdowns), matter))

            def change(step: int) -> None:
                app.remember(app.settings.of(Slowdowns), **{matter: cycled(REACTIONS, reaction(), step)})

            return Item(label, None, lambda: _REACTIONS[reaction()], change, note)

        options = [option(matter, label, note) for matter, (label, note) in _MATTERS.items()]
        super().__init__(app, [*options, Item("Done", app.pop)])

    def draw(self, canvas: Canvas) -> None:
        self.draw_centred(canvas, "WHAT SLOWS THE RACE", "Tab skips to the next of these")


def slowdowns_item(app: App) -> Item:
    note = "Choose what slows or stops the race."
    return Item("What slows the race", lambda: app.push(SlowdownSettings(app)), note=note)
