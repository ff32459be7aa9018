"""Changing lane, which is settled before anyone moves."""

from sim.core.kernel import kernel
from sim.core.table import Table
from sim.lanes.rules import TOUCHING_M
from sim.lanes.state import Rider


@kernel
def sort_front_first(riders: Table[Rider]) -> None:
    """Sorts the ranks, front first. Of two who are level, the left one is first and has priority."""
    for rank in range(1, len(riders)):
        moving = riders[riders[rank].rank]
        while rank > 0 and _comes_before(moving, riders[riders[rank - 1].rank]):
            riders[rank].rank = riders[rank - 1].rank
            rank -= 1
        riders[rank].rank = moving.index


@kernel
def _comes_before(rider: Rider, other: Rider) -> bool:
    if rider.distance_m != other.distance_m:
        return rider.distance_m > other.distance_m
    return rider.lane < other.lane


@kernel
def change_lanes(riders: Table[Rider], lanes: int) -> None:
    """Moves each rider to his `next_lane` if it is open. He blocks the lane he leaves, so none swap."""
    for rank in range(len(riders)):
        rider = riders[riders[rank].rank]
        rider.shut_out = rider.next_lane != rider.lane and not _is_open(riders, rank, lanes)
        if rider.shut_out:
            rider.next_lane = rider.lane
    for rider in riders:
        rider.lane = rider.next_lane


@kernel
def _is_open(riders: Table[Rider], rank: int, lanes: int) -> bool:
    rider = riders[riders[rank].rank]
    for others_rank in range(len(riders)):
        other = riders[riders[others_rank].rank]
        if other.racing and abs(other.distance_m - rider.distance_m) < TOUCHING_M:
            if other.lane == rider.next_lane or (others_rank < rank and other.next_lane == rider.next_lane):
                return False
    return 1 <= rider.next_lane <= lanes
