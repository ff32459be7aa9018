"""What a snapshot holds of a keirin, a sprint or an elimination."""

from sim.bunch.body import Slot
from sim.bunch.snapshot import BODY_FIXED, RIBBON_FIXED, body_ranges
from sim.core.snapshot import CLOCK_RANGES, SavedTable, SavedTables
from sim.core.table import Table
from sim.track.keirin.state import Contest, Rider
from sim.track.legs import LEGS_FIXED, LEGS_RANGES
from sim.track.setup import STRATEGIES

_LONGEST_S = 1e4
_TERMS = ("role", "partner", "loyalty")


def saved_tables(contests: Table[Contest], riders: Table[Rider], order: Table[Slot]) -> SavedTables:
    last = len(riders) - 1
    contest_ranges = {
        **CLOCK_RANGES,
        "leader": (0, last),
        "end_s": (0, _LONGEST_S),
        "next_line_m": (0, contests[0].distance_m),
    }
    rider_ranges = {
        **body_ranges(len(riders)),
        **LEGS_RANGES,
        "around_m": (0, contests[0].lap_m + 1),
        "strategy": (0, len(STRATEGIES) - 1),
        "marked": (0, last),
    }
    return SavedTables(
        contests=SavedTable(contests, (*RIBBON_FIXED, "distance_m", "pacer_s"), contest_ranges),
        riders=SavedTable(riders, (*BODY_FIXED, *LEGS_FIXED, *_TERMS, "computer"), rider_ranges),
        order=SavedTable(order, permutation="body"),
    )
