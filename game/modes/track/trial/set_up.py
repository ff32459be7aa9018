"""Choosing a time trial: the event, the track, the class, the gear and the ghost."""

from types import MappingProxyType

from pygame import FRect

from game.modes.track.cards import draw_gear_card, draw_track_card, track_name
from game.modes.track.options import trial_setup
from game.modes.track.trial.help import HELP
from game.modes.track.trial.mode import TrialMode
from game.race.live import start
from game.race.mode import Ride
from game.race.set_up import MENU_WIDTH
from game.race.timed.cards import Medals, draw_best_times, draw_medals_card
from game.race.timed.ghost import runs_on
from game.race.timed.set_up import TimedSetUp
from game.shell.app import App
from game.ui.layout import bottom_of
from game.ui.menu import Item, cycled
from levels.catalogue import velodromes
from saves.schemas.track import TrialChoices
from sim.track.athletes import GEARS, middle_rider
from sim.track.setup import CLASSES, TRIALS
from sprites.canvas import Canvas
from sprites.palette import MIST

_SETTLE_S = 0.25  # medals take a moment to ride, so they wait until the player stops flicking through
_TYPICAL_KMH = {"kilo": 60, "200m": 70}


class TrialSetUp(TimedSetUp):
    remembers = TrialChoices
    levels = tuple(velodromes())
    mode: TrialMode
    ghosts = MappingProxyType(
        {name: f"{name.capitalize()} medal" for name in ("bronze", "silver", "gold", "derny")}
    )

    def __init__(self, app: App) -> None:
        def change_gear(step: int) -> None:
            field = "kilo_gear" if self.choices.mode == "kilo" else "flying_gear"
            self.choose(**{field: cycled(GEARS, self.choices.gear, step)})

        def watch() -> None:
            app.push(start(Ride(app, TrialMode(self.mode.setup, self.ghost, demo=True))))

        option = self.option
        items = [
            Item(
                "Ride",
                self.ride,
                note="Every finished run is saved, and your best rides beside you next time.",
            ),
            option(
                "Trial",
                "mode",
                TRIALS,
                lambda mode: HELP[mode].title,
                "A standing kilometre, or 200 m at full speed.",
            ),
            option("Track", "level", self.levels, track_name, "Wood, steep banking and thin air are fast."),
            option("Class", "rank", CLASSES, str, "Each class has its own legs, medals and records."),
            Item(
                "Gear",
                self.ride,
                lambda: str(self.choices.gear),
                change_gear,
                "The 200 m wants the bigger gear.",
            ),
            self.ghost_option(),
            Item(
                "Watch the computer",
                watch,
                note="Its best ride, with the gear and pacing that it found fastest.",
            ),
        ]
        super().__init__(app, items)
        self._medals: Medals = {}
        self.draw_up()

    def new_mode(self) -> TrialMode:
        chosen = self.choices
        setup = trial_setup(self.app.settings.name, chosen, chosen.level, velodromes()[chosen.level])
        mode = TrialMode(setup, self.ghost)
        if self._medals and mode.board != self.mode.board:
            self._medals = {}
        self.runs = runs_on(self.app, mode.board)
        self._settled_s = 0.0
        return mode

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._settled_s += elapsed_s
        if (
            not self._medals
            and self._settled_s > _SETTLE_S
            and self.app.warm_up.progress(self.mode.kernels) == 1
        ):
            self._medals = self.mode.medal_times_s

    def draw(self, canvas: Canvas) -> None:
        setup = self.mode.setup
        left = self.draw_frame(canvas, "TIME TRIALS", 54)
        bottom = bottom_of(canvas)
        gear_box = FRect(16, bottom - 84, MENU_WIDTH, 84)
        draw_gear_card(
            canvas, gear_box, setup.entrant.gear, middle_rider(setup.rank), _TYPICAL_KMH[setup.mode]
        )
        width = canvas.width - left - 16
        draw_track_card(
            canvas, FRect(left, 76, width, 232), setup.velodrome, ("WIDTH", f"{setup.velodrome.width_m:g} m")
        )
        draw_medals_card(canvas, FRect(left, 316, 300, bottom - 316), self._medals, self.best_s)
        canvas.paragraph(
            "Each time is a real ride, and can be your ghost.", left + 18, bottom - 48, 262, 15, MIST
        )
        draw_best_times(canvas, FRect(left + 308, 316, width - 308, bottom - 316), self.runs)
