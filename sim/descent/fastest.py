"""The fastest possible run: at each point, as fast as gravity and the bends ahead allow."""

from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim.core.kernel import compiled, kernel
from sim.core.table import Table, columns, table
from sim.descent import tuning
from sim.descent.road import Curve, bends_of, curvature_at, curves_of, downhill_mps2, grip_mps2
from sim.descent.setup import Challenge
from sim.memory import remembered

_UNLIMITED_M2_S2 = 1e6


class Node:
    """A point of the grid. Speeds are squared, which makes them linear in distance under a steady force."""

    limit_m2_s2: float  # any faster, and no braking can save the rider
    speed_m2_s2: float
    time_s: float


class SolvedRun(NamedTuple):
    """A solved run, as a node every `grid_m` along the road."""

    grid_m: float
    nodes: Table[Node]

    @property
    def time_s(self) -> float:
        return float(self.nodes[len(self.nodes) - 1].time_s)

    @property
    def possible(self) -> bool:
        return bool(self.nodes[0].limit_m2_s2 >= 0)

    def profile(self) -> NDArray[np.float64]:
        """Four rows: distance, time, speed and the speed limit."""
        time_s, speed_m2_s2, limit_m2_s2 = columns(self.nodes, ("time_s", "speed_m2_s2", "limit_m2_s2")).T
        distance_m = self.grid_m * np.arange(len(time_s))
        return np.array([distance_m, time_s, np.sqrt(speed_m2_s2), np.sqrt(np.maximum(0, limit_m2_s2))])


@remembered(4)
def plan(challenge: Challenge, grip_share: float = 1.0) -> SolvedRun:
    """The fastest run that uses no more than this share of the grip."""
    nodes = table(Node, ceil(challenge.length_m / tuning.GRID_M) + 1)
    grid_m = challenge.length_m / (len(nodes) - 1)
    arguments = (
        curves_of(challenge),
        nodes,
        grid_m,
        downhill_mps2(challenge),
        grip_share * grip_mps2(challenge),
    )
    compiled(solve_descent, *arguments)(*arguments)
    return SolvedRun(grid_m, nodes)


def why_impossible(challenge: Challenge) -> str | None:
    """Why nobody could finish this road, or None if a rider could.

    With grip to spare a rider can take any generated road slowly, so nothing need be solved.
    """
    usual = challenge.bends is None and challenge.friction >= challenge.grade + tuning.GRIP_TO_SPARE - 1e-9
    if usual or not bends_of(challenge):
        return None
    humanly = plan(challenge, tuning.HUMAN_GRIP)
    if not humanly.possible:
        return (
            f"nobody could finish this road: friction {challenge.friction:g} cannot hold a bicycle on a "
            f"grade of {challenge.grade:g}, so even braking from the start it reaches a bend too fast"
        )
    if humanly.time_s > tuning.LONGEST_LIMIT_S / 2:
        return (
            f"nobody could finish this road in time: a perfect run takes {humanly.time_s / 60:.0f} minutes, "
            f"and the most allowed for one is {tuning.LONGEST_LIMIT_S / 120:g}"
        )
    return None


def solve_descent(
    curves: Table[Curve], nodes: Table[Node], grid_m: float, downhill: float, grip: float
) -> None:
    """Fills in the nodes, in two passes.

    Backwards, it finds the speed limit from braking with the grip that each bend leaves. Forwards, it coasts
    up to that limit.
    """
    limit = _UNLIMITED_M2_S2
    for index in range(len(nodes) - 1, -1, -1):
        distance_m = index * grid_m
        curvature = abs(curvature_at(curves, distance_m))
        if limit * curvature > grip:
            limit = grip / curvature
        nodes[index].limit_m2_s2 = limit
        if limit >= 0.0:  # once nobody can arrive slowly enough, that holds all the way back
            halfway = limit + grid_m * _hardest_slowing(limit, curvature, downhill, grip)
            curvature = abs(curvature_at(curves, max(0.0, distance_m - grid_m / 2)))
            limit = min(
                _UNLIMITED_M2_S2, limit + 2.0 * grid_m * _hardest_slowing(halfway, curvature, downhill, grip)
            )
    for index in range(1, len(nodes)):
        before, node = nodes[index - 1], nodes[index]
        node.speed_m2_s2 = max(1e-9, min(node.limit_m2_s2, before.speed_m2_s2 + 2.0 * grid_m * downhill))
        node.time_s = before.time_s + 2.0 * grid_m / (sqrt(before.speed_m2_s2) + sqrt(node.speed_m2_s2))


@kernel
def _hardest_slowing(speed_m2_s2: float, curvature: float, downhill: float, grip: float) -> float:
    lateral = speed_m2_s2 * curvature
    return sqrt(max(0.0, grip * grip - lateral * lateral)) - downhill
