"""Each mode's part of the run file: its schemas, its models and how a run of it is summed up."""

import hashlib
from collections.abc import Callable
from typing import Any, NamedTuple

from saves.export import track_csv
from saves.header import Board, Summary, Timing
from sim.bunch.body import Controls
from sim.core.race import Race, Result
from sim.core.recording import Recording
from sim.track.keirin import race as keirin
from sim.track.keirin.result import KeirinPlacing, KeirinResult
from sim.track.oval import banking_deg
from sim.track.setup import KeirinSetup, TrialSetup, Velodrome
from sim.track.trial import race as trial
from sim.track.trial.race import TrialPlacing
from sim.track.trial.state import TrialControls
from sim.track.view import check_trace


class Kind(NamedTuple):
    setup: Any  # the types that the file's parts decode to
    result: Any
    command: Any
    models: Callable[[], tuple[tuple[str, int], ...]]
    race: Callable[[Any], Race[Any, Any]]
    summary: Callable[[Any, Result[Any]], Summary]
    check: Callable[[Any, Recording[Any]], None]  # raises ValueError if the parts do not fit together
    csv: Callable[[Any, Recording[Any]], bytes]


def board_for(mode: str, velodrome: Velodrome, rank: str) -> Board:
    """A track's name, its weather and its keirin make no difference to a trial."""
    air = velodrome.air
    shape = (velodrome.lap_m, velodrome.bend_radius_m, velodrome.width_m, banking_deg(velodrome))
    figures = [f"{value:.6f}" for value in (*shape, air.altitude_m, air.temperature_c, air.humidity_percent)]
    course = hashlib.sha256(" ".join([velodrome.surface, *figures]).encode()).hexdigest()[:16]
    return Board(mode, course, rank, (), KINDS[mode].models())


def _keirin_summary(setup: KeirinSetup, result: Result[KeirinPlacing]) -> Summary:
    you = result.player
    outcome = f"{you.place} of {len(result.riders)}" if you.time_s else you.status
    board, gear = board_for("keirin", setup.velodrome, setup.rank), setup.entrants[you.number - 1].gear
    return Summary(board, setup.level, setup.velodrome.name, you.name, str(gear), outcome, None)


def _check_keirin(setup: KeirinSetup, recording: Recording[KeirinPlacing]) -> None:
    riders = recording.result.riders
    numbers = [(rider.number, rider.player) for rider in sorted(riders, key=lambda rider: rider.number)]
    entered = [(number, entrant.player) for number, entrant in enumerate(setup.entrants, 1)]
    if numbers != entered or [rider.player for rider in riders].count(True) != 1:
        raise ValueError("its result is not that of its field")
    if any(max(event.rider, event.other) >= len(riders) for event in recording.events):
        raise ValueError("an event names a rider who was not there")
    check_trace(recording.trace, len(riders) + 1)


def _trial_summary(setup: TrialSetup, result: Result[TrialPlacing]) -> Summary:
    you = result.riders[0]
    timing = (
        Timing(you.time_s, you.splits_s, result.distance_m, you.from_s, you.from_m) if you.time_s else None
    )
    board = board_for(setup.mode, setup.velodrome, setup.rank)
    return Summary(board, setup.level, setup.velodrome.name, you.name, you.gear, you.status, timing)


def _check_trial(setup: TrialSetup, recording: Recording[TrialPlacing]) -> None:
    if [rider.player for rider in recording.result.riders] != [True]:
        raise ValueError("its result is not that of one rider")
    check_trace(recording.trace, 1)


_TRIAL = Kind(
    TrialSetup,
    Result[TrialPlacing],
    TrialControls,
    lambda: (("trial", trial.MODEL_VERSION),),
    trial.TimeTrial,
    _trial_summary,
    _check_trial,
    lambda setup, recording: track_csv(recording.trace, [setup.entrant.name]),
)
KINDS = {
    "keirin": Kind(
        KeirinSetup,
        KeirinResult,
        Controls,
        lambda: (("keirin", keirin.MODEL_VERSION),),
        keirin.Keirin,
        _keirin_summary,
        _check_keirin,
        lambda setup, recording: track_csv(recording.trace, [entrant.name for entrant in setup.entrants]),
    ),
    "kilo": _TRIAL,
    "200m": _TRIAL,
}
