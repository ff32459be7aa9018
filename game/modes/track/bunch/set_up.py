"""Choosing a bunch race: the track, the class, the field, the round and the gear."""

from abc import abstractmethod

from msgspec.structs import replace
from pygame import FRect

from game.modes.track.balance import BALANCE_NOTE, BALANCES, balance_words
from game.modes.track.bunch.field import StartList, full_name
from game.modes.track.bunch.rivals import HABITS, LEVEL_NOTES, build_of
from game.modes.track.bunch.tower import draw_tension, row_colour
from game.modes.track.cards import draw_gear_card, draw_track_card, track_name
from game.race.set_up import MENU_WIDTH, SeededSetUp
from game.shell.app import App
from game.ui.advice import naming_keys
from game.ui.layout import bottom_of, content_box, split_down
from game.ui.menu import Item
from game.ui.words import spelt_out
from levels.catalogue import velodromes
from levels.rivals.regulars import track_regulars
from sim.core.rivals import RIVALS
from sim.track.athletes import GEARS, draw_field
from sim.track.keirin.seeding import seeding
from sim.track.keirin.tension import tension
from sim.track.setup import (
    CLASSES,
    FEWEST_RIDERS,
    MOST_RIDERS,
    ROUNDS,
    KeirinSetup,
    UnpacedSetup,
    bunch_setup,
)
from sprites.canvas import Canvas
from sprites.palette import MIST, SLATE, WHITE
from sprites.portraits.figure import draw_portraits

_SPRINT_KMH = 62
_RIDE_NOTE = "You are the red rider. Stay on a wheel, and go with $up when it is time."
_RIVALS_NOTE = "They differ in judgement, and never in legs."
_TENSION_NOTE = "High Tension makes nervous riders go early and lean hard."


class BunchSetUp(SeededSetUp):
    levels = tuple(velodromes())

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu.items = self.items()
        self.rebuild_mode()

    def items(self) -> list[Item]:
        option = self.option
        field_sizes = range(FEWEST_RIDERS, MOST_RIDERS + 1)
        return [
            Item("Ride", self.ride, note=naming_keys(self.app, _RIDE_NOTE)),
            option("Track", "level", self.levels, track_name, "Long races favour stayers."),
            option("Class", "rank", CLASSES, str, "From A3 up to SS. You ride as the class’s middle rider."),
            option("Riders", "riders", field_sizes, str, "The bigger the field, the easier to be boxed in."),
            option("Rivals", "rivals", RIVALS, str.capitalize, _RIVALS_NOTE),
            option("Round", "round", ROUNDS, spelt_out, "Tension rises with the round."),
            option("Balance", "balance", BALANCES, balance_words, BALANCE_NOTE),
            option("Gear", "gear", GEARS, str, "A small gear jumps quickly. A big one holds its speed."),
            self.players_option(),
        ]

    def new_setup(self, mode: str, riders: int) -> KeirinSetup:
        chosen = self.choices
        field = draw_field(self.seed, chosen.rank, riders, chosen.gear, chosen.players, chosen.balance / 100)
        setup = bunch_setup(mode, chosen.level, velodromes()[chosen.level], chosen.rank, field, self.seed)
        return track_regulars(replace(setup, round=chosen.round, rivals=chosen.rivals))

    @abstractmethod
    def length_fact(self) -> tuple[str, str]:
        """The race's length, as a label and a figure for the track's card."""

    def draw(self, canvas: Canvas) -> None:
        setup = self.mode.setup
        left = self.draw_frame(canvas, self.mode.help.title.upper(), 340 / len(self.menu.items))
        bottom = bottom_of(canvas)
        gear_box = FRect(16, bottom - 176, MENU_WIDTH, 84)
        you = next(entrant for entrant in setup.entrants if entrant.player)
        draw_gear_card(canvas, gear_box, you.gear, you.athlete, _SPRINT_KMH)
        draw_tension(canvas, tension(setup), 16, bottom - 84)
        canvas.paragraph(_TENSION_NOTE, 282, bottom - 62, 170, 15, MIST)
        track_box, field_box = split_down(content_box(canvas, left), 232, None)
        draw_track_card(canvas, track_box, setup.velodrome, self.length_fact())
        self._draw_field(canvas, field_box)

    def _draw_field(self, canvas: Canvas, box: FRect) -> None:
        setup = self.mode.setup
        field = StartList.of(setup)
        canvas.panel(box, f"THE FIELD: {setup.rivals.upper()}", LEVEL_NOTES[setup.rivals])
        habits = not isinstance(setup, UnpacedSetup)
        team_x, kind_x, mass_x, gear_x = (box.x + share * box.width for share in (0.52, 0.7, 0.88, 0.96))
        score_x, portraits = team_x - 44, []
        canvas.label("WON–LOST", score_x, box.y + 46, 0.5)
        canvas.label("KNOWN FOR" if habits else "TEAM", team_x, box.y + 46)
        for label, x, align in (("SEEDED", box.x + 40, 0.5), ("RIDER", box.x + 156, 0)):
            canvas.label(label, x, box.y + 46, align)
        for label, x, align in (("TYPE", kind_x, 0), ("WEIGHT", mass_x, 1), ("GEAR", gear_x, 1)):
            canvas.label(label, x, box.y + 46, align)
        height = min(48, (box.height - 70) / field.size)
        for index, (entrant, seed) in enumerate(zip(setup.entrants, self._seeds, strict=True)):
            y = box.y + 60 + (seed - 0.5) * height
            colour, faint = row_colour(field, index, SLATE), WHITE if entrant.player else MIST
            canvas.slab(box.x + 14, y - height / 2 + 2, box.width - 28, height - 4, colour, shadow=False)
            canvas.text(str(seed), box.x + 40, y, 20, WHITE, "head", 0.5)
            field.draw_number(canvas, index, box.x + 66, y)
            face = FRect(box.x + 100, y - height / 2 + 2, 46, int(height - 4))
            portraits.append(field.portrait(self.app.settings, entrant, index, face))
            name, history = full_name(self.app.settings, entrant), self.app.rivalries.with_rider(entrant.name)
            canvas.text(name, box.x + 156, y, 20, WHITE, "head", max_width=score_x - box.x - 184)
            if history.races and not entrant.player:
                canvas.text(f"{history.wins}–{history.losses}", score_x, y, 17, WHITE, "head", 0.5, 52)
            habit = HABITS[entrant.habit].name if entrant.habit else ""
            canvas.text(
                habit if habits else entrant.team, team_x, y, 17, faint, max_width=kind_x - team_x - 8
            )
            canvas.text(build_of(entrant.athlete.balance).name, kind_x, y, 17, faint)
            canvas.text(f"{entrant.athlete.mass_kg:.0f} kg", mass_x, y, 17, faint, align=1)
            canvas.text(str(entrant.gear), gear_x, y, 17, faint, align=1)
        draw_portraits(canvas, portraits)

    def rebuild_mode(self) -> None:
        super().rebuild_mode()
        self._seeds = seeding(self.mode.setup)
