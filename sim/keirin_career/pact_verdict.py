"""Judges a pact from a race's trace, by the same rule for the player and for a rival."""

from typing import Literal

import numpy as np

from sim.core.trace import Trace
from sim.keirin_career import tuning
from sim.track.keirin.tuning import KICK_EFFORT, PACT_DRIVE_M, PACT_FREE_M
from sim.track.setup import Pact

Verdict = Literal["kept", "leader-broke", "follower-broke", "void"]


def judge_pact(pact: Pact, trace: Trace, distance_m: float) -> Verdict:
    """The leader must sprint from `PACT_DRIVE_M` out, and the follower stay behind until `PACT_FREE_M`.

    Whoever fails first has broken it. It is void if either falls, or if the follower had lost the wheel.
    """
    leader_m, follower_m = (
        distance_m - trace.column("distance_m", each) for each in (pact.leader, pact.follower)
    )
    binding = np.minimum(leader_m, follower_m) > PACT_FREE_M
    if any(trace.column("fallen", each)[binding].any() for each in (pact.leader, pact.follower)):
        return "void"
    # A follower who rolls past a slowing leader has not attacked him.
    attacking = (trace.column("push", pact.follower) > 0) & (
        trace.column("effort", pact.follower) >= KICK_EFFORT
    )
    jumped = np.logical_or.accumulate(binding & attacking & (follower_m < leader_m + tuning.PACT_LEVEL_M))
    due = binding & ~jumped & (leader_m < PACT_DRIVE_M - tuning.PACT_GRACE_M)
    if due.any() and (trace.column("push", pact.leader)[due] > 0).mean() < tuning.PACT_DRIVEN_SHARE:
        lost_the_wheel = (follower_m - leader_m)[due][0] > tuning.PACT_LOST_M
        return "void" if lost_the_wheel else "leader-broke"
    return "follower-broke" if jumped.any() else "kept"
