"""Judging a track race: the lead, the bell, times, the end of the race and each ride's statistics."""

from sim.bunch.motion import crossing_s
from sim.core import events
from sim.core.events import NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.state import Contest, Rider


@kernel
def judge(contest: Contest, riders: Table[Rider], log: Table[LoggedEvent], step_s: float) -> None:
    """Judges one step. It runs after the riders have moved, while the clock still shows the step's start."""
    _find_leader(contest, riders)
    leader = riders[contest.leader]
    if not contest.bell_rung and leader.distance_m >= contest.distance_m - contest.lap_m:
        contest.bell_rung = True
        announce(contest, log, events.BELL, leader.index, NOBODY)

    racing = 0
    for rider in riders:
        if rider.finish_s == 0.0 and not (rider.fallen or rider.motorised):
            _update_figures(contest, rider, log, step_s)
            _time_crossings(contest, rider, leader, log, step_s)
            racing += 1
    if racing == 0:
        contest.end_s = min(contest.end_s, contest.time_s + tuning.RUN_OUT_S)
    contest.done = contest.time_s >= contest.end_s


@kernel
def _find_leader(contest: Contest, riders: Table[Rider]) -> None:
    leader = riders[contest.leader]
    for rider in riders:
        if not (rider.fallen or rider.motorised) and (leader.fallen or rider.distance_m > leader.distance_m):
            leader = rider
    if leader.index != contest.leader or contest.steps == 0:
        contest.leader = leader.index
        if leader.finish_s == 0.0:
            leader.led_from_to_go_m = contest.distance_m - leader.distance_m


@kernel
def _time_crossings(
    contest: Contest, rider: Rider, leader: Rider, log: Table[LoggedEvent], step_s: float
) -> None:
    timed_from_m = contest.distance_m - tuning.TIMED_M
    if rider.before_m < timed_from_m <= rider.distance_m:
        rider.timed_from_s = contest.time_s + crossing_s(rider, timed_from_m, step_s)
        rider.deficit_at_200_m = leader.distance_m - rider.distance_m
        rider.fatigue_at_200 = rider.force_fatigue
    if rider.distance_m >= contest.distance_m:
        rider.finish_s = contest.time_s + crossing_s(rider, contest.distance_m, step_s)
        rider.finish_mps = rider.speed_mps
        rider.finish_offset_m = rider.offset_m
        contest.end_s = min(contest.end_s, contest.time_s + tuning.TIME_LIMIT_S)
        announce(contest, log, events.FINISH, rider.index, NOBODY)


@kernel
def _update_figures(contest: Contest, rider: Rider, log: Table[LoggedEvent], step_s: float) -> None:
    """Updates the figures that describe his ride, and logs an attack when he kicks."""
    to_go_m = contest.distance_m - rider.distance_m
    rider.upright_to_go_m = to_go_m
    if rider.shelter >= tuning.SHELTERED:
        rider.sheltered_to_go_m = to_go_m
    elif to_go_m > tuning.TIMED_M:
        rider.wind_m += rider.speed_mps * step_s
    rider.wide_m += (rider.speed_mps - rider.progress_mps - rider.accel_mps2 * step_s) * step_s
    stuck = rider.push > 0 and rider.ahead_gap_m < tuning.PULL_OUT_M and abs(rider.drift_mps) < 1.0
    if stuck and to_go_m < tuning.EARLIEST_KICK_M:
        rider.boxed_s += step_s
    if rider.push > 0 and rider.effort >= tuning.KICK_EFFORT:
        if rider.kick_to_go_m == 0.0 or rider.eased_s > tuning.NEW_KICK_AFTER_S:
            announce(contest, log, events.ATTACK, rider.index, NOBODY)
            if rider.kick_s < tuning.REAL_KICK_S:
                rider.kick_to_go_m = to_go_m
                rider.kick_s = 0.0
        rider.kick_s += step_s
        rider.eased_s = 0.0
    elif rider.push <= 0:
        rider.eased_s += step_s
