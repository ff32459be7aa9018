"""What a snapshot holds of a time trial."""

from typing import get_type_hints

from sim.bunch.snapshot import BODY_FIXED, RIBBON_FIXED, body_ranges
from sim.core.snapshot import CLOCK_RANGES, SavedTable, SavedTables
from sim.core.table import Table
from sim.track.legs import LEGS_FIXED, LEGS_RANGES
from sim.track.trial import tuning
from sim.track.trial.state import AUTOMATIC, STANDING, STARTS, TUCKED, Gate, Pilot, Soloist, Trial

_RIDER_FIXED = (*BODY_FIXED, *LEGS_FIXED, *get_type_hints(Pilot))
_RIDER_RANGES = {
    **body_ranges(1),
    **LEGS_RANGES,
    **dict.fromkeys(("position", "posture"), (STANDING, TUCKED)),
    **dict.fromkeys(("force_factor", "drag_factor"), (0.5, 2)),
    "asked_position": (AUTOMATIC, TUCKED),
    "start": (0, len(STARTS) - 1),
    "offset_m": (tuning.LOWEST_M, 15),
    "pace_mps": (0, 60),
    "steering_mps": (-10, 10),
    "lean_tan": (0, 30),
}


def saved_tables(trials: Table[Trial], riders: Table[Soloist], gates: Table[Gate]) -> SavedTables:
    trial_ranges = {**CLOCK_RANGES, "next_gate": (0, len(gates)), "end_s": (0, trials[0].end_s)}
    return SavedTables(
        trials=SavedTable(trials, (*RIBBON_FIXED, "flying", "gun_step", "bell_m"), trial_ranges),
        riders=SavedTable(riders, _RIDER_FIXED, _RIDER_RANGES | {"around_m": (0, trials[0].lap_m + 1)}),
        gates=SavedTable(gates, ("distance_m",)),
    )
