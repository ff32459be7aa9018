"""What a snapshot may hold of the bunch's rows. Each discipline adds its own fields to these."""

from sim.core.events import NOBODY
from sim.core.snapshot import CLOCK_FIXED, Ranges

RIBBON_FIXED = (*CLOCK_FIXED, "lap_m", "start_m", "lowest_m", "highest_m", "air_kg_m3", "rolling_coefficient")
BODY_FIXED = ("index", "mass_kg", "drag_area_m2", "wake_size", "strength", "motorised")


def body_ranges(bodies: int) -> Ranges:
    """For a table of so many bodies."""
    return {
        **dict.fromkeys(("ahead", "aside", "wheel", "blame"), (NOBODY, bodies - 1)),
        **dict.fromkeys(("push", "steer", "swerve"), (-1, 1)),
        **dict.fromkeys(("distance_m", "before_m"), (-1e4, 1.1e6)),
        **dict.fromkeys(("speed_mps", "keep_mps"), (0, 60)),
        **dict.fromkeys(("drift_mps", "shove_mps"), (-10, 10)),
        **dict.fromkeys(("effort", "shelter"), (0, 1)),
        "around_m": (0, 2.1e6),
        "offset_m": (-10, 15),
        "accel_mps2": (-100, 100),
    }
