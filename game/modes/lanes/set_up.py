"""Choosing a lane race: to ride or to watch, the level, and each team's coach."""

from pygame import FRect

from game.modes.lanes.mode import LaneMode
from game.modes.lanes.picture import kits_of
from game.race.set_up import SeededSetUp
from game.shell.app import App
from game.ui.advice import naming_keys
from game.ui.layout import content_box, rows, split_down
from game.ui.menu import Item, cycled
from game.ui.words import distance_words, minutes
from levels.lanes import lane_levels
from saves.schemas.lanes import LaneChoices
from sim.lanes.coaches import BUILT_IN
from sim.lanes.rules import MOST_DRAFT, LaneSetup, speed_to_hold
from sprites.canvas import Canvas
from sprites.palette import MIST, SLATE, WHITE, ink_on

_NOBODY = "nobody"
_ROLES = {False: "Ride one rider", True: "Watch the coaches"}  # by whether the player only watches
_RIDE_NOTE = "You are the first team’s last rider, and its coach runs the others."
_ROLE_NOTE = "Watching, $faster speeds the race up to a thousand times."
_LEVEL_NOTE = "The dash is for riding. The olympic distance takes over four hours at life’s speed."
_COACH_NOTE = "To race a coach of your own: derny play lanes --coach FILE.py"


class LaneSetUp(SeededSetUp):
    remembers = LaneChoices
    levels = tuple(lane_levels())
    mode: LaneMode

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rebuild_mode()

    def new_mode(self) -> LaneMode:
        chosen, rules = self.choices, lane_levels()[self.choices.level]
        self.menu.items = [
            Item("Watch" if chosen.watching else "Ride", self.ride, note=_RIDE_NOTE),
            self.option(
                "You",
                "watching",
                (False, True),
                lambda watching: _ROLES[watching],
                naming_keys(self.app, _ROLE_NOTE),
            ),
            self.option("Level", "level", self.levels, lambda level: lane_levels()[level].name, _LEVEL_NOTE),
            *map(self._coach_item, range(rules.teams)),
        ]
        coaches = tuple(name for name in self._coaches()[: rules.teams] if name != _NOBODY)
        setup = LaneSetup(chosen.level, rules, coaches, self.seed, self.app.settings.name, chosen.watching)
        return LaneMode(setup)

    def draw(self, canvas: Canvas) -> None:
        setup, rules = self.mode.setup, self.mode.setup.rules
        left = self.draw_frame(canvas, "LANE RACE", 54)
        card, coaches_box = split_down(content_box(canvas, left), 150, None)
        canvas.panel(card, rules.name.upper(), f"{rules.lanes} lanes, teams of {rules.riders}")
        drafted_mps = speed_to_hold(rules.energy / (1 - MOST_DRAFT), rules.distance_m)
        figures = (
            ("DISTANCE", distance_words(rules.distance_m), ""),
            ("ENERGY EACH", f"{rules.energy:,.0f}", "speed spends it"),
            ("ALONE", f"{rules.distance_m / rules.solo_s:.1f} m/s", minutes(rules.solo_s)),
            ("ALWAYS ON A WHEEL", f"{drafted_mps:.1f} m/s", minutes(rules.distance_m / drafted_mps)),
        )
        for column, (label, figure, note) in enumerate(figures):
            x = card.x + 18 + column * (card.width - 30) / len(figures)
            canvas.label(label, x, card.y + 56)
            canvas.text(figure, x, card.y + 88, 36, WHITE, "head")
            canvas.text(note, x, card.y + 122, 15, MIST, max_width=card.width / len(figures) - 28)
        self._draw_coaches(canvas, coaches_box, setup)

    def _draw_coaches(self, canvas: Canvas, box: FRect, setup: LaneSetup) -> None:
        canvas.panel(box, "THE COACHES")
        height = (box.height - 44) / len(BUILT_IN)
        for (name, about), y in rows([*BUILT_IN.items()], box.y + 36, height):
            kits = [kit for coach, kit in zip(setup.coaches, kits_of(setup), strict=True) if coach == name]
            if kits:
                canvas.slab(box.x + 12, y - height / 2 + 2, box.width - 24, height - 6, SLATE, shadow=False)
            canvas.text(name.capitalize(), box.x + 32, y - 13, 22, WHITE if kits else MIST, "head")
            canvas.text(about, box.x + 30, y + 12, 16, MIST)
            for count, kit in enumerate(kits):
                words = "YOURS" if kit == kits_of(setup)[0] else "RACING"
                canvas.chip(words, box.right - 100 - 72 * count, y - 13, 70, kit.jersey, ink_on(kit.jersey))

    def _coaches(self) -> list[str]:
        """One for every team. The settings may hold too few, or a name that is no coach's."""
        usual, stored = LaneChoices().coaches, self.choices.coaches
        return [
            stored[team] if team < len(stored) and stored[team] in _coaches_for(team) else name
            for team, name in enumerate(usual)
        ]

    def _coach_item(self, team: int) -> Item:
        def change(step: int) -> None:
            coaches = self._coaches()
            coaches[team] = cycled(_coaches_for(team), coaches[team], step)
            self.choose(coaches=tuple(coaches))

        label = f"Team {team + 1}" if team else "Your team"
        return Item(label, self.ride, lambda: self._coaches()[team].capitalize(), change, _COACH_NOTE)


def _coaches_for(team: int) -> tuple[str, ...]:
    """Any team but the player's may be left out."""
    return (*BUILT_IN, _NOBODY) if team else tuple(BUILT_IN)
