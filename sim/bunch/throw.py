"""The bicycle throw: a rider stops pedalling and pushes his bicycle out in front of him.

He and the bicycle together gain nothing, so his tyre is ahead for a moment, and then he is slower.
"""

from sim.bunch import tuning
from sim.bunch.body import Body
from sim.core.kernel import kernel
from sim.core.maths import smoothstep


class Thrower(Body):
    pushed: bool  # on the step before
    throw_s: float  # since he began his throw; 0 before it
    reach_m: float  # how far his bicycle is ahead of its usual place under him


@kernel
def throw(rider: Thrower, to_line_m: float, step_s: float) -> bool:
    """Starts a throw on a fresh press in the last metres, or carries one on. Returns whether he is throwing.

    Call it after `meet_resistance`, since the tyre's own movement adds to his progress.
    """
    fresh = rider.push > 0 and not rider.pushed and 0.0 < to_line_m < tuning.THROW_WITHIN_M
    rider.pushed = rider.push > 0
    has_room = rider.ahead_gap_m > tuning.THROW_ROOM_M
    if rider.throw_s == 0.0 and not (fresh and has_room):
        return False
    rider.throw_s += step_s
    reach_m = reach_after(rider.throw_s)
    rider.progress_mps += (reach_m - rider.reach_m) / step_s
    rider.reach_m = reach_m
    if is_gathered_in(rider.throw_s):
        rider.throw_s = 0.0
    return True


@kernel
def reach_after(throw_s: float) -> float:
    """How far his bicycle is ahead of its usual place, so long into a throw."""
    return tuning.THROW_M * (smoothstep(throw_s / tuning.THROW_OUT_S) - _gathered(throw_s))


@kernel
def is_gathered_in(throw_s: float) -> bool:
    return _gathered(throw_s) == 1.0


@kernel
def _gathered(throw_s: float) -> float:
    return smoothstep((throw_s - tuning.THROW_OUT_S) / tuning.THROW_BACK_S)


@kernel
def with_a_throw(push: int, to_line_m: float, speed_mps: float, early_s: float) -> int:
    """The key of a computer rider who lets go, and presses again `early_s` before the best moment."""
    until_s = to_line_m / max(1.0, speed_mps) - tuning.THROW_OUT_S - early_s
    return 0 if 0.0 < until_s < tuning.LET_GO_S else push
