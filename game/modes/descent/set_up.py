"""Choosing a descent: a named, daily, random or loaded road, and its rules."""

from pathlib import Path
from types import MappingProxyType

from msgspec.structs import replace
from pygame import FRect

from game.modes.descent.challenge_list import ChallengeList
from game.modes.descent.mode import FASTEST, DescentMode, descent_setup
from game.modes.descent.panels import draw_splits
from game.modes.descent.plan import outline_of
from game.race.seeds import fresh_seed
from game.race.timed.cards import draw_best_times
from game.race.timed.ghost import runs_on
from game.race.timed.set_up import TimedSetUp
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.layout import content_box, split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.words import clock
from levels.challenges import DAILY, RANDOM, descents, find_descent, is_challenge, random_road, read_challenge
from levels.finding import level_named_by
from saves.challenges import save_challenge
from saves.schemas.descent import DescentChoices
from sim.descent import tuning
from sim.descent.fastest import plan
from sim.descent.race import medal_times_s
from sim.descent.road import bends_of
from sim.descent.setup import RANGES, Challenge
from sprites.canvas import Canvas
from sprites.outline import Map

_SIDE_WIDTH = 380
_EDITED = " (edited)"
_RULES = (  # each one's label, field, step, format and note
    ("Grade", "grade", 0.01, "{:.0%}", "Rise over run."),
    ("Friction", "friction", 0.05, "{:.2f}", "About 0.7 dry and 0.4 wet. It is kept above the grade."),
    ("Mass", "mass_kg", 5, "{:g} kg", "It changes the forces, but never the time."),
    ("Length", "length_m", 100, "{:,.0f} m", "The bends are drawn again from the road’s seed."),
    ("Twistiness", "twistiness", 0.05, "{:.0%}", "From a straight to hairpins. The bends are drawn again."),
)
_RIDE_NOTE = "↑ brakes. Slow down before each bend, and let it run on the way out."
_ROAD_NOTE = "From gentle to vicious, then today’s."
_MARKS_NOTE = "Painted where the fastest run brakes. Such runs have boards of their own."
_WATCH_NOTE = "A cautious rider. Touch the brake to take over; it never ranks."
_SAVE_NOTE = "This exact road and its physics, as a small file to hand out."


class DescentSetUp(TimedSetUp):
    remembers = DescentChoices
    levels = (*descents(), DAILY)
    mode: DescentMode
    ghosts = MappingProxyType({FASTEST: "Fastest possible"})

    def __init__(self, app: App, file: Path | None = None) -> None:
        items = [
            Item("Ride", self.ride, note=_RIDE_NOTE),
            Item("Road", self.ride, lambda: self._road.name, self._change_road, _ROAD_NOTE),
            Item("Random road", self._take_random_road, note="A new seed, with the same rules."),
            *(self._rule_item(*rule) for rule in _RULES),
            self.ghost_option(),
            self.option(
                "Braking marks", "assist", (False, True), lambda on: "On" if on else "Off", _MARKS_NOTE
            ),
            self.practice_option(),
            Item("Watch the computer", self._watch, note=_WATCH_NOTE),
            Item("Save challenge", self._save, note=_SAVE_NOTE),
            Item("Load challenge", self._list_challenges, note="One that you saved or were sent."),
        ]
        super().__init__(app, items)
        self._level, self._road = find_descent(self.choices.level)
        if file:
            self._load(file)
        self.rebuild_mode()

    def new_mode(self) -> DescentMode:
        setup = descent_setup(self._level, self._road, self.app.settings.name, self.choices.assist)
        mode = DescentMode(setup, self.ghost)
        self.runs = runs_on(self.app, mode.board)
        return mode

    def drop(self, path: Path) -> Scene:
        if not is_challenge(path):
            return super().drop(path)
        self._load(path)
        return self

    def draw(self, canvas: Canvas) -> None:
        road = self.mode.setup.challenge
        left = self.draw_frame(canvas, "DESCENT", 40)
        box, side = split_across(content_box(canvas, left), None, _SIDE_WIDTH)
        medals_box, times_box = split_down(side, 226, None)
        note = f"{'Wet' if road.wet else 'Dry'}, bends: {len(bends_of(road))}"
        canvas.panel(box, road.name.upper(), note)
        road_map = Map(outline_of(road), FRect(box.x + 24, box.y + 48, box.width - 48, box.height - 72))
        road_map.draw_plain(canvas)
        draw_splits(canvas, road_map, road)
        ready = self.app.warm_up.progress(self.mode.kernels) == 1
        fastest = f"fastest possible {clock(plan(road).time_s)}" if ready else ""
        self.draw_medals(canvas, medals_box, medal_times_s(road) if ready else {}, fastest)
        draw_best_times(canvas, times_box, self.runs)

    def _rule_item(self, label: str, field: str, step: float, pattern: str, note: str) -> Item:
        def change(way: int) -> None:
            self._edit(field, getattr(self._road, field) + way * step)

        return Item(label, self.ride, lambda: pattern.format(getattr(self._road, field)), change, note)

    def _take(self, level: str, road: Challenge) -> None:
        self._level, self._road = level, road
        self.rebuild_mode()

    def _change_road(self, step: int) -> None:
        level = cycled(self.levels, self.choices.level, step if self._level == self.choices.level else 0)
        self._level, self._road = find_descent(level)
        self.choose(level=level)

    def _take_random_road(self) -> None:
        self._take(RANDOM, random_road(_rideable(self._road), fresh_seed()))

    def _edit(self, field: str, value: float) -> None:
        low, high = RANGES[field]
        name = self._road.name.removesuffix(_EDITED)[: 40 - len(_EDITED)] + _EDITED
        bends = None if field in ("length_m", "twistiness") else self._road.bends
        edited = replace(self._road, name=name, bends=bends, **{field: round(max(low, min(high, value)), 2)})
        self._take("custom", edited if field == "mass_kg" else _rideable(edited))

    def _watch(self) -> None:
        self.start(DescentMode(replace(self.mode.setup, demo=True), self.ghost))

    def _save(self) -> None:
        with self.app.notices.on_failure("The challenge is not saved."):
            self.app.notices.tell(f"Saved as {save_challenge(self._road)}")

    def _list_challenges(self) -> None:
        self.app.push(ChallengeList(self.app, self._load))

    def _load(self, path: Path) -> None:
        self._take(level_named_by(path), read_challenge(path))


def _rideable(road: Challenge) -> Challenge:
    """The road with enough friction to stop on its slope, so that it can be finished."""
    return replace(road, friction=max(road.friction, round(road.grade + tuning.GRIP_TO_SPARE, 2)))
