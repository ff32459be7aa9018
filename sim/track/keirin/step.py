"""One step of a keirin. Everyone decides from the same picture, and then everyone moves."""

from sim.bunch import tuning as bunch
from sim.bunch.body import Pair, Section, Slot
from sim.bunch.contact import jostle, stop_short
from sim.bunch.motion import accelerate, meet_resistance, move
from sim.bunch.pace import set_drive
from sim.bunch.steering import avoid_crash, set_drift
from sim.bunch.survey import survey
from sim.bunch.throw import throw
from sim.core.engine import must_pause
from sim.core.events import GUN, NOBODY, LoggedEvent, announce
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.keirin import tuning
from sim.track.keirin.judge import judge
from sim.track.keirin.judgement import Weights
from sim.track.keirin.pacer import drive_pacer
from sim.track.keirin.pact import decide
from sim.track.keirin.state import Contest, Rider
from sim.track.keirin.tactics import press_keys
from sim.track.legs import most_drive, pedal


def advance_keirin(
    contests: Table[Contest],
    riders: Table[Rider],
    sections: Table[Section],
    order: Table[Slot],
    pairs: Table[Pair],
    judgements: Weights,
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    for taken in range(steps):
        if must_pause(contests[0], log):
            return taken
        step_keirin(contests[0], riders, sections, order, pairs, judgements, log, steps_per_s)
    return steps


@kernel
def step_keirin(
    contest: Contest,
    riders: Table[Rider],
    sections: Table[Section],
    order: Table[Slot],
    pairs: Table[Pair],
    judgements: Weights,
    log: Table[LoggedEvent],
    steps_per_s: int,
) -> None:
    step_s = 1.0 / steps_per_s
    if contest.steps == 0:
        announce(contest, log, GUN, NOBODY, NOBODY)
    survey(contest, riders, order, pairs, len(riders))
    drive_pacer(contest, riders, log, step_s)
    _decide(contest, riders, judgements, steps_per_s // tuning.LOOKS_PER_S)
    jostle(contest, riders, pairs, log, step_s)
    _ride(contest, riders, sections, step_s)
    stop_short(contest, riders, pairs, log)
    judge(contest, riders, log, step_s)
    contest.steps += 1
    contest.time_s += step_s


@kernel
def _decide(contest: Contest, riders: Table[Rider], judgements: Weights, think_steps: int) -> None:
    for index in range(len(riders) - 1):
        rider = riders[index]
        if rider.finish_s > 0.0 or rider.fallen:
            run_out(contest, rider)
        elif rider.computer:
            if (contest.steps + index) % think_steps == 0:
                decide(contest, rider, riders, judgements[index])
            press_keys(rider, contest.distance_m)


@kernel
def run_out(contest: Contest, rider: Rider) -> None:
    """Sets the controls of a rider whose race is over: he rolls on, and eases off past the line."""
    rider.push = -1 if rider.distance_m > contest.distance_m + tuning.RUN_OUT_M else 0
    rider.steer = 0
    rider.lock = rider.looking = False


@kernel
def _ride(contest: Contest, riders: Table[Rider], sections: Table[Section], step_s: float) -> None:
    for index in range(len(riders) - 1):
        set_forces(contest, riders[index], riders, sections, contest.distance_m, step_s)
    meet_resistance(contest, sections, riders[len(riders) - 1])
    for rider in riders:
        if not rider.motorised:
            accelerate(rider)
        move(contest, rider, step_s)


@kernel
def set_forces(
    contest: Contest,
    rider: Rider,
    riders: Table[Rider],
    sections: Table[Section],
    line_m: float,
    step_s: float,
) -> None:
    """`line_m` is the next line that is worth a throw."""
    if rider.fallen:
        set_drift(rider, contest.lowest_m - bunch.SLIDE_BELOW_M, contest.highest_m, step_s)
        meet_resistance(contest, sections, rider)
        rider.effort = rider.drive_n = rider.power_w = rider.cadence_rpm = 0.0
        rider.wheel = NOBODY
    else:
        avoid_crash(contest, rider, riders)
        set_drift(rider, contest.lowest_m, contest.highest_m, step_s)
        meet_resistance(contest, sections, rider)
        throwing = throw(rider, line_m - rider.distance_m, step_s)
        most_n = 0.0 if throwing else most_drive(rider, rider.speed_mps)
        set_drive(rider, riders, most_n, step_s, bunch.SLOWEST_MPS)
        pedal(rider, rider.effort, rider.drive_n, rider.speed_mps, step_s)
