"""What a lane race's view says about its riders."""

import numpy as np

from sim.core.maths import smoothstep
from sim.lanes.rules import DRAFT_ENDS_M, draft
from sim.lanes.view import Field
from sprites.camera import Floats

_CHANGE_SHARE = 0.25  # of a step: a change of lane is drawn this quickly, before anyone can have drawn level


def drawn_lanes(field: Field, into_step: float) -> Floats:
    if into_step == 0:
        return field.next_lane
    shifts = np.rint((field.next_lane - field.lane) / into_step)
    return np.asarray(field.lane + shifts * smoothstep(into_step / _CHANGE_SHARE), np.float64)


def draft_of(field: Field, lanes: Floats, rider: int) -> float:
    gaps_m = field.distance_m - field.distance_m[rider]
    ahead = (field.racing > 0) & (np.rint(lanes) == round(lanes[rider])) & (gaps_m > 0)
    return float(draft(gaps_m[ahead].min(initial=DRAFT_ENDS_M)))


def running_order(field: Field) -> list[int]:
    """Finishers by time, then those on the road, and last those who vanished."""
    vanished = (field.racing == 0) & (field.finish_s == 0)
    order: list[int] = np.lexsort((-field.distance_m, field.finish_s, field.finish_s == 0, vanished)).tolist()
    return order
