"""Whether a stored run's setup, result, events and trace belong together. Each raises ValueError if not."""

from typing import Any

from sim.core.race import Result
from sim.core.recording import Recording
from sim.descent import view as descent_view
from sim.descent.race import DescentPlacing
from sim.descent.setup import DescentSetup
from sim.lanes import view as lanes_view
from sim.lanes.race import LanePlacing
from sim.lanes.rules import LaneSetup
from sim.road import view as road_view
from sim.road.result import RoadPlacing, RoadResult
from sim.road.setup import RoadSetup
from sim.track.keirin.result import KeirinPlacing
from sim.track.setup import KeirinSetup, TrialSetup, UnpacedSetup
from sim.track.trial.race import TrialPlacing
from sim.track.unpaced.race import UnpacedResult
from sim.track.view import check_trace


def check_keirin_result(setup: KeirinSetup, result: Result[KeirinPlacing]) -> None:
    riders = result.riders
    numbers = [(rider.number, rider.player) for rider in sorted(riders, key=lambda rider: rider.number)]
    entered = [(number, entrant.player) for number, entrant in enumerate(setup.entrants, 1)]
    if numbers != entered or [rider.player for rider in riders].count(True) not in (1, 2):
        raise ValueError("its result is not that of its field")


def check_unpaced_result(setup: UnpacedSetup, result: UnpacedResult) -> None:
    check_keirin_result(setup, result)
    named = [*(out.number for out in result.exits), *(heat.won_by for heat in result.heats)]
    if result.mode != setup.mode or not all(1 <= number <= len(result.riders) for number in named):
        raise ValueError("its result is not that of its race")


def check_solo_result(setup: TrialSetup | DescentSetup, result: Result[Any]) -> None:
    if [rider.player for rider in result.riders] != [True]:
        raise ValueError("its result is not that of one rider")


def check_road_result(setup: RoadSetup, result: RoadResult) -> None:
    players = [rider.number - 1 for rider in result.riders if rider.player]
    if (
        sorted(rider.number for rider in result.riders) != list(range(1, len(setup.racers) + 1))
        or len(players) != 1
        or players[0] not in setup.own
        or [day.number - 1 for day in result.team_days] != list(setup.own)
    ):
        raise ValueError("its result is not that of its field")


def check_lanes_result(setup: LaneSetup, result: Result[LanePlacing]) -> None:
    entered = [(number, number == setup.players_rider + 1) for number in range(1, setup.size + 1)]
    if sorted((rider.number, rider.player) for rider in result.riders) != entered:
        raise ValueError("its result is not that of its field")


def check_keirin_body(setup: KeirinSetup, recording: Recording[KeirinPlacing]) -> None:
    _check_events(recording, len(setup.entrants))
    check_trace(recording.trace, len(setup.entrants) + (recording.result.mode == "keirin"))


def check_trial_body(setup: TrialSetup, recording: Recording[TrialPlacing]) -> None:
    check_trace(recording.trace, 1)


def check_descent_body(setup: DescentSetup, recording: Recording[DescentPlacing]) -> None:
    descent_view.check_trace(recording.trace)


def check_road_body(setup: RoadSetup, recording: Recording[RoadPlacing]) -> None:
    _check_events(recording, len(setup.racers))
    road_view.check_trace(recording.trace, len(setup.racers))


def check_lanes_body(setup: LaneSetup, recording: Recording[LanePlacing]) -> None:
    _check_events(recording, setup.size)
    lanes_view.check_trace(recording.trace, setup.size, setup.rules.lanes)


def _check_events(recording: Recording[Any], riders: int) -> None:
    if any(max(event.rider, event.other) >= riders for event in recording.events):
        raise ValueError("an event names a rider who was not there")
