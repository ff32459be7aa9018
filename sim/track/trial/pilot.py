"""The computer rider of a trial. It follows a pacing, or copies a ride, with a player's keys."""

from math import isnan

from sim.bunch.steering import way_to
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.track.trial import state, tuning
from sim.track.trial.state import Cue, Soloist, Trial


@kernel
def press_keys(trial: Trial, rider: Soloist, cues: Table[Cue], step_s: float) -> None:
    """`cues` run back from the finish, and are empty unless he is copying a ride."""
    to_go_m = rider.goal_m - rider.distance_m
    effort = _wanted_effort(rider, to_go_m)
    position = state.AUTOMATIC if rider.automatic else _best_position(rider)
    line_m, slack_m = trial.highest_m if to_go_m > rider.dive_from_m else rider.line_m, tuning.PILOT_SLACK_M
    if len(cues):
        cue = cues[max(0, int(to_go_m / tuning.CUE_M))]
        if not isnan(cue.effort):
            effort = cue.effort
        if not isnan(cue.position):
            position = int(cue.position)
        if not isnan(cue.line_m):
            line_m, slack_m = cue.line_m, tuning.COPY_SLACK_M

    if trial.steps <= trial.gun_step and not trial.flying:
        rider.up = trial.steps == trial.gun_step
        rider.down = rider.lunges and not rider.up
    else:
        short = effort - rider.effort
        rider.up = short > tuning.EFFORT_PER_S * step_s / 2
        rider.down = short < -tuning.EFFORT_PER_S * step_s / 2
    rider.asked_position = position
    rider.stop = to_go_m <= 0.0
    rider.steer = rider.steers * way_to(line_m, rider.offset_m, rider.steering_mps, slack_m)


@kernel
def _wanted_effort(rider: Soloist, to_go_m: float) -> float:
    if to_go_m < rider.last_from_m:
        return rider.last_effort
    return rider.middle_effort if to_go_m < rider.middle_from_m else rider.first_effort


@kernel
def _best_position(rider: Soloist) -> int:
    """The position that leaves the most force after air drag."""
    seated_drive_n = rider.drive_n / rider.force_factor
    seated_air_n = rider.air_n / rider.drag_factor
    best, most_n = state.STANDING, -1e9
    for index in range(len(tuning.POSITION_FORCE)):
        spare_n = seated_drive_n * tuning.POSITION_FORCE[index] - seated_air_n * tuning.POSITION_DRAG[index]
        if spare_n > most_n:
            best, most_n = index + 1, spare_n
    return best
