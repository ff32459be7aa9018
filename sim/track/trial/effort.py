"""From a trial rider's commands to his drive: the standing start, effort and position."""

from sim.core.kernel import kernel
from sim.core.maths import clamp, towards
from sim.track.legs import most_drive, pedal
from sim.track.trial import state, tuning
from sim.track.trial.state import Soloist, Trial
from sim.track.tuning import STEPS_PER_S

_LOADED_STEP = round(tuning.LOADED_AT_S * STEPS_PER_S)
_LAST_LUNGE_STEP = round(tuning.LUNGE_UNTIL_S * STEPS_PER_S)


@kernel
def judge_start(trial: Trial, rider: Soloist) -> None:
    """Advances the standing start, in which ↓ is held to load and ↑ is pressed afresh to lunge."""
    step = trial.steps - trial.gun_step
    if step <= _LOADED_STEP:
        rider.has_loaded |= rider.down
        rider.start = state.LOADED if rider.down else state.WAITING
    if step == _LOADED_STEP and not rider.down:
        rider.start = state.EARLY if rider.up and rider.has_loaded else state.NOT_LOADED
    if step >= _LOADED_STEP and rider.start == state.LOADED:
        if step > _LAST_LUNGE_STEP:
            rider.start = state.EARLY if rider.was_up else state.LATE
        elif rider.up and not rider.was_up:
            rider.start = state.PRIMED
    if step >= 0 and rider.start == state.PRIMED:
        rider.start = state.LUNGE
        rider.lunge_s = trial.time_s
        rider.pace_mps += tuning.LUNGE_MPS
        rider.speed_mps += tuning.LUNGE_MPS
        rider.effort = 1.0
    rider.was_up = rider.up


@kernel
def drive(trial: Trial, rider: Soloist, step_s: float) -> None:
    lunging = rider.start == state.LUNGE and trial.time_s < tuning.LUNGE_GRACE_S
    rider.push = 1 if rider.up else -1 if rider.down and not lunging else 0
    least = tuning.BALANCE_EFFORT if trial.flying and rider.speed_mps < tuning.BALANCE_MPS else 0.0
    rider.effort = clamp(rider.effort + rider.push * tuning.EFFORT_PER_S * step_s, least, 1.0)

    rider.position = rider.asked_position if rider.asked_position != state.AUTOMATIC else _automatic(rider)
    take_posture(rider, towards(rider.posture, rider.position, tuning.POSITIONS_PER_S * step_s))

    rider.drive_n = rider.effort * rider.force_factor * most_drive(rider, rider.speed_mps)
    pedal(rider, rider.effort, rider.drive_n, rider.speed_mps, step_s)


@kernel
def take_posture(rider: Soloist, posture: float) -> None:
    """Sets his posture, with its force and drag.

    The two change together, so nothing is gained by hovering between two positions.
    """
    rider.posture = posture
    index = min(int(posture), state.SEATED) - 1
    share = posture - index - 1
    rider.force_factor = (1 - share) * tuning.POSITION_FORCE[index] + share * tuning.POSITION_FORCE[index + 1]
    rider.drag_factor = (1 - share) * tuning.POSITION_DRAG[index] + share * tuning.POSITION_DRAG[index + 1]


@kernel
def _automatic(rider: Soloist) -> int:
    if rider.speed_mps < tuning.AUTO_STANDS_BELOW_MPS:
        return state.STANDING
    return state.TUCKED if rider.lean_tan < tuning.AUTO_TUCKS_BELOW_G else state.SEATED
