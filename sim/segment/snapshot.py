"""What a snapshot holds of a segment."""

from sim.bunch.handling import TOP_RUNG
from sim.core.sectors import SECTORS
from sim.core.snapshot import CLOCK_FIXED, CLOCK_RANGES, SavedTable, SavedTables
from sim.core.table import Table
from sim.segment import tuning
from sim.segment.state import Rider

_BUILD = ("mass_kg", "drag_area_m2", "cobbles", "gravel", "sprint_w", "full_reserve_j", "recovery")
_FIXED = (*CLOCK_FIXED, *_BUILD, "shelter", "length_m")


def saved_tables(riders: Table[Rider]) -> SavedTables:
    farthest_m = 2 * riders[0].length_m + 2000
    ranges = {
        **CLOCK_RANGES,
        **dict.fromkeys(("distance_m", "gained_m"), (0, riders[0].length_m + 100)),
        **dict.fromkeys(("x_m", "y_m", "offset_m", "back_x_m", "back_y_m"), (-farthest_m, farthest_m)),
        **dict.fromkeys(("push", "pushed", "steer", "turn_per_m", "grade"), (-1, 1)),
        **dict.fromkeys(("east", "north", "grip_along", "grip_across"), (-1.001, 1.001)),
        **dict.fromkeys(("standing", "tuck", "rising"), (0, 1)),
        **dict.fromkeys(("gained_s", "finish_s", "rising_s", "falls"), (0, 1e7)),
        "speed_mps": (0, 200),
        "elevation_m": (-1000, 7000),
        "slope_cos": (0.5, 1),
        "traction_mps2": (1, 10),
        "brake_mps2": (0, 10),
        "legs_w": (0, max(riders[0].sprint_w, tuning.PHYSIQUE_RANGES["flat_cp_w"][1]) + 1),
        "reserve_j": (0, riders[0].full_reserve_j),
        "rung": (0, TOP_RUNG),
        "sectors": (0, SECTORS - 1),
    }
    return SavedTables(riders=SavedTable(riders, _FIXED, ranges))
