"""One step of a sprint or an elimination."""

from sim.bunch.body import Pair, Section, Slot
from sim.bunch.contact import jostle, stop_short
from sim.bunch.motion import accelerate, crossing_s, meet_resistance, move
from sim.bunch.steering import set_drift
from sim.bunch.survey import gap_round_the_lap, survey
from sim.bunch.tuning import WIDTH_M
from sim.core.engine import must_pause
from sim.core.events import BELL, NOBODY, OUT, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.keirin.judge import judge
from sim.track.keirin.step import run_out, set_forces
from sim.track.keirin.tuning import LOOKS_PER_S
from sim.track.legs import pedal
from sim.track.unpaced import tuning
from sim.track.unpaced.start import laps_between
from sim.track.unpaced.state import Contest, Rider
from sim.track.unpaced.tactics import is_racing, press_keys_or_ease, think


def advance_unpaced(
    contests: Table[Contest],
    riders: Table[Rider],
    sections: Table[Section],
    order: Table[Slot],
    pairs: Table[Pair],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    for taken in range(steps):
        if must_pause(contests[0], log):
            return taken
        step_unpaced(contests[0], riders, sections, order, pairs, log, steps_per_s)
    return steps


@kernel
def step_unpaced(
    contest: Contest,
    riders: Table[Rider],
    sections: Table[Section],
    order: Table[Slot],
    pairs: Table[Pair],
    log: Table[LoggedEvent],
    steps_per_s: int,
) -> None:
    step_s = 1.0 / steps_per_s
    survey(contest, riders, order, pairs, len(riders))
    racing = _decide(contest, riders, steps_per_s // LOOKS_PER_S)
    jostle(contest, riders, pairs, log, step_s)
    _ride(contest, riders, sections, step_s)
    stop_short(contest, riders, pairs, log)
    if racing:
        _pull_out_the_dropped(contest, riders, log, step_s)
        _eliminate(contest, riders, log, step_s)
        judge(contest, riders, log, step_s)
    else:
        contest.end_s = min(contest.end_s, contest.time_s + tuning.RUN_OUT_S)
        contest.done = contest.time_s >= contest.end_s
    contest.steps += 1
    contest.time_s += step_s


@kernel
def _decide(contest: Contest, riders: Table[Rider], think_steps: int) -> bool:
    """Sets the computer riders' controls, and returns whether anyone is still racing."""
    racing = False
    for rider in riders:
        if rider.finish_s > 0.0 or not is_racing(rider):
            run_out(contest, rider)
            continue
        racing = True
        if rider.computer:
            if (contest.steps + rider.index) % think_steps == 0:
                think(contest, rider, riders)
            press_keys_or_ease(contest, rider)
    return racing


@kernel
def _ride(contest: Contest, riders: Table[Rider], sections: Table[Section], step_s: float) -> None:
    for rider in riders:
        if rider.out_s > 0.0 and not rider.fallen:
            _roll_off(contest, rider, riders, sections, step_s)
        else:
            set_forces(contest, rider, riders, sections, contest.next_line_m, step_s)
    for rider in riders:
        accelerate(rider)
        move(contest, rider, step_s)


@kernel
def _roll_off(
    contest: Contest, rider: Rider, riders: Table[Rider], sections: Table[Section], step_s: float
) -> None:
    """Takes an eliminated rider down to the apron. He slows only there, never on the track.

    He stops further in, out of the way of the next rider to come down at speed.
    """
    rider.steer, rider.swerve, rider.wheel = -1 if rider.room_left_m > 0.5 else 0, 0, NOBODY
    parking = rider.speed_mps < tuning.PARKING_MPS
    moves_in = parking and _has_room_to_park(contest, rider, riders)
    set_drift(rider, tuning.PARKED_M if moves_in else tuning.APRON_M, contest.highest_m, step_s)
    meet_resistance(contest, sections, rider)
    held_up = rider.speed_mps > rider.speed_limit_mps
    clear_m = tuning.APRON_M - WIDTH_M if parking else tuning.APRON_M / 2
    braking_mps2 = tuning.LEAVING_MPS2 if rider.offset_m < clear_m else 0.0
    if held_up:
        braking_mps2 = tuning.FOOT_DOWN_MPS2 if parking else tuning.HELD_UP_MPS2
    rider.effort, rider.drive_n = 0.0, -rider.mass_kg * braking_mps2
    pedal(rider, 0.0, 0.0, rider.speed_mps, step_s)


@kernel
def _has_room_to_park(contest: Contest, rider: Rider, riders: Table[Rider]) -> bool:
    for other in riders:
        parked = other.index != rider.index and other.offset_m < tuning.APRON_M - WIDTH_M
        if parked and gap_round_the_lap(contest, rider, other) < tuning.PARKING_ROOM_M:
            return rider.offset_m < tuning.APRON_M - 0.1  # once he has started, he carries on
    return True


@kernel
def _eliminate(contest: Contest, riders: Table[Rider], log: Table[LoggedEvent], step_s: float) -> None:
    """Eliminates the last rider to the next line, as soon as everyone else has crossed it.

    If a rider has already crashed or been dropped, nobody else goes out at that line.
    """
    line_m, leader = contest.next_line_m, riders[contest.leader]
    if line_m >= contest.distance_m:
        return
    if contest.rung_for_m < line_m <= leader.distance_m + contest.lap_m:
        contest.rung_for_m = line_m
        announce(contest, log, BELL, leader.index, NOBODY)
    racing, short_of_the_line, last, latest_s = 0, 0, NOBODY, -1.0
    for rider in riders:
        if is_racing(rider):
            racing += 1
            short_of_the_line += rider.distance_m < line_m
            if rider.before_m < line_m:
                crossed_s = crossing_s(rider, line_m, step_s) if rider.distance_m >= line_m else 2.0 * step_s
                if crossed_s > latest_s:
                    last, latest_s = rider.index, crossed_s
    if short_of_the_line > 1 or short_of_the_line == racing:
        return
    if racing >= contest.places_left and last != NOBODY:
        _put_out(contest, riders[last], riders, log, step_s)
    contest.places_left -= 1
    more = contest.places_left > 2
    contest.next_line_m = line_m + laps_between(contest.lap_m) * contest.lap_m if more else contest.distance_m


@kernel
def _pull_out_the_dropped(
    contest: Contest, riders: Table[Rider], log: Table[LoggedEvent], step_s: float
) -> None:
    """Eliminates any rider who is far behind, before the field can lap him."""
    dropped_m = riders[contest.leader].distance_m - tuning.DROPPED_LAPS * contest.lap_m
    for rider in riders:
        if contest.next_line_m < contest.distance_m and is_racing(rider) and rider.distance_m < dropped_m:
            _put_out(contest, rider, riders, log, step_s)


@kernel
def _put_out(
    contest: Contest, loser: Rider, riders: Table[Rider], log: Table[LoggedEvent], step_s: float
) -> None:
    loser.out_s, loser.out_lap = contest.time_s + step_s, round(contest.next_line_m / contest.lap_m)
    loser.out_by_m = contest.lap_m
    for rider in riders:
        if is_racing(rider):
            loser.out_by_m = min(loser.out_by_m, abs(rider.distance_m - loser.distance_m))
    announce(contest, log, OUT, loser.index, NOBODY)
