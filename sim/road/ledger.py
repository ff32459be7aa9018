"""Each rider's distance and work, added up by the task that he was doing."""

from sim.bunch.road import ASPHALT
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.road import state, tuning
from sim.road.state import Public, Rider, Stretch

TASKS = ("sheltered", "wind", "hard road", "pulling", "attacking", "escape", "behind", "lead-out", "last km")
SHELTERED, WIND, HARD_ROAD, PULLING, ATTACKING, ESCAPE, BEHIND, LEADING_OUT, LAST_KM = range(len(TASKS))
TASK_COUNT = len(TASKS)


class Account:
    """The totals of one rider at one task."""

    distance_m: float
    work_j: float
    over_cp_j: float  # what came out of his reserve


@kernel
def task_of(public: Public, rider: Rider, stretch: Stretch, behind_main: int) -> int:
    """What the rider is doing, as an index into TASKS. `behind_main` is negative ahead of the main group."""
    if rider.mode == state.SPRINT:
        return LAST_KM if public.distance_m - rider.distance_m < tuning.KITE_M else ATTACKING
    if rider.mode == state.ATTACK or rider.mode == state.FOLLOW:
        return ATTACKING
    if behind_main != 0:
        return ESCAPE if behind_main < 0 else BEHIND
    if rider.mode == state.PULL:
        return LEADING_OUT if public.distance_m - rider.distance_m < tuning.LEAD_OUT_M[0] else PULLING
    if stretch.grade > tuning.CLIMBING or stretch.surface != ASPHALT:
        return HARD_ROAD
    return WIND if rider.draft > tuning.SECOND_WHEEL + 0.02 else SHELTERED


@kernel
def charge(ledger: Table[Account], rider: Rider, task: int, step_s: float) -> None:
    """Adds the rider's last step to his totals for the task."""
    account = ledger[rider.index * TASK_COUNT + task]
    account.distance_m += rider.distance_m - rider.before_m
    account.work_j += rider.power_w * step_s
    account.over_cp_j += max(0.0, rider.power_w - rider.cp_w) * step_s
