"""What a snapshot holds of a descent."""

from typing import Annotated

from msgspec import Meta

from sim.core.snapshot import CLOCK_FIXED, CLOCK_RANGES, SavedTable, SavedTables, Snapshot
from sim.core.table import Table
from sim.descent import tuning
from sim.descent.step import Rider

_FIXED = (*CLOCK_FIXED, "mass_kg", "downhill_mps2", "grip_mps2", "length_m", "limit_s", "grid_m")


class DescentSnapshot(Snapshot, frozen=True):
    splits_s: Annotated[list[float], Meta(max_length=tuning.SECTORS)]


def saved_tables(riders: Table[Rider]) -> SavedTables:
    ranges = {
        **CLOCK_RANGES,
        "distance_m": (0, riders[0].length_m + 1),
        "speed_mps": (0, 200),
        "lever": (0, 1),
        "sectors": (0, tuning.SECTORS - 1),
    }
    return SavedTables(riders=SavedTable(riders, _FIXED, ranges))
