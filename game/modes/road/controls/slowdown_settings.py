"""Choosing when the game hands over the bars, and what slows or stops a road race."""

from game.shell.app import App
from game.ui.advice import in_the_players_terms
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from saves.schemas.road import HANDOVERS_M, REACTIONS, Slowdowns
from sprites.canvas import Canvas

_ATTACKS_NOTE = "In your group: a favourite’s in the finale, any in a small group, or one to follow."
_MATTERS = {
    "bars": ("Offers of the bars", "The last climb, a descent at the front, a hard sector, a crosswind."),
    "attacks": ("Attacks", _ATTACKS_NOTE),
    "team": (
        "Your team",
        "A mishap, lost touch, half your reserve gone, points scored, or the overall lead.",
    ),
    "race": ("The race", "A break goes clear or is caught, or the bunch splits."),
    "road": ("The road", "A crosswind, a long climb, a climb or sector of the finale, or the lead-outs."),
    "radio": ("The radio", "An order is refused, too late, impossible or held up."),
}
_REACTIONS = {"ignore": "Play on", "slow": "Slow down", "stop": "Stop"}


class SlowdownSettings(MenuScene):
    def __init__(self, app: App) -> None:
        def option(field: str, label: str, note: str, names: dict[str, str] | dict[int, str]) -> Item:
            def words() -> str:
                return names[getattr(app.settings.of(Slowdowns), field)]

            def change(step: int) -> None:
                now = app.settings.of(Slowdowns)
                app.remember(now, **{field: cycled([*names], getattr(now, field), step)})

            return Item(label, None, words, change, note)

        marks = {to_go_m: f"At {to_go_m // 1000} km to go" if to_go_m else "Never" for to_go_m in HANDOVERS_M}
        note = "You can also take them, or give them back, at any moment."
        items = [option("handover_m", "Hand me the bars", note, marks)]
        for matter, (label, note) in _MATTERS.items():
            names = {reaction: _REACTIONS[reaction] for reaction in REACTIONS}
            items.append(
                option(matter, label, note, names | ({"ignore": "None"} if matter == "bars" else {}))
            )
        super().__init__(app, [*items, Item("Done", app.pop)])

    def draw(self, canvas: Canvas) -> None:
        note = in_the_players_terms(self.app, "$skip skips to the next event that slows the race")
        self.draw_centred(canvas, "BARS AND SLOWDOWNS", note)


def slowdowns_item(app: App) -> Item:
    note = "When you get the bars, and what slows the race."
    return Item("Bars and slowdowns", lambda: app.push(SlowdownSettings(app)), note=note)
