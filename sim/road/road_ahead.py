"""What a staff reads in the road that is left after each stretch: time to chase in, and places to attack."""

import numpy as np

from sim.bunch.road import ASPHALT, Floats
from sim.core.maths import lerp
from sim.road import tuning
from sim.road.course import stars_of


def road_ahead(stretch_m: float, toil: float, fields: dict[str, Floats]) -> dict[str, Floats]:
    """The fields of `Stretch` that sum up the rest of the course, from its other `fields`."""
    gentle, steep = tuning.SELECTIVE_GRADES
    rough_at_all, a_star = tuning.SELECTIVE_STARS
    stars = np.array([stars_of(surface) for surface in fields["surface"].tolist()])
    rough = np.where(fields["surface"] == ASPHALT, 0.0, np.minimum(1.0, rough_at_all + a_star * stars))
    selective = np.maximum(np.clip((fields["grade"] - gentle) / (steep - gentle), 0.0, 1.0), rough)
    # Down a hill or round a corner, a chase is no faster than those whom it chases.
    powered = fields["pedalling"] * np.clip(1.0 + fields["grade"] / tuning.FREEWHEEL_GRADE, 0.0, 1.0)
    easy, hard = tuning.CLOSING_SHARE
    easy *= lerp((1.0, tuning.CLOSABLE_WHEN_WORN), toil)
    closing = (easy + selective * (hard - easy)) * (1.0 - tuning.LOST_TO_ECHELONS * fields["echelon"])
    speeds_mps = fields["usual_mps"] + tuning.CARRIED_BY_WIND * np.maximum(0.0, -fields["headwind_mps"])
    hard_left_m = np.zeros(len(selective) + 1)
    for at in np.flatnonzero(selective > tuning.HARD_ROAD)[::-1].tolist():
        hard_left_m[at] = stretch_m + hard_left_m[at + 1]
    return {
        "selective": selective,
        "hard_left_m": hard_left_m[:-1],
        "closable_s": _to_the_line(closing * powered * stretch_m / speeds_mps),
        "exposed_m": _to_the_line(stretch_m * powered * (1.0 - tuning.HARD_ROAD_SAFETY * selective)),
    }


def _to_the_line(values: Floats) -> Floats:
    return np.cumsum(values[::-1])[::-1]
