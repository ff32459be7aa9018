"""Each mode's part of the run file: its schemas, its models and how a run of it is summed up.

The setups, results and commands named here are stored. Adding a field with a default is safe. Renaming or
removing one, or narrowing its range, needs a new format and a migration: the tests' samples will say so.
"""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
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
    check_result: Callable[[Any, Any], None]  # each check raises ValueError if the parts do not fit together
    check_body: Callable[[Any, Recording[Any]], None]
    csv: Callable[[Any, Recording[Any]], bytes]
    is_demo: Callable[[Any], bool] = lambda setup: bool(setup.demo)
    is_fair: Callable[[Any], bool] = lambda setup: True  # the rider is the one that his board allows
    lacks: Callable[[Any], str | None] = lambda setup: None  # what riding it again would need


def is_current(board: Board) -> bool:
    return board.models == KINDS[board.mode].models()


def model_change(ridden_with: Mapping[str, int], mode: str) -> str | None:
    """Both versions of the first of a mode's models that has changed, in words."""
    for model, now in KINDS[mode].models():
        if (then := ridden_with.get(model, "none")) != now:
            return f"version {then} of the {model!r} model, and this Derny has version {now}"
    return None


def _summary(
    board: Board,
    venue: str,
    result: Result[Any],
    gear: str = "",
    placed: bool = False,
    timing: Timing | None = None,
) -> Summary:
    you = result.player
    place = you.place if placed else None
    return Summary(board, result.level, venue, you.name, gear, you.status, place, len(result.riders), timing)


def board_for(mode: str, velodrome: Velodrome, rank: str) -> Board:
    return Board(mode, _track_digest(velodrome), rank, (), KINDS[mode].models())


@lru_cache(maxsize=64)
def _track_digest(velodrome: Velodrome) -> str:
    """A track's name, its weather and its keirin make no difference to a trial."""
    air = velodrome.air
    shape = (velodrome.lap_m, velodrome.bend_radius_m, velodrome.width_m, velodrome.banking_deg or 0)
    figures = _spelt((*shape, air.altitude_m, air.temperature_c, air.humidity_percent))
    return _digest(f"{velodrome.surface} {figures}")


def _keirin_summary(setup: KeirinSetup, result: Result[KeirinPlacing]) -> Summary:
    you = result.player
    board, gear = board_for(result.mode, setup.velodrome, setup.rank), setup.entrants[you.number - 1].gear
    return _summary(board, setup.velodrome.name, result, str(gear), you.status in ("finished", "eliminated"))


def _trial_summary(setup: TrialSetup, result: Result[TrialPlacing]) -> Summary:
    you = result.riders[0]
    timing = (
        Timing(you.time_s, you.splits_s, result.distance_m, you.from_s, you.from_m) if you.time_s else None
    )
    board = board_for(setup.mode, setup.velodrome, setup.rank)
    return _summary(board, setup.velodrome.name, result, you.gear, timing=timing)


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
    return _summary(descent_board(setup), setup.challenge.name, result, timing=timing)


def _road_summary(setup: RoadSetup, result: Result[RoadPlacing]) -> Summary:
    board = Board("road", "", "", (), KINDS["road"].models())
    return _summary(board, setup.course.name, result, placed=bool(result.player.time_s))


def _lanes_summary(setup: LaneSetup, result: Result[LanePlacing]) -> Summary:
    board = Board("lanes", "", "", (), KINDS["lanes"].models())
    return _summary(board, setup.rules.name, result, placed=bool(result.player.time_s))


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
    agreement.check_solo_result,
    agreement.check_trial_body,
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
    agreement.check_keirin_result,
    agreement.check_keirin_body,
    lambda setup, recording: riders_csv(recording.trace, [entrant.name for entrant in setup.entrants]),
)
_UNPACED = _KEIRIN._replace(
    setup=UnpacedSetup,
    result=unpaced.UnpacedResult,
    models=lambda: (("keirin", keirin.MODEL_VERSION), ("unpaced", unpaced.MODEL_VERSION)),
    check_result=agreement.check_unpaced_result,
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
        agreement.check_solo_result,
        agreement.check_descent_body,
        lambda setup, recording: descent_csv(recording.trace),
    ),
    "lanes": Kind(
        LaneSetup,
        lanes.LaneResult,
        lanes.Order,
        lambda: (("lanes", lanes.MODEL_VERSION),),
        lanes.LaneRace,
        _lanes_summary,
        agreement.check_lanes_result,
        agreement.check_lanes_body,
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
        agreement.check_road_result,
        agreement.check_road_body,
        lambda setup, recording: road_csv(recording.trace, [racer.name for racer in setup.racers]),
    ),
}
