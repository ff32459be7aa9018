"""Each mode's part of the run file: its schemas, its models and how a run of it is summed up.

The setups, results and commands named here are stored. Adding a field with a default is safe. Renaming or
removing one, or narrowing its range, needs a new format and a migration: the tests' samples will say so.
"""

import hashlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from saves import agreement
from saves.export import descent_csv, lanes_csv, riders_csv, road_csv
from saves.header import Board, Summary, Timing
from sim.bunch.body import Controls
from sim.core.race import Race, Result
from sim.core.recording import Recording
from sim.descent import race as descent
from sim.descent.race import DescentPlacing
from sim.descent.road import bends_of
from sim.descent.setup import DescentSetup
from sim.lanes import race as lanes
from sim.lanes.coaches import BUILT_IN
from sim.lanes.race import LanePlacing
from sim.lanes.rules import LaneSetup
from sim.road import race as road
from sim.road.result import RoadPlacing, RoadResult
from sim.road.setup import RoadSetup
from sim.track.athletes import middle_rider
from sim.track.keirin import race as keirin
from sim.track.keirin.result import KeirinPlacing, KeirinResult
from sim.track.setup import KeirinSetup, TrialSetup, UnpacedSetup, Velodrome
from sim.track.trial import race as trial
from sim.track.trial.race import TrialPlacing
from sim.track.trial.state import TrialControls
from sim.track.unpaced import race as unpaced


class Kind(NamedTuple):
    setup: Any  # the types that the file's parts decode to
    result: Any
    command: Any
    models: Callable[[], tuple[tuple[str, int], ...]]
    race: Callable[[Any], Race[Any, Any]]
    summary: Callable[[Any, Result[Any]], Summary]
    check: Callable[[Any, Recording[Any]], None]  # raises ValueError if the parts do not fit together
    csv: Callable[[Any, Recording[Any]], bytes]
    is_demo: Callable[[Any], bool] = lambda setup: bool(setup.demo)
    is_fair: Callable[[Any], bool] = lambda setup: True  # the rider is the one that his board allows
    lacks: Callable[[Any], str | None] = lambda setup: None  # what riding it again would need


def is_current(board: Board) -> bool:
    return board.models == KINDS[board.mode].models()


def board_for(mode: str, velodrome: Velodrome, rank: str) -> Board:
    """A track's name, its weather and its keirin make no difference to a trial."""
    air = velodrome.air
    shape = (velodrome.lap_m, velodrome.bend_radius_m, velodrome.width_m, velodrome.banking_deg or 0)
    figures = _spelt((*shape, air.altitude_m, air.temperature_c, air.humidity_percent))
    course = _digest(f"{velodrome.surface} {figures}")
    return Board(mode, course, rank, (), KINDS[mode].models())


def _keirin_summary(setup: KeirinSetup, result: Result[KeirinPlacing]) -> Summary:
    you = result.player
    placed = you.status in ("finished", "eliminated")
    outcome = f"{you.place} of {len(result.riders)}" if placed else you.status
    board, gear = board_for(result.mode, setup.velodrome, setup.rank), setup.entrants[you.number - 1].gear
    return Summary(board, setup.level, setup.velodrome.name, you.name, str(gear), outcome, None)


def _trial_summary(setup: TrialSetup, result: Result[TrialPlacing]) -> Summary:
    you = result.riders[0]
    timing = (
        Timing(you.time_s, you.splits_s, result.distance_m, you.from_s, you.from_m) if you.time_s else None
    )
    board = board_for(setup.mode, setup.velodrome, setup.rank)
    return Summary(board, setup.level, setup.velodrome.name, you.name, you.gear, you.status, timing)


def descent_board(setup: DescentSetup) -> Board:
    """The whole course and its physics, but not its name or how it was drawn."""
    road = setup.challenge
    bends = [value for bend in bends_of(road) for value in (bend.start_m, bend.length_m, bend.turn_deg)]
    figures = _spelt((road.grade, road.friction, road.mass_kg, road.length_m, *bends))
    assists = ("braking marks",) if setup.assist else ()
    return Board("descent", _digest(figures), "", assists, KINDS["descent"].models())


