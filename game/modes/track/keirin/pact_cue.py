"""What a player who has made a pact is told during the race."""

from math import ceil
from typing import NamedTuple

from sim.track.keirin.tuning import PACT_DRIVE_M, PACT_FREE_M
from sim.track.setup import Pact
from sprites.palette import AMBER, GREEN, WHITE, Colour

_NOTICE_M = 120.0  # a leader is counted down over this distance
_FREED_M = 40.0  # and either is told for this far that the pact is done


class PactCue(NamedTuple):
    partner: int
    label: str  # beside the player's rider
    colour: Colour
    tip: str


def pact_cue(pact: Pact | None, rider: int, to_go_m: float) -> PactCue | None:
    """None if the rider has no pact, or it is over."""
    if pact is None or rider not in (pact.leader, pact.follower) or to_go_m < PACT_FREE_M - _FREED_M:
        return None
    partner = pact.leader + pact.follower - rider
    if to_go_m < PACT_FREE_M:
        return PactCue(partner, "FREE: GO!", GREEN, "The pact is done: race for the line")
    if rider == pact.follower:
        label = f"WAIT {_rounded(to_go_m - PACT_FREE_M)} m" if to_go_m < PACT_DRIVE_M else ""
        return PactCue(
            partner, label, WHITE, f"Follow your partner, and stay behind until {PACT_FREE_M:.0f} m"
        )
    if to_go_m < PACT_DRIVE_M:
        return PactCue(partner, "LEAD OUT!", AMBER, "$Hold $up: you promised to lead out")
    label = f"GO IN {_rounded(to_go_m - PACT_DRIVE_M)} m" if to_go_m < PACT_DRIVE_M + _NOTICE_M else ""
    return PactCue(partner, label, WHITE, f"Get to the front: you lead out from {PACT_DRIVE_M:.0f} m")


def _rounded(distance_m: float) -> int:
    return 10 * ceil(distance_m / 10)
