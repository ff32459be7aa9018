"""One step of a lane race: orders, then lane changes, and then every rider moves, from the front."""

import numpy as np
from numpy.typing import NDArray

from sim.core.events import ABANDON, FINISH, NOBODY, LoggedEvent, announce_at
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table
from sim.core.timing import time_to_cover
from sim.lanes.braking import stay_behind
from sim.lanes.energy import cost, cost_alone
from sim.lanes.lane_changes import change_lanes, sort_front_first
from sim.lanes.rules import MOST_ACCEL_MPS2, TOP_SPEED_MPS
from sim.lanes.state import Contest, Rider, VisibleRider

Orders = NDArray[np.float64]  # a row for each rider: his acceleration, and -1, 0 or 1 lanes to the right
_HALVINGS = 48


def advance_lanes(
    contests: Table[Contest],
    riders: Table[Rider],
    orders: Orders,
    seen: Table[VisibleRider],
    log: Table[LoggedEvent],
) -> bool:
    """Takes one step and clears the orders. Returns whether it had an event, invalid orders or the end."""
    contest = contests[0]
    _take_orders(contest, riders, orders)
    sort_front_first(riders)
    change_lanes(riders, contest.lanes)
    racing = 0
    for rank in range(len(riders)):
        rider = riders[riders[rank].rank]
        if rider.racing:
            rider.ahead = _next_in_lane(riders, rank)
            stay_behind(rider, riders, contest.step_s)
            _ride(contest, rider, riders, log)
            racing += rider.racing
    if contest.entries:
        _give_places(contest, riders)
    contest.time_s += contest.step_s
    contest.steps += 1
    contest.done = racing == 0 or contest.time_s >= contest.limit_s
    copy_for_coaches(riders, seen)
    return contest.done or contest.entries > 0 or contest.nonsense != 0


@kernel
def copy_for_coaches(riders: Table[Rider], seen: Table[VisibleRider]) -> None:
    """Refreshes the coaches' copies of the riders. Each has his own, so that he cannot alter the race."""
    for first in range(0, len(seen), len(riders)):
        for rider in riders:
            copy = seen[first + rider.index]
            copy.index, copy.team, copy.lane, copy.place = rider.index, rider.team, rider.lane, rider.place
            copy.distance_m, copy.speed_mps, copy.energy = rider.distance_m, rider.speed_mps, rider.energy
            copy.racing = rider.racing


@kernel
def _take_orders(contest: Contest, riders: Table[Rider], orders: Orders) -> None:
    contest.nonsense = 0
    for rider in riders:
        accel_mps2, shift = orders[rider.index, 0], orders[rider.index, 1]
        if rider.racing and not (abs(accel_mps2) < np.inf and (shift == 0.0 or abs(shift) == 1.0)):
            contest.nonsense |= 1 << rider.team
    for rider in riders:
        heeded = rider.racing and not contest.nonsense >> rider.team & 1
        rider.from_m, rider.from_mps, rider.held_up = rider.distance_m, rider.speed_mps, False
        rider.accel_mps2 = clamp(
            orders[rider.index, 0] if heeded else 0.0,
            max(-MOST_ACCEL_MPS2, -rider.speed_mps / contest.step_s),
            min(MOST_ACCEL_MPS2, (TOP_SPEED_MPS - rider.speed_mps) / contest.step_s),
        )
        rider.next_lane = rider.lane + (int(orders[rider.index, 1]) if heeded else 0)
        rider.gone_s = 2.0 * contest.step_s if rider.racing else 0.0
        orders[rider.index, 0] = orders[rider.index, 1] = 0.0


@kernel
def _next_in_lane(riders: Table[Rider], rank: int) -> int:
    """The next rider ahead in his lane, among those who were on the road when the step began."""
    lane = riders[riders[rank].rank].lane
    for ahead in range(rank - 1, -1, -1):
        other = riders[riders[ahead].rank]
        if other.lane == lane and other.gone_s > 0.0:
            return other.index
    return NOBODY


@kernel
def _ride(contest: Contest, rider: Rider, riders: Table[Rider], log: Table[LoggedEvent]) -> None:
    """Moves a rider to the end of the step, the line, or the end of his energy, whichever comes first."""
    ridden_s, to_go_m = contest.step_s, contest.distance_m - rider.from_m
    finishes = _covered_m(rider, ridden_s) >= to_go_m
    if finishes:
        ridden_s = min(ridden_s, time_to_cover(to_go_m, rider.from_mps, rider.accel_mps2))
    spent = cost(rider, riders, ridden_s)
    empty = spent > rider.energy or (spent == rider.energy and not finishes)
    if empty:
        ridden_s, spent = _time_to_empty(rider, riders, ridden_s), rider.energy
    rider.energy -= spent
    rider.spent += spent
    if rider.ahead != NOBODY:
        rider.saved += cost_alone(rider, 0.0, ridden_s) - spent
    rider.distance_m = rider.from_m + _covered_m(rider, ridden_s)
    rider.speed_mps = clamp(rider.from_mps + rider.accel_mps2 * ridden_s, 0.0, TOP_SPEED_MPS)
    if empty or finishes:
        rider.racing, rider.gone_s, rider.out_s = False, ridden_s, contest.time_s + ridden_s
        if not empty:
            rider.distance_m, rider.finish_s = contest.distance_m, rider.out_s
        announce_at(contest, log, rider.out_s, ABANDON if empty else FINISH, rider.index, NOBODY)


@kernel
def _covered_m(rider: Rider, time_s: float) -> float:
    return time_s * (rider.from_mps + rider.accel_mps2 * time_s / 2)


@kernel
def _time_to_empty(rider: Rider, riders: Table[Rider], within_s: float) -> float:
    low_s, high_s = 0.0, within_s
    for _ in range(_HALVINGS):
        middle_s = (low_s + high_s) / 2
        if cost(rider, riders, middle_s) < rider.energy:
            low_s = middle_s
        else:
            high_s = middle_s
    return high_s


@kernel
def _give_places(contest: Contest, riders: Table[Rider]) -> None:
    """Gives places to those who have just finished. A dead heat goes to the rider on the left."""
    while True:
        first = NOBODY
        for rider in riders:
            if rider.finish_s > 0.0 and rider.place == 0:
                crossing = rider.finish_s, rider.lane
                if first == NOBODY or crossing < (riders[first].finish_s, riders[first].lane):
                    first = rider.index
        if first == NOBODY:
            return
        contest.finishers += 1
        riders[first].place = contest.finishers
