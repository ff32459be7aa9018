"""What self-play must not spoil: a lazy kick seldom wins, skill does, and races look like real keirin.

Each standard has a price, which rises for as long as it is missed. They are a little stricter than the lab's
targets, since the lab rides other races, on other tracks too.
"""

from typing import Any, NamedTuple

import numpy as np

from sim.track.keirin.result import as_ridden
from sim.track.keirin.state import LEAD_OUT, SWEEP, WHEEL
from sim.track.selfplay.quick_race import finish_times_s

# The kinds of race: a drawn field alone; equals with a person who waits and kicks, or who reacts; and
# equals of whom the first NOVICES are club riders
DRAWN, KICKER, REACTING, MIXED = KINDS = range(4)
NOVICES = 4
_CLOSE_S = 0.15


class Standard(NamedTuple):
    kind: int
    least: float  # share of the races of that kind
    most: float


STANDARDS = {
    "kicker wins": Standard(KICKER, 0, 0.11),
    "reacting wins": Standard(REACTING, 0.25, 0.4),
    "a novice wins": Standard(MIXED, 0, 0.6),
    "a close finish": Standard(DRAWN, 0.52, 1),
    **{f"start {position} wins": Standard(DRAWN, 0, 0.215) for position in range(1, 7)},
    "led out": Standard(DRAWN, 0.185, 0.55),
    "off a wheel": Standard(DRAWN, 0.175, 1),
    **{f"{plan} plan wins": Standard(DRAWN, 0.195, 1) for plan in ("lead-out", "sweep", "wheel")},
    "a fall": Standard(DRAWN, 0.02, 0.055),
}
KIND_OF, LEAST, MOST = np.array(list(STANDARDS.values())).T


def what_happened(riders: Any, wins: Any, in_line: Any) -> Any:
    """One figure for each standard. `wins` are shares of the win, and `in_line` is the order at the gun."""
    way = as_ridden(riders[wins.argmax()])
    by_plan = (wins[riders["strategy"] == plan].sum() for plan in (LEAD_OUT, SWEEP, WHEEL))
    first_s, second_s, *_ = np.sort(finish_times_s(riders))
    skill = wins[0], wins[0], wins[:NOVICES].sum(), second_s - first_s < _CLOSE_S
    return np.array([*skill, *wins[in_line], way == LEAD_OUT, way == WHEEL, *by_plan, riders["fallen"].any()])
