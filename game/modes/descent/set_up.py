"""Choosing a descent: a named, daily, random or loaded road, and its rules."""

from collections.abc import Callable
from pathlib import Path
from types import MappingProxyType

from msgspec.structs import replace
from pygame import FRect

from game.modes.descent.challenge_list import ChallengeList
from game.modes.descent.mode import FASTEST, DescentMode, descent_setup
from game.modes.descent.plan import plan_of
from game.race.live import start
from game.race.mode import Ride
from game.race.seeds import fresh_seed
from game.race.timed.cards import draw_best_times, draw_medals_card
from game.race.timed.ghost import runs_on
from game.race.timed.set_up import TimedSetUp
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.layout import TOP, bottom_of
from game.ui.menu import Item, cycled
from game.ui.words import clock
from levels.challenges import DAILY, RANDOM, descents, find_descent, is_challenge, random_road, read_challenge
from levels.files import BadInputError
from levels.finding import level_named_by
from saves.challenges import save_challenge
from saves.schemas.descent import DescentChoices
from sim.descent import tuning
from sim.descent.fastest import plan
from sim.descent.race import medal_times_s
from sim.descent.road import bends_of
from sim.descent.setup import RANGES, Challenge
from sprites.canvas import Canvas
from sprites.mountain import RoadMap

_SIDE_WIDTH = 380
_EDITED = " (edited)"


class DescentSetUp(TimedSetUp):
    remembers = DescentChoices
    levels = (*descents(), DAILY)
    mode: DescentMode
    ghosts = MappingProxyType({FASTEST: "Fastest possible"})

    def __init__(self, app: App, file: Path | None = None) -> None:
        def rule(label: str, field: str, step: float, show: Callable[[float], str], note: str) -> Item:
            def change(way: int) -> None:
                self._edit(field, getattr(self._road, field) + way * step)

            return Item(label, self.ride, lambda: show(getattr(self._road, field)), change, note)

        items = [
            Item(
                "Ride", self.ride, note="↑ brakes. Slow down before each bend, and let it run on the way out."
            ),
            Item(
                "Road",
                self.ride,
                lambda: self._road.name,
                self._change_road,
                "From gentle to vicious, then today’s.",
            ),
            Item("Random road", self._draw_road, note="A new seed, with the same rules."),
            rule("Grade", "grade", 0.01, "{:.0%}".format, "Rise over run."),
            rule(
                "Friction",
                "friction",
                0.05,
                "{:.2f}".format,
                "About 0.7 dry and 0.4 wet. It is kept above the grade.",
            ),
            rule("Mass", "mass_kg", 5, "{:g} kg".format, "It changes the forces, but never the time."),
            rule(
                "Length",
                "length_m",
                100,
                "{:,.0f} m".format,
                "The bends are drawn again from the road’s seed.",
            ),
            rule(
                "Twistiness",
                "twistiness",
                0.05,
                "{:.0%}".format,
                "From a straight to hairpins. The bends are drawn again.",
            ),
            self.ghost_option(),
            self.option(
                "Braking marks",
                "assist",
                (False, True),
                ("Off", "On").__getitem__,
                "Painted where the fastest run brakes. Such runs have boards of their own.",
            ),
            Item(
                "Watch the computer",
                self._watch,
                note="A cautious rider. Touch the brake to take over; it never ranks.",
            ),
            Item(
                "Save challenge",
                self._save,
                note="This exact road and its physics, as a small file to hand out.",
            ),
            Item(
                "Load challenge",
                lambda: app.push(ChallengeList(app, self._load)),
                note="One that you saved or were sent.",
            ),
        ]
        super().__init__(app, items)
        self._level, self._road = find_descent(self.choices.level)
        if file:
            self._load(file)
        self.draw_up()

    def new_mode(self) -> DescentMode:
        mode = DescentMode(
            descent_setup(self._level, self._road, self.app.settings.name, self.choices.assist), self.ghost
        )
        self.runs = runs_on(self.app, mode.board)
        return mode

    def drop(self, path: Path) -> Scene:
        if not is_challenge(path):
            return super().drop(path)
        self._load(path)
        return self

    def draw(self, canvas: Canvas) -> None:
        road = self.mode.setup.challenge
        left = self.draw_frame(canvas, "DESCENT", 43)
        bottom, side = bottom_of(canvas), canvas.width - _SIDE_WIDTH - 16
        box = FRect(left, TOP, side - left - 8, bottom - TOP)
        note = f"{'Wet' if road.wet else 'Dry'}, bends: {len(bends_of(road))}"
        canvas.card(box.x, box.y, box.width, box.height, road.name.upper(), note)
        RoadMap(plan_of(road), (box.x + 24, box.y + 48, box.width - 48, box.height - 72)).draw(canvas)
        ready = self.app.warm_up.progress(self.mode.kernels) == 1
        fastest = f"fastest possible {clock(plan(road).time_s)}" if ready else ""
        draw_medals_card(
            canvas,
            FRect(side, TOP, _SIDE_WIDTH, 226),
            medal_times_s(road) if ready else {},
            self.best_s,
            fastest,
        )
        draw_best_times(canvas, FRect(side, 310, _SIDE_WIDTH, bottom - 310), self.runs)

    def _take(self, level: str, road: Challenge) -> None:
        self._level, self._road = level, road
        self.draw_up()

    def _change_road(self, step: int) -> None:
        level = cycled(self.levels, self.choices.level, step if self._level == self.choices.level else 0)
        self._level, self._road = find_descent(level)
        self.choose(level=level)

    def _draw_road(self) -> None:
        self._take(RANDOM, random_road(_rideable(self._road), fresh_seed()))

    def _edit(self, field: str, value: float) -> None:
        low, high = RANGES[field]
        name = self._road.name.removesuffix(_EDITED)[: 40 - len(_EDITED)] + _EDITED
        bends = None if field in ("length_m", "twistiness") else self._road.bends
        edited = replace(self._road, name=name, bends=bends, **{field: round(max(low, min(high, value)), 2)})
        self._take("custom", edited if field == "mass_kg" else _rideable(edited))

    def _watch(self) -> None:
        self.app.push(start(Ride(self.app, DescentMode(replace(self.mode.setup, demo=True), self.ghost))))

    def _save(self) -> None:
        try:
            self.app.notices.tell(f"Saved as {save_challenge(self._road)}")
        except BadInputError as error:
            self.app.notices.warn(f"The challenge is not saved. {error}")

    def _load(self, path: Path) -> None:
        self._take(level_named_by(path), read_challenge(path))


def _rideable(road: Challenge) -> Challenge:
    """With friction enough to stop on its slope, any road can be finished."""
    return replace(road, friction=max(road.friction, round(road.grade + tuning.GRIP_TO_SPARE, 2)))
