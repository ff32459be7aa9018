"""The stored runs and choices of the velodrome's races."""

import dataclasses
from functools import lru_cache, partial
from typing import Any

from msgspec import field
from msgspec.structs import replace

from saves.export import riders_csv
from saves.header import Board, Models, Summary, Timing
from saves.schema import (
    Choices,
    RunSchema,
    check_events,
    check_field,
    check_solo_result,
    course_digest,
    summary_of,
)
from sim.bunch.body import Controls
from sim.core.checks import require_between, require_one_of
from sim.core.race import Result
from sim.core.recording import Recording
from sim.core.rivals import RIVALS
from sim.track.athletes import STANDARD_GEAR, TRIAL_GEARS, middle_rider
from sim.track.keirin import race as keirin
from sim.track.keirin.result import KeirinPlacing, KeirinResult
from sim.track.setup import (
    CLASSES,
    FEWEST_RIDERS,
    MOST_RIDERS,
    ROUNDS,
    TRIALS,
    UNPACED,
    Gear,
    KeirinSetup,
    TrialSetup,
    UnpacedSetup,
    Velodrome,
)
from sim.track.trial import race as trial
from sim.track.trial.race import TrialPlacing
from sim.track.trial.state import TrialControls
from sim.track.unpaced import race as unpaced
from sim.track.view import check_trace


class KeirinChoices(Choices, frozen=True):
    """What the keirin's set-up screen last showed. The defaults suit a newcomer."""

    section = "keirin"
    level: str = "indoor-250"
    rank: str = field(default="A3", name="class")
    riders: int = 6
    round: str = "heat"
    gear: Gear = STANDARD_GEAR
    players: int = 1
    rivals: str = RIVALS[0]
    balance: int = 50  # the percentage of sprinter; the rest is stayer

    def __post_init__(self) -> None:
        require_between("players", self.players, 1, 2)
        require_one_of("rivals", self.rivals, RIVALS)
        require_between("balance", self.balance, 0, 100)
        require_one_of("class", self.rank, CLASSES)
        require_between("riders", self.riders, FEWEST_RIDERS, MOST_RIDERS)
        require_one_of("round", self.round, ROUNDS)


class UnpacedChoices(KeirinChoices, frozen=True):
    section = "unpaced"
    mode: str = UNPACED[0]

    def __post_init__(self) -> None:
        super().__post_init__()
        require_one_of("mode", self.mode, UNPACED)


class TrialChoices(Choices, frozen=True):
    section = "trial"
    mode: str = TRIALS[0]
    level: str = "indoor-250"
    rank: str = field(default="A3", name="class")
    kilo_gear: Gear = TRIAL_GEARS["kilo"]
    flying_gear: Gear = TRIAL_GEARS["200m"]

    def __post_init__(self) -> None:
        require_one_of("mode", self.mode, TRIALS)
        require_one_of("class", self.rank, CLASSES)

    @property
    def gear(self) -> Gear:
        return self.kilo_gear if self.mode == "kilo" else self.flying_gear


def board_for(mode: str, velodrome: Velodrome, rank: str) -> Board:
    return Board(mode, _track_digest(velodrome), rank, (), _models(mode))


@lru_cache(maxsize=64)
def _track_digest(velodrome: Velodrome) -> str:
    """A hash of what bears on a trial's time: the track's shape, surface and air."""
    air = velodrome.air
    shape = (velodrome.lap_m, velodrome.bend_radius_m, velodrome.width_m, velodrome.banking_deg or 0)
    return course_digest(
        (*shape, air.altitude_m, air.temperature_c, air.humidity_percent), f"{velodrome.surface} "
    )


def _models(mode: str) -> Models:
    if mode in TRIALS:
        return (("trial", trial.MODEL_VERSION),)
    paced = ("keirin", keirin.MODEL_VERSION)
    return (paced, ("unpaced", unpaced.MODEL_VERSION)) if mode in UNPACED else (paced,)


def _bunch_summary(setup: KeirinSetup, result: Result[KeirinPlacing]) -> Summary:
    you = result.player
    board, gear = board_for(result.mode, setup.velodrome, setup.rank), setup.entrants[you.number - 1].gear
    placed = you.status in ("finished", "eliminated")
    return replace(summary_of(board, setup.velodrome.name, result, str(gear), placed), rivals=setup.rivals)


def _trial_summary(setup: TrialSetup, result: Result[TrialPlacing]) -> Summary:
    you, board = result.player, board_for(setup.mode, setup.velodrome, setup.rank)
    timing = (
        Timing(you.time_s, you.splits_s, result.distance_m, you.from_s, you.from_m) if you.time_s else None
    )
    return summary_of(board, setup.velodrome.name, result, you.gear, timing=timing)


def _check_keirin_result(setup: KeirinSetup, result: Result[KeirinPlacing]) -> None:
    are_players = [entrant.player for entrant in setup.entrants]
    check_field(result, are_players, sum(are_players) in (1, 2))


def _check_unpaced_result(setup: UnpacedSetup, result: unpaced.UnpacedResult) -> None:
    _check_keirin_result(setup, result)
    named = [*(out.number for out in result.exits), *(heat.won_by for heat in result.heats)]
    if result.mode != setup.mode or not all(1 <= number <= len(result.riders) for number in named):
        raise ValueError("its result is not that of its race")


def _check_bunch_body(setup: KeirinSetup, recording: Recording[Any]) -> None:
    check_events(recording, len(setup.entrants))
    check_trace(recording.trace, len(setup.entrants) + (0 if isinstance(setup, UnpacedSetup) else 1))


def _bunch_csv(setup: KeirinSetup, recording: Recording[Any]) -> bytes:
    return riders_csv(recording.trace, [entrant.name for entrant in setup.entrants])


KEIRIN = RunSchema(
    mode="keirin",
    setup=KeirinSetup,
    result=KeirinResult,
    command=Controls,
    models=partial(_models, "keirin"),
    race=keirin.Keirin,
    summary=_bunch_summary,
    check_result=_check_keirin_result,
    check_body=_check_bunch_body,
    csv=_bunch_csv,
)
SPRINT = RunSchema(
    mode="sprint",
    setup=UnpacedSetup,
    result=unpaced.UnpacedResult,
    command=Controls,
    models=partial(_models, "sprint"),
    race=unpaced.bunch_race,
    summary=_bunch_summary,
    check_result=_check_unpaced_result,
    check_body=_check_bunch_body,
    csv=_bunch_csv,
)
ELIMINATION = dataclasses.replace(SPRINT, mode="elimination")
KILO = RunSchema(
    mode="kilo",
    setup=TrialSetup,
    result=Result[TrialPlacing],
    command=TrialControls,
    models=partial(_models, "kilo"),
    race=trial.TimeTrial,
    summary=_trial_summary,
    check_result=check_solo_result,
    check_body=lambda setup, recording: check_trace(recording.trace, 1),
    csv=lambda setup, recording: riders_csv(recording.trace, [setup.entrant.name]),
    is_demo=lambda setup: setup.pacing is not None,
    is_fair=lambda setup: setup.entrant.athlete == middle_rider(setup.rank),
)
FLYING_200 = dataclasses.replace(KILO, mode="200m")
