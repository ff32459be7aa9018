"""The lane race."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.modes.lab import Lab
from game.modes.lanes.coach_files import find_coach
from game.modes.lanes.kernels import KERNELS
from game.modes.lanes.lab import lanes_lab
from game.modes.lanes.words import fault_words
from game.modes.options import NoOptions, RaceRequest, option
from game.modes.spec import Levels, MedalRules, MenuTile, ModeSpec, TextTable
from game.ui.posters import OnRoad
from levels.files import BadInputError
from levels.lanes import find_lanes, lane_levels
from saves.schemas import lanes as schema
from sim.lanes.race import LaneResult
from sim.lanes.rules import LaneSetup, Rules

if TYPE_CHECKING:
    from game.modes.bench import Bench
    from game.race.mode import Mode
    from game.shell.app import App
    from game.shell.scene import Scene


@dataclass(frozen=True)
class _Options:
    coach: list[str] | None = option(None, "A lane team's, yours first; may repeat.", metavar="NAME|FILE.py")


class _Spec(ModeSpec[LaneSetup, _Options]):
    def levels(self) -> Levels:
        rows = [(name, *_cells(rules)) for name, rules in lane_levels().items()]
        table = TextTable("Lane races", ("Level", ">Length", ">Teams", ">Lanes", ">Energy"), rows)
        return Levels([{"name": name} for name in lane_levels()], table)

    def mode(self, setup: LaneSetup) -> Mode[LaneSetup]:
        from game.modes.lanes.mode import LaneMode

        return LaneMode(setup)

    def from_options(self, request: RaceRequest, options: _Options) -> Mode[LaneSetup]:
        from game.modes.lanes.mode import LaneMode

        name, rules = find_lanes(request.level_or(schema.LaneChoices().level))
        coaches = options.coach or schema.LaneChoices().coaches[: rules.teams]
        if len(coaches) > rules.teams:
            cause = f"is given {len(coaches)} times, and {name} has room for {rules.teams} teams"
            raise BadInputError("--coach", cause)
        entrants = [find_coach(coach) for coach in coaches]
        names = tuple(each.name for each in entrants)
        setup = LaneSetup(name, rules, names, request.seed(), request.player_name, request.demo)
        return LaneMode(setup, [each.hire() for each in entrants])

    def set_up_screen(self, app: App) -> Scene:
        from game.modes.lanes.set_up import LaneSetUp

        return LaneSetUp(app)

    def medal_rules(self) -> MedalRules:
        return MedalRules(
            schema.LaneChoices, {name: each.name for name, each in lane_levels().items()}, "place"
        )

    def bench(self) -> Bench:
        from game.modes.lanes.bench import BENCH

        return BENCH

    def warnings(self, result: LaneResult) -> list[str]:
        return [fault_words(team, fault) for team, fault in result.faults.items()]


def _cells(rules: Rules) -> tuple[str, ...]:
    teams = f"{rules.teams} of {rules.riders}"
    return f"{rules.distance_m:,.0f} m", teams, str(rules.lanes), f"{rules.energy:,.0f}"


_TRAINS = tuple(
    (3.0 * (wheel - 1) + lead_m, right_m)
    for lead_m, right_m in ((-1, 0), (1, -1.7), (-2.5, 1.7))
    for wheel in range(3)
)
_TILE = MenuTile(
    "Road",
    "Lane race",
    "Strategy alone",
    "Identical riders, and one tank of energy each. Ride in a team, or watch its coaches race.",
    OnRoad("the-staircase", 290, 17, _TRAINS, -11, lanes=3),
)
LANES = _Spec(schema.LANES, "Lane race", _Options, KERNELS, _TILE, Lab(NoOptions, lanes_lab))
