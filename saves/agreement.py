"""Whether a stored run's setup, result, events and trace belong together. Each raises ValueError if not."""

from typing import Any, cast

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
from sim.track.unpaced import race as unpaced
from sim.track.view import check_trace


def check_keirin(setup: KeirinSetup, recording: Recording[KeirinPlacing]) -> None:
    riders = recording.result.riders
    numbers = [(rider.number, rider.player) for rider in sorted(riders, key=lambda rider: rider.number)]
    entered = [(number, entrant.player) for number, entrant in enumerate(setup.entrants, 1)]
    if numbers != entered or [rider.player for rider in riders].count(True) not in (1, 2):
        raise ValueError("its result is not that of its field")
    _check_events(recording, len(riders))
    check_trace(recording.trace, len(riders) + (recording.result.mode == "keirin"))


def check_unpaced(setup: UnpacedSetup, recording: Recording[KeirinPlacing]) -> None:
    check_keirin(setup, recording)
    result = cast("unpaced.UnpacedResult", recording.result)
    named = [*(out.number for out in result.exits), *(heat.won_by for heat in result.heats)]
    if result.mode != setup.mode or not all(1 <= number <= len(result.riders) for number in named):
        raise ValueError("its result is not that of its race")


def check_trial(setup: TrialSetup, recording: Recording[TrialPlacing]) -> None:
    _check_one_rider(recording)
    check_trace(recording.trace, 1)


def check_descent(setup: DescentSetup, recording: Recording[DescentPlacing]) -> None:
    _check_one_rider(recording)
    descent_view.check_trace(recording.trace)


def _check_one_rider(recording: Recording[Any]) -> None:
    if [rider.player for rider in recording.result.riders] != [True]:
        raise ValueError("its result is not that of one rider")


def check_road(setup: RoadSetup, recording: Recording[RoadPlacing]) -> None:
    result, count = cast("RoadResult", recording.result), len(setup.racers)
    players = [rider.number - 1 for rider in result.riders if rider.player]
    if (
        sorted(rider.number for rider in result.riders) != list(range(1, count + 1))
        or len(players) != 1
        or players[0] not in setup.own
        or [day.number - 1 for day in result.team_days] != list(setup.own)
    ):
        raise ValueError("its result is not that of its field")
    _check_events(recording, count)
    road_view.check_trace(recording.trace, count)


def check_lanes(setup: LaneSetup, recording: Recording[LanePlacing]) -> None:
    entered = [(number, number == setup.players_rider + 1) for number in range(1, setup.size + 1)]
    if sorted((rider.number, rider.player) for rider in recording.result.riders) != entered:
        raise ValueError("its result is not that of its field")
    _check_events(recording, setup.size)
    lanes_view.check_trace(recording.trace, setup.size, setup.rules.lanes)


def _check_events(recording: Recording[Any], riders: int) -> None:
    if any(max(event.rider, event.other) >= riders for event in recording.events):
        raise ValueError("an event names a rider who was not there")