def _spelt(figures: Iterable[float]) -> str:
    return " ".join(repr(float(figure)) for figure in figures)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _descent_summary(setup: DescentSetup, result: Result[DescentPlacing]) -> Summary:
    you = result.riders[0]
    timing = Timing(you.time_s, you.splits_s, result.distance_m, 0.0, 0.0) if you.time_s else None
    return Summary(descent_board(setup), setup.level, setup.challenge.name, you.name, "", you.status, timing)


def _road_summary(setup: RoadSetup, result: Result[RoadPlacing]) -> Summary:
    you = result.player
    outcome = f"{you.place} of {len(result.riders)}" if you.time_s else you.status
    board = Board("road", "", "", (), KINDS["road"].models())
    return Summary(board, setup.level, setup.course.name, you.name, "", outcome, None)


def _lanes_summary(setup: LaneSetup, result: Result[LanePlacing]) -> Summary:
    you = result.player
    outcome = f"{you.place} of {len(result.riders)}" if you.time_s else you.status
    return Summary(
        Board("lanes", "", "", (), KINDS["lanes"].models()),
        setup.level,
        setup.rules.name,
        you.name,
        "",
        outcome,
        None,
    )


def _missing_coach(setup: LaneSetup) -> str | None:
    name = next((name for name in setup.coaches if name not in BUILT_IN), None)
    return name and f"it was ridden with the coach {name}, and a run holds no code"


_TRIAL = Kind(
    TrialSetup,
    Result[TrialPlacing],
    TrialControls,
    lambda: (("trial", trial.MODEL_VERSION),),
    trial.TimeTrial,
    _trial_summary,
    agreement.check_trial,
    lambda setup, recording: riders_csv(recording.trace, [setup.entrant.name]),
    is_demo=lambda setup: setup.pacing is not None,
    is_fair=lambda setup: setup.entrant.athlete == middle_rider(setup.rank),
)
_KEIRIN = Kind(
    KeirinSetup,
    KeirinResult,
    Controls,
    lambda: (("keirin", keirin.MODEL_VERSION),),
    unpaced.bunch_race,
    _keirin_summary,
    agreement.check_keirin,
    lambda setup, recording: riders_csv(recording.trace, [entrant.name for entrant in setup.entrants]),
)
_UNPACED = _KEIRIN._replace(
    setup=UnpacedSetup,
    result=unpaced.UnpacedResult,
    models=lambda: (("keirin", keirin.MODEL_VERSION), ("unpaced", unpaced.MODEL_VERSION)),
    check=agreement.check_unpaced,
)
KINDS = {
    "keirin": _KEIRIN,
    "sprint": _UNPACED,
    "elimination": _UNPACED,
    "kilo": _TRIAL,
    "200m": _TRIAL,
    "descent": Kind(
        DescentSetup,
        descent.DescentResult,
        descent.Brake,
        lambda: (("descent", descent.MODEL_VERSION),),
        descent.Descent,
        _descent_summary,
        agreement.check_descent,
        lambda setup, recording: descent_csv(recording.trace),
    ),
    "lanes": Kind(
        LaneSetup,
        lanes.LaneResult,
        lanes.Order,
        lambda: (("lanes", lanes.MODEL_VERSION),),
        lanes.LaneRace,
        _lanes_summary,
        agreement.check_lanes,
        lambda setup, recording: lanes_csv(recording.trace, setup),
        lacks=_missing_coach,
    ),
    "road": Kind(
        RoadSetup,
        RoadResult,
        road.Command,
        lambda: (("road", road.MODEL_VERSION),),
        road.RoadRace,
        _road_summary,
        agreement.check_road,
        lambda setup, recording: road_csv(recording.trace, [racer.name for racer in setup.racers]),
    ),
}
