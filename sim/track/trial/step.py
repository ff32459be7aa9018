"""One step of a time trial."""

from sim.bunch.body import Section
from sim.bunch.motion import crossing_s
from sim.core import events
from sim.core.engine import must_pause
from sim.core.events import NOBODY, LoggedEvent, announce, announce_at
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.trial import tuning
from sim.track.trial.effort import drive, judge_start
from sim.track.trial.lean import ride_on
from sim.track.trial.pilot import press_keys
from sim.track.trial.state import Cue, Gate, Soloist, Trial


def advance_trial(
    trials: Table[Trial],
    riders: Table[Soloist],
    sections: Table[Section],
    gates: Table[Gate],
    cues: Table[Cue],
    log: Table[LoggedEvent],
    steps: int,
    steps_per_s: int,
) -> int:
    trial, rider = trials[0], riders[0]
    step_s = 1.0 / steps_per_s
    for taken in range(steps):
        if must_pause(trial, log):
            return taken
        if rider.computer:
            press_keys(trial, rider, cues, step_s)
        to_gun = trial.gun_step - trial.steps
        if not trial.flying:
            if to_gun >= 0 and to_gun % steps_per_s == 0:
                announce(trial, log, events.BEEP if to_gun else events.GUN, NOBODY, NOBODY)
            judge_start(trial, rider)
        if to_gun <= 0:
            drive(trial, rider, step_s)
            ride_on(trial, rider, sections, step_s)
            _time_gates(trial, rider, gates, log, step_s)
        trial.steps += 1
        trial.time_s = (trial.steps - trial.gun_step) / steps_per_s
        if trial.flying and rider.stop:
            trial.end_s = min(trial.end_s, trial.time_s + (tuning.RUN_OUT_S if rider.computer else 0.0))
        trial.done = trial.time_s >= trial.end_s
    return steps


@kernel
def _time_gates(
    trial: Trial, rider: Soloist, gates: Table[Gate], log: Table[LoggedEvent], step_s: float
) -> None:
    if rider.before_m < trial.bell_m <= rider.distance_m:
        announce(trial, log, events.BELL, 0, NOBODY)
    while trial.next_gate < len(gates) and gates[trial.next_gate].distance_m <= rider.distance_m:
        gate = gates[trial.next_gate]
        gate.time_s = trial.time_s + crossing_s(rider, gate.distance_m, step_s)
        beyond_m = rider.distance_m - gate.distance_m
        gate.wheels_m = rider.wheels_m - beyond_m
        gate.centre_m = rider.centre_m - beyond_m
        announce_at(trial, log, gate.time_s, events.GATE, 0, trial.next_gate)
        trial.next_gate += 1
        if trial.next_gate == len(gates):
            rider.finish_s = gate.time_s
            trial.end_s = min(trial.end_s, trial.time_s + tuning.RUN_OUT_S)
            announce(trial, log, events.FINISH, 0, NOBODY)
