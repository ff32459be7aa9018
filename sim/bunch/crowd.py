"""A crowd of solid riders, each moving to a place of his own. It is used for drawing, never for results."""

from math import sqrt

from sim.bunch import tuning
from sim.core.kernel import kernel
from sim.core.maths import clamp
from sim.core.table import Table

# A rider is a capsule: a spine along the road, with half his width all round it.
SPINE_M = tuning.LENGTH_M - tuning.WIDTH_M
_ELBOW_M = 0.2  # riders start to give way this far from touching
_PUSH_PER_S = 55.0
_LONGEST_STEP_S = 1 / 180
_GAIN_PER_S = 1.6
_ACROSS_MPS = 1.8
_EASING_PER_S = 5.0
FASTEST_MPS = 16.0
_NEAR_M = tuning.LENGTH_M + _ELBOW_M + 0.5


class Mover:
    """One rider in the crowd: where he is, and where he is going."""

    shown: bool
    wanted: bool  # he is to be shown, as soon as there is room where he stands
    along_m: float
    across_m: float
    to_along_m: float
    to_across_m: float
    hurry_mps: float  # the fastest that he moves along
    weight: float  # the heavier of two gives way less
    along_mps: float
    across_mps: float
    rank: int  # in the nth row: which rider is nth from the back


def move_crowd(movers: Table[Mover], elapsed_s: float, half_road_m: float) -> None:
    """Moves the crowd on by `elapsed_s`.

    No move is made that would bring two riders closer than their width. A rider leaves the road only if his
    target is off it, on the right.
    """
    steps = int(elapsed_s / _LONGEST_STEP_S) + 1
    for _ in range(steps):
        _sort(movers)
        for rank in range(len(movers)):
            mover = movers[movers[rank].rank]
            if mover.shown:
                _make_way(movers, rank, mover, elapsed_s / steps, half_road_m)
            elif mover.wanted:
                mover.shown = _has_room(movers, rank, mover.along_m, mover.across_m)
                mover.along_mps = mover.across_mps = 0.0


@kernel
def _sort(movers: Table[Mover]) -> None:
    for rank in range(1, len(movers)):
        moving = movers[rank].rank
        while rank > 0 and movers[movers[rank - 1].rank].along_m > movers[moving].along_m:
            movers[rank].rank = movers[rank - 1].rank
            rank -= 1
        movers[rank].rank = moving


@kernel
def _neighbours(movers: Table[Mover], rank: int) -> tuple[int, int]:
    along_m, first, last = movers[movers[rank].rank].along_m, rank, rank
    while first > 0 and along_m - movers[movers[first - 1].rank].along_m < _NEAR_M:
        first -= 1
    while last < len(movers) - 1 and movers[movers[last + 1].rank].along_m - along_m < _NEAR_M:
        last += 1
    return first, last + 1


@kernel
def _beyond_the_spines(ahead_m: float) -> float:
    """The gap along the road between two riders' spines, which is 0 while they overlap."""
    return ahead_m - clamp(ahead_m, -SPINE_M, SPINE_M)


@kernel
def _has_room(movers: Table[Mover], rank: int, along_m: float, across_m: float) -> bool:
    first, end = _neighbours(movers, rank)
    for near in range(first, end):
        other = movers[movers[near].rank]
        ahead_m, aside_m = _beyond_the_spines(along_m - other.along_m), across_m - other.across_m
        if other.shown and near != rank and ahead_m * ahead_m + aside_m * aside_m < tuning.WIDTH_M**2:
            return False
    return True


@kernel
def _make_way(movers: Table[Mover], rank: int, mover: Mover, step_s: float, half_road_m: float) -> None:
    easing = _EASING_PER_S * step_s
    wanted_mps = clamp(_GAIN_PER_S * (mover.to_along_m - mover.along_m), -mover.hurry_mps, mover.hurry_mps)
    mover.along_mps += easing * (wanted_mps - mover.along_mps)
    wanted_mps = clamp(_GAIN_PER_S * (mover.to_across_m - mover.across_m), -_ACROSS_MPS, _ACROSS_MPS)
    mover.across_mps += easing * (wanted_mps - mover.across_mps)
    along_mps, across_mps = mover.along_mps, mover.across_mps
    first, end = _neighbours(movers, rank)
    for near in range(first, end):
        other = movers[movers[near].rank]
        if near == rank or not other.shown:
            continue
        ahead_m, aside_m = _beyond_the_spines(mover.along_m - other.along_m), mover.across_m - other.across_m
        apart_m = sqrt(ahead_m * ahead_m + aside_m * aside_m)
        if apart_m < tuning.WIDTH_M + _ELBOW_M:
            push_mps = (
                _PUSH_PER_S
                * (tuning.WIDTH_M + _ELBOW_M - apart_m)
                * other.weight
                / (mover.weight + other.weight)
            )
            along_mps += push_mps * ahead_m / apart_m
            # Wheel to wheel, each edges further to the side that he is already on.
            across_mps += push_mps * (aside_m + (0.25 if aside_m > 0.0 else -0.25) * abs(ahead_m)) / apart_m
    along_m = mover.along_m + clamp(along_mps, -FASTEST_MPS, FASTEST_MPS) * step_s
    across_m = mover.across_m + clamp(across_mps, -2 * _ACROSS_MPS, 2 * _ACROSS_MPS) * step_s
    across_m = clamp(across_m, -half_road_m, max(half_road_m, mover.to_across_m, mover.across_m))
    if _has_room(movers, rank, along_m, across_m):
        mover.along_m, mover.across_m = along_m, across_m
    elif _has_room(movers, rank, mover.along_m, across_m):
        mover.across_m = across_m
    elif _has_room(movers, rank, along_m, mover.across_m):
        mover.along_m = along_m
