"""Choosing what slows or stops a road race."""

from game.shell.app import App
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from saves.schemas.road import REACTIONS, Slowdowns
from sprites.canvas import Canvas

_MATTERS = {
    "attacks": (
        "Attacks",
        "In your group: a favourite’s in the finale, any in a small group, or one to follow.",
    ),
    "team": ("Your team", "You or your leader puncture, crash or lose touch, or half your reserve is gone."),
    "race": ("The race", "A break goes clear or is caught, or the bunch splits."),
    "road": ("The road", "A crosswind, a long climb, a climb or sector of the finale, or the lead-outs."),
    "radio": ("The radio", "An order is refused, too late or impossible."),
}
_REACTIONS = {"ignore": "Play on", "slow": "Slow down", "stop": "Stop"}


class SlowdownSettings(MenuScene):
    def __init__(self, app: App) -> None:
        def option(matter: str, label: str, note: str) -> Item:
            def change(step: int) -> None:
                reaction = cycled(REACTIONS, getattr(app.settings.of(Slowdowns), matter), step)
                app.remember(app.settings.of(Slowdowns), **{matter: reaction})

            return Item(
                label, None, lambda: _REACTIONS[getattr(app.settings.of(Slowdowns), matter)], change, note
            )

        super().__init__(
            app, [*(option(matter, *words) for matter, words in _MATTERS.items()), Item("Done", app.pop)]
        )

    def draw(self, canvas: Canvas) -> None:
        self.draw_centred(canvas, "WHAT SLOWS THE RACE", "Tab skips to the next of these")


def slowdowns_item(app: App) -> Item:
    return Item(
        "What slows the race",
        lambda: app.push(SlowdownSettings(app)),
        note="Choose what slows or stops the race.",
    )
