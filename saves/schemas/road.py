"""The stored runs and choices of the road race."""

import math
from typing import Any

from saves.export import riders_csv
from saves.header import Board, Models, Summary
from saves.schema import Choices, RunSchema, check_events, check_field, summary_of
from sim.core.checks import require_one_of
from sim.core.race import Columns, View
from sim.core.recording import Recording
from sim.core.trace import Trace, with_columns
from sim.road import race
from sim.road.result import RoadResult
from sim.road.setup import SEATS, WEATHERS, RoadSetup
from sim.road.state import FINISHED
from sim.road.view import COLUMNS, check_trace, field_in

REACTIONS = ("ignore", "slow", "stop")
HANDOVERS_M = (0, 1000, 3000, 5000)
_CSV_COLUMNS = Columns(("distance_m", "speed_mps", "power_w", "reserve_j", "glycogen"), 0)
_CSV_ROW_S = 60


class Slowdowns(Choices, frozen=True):
    """What a road race does about each kind of news, one of REACTIONS, and when it hands over the bars."""

    section = "heeding"
    attacks: str = "slow"
    team: str = "slow"
    race: str = "slow"
    road: str = "slow"
    radio: str = "slow"
    bars: str = "slow"  # an offer of them
    handover_m: int = 3000  # to go, or 0 for never

    def __post_init__(self) -> None:
        for kind in self.__struct_fields__:
            allowed = [*map(str, HANDOVERS_M)] if kind == "handover_m" else REACTIONS
            require_one_of(kind, str(getattr(self, kind)), allowed)


class RoadChoices(Choices, frozen=True):
    section = "road"
    level: str = "salt-marshes"
    team: str = ""  # the first, if no team has this name
    seat: str = SEATS[0]
    finale_only: bool = False
    weather: str = WEATHERS[0]

    def __post_init__(self) -> None:
        require_one_of("seat", self.seat, SEATS)
        require_one_of("weather", self.weather, WEATHERS)


def _models() -> Models:
    return (("road", race.MODEL_VERSION),)


def _summary(setup: RoadSetup, result: RoadResult) -> Summary:
    board = Board("road", "", "", (), _models())
    return summary_of(board, setup.course.name, result, placed=bool(result.player.time_s))


def _check_result(setup: RoadSetup, result: RoadResult) -> None:
    player = next((rider.number - 1 for rider in result.riders if rider.player), None)
    is_sound = player in setup.own and [day.number - 1 for day in result.team_days] == list(setup.own)
    check_field(result, [rider == player for rider in range(len(setup.racers))], is_sound)


def _check_body(setup: RoadSetup, recording: Recording[Any]) -> None:
    check_events(recording, len(setup.racers))
    check_trace(recording.trace, len(setup.racers))


def _csv(setup: RoadSetup, recording: Recording[Any]) -> bytes:
    """A row for each rider each minute, and at the end."""
    trace, names = recording.trace, [racer.name for racer in setup.racers]
    end_s = trace.views[-1].time_s
    views = [_for_csv(trace.at(time_s)) for time_s in (*range(0, math.ceil(end_s), _CSV_ROW_S), end_s)]
    return riders_csv(Trace.of(views), names, _CSV_COLUMNS.names)


def _for_csv(view: View) -> View:
    """Only the exported columns, since all of them take tens of megabytes. Whoever is home has stopped."""
    exported = with_columns(view, _CSV_COLUMNS)
    is_home = field_in(with_columns(view, COLUMNS)).status == FINISHED
    for name in "speed_mps", "power_w":
        exported.values[is_home, _CSV_COLUMNS.names.index(name)] = 0
    return exported


ROAD = RunSchema(
    mode="road",
    setup=RoadSetup,
    result=RoadResult,
    command=race.Command,
    models=_models,
    race=race.RoadRace,
    summary=_summary,
    check_result=_check_result,
    check_body=_check_body,
    csv=_csv,
    check_snapshot=race.check_snapshot,
)
