"""Automatic braking, which keeps 2 m between riders at every instant of a step."""

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.lanes.rules import BICYCLE_M, MOST_ACCEL_MPS2
from sim.lanes.state import Rider


@kernel
def stay_behind(rider: Rider, riders: Table[Rider], step_s: float) -> None:
    """Brakes a rider for those ahead in his lane, who have already moved.

    One who leaves the road during the step counts only until he does.
    """
    index, clear_from_s = rider.ahead, 0.0
    while index != NOBODY and clear_from_s < step_s:
        other = riders[index]
        if other.gone_s > clear_from_s:
            clear_from_s = other.gone_s
            _brake_for(rider, other, min(other.gone_s, step_s), step_s)
        index = other.ahead


@kernel
def _brake_for(rider: Rider, other: Rider, for_s: float, step_s: float) -> None:
    """Keeps him behind one rider: by a lower acceleration if that will do, or else by cutting his speed."""
    slack_m = max(0.0, other.from_m - rider.from_m - BICYCLE_M)
    closing_mps = rider.from_mps - other.from_mps
    if closing_mps * for_s <= 2.0 * slack_m:  # they are nearest at the end
        most_mps2 = other.accel_mps2 + 2.0 * (slack_m - closing_mps * for_s) / (for_s * for_s)
    else:
        most_mps2 = other.accel_mps2 - closing_mps * closing_mps / max(2.0 * slack_m, 1e-300)
    if rider.accel_mps2 <= most_mps2:
        return
    rider.held_up = True
    if most_mps2 >= max(-MOST_ACCEL_MPS2, -rider.from_mps / step_s):
        rider.accel_mps2 = most_mps2
    else:
        rider.from_mps = min(rider.from_mps, other.from_mps + slack_m / for_s)
        rider.accel_mps2 = max(min(rider.accel_mps2, other.accel_mps2), -rider.from_mps / step_s)
