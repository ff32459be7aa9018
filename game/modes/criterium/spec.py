"""The criterium."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.modes.criterium.kernels import KERNELS
from game.modes.criterium.lab import LAB, riders_option
from game.modes.options import RaceRequest, option, players_option, rivals_option
from game.modes.spec import Levels, MedalRules, MenuTile, ModeSpec, TextTable
from game.ui.posters import OnRoad, bunch
from levels.circuits import Circuit, circuit_titles, circuits, criterium_setup, find_circuit, player_names
from levels.files import BadInputError
from saves.routes import RouteLibrary
from saves.schemas import criterium as schema
from sim.criterium.setup import (
    MOST_LAPS,
    CriteriumSetup,
    most_laps,
    usual_laps,
)

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene


@dataclass(frozen=True)
class _Options:
    riders: int = riders_option()
    laps: int | None = option(None, "How many; about five minutes’ worth by default.", min=1, max=MOST_LAPS)
    rivals: str = rivals_option()
    players: int = players_option()


@dataclass(frozen=True)
class _Spec(ModeSpec[CriteriumSetup, _Options]):
    def levels(self) -> Levels:
        headings = ("Level", "Name", ">Lap", ">Laps", "Weather")
        table = TextTable("Criterium circuits", headings, [_cells(each) for each in circuits().values()])
        return Levels([{"name": name} for name in circuits()], table)

    def mode(self, setup: CriteriumSetup) -> Mode[CriteriumSetup]:
        from game.modes.criterium.mode import CriteriumMode

        return CriteriumMode(setup)

    def from_options(self, request: RaceRequest, options: _Options) -> Mode[CriteriumSetup]:
        circuit = find_circuit(request.level_or(schema.CriteriumChoices().level), RouteLibrary())
        if (options.laps or 0) > (most := most_laps(circuit.lap)):
            raise BadInputError("--laps", f"must be from 1 to {most} on {circuit.name}, not {options.laps}")
        field = options.riders, options.laps, options.rivals, options.players
        names = player_names(request.player_name, options.players)
        return self.mode(criterium_setup(circuit, request.seed(), *field, demo=request.demo, names=names))

    def set_up_screen(self, app: App) -> Scene:
        from game.modes.criterium.set_up import open_criterium

        return open_criterium(app)

    def medal_rules(self) -> MedalRules:
        return MedalRules(schema.CriteriumChoices, circuit_titles(), "rivals")

    def bench(self) -> Bench:
        from game.modes.criterium.bench import BENCH

        return BENCH


def _cells(circuit: Circuit) -> tuple[str, ...]:
    lap, conditions = circuit.lap, circuit.conditions
    weather = ", ".join(["rain"] * conditions.rain + ["wind"] * (conditions.wind_mps > 0))
    return circuit.level, circuit.name, f"{lap.length_m:,.0f} m", str(usual_laps(lap)), weather


_TILE = MenuTile(
    "Road",
    "Criterium",
    "Five minutes round a town",
    "Thirty riders, tight corners and a sprint. For one player or two.",
    OnRoad("market-square", 220, 15, bunch(21, 3)),
)
CRITERIUM = _Spec(schema.CRITERIUM, "Criterium", _Options, KERNELS, _TILE, LAB)
