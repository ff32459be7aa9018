"""What a snapshot holds of a descent."""

from sim.core.sectors import SECTORS
from sim.core.snapshot import CLOCK_FIXED, CLOCK_RANGES, SavedTable, SavedTables
from sim.core.table import Table
from sim.descent.step import Rider

_FIXED = (*CLOCK_FIXED, "mass_kg", "downhill_mps2", "grip_mps2", "length_m", "limit_s", "grid_m")


def saved_tables(riders: Table[Rider]) -> SavedTables:
    ranges = {
        **CLOCK_RANGES,
        "distance_m": (0, riders[0].length_m + 1),
        "speed_mps": (0, 200),
        "lever": (0, 1),
        "sectors": (0, SECTORS - 1),
    }
    return SavedTables(riders=SavedTable(riders, _FIXED, ranges))
