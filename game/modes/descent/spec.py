"""The braking descent."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.modes.descent.kernels import KERNELS
from game.modes.options import RaceRequest, option
from game.modes.spec import Levels, MedalRules, MenuTile, ModeSpec, TextTable
from game.ui.posters import OnRoad
from levels.challenges import DAILY, RANDOM, USUAL_RULES, descents, find_descent, is_challenge, random_road
from levels.courses import is_course
from saves.run_file import Run
from saves.schemas import descent as schema
from sim.descent.road import bends_of
from sim.descent.setup import Challenge, DescentSetup
from sim.track.setup import CLASSES

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene


@dataclass(frozen=True)
class _Options:
    assist: bool = option(False, "Mark a descent's braking points.")
    class_: str = option("A3", "It makes no difference.", choices=CLASSES)


class _Spec(ModeSpec[DescentSetup, _Options]):
    def levels(self) -> Levels:
        roads = dict(map(find_descent, (*descents(), DAILY)))
        rows = [(name, *_cells(road)) for name, road in roads.items()]
        headings = ("Level", "Name", ">Length", ">Grade", ">Friction", ">Bends")
        return Levels([{"name": name} for name in roads], TextTable("Descents", headings, rows))

    def mode(self, setup: DescentSetup) -> Mode[DescentSetup]:
        from game.modes.descent.mode import DescentMode

        return DescentMode(setup, ghost=None)

    def from_options(self, request: RaceRequest, options: _Options) -> Mode[DescentSetup]:
        """A level is an exact road, whatever the seed."""
        from game.modes.descent.mode import DescentMode, descent_setup

        if request.level is None and request.given_seed is not None:
            name, road = RANDOM, random_road(USUAL_RULES, request.given_seed)
        else:
            name, road = find_descent(request.level_or(schema.DescentChoices().level))
        return DescentMode(descent_setup(name, road, request.player_name, options.assist, request.demo))

    def against(self, app: App, run: Run) -> Mode[DescentSetup]:
        from game.modes.descent.mode import DescentMode
        from game.race.timed.ghost import Ghost

        return DescentMode(replace(run.setup, rider=app.settings.name, demo=False), Ghost.of(run))

    def set_up_screen(self, app: App, file: Path | None = None) -> Scene:
        from game.modes.descent.set_up import DescentSetUp

        return DescentSetUp(app, file)

    def open_dropped(self, app: App, path: Path) -> Scene | None:
        return self.set_up_screen(app, path) if is_challenge(path) and not is_course(path) else None

    def medal_rules(self) -> MedalRules:
        return MedalRules(
            schema.DescentChoices, {name: road.name for name, road in descents().items()}, "time"
        )

    def bench(self) -> Bench:
        from game.modes.descent.bench import BENCH

        return BENCH


def _cells(road: Challenge) -> tuple[str, ...]:
    length, bends = f"{road.length_m:.0f} m", str(len(bends_of(road)))
    return road.name, length, f"{road.grade:.0%}", f"{road.friction:g}", bends


_TILE = MenuTile(
    "Road",
    "Descent",
    "Brake as late as you dare",
    "One mountain road, one brake lever, and only so much grip. There is a new road every day.",
    OnRoad("shepherds-drop", 870, 9, ((-2, 0), (5, -1)), -11, ghosts=True, aside_m=5, lens=120),
)
DESCENT = _Spec(schema.DESCENT, "Descent", _Options, KERNELS, _TILE, lab=None)
