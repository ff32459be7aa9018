"""A simulated person's plan for a race in a bunch: what he does from each distance to go."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sim.core.streams import Stream

_MISJUDGED = 0.12  # share of the road since his last move, by which he may mistime the next


class Move(NamedTuple):
    to_go_m: float
    verb: str  # one of his discipline's; it holds until the next move


GamePlan = Sequence[Move]


def verb_at(plan: GamePlan, to_go_m: float, otherwise: str) -> str:
    """The verb of the last move that he has passed."""
    return min((move for move in plan if move.to_go_m >= to_go_m), default=Move(0.0, otherwise)).verb


def mistimed(plan: GamePlan, stream: Stream, from_m: float) -> GamePlan:
    """The plan as a person would ride it from `from_m` to go, with each move a little early or late.

    A move that comes soon after another, or soon before the line, is easier to time.
    """
    moves, before_m, late_m = [], from_m, 0.0
    for to_go_m, verb in sorted(plan, reverse=True):
        judged_m = max(0.0, min(before_m - to_go_m, to_go_m))
        late_m = late_m * (judged_m < to_go_m) + stream.bell(0.0, _MISJUDGED * judged_m)
        moves.append(Move(to_go_m - late_m, verb))
        before_m = to_go_m
    return moves


def rethought(plan: GamePlan, stream: Stream, from_m: float, to_m: float, verbs: Sequence[str]) -> GamePlan:
    """The plan mistimed, or else with one of these verbs tried for a while between these distances to go."""
    if stream.uniform() < 0.4:
        return mistimed(plan, stream, from_m)
    start_m = stream.uniform(to_m, from_m)
    end_m = start_m - (from_m - to_m) * stream.uniform(0.02, 0.15)
    kept = [move for move in plan if not end_m <= move.to_go_m <= start_m]
    tried = Move(start_m, verbs[stream.below(len(verbs))])
    moves = sorted([*kept, tried, Move(end_m, verb_at(plan, end_m, verbs[0]))], reverse=True)
    return [next(same) for _, same in groupby(moves, key=lambda move: move.verb)]
