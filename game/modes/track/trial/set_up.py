"""Choosing a time trial: the event, the track, the class, the gear and the ghost."""

from pygame import FRect

from game.modes.track.cards import draw_gear_card, draw_track_card, track_name
from game.modes.track.options import trial_setup
from game.modes.track.trial.help import HELP
from game.modes.track.trial.mode import TrialMode
from game.race.set_up import MENU_WIDTH
from game.race.timed.cards import Medals, draw_best_times
from game.race.timed.ghost import runs_on
from game.race.timed.set_up import MEDAL_GHOSTS, TimedSetUp
from game.shell.app import App
from game.ui.layout import MARGIN, content_box, split_across, split_down
from game.ui.menu import Item, cycled
from levels.catalogue import velodromes
from saves.schemas.track import TrialChoices
from sim.track.athletes import GEARS, middle_rider
from sim.track.setup import CLASSES, TRIALS
from sprites.canvas import Canvas
from sprites.palette import MIST

_SETTLE_S = 0.25  # medals take a moment to ride, so they wait until the player stops flicking through
_TYPICAL_KMH = {"kilo": 60, "200m": 70}
_RIDE_NOTE = "Every finished run is saved, and your best rides beside you next time."
_TRIAL_NOTE = "A standing kilometre, or 200 m at full speed."
_GEAR_NOTE = "The 200 m wants the bigger gear."
_WATCH_NOTE = "Its best ride, with the gear and pacing that it found fastest."
_MEDALS_NOTE = "Each is a real ride, and can be your ghost. Gold needs a tight line and the right gear."


class TrialSetUp(TimedSetUp):
    remembers = TrialChoices
    levels = tuple(velodromes())
    mode: TrialMode
    ghosts = MEDAL_GHOSTS

    def __init__(self, app: App) -> None:
        def change_gear(step: int) -> None:
            field = "kilo_gear" if self.choices.mode == "kilo" else "flying_gear"
            self.choose(**{field: cycled(GEARS, self.choices.gear, step)})

        def watch() -> None:
            self.start(TrialMode(self.mode.setup, self.ghost, demo=True))

        option = self.option
        items = [
            Item("Ride", self.ride, note=_RIDE_NOTE),
            option("Trial", "mode", TRIALS, lambda mode: HELP[mode].title, _TRIAL_NOTE),
            option("Track", "level", self.levels, track_name, "Wood, steep banking and thin air are fast."),
            option("Class", "rank", CLASSES, str, "Each class has its own legs, medals and records."),
            Item("Gear", self.ride, lambda: str(self.choices.gear), change_gear, _GEAR_NOTE),
            self.ghost_option(),
            Item("Watch the computer", watch, note=_WATCH_NOTE),
        ]
        super().__init__(app, items)
        self._medals: Medals = {}
        self.rebuild_mode()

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
        wanted = not self._medals and self._settled_s > _SETTLE_S
        if wanted and self.app.warm_up.progress(self.mode.kernels) == 1:
            self._medals = self.mode.medal_times_s

    def draw(self, canvas: Canvas) -> None:
        setup, gear = self.mode.setup, self.mode.setup.entrant.gear
        cards = content_box(canvas, self.draw_frame(canvas, "TIME TRIALS", 54))
        track_box, below = split_down(cards, 232, None)
        medals_box, times_box = split_across(below, 300, None)
        gear_box = FRect(MARGIN, cards.bottom - 84, MENU_WIDTH, 84)
        draw_gear_card(canvas, gear_box, gear, middle_rider(setup.rank), _TYPICAL_KMH[setup.mode])
        draw_track_card(canvas, track_box, setup.velodrome, ("WIDTH", f"{setup.velodrome.width_m:g} m"))
        self.draw_medals(canvas, medals_box, self._medals)
        canvas.paragraph(_MEDALS_NOTE, medals_box.x + 18, medals_box.bottom - 48, 262, 15, MIST)
        draw_best_times(canvas, times_box, self.runs)
