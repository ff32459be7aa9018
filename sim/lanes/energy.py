"""The energy that a rider spends in part of a step: the integral of v^2.5 (1 - draft)."""

from math import sqrt

from sim.core.events import NOBODY
from sim.core.kernel import kernel
from sim.core.table import Table
from sim.lanes.rules import DRAFT_ENDS_M, draft
from sim.lanes.state import Rider

# Gauss and Legendre's five points and weights, for the interval from 0 to 1
_POINTS = (0.046910077030668, 0.2307653449471585, 0.5, 0.7692346550528415, 0.953089922969332)
_WEIGHTS = (
    0.1184634425280945,
    0.2393143352496832,
    0.2844444444444446,
    0.2393143352496832,
    0.1184634425280945,
)
_NO_WHEEL_M = 1e9


@kernel
def cost(rider: Rider, riders: Table[Rider], until_s: float) -> float:
    """The energy spent from the step's start to `until_s`.

    When the rider in front leaves the road, the next one ahead takes his place.
    """
    total, from_s, index = 0.0, 0.0, rider.ahead
    while index != NOBODY and from_s < until_s:
        other = riders[index]
        if other.gone_s > from_s:
            to_s = min(other.gone_s, until_s)
            total += _cost_behind(rider, other, from_s, to_s)
            from_s = to_s
        index = other.ahead
    return total + cost_alone(rider, from_s, until_s)


@kernel
def cost_alone(rider: Rider, from_s: float, to_s: float) -> float:
    return _smooth_cost(rider, from_s, to_s, _NO_WHEEL_M, 0.0, 0.0)


@kernel
def _cost_behind(rider: Rider, other: Rider, from_s: float, to_s: float) -> float:
    """The energy spent behind one rider. The integral is split where the gap crosses the draft's end."""
    gap_m, opening_mps = other.from_m - rider.from_m, other.from_mps - rider.from_mps
    half_mps2 = (other.accel_mps2 - rider.accel_mps2) / 2
    first_s = second_s = from_s
    squared = opening_mps * opening_mps - 4.0 * half_mps2 * (gap_m - DRAFT_ENDS_M)
    if squared > 0.0:  # the form of a quadratic's roots that stays exact as it nears a straight line
        pivot = -(opening_mps + (sqrt(squared) if opening_mps > 0.0 else -sqrt(squared))) / 2
        first_s = min(max((gap_m - DRAFT_ENDS_M) / pivot, from_s), to_s)
        second_s = min(max(pivot / half_mps2, from_s), to_s) if half_mps2 != 0.0 else first_s
    total = 0.0
    for end_s in (min(first_s, second_s), max(first_s, second_s), to_s):
        total += _smooth_cost(rider, from_s, end_s, gap_m, opening_mps, half_mps2)
        from_s = end_s
    return total


@kernel
def _smooth_cost(
    rider: Rider, from_s: float, to_s: float, gap_m: float, opening_mps: float, half_mps2: float
) -> float:
    if to_s <= from_s or (rider.from_mps == 0.0 and rider.accel_mps2 == 0.0):
        return 0.0
    total = 0.0
    for point in range(len(_POINTS)):
        time_s = from_s + _POINTS[point] * (to_s - from_s)
        speed_mps = max(0.0, rider.from_mps + rider.accel_mps2 * time_s)
        saving = draft(gap_m + time_s * (opening_mps + time_s * half_mps2))
        total += _WEIGHTS[point] * speed_mps * speed_mps * sqrt(speed_mps) * (1.0 - saving)
    return total * (to_s - from_s)
