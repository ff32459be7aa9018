"""The judges: laps, primes, the bell, lapped riders, the finish, and the figures of each rider's race."""

from sim.bunch.body import Slot
from sim.bunch.legs import reserve
from sim.bunch.peloton.step import crossing_s, tyre_m
from sim.bunch.peloton.tuning import STANDING_MPS, STRING_GAP_M, WHEEL_SHELTER
from sim.core import events
from sim.core.events import NOBODY, LoggedEvent, announce, announce_at
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.criterium import tuning
from sim.criterium.state import FINISHED, PULLED_OUT, RIDING, Contest, Rider

_NOTICED_S, _PEDALLING_GRIP = 1.0, 0.3  # others notice his effort this soon, outside corners
_BACK_WHEEL = 25
_KICK_EFFORT, _REAL_KICK_S, _LAST_SPRINT_M = 2.0, 2.0, 300.0


@kernel
def judge(
    contest: Contest, riders: Table[Rider], file: Table[Slot], log: Table[LoggedEvent], step_s: float
) -> None:
    """Call it after a step, with the clock still at the step's start."""
    leader = riders[file[0].body]
    if contest.laps_done < contest.laps - 1 and leader.distance_m >= (contest.laps_done + 2) * contest.lap_m:
        _end_the_lap(contest, leader, log)
    if contest.laps == 1 and contest.steps == 0:
        announce(contest, log, events.BELL, leader.index, NOBODY)
    home = 0
    for rider in riders:
        home += rider.status == FINISHED
    on_road = finishers = 0
    for slot in file:
        rider = riders[slot.body]
        if rider.status == RIDING:
            home += 1
            rider.position = home
            _note_his_ride(contest, rider, riders[contest.bunch], step_s)
            lapped = leader.distance_m - rider.distance_m > contest.lap_m - tuning.LAPPED_WITHIN_M
            if tyre_m(rider) >= contest.finish_m:
                _cross_the_line(contest, rider, log, step_s)
                finishers += 1
            elif lapped or rider.standing_s > tuning.STANDING_S:
                rider.status = PULLED_OUT
                announce(contest, log, events.OUT, rider.index, NOBODY)
        rider.shown = rider.status != PULLED_OUT and rider.distance_m < contest.finish_m + tuning.ROLL_OUT_M
        if rider.shown:
            file[on_road].body = rider.index
            on_road += 1
    contest.on_road = on_road
    if finishers > 0:
        _place_the_finishers(riders)


@kernel
def _place_the_finishers(riders: Table[Rider]) -> None:
    """Within one step, the order at its end need not be the order at the line."""
    for rider in riders:
        if rider.status == FINISHED:
            rider.position = 1
            for other in riders:
                rider.position += other.status == FINISHED and (other.finish_s, other.index) < (
                    rider.finish_s,
                    rider.index,
                )


@kernel
def is_over(contest: Contest, riders: Table[Rider]) -> bool:
    """It ends soon after the last rider is home, or at the time limit."""
    racing, last_s = 0, contest.won_s
    for rider in riders:
        racing += rider.status == RIDING
        last_s = max(last_s, rider.finish_s)
    return (
        (racing == 0 and contest.time_s >= last_s + tuning.RUN_OUT_S)
        or contest.time_s >= contest.end_s
        or contest.on_road == 0
    )


@kernel
def next_prime_m(contest: Contest) -> float:
    lap = contest.laps_done + 1 + -contest.laps_done % tuning.PRIME_EVERY_LAPS
    return (lap + 1) * contest.lap_m if lap < contest.laps - 1 else 0.0


@kernel
def _end_the_lap(contest: Contest, leader: Rider, log: Table[LoggedEvent]) -> None:
    contest.laps_done += 1
    announce(contest, log, events.GATE, leader.index, contest.laps_done)
    if 0.0 < contest.prime_m <= leader.distance_m:
        leader.primes += 1
        contest.prime_m = next_prime_m(contest)
        announce(contest, log, events.PRIME, leader.index, NOBODY)
    if contest.laps_done == contest.laps - 1:
        announce(contest, log, events.BELL, leader.index, NOBODY)


@kernel
def _cross_the_line(contest: Contest, rider: Rider, log: Table[LoggedEvent], step_s: float) -> None:
    rider.status, rider.finish_s = FINISHED, contest.time_s + crossing_s(rider, contest.finish_m, step_s)
    rider.finish_mps, rider.finish_offset_m = rider.speed_mps, rider.offset_m
    if contest.won_s == 0.0 or rider.finish_s < contest.won_s:
        contest.won_s, contest.end_s = rider.finish_s, rider.finish_s + tuning.TIME_LIMIT_S
    announce_at(contest, log, rider.finish_s, events.FINISH, rider.index, NOBODY)


@kernel
def _note_his_ride(contest: Contest, rider: Rider, bunch: Rider, step_s: float) -> None:
    to_go_m = contest.finish_m - rider.distance_m
    idle = (
        rider.speed_mps < STANDING_MPS
        and rider.ahead_gap_m > STRING_GAP_M
        and rider.most_mps2 > 0.0
        and not rider.fallen
    )
    rider.standing_s = rider.standing_s + step_s if idle else 0.0
    over_cp_j = max(0.0, rider.power_w - rider.cp_w) * step_s
    rider.over_cp_j += over_cp_j
    if abs(rider.grip_across) < _PEDALLING_GRIP and rider.brake_mps2 == 0.0:
        rider.seen_effort += (rider.power_w / rider.cp_w - rider.seen_effort) * step_s / _NOTICED_S
    if rider.string_riders >= _BACK_WHEEL:
        contest.fifth_wheel_j += over_cp_j * (rider.place == 4)
        contest.back_wheel_j += over_cp_j * (rider.place == _BACK_WHEEL - 1)
    if rider.bell_position == 0 and to_go_m <= contest.lap_m:
        rider.bell_position, rider.bell_reserve = rider.position, reserve(rider)
    away = rider.head != contest.bunch and rider.distance_m > bunch.distance_m
    rider.breakaway = away and (rider.breakaway or to_go_m > _LAST_SPRINT_M)
    if to_go_m > _LAST_SPRINT_M:
        rider.wind_s += step_s * (rider.shelter < WHEEL_SHELTER / 2 and rider.power_w > 0.0)
        return
    rider.boxed_s += step_s * rider.boxed
    rider.kicking_s = (
        rider.kicking_s + step_s if rider.power_w > _KICK_EFFORT * rider.cp_w and not rider.following else 0.0
    )
    if rider.kick_to_go_m == 0.0 and rider.kicking_s >= _REAL_KICK_S:
        rider.kick_to_go_m = to_go_m + rider.kicking_s * rider.speed_mps
