"""What a lane race's view says about its riders."""

import numpy as np

from sim.core.maths import smoothstep
from sim.lanes.rules import DRAFT_ENDS_M, draft
from sim.lanes.view import LaneColumns
from sprites.world.arrays import Floats

_LONGEST_CHANGE = 0.3  # of a step
_ROOM_M = 1.5  # a change of lane is drawn before the fastest rider can gain this much on the slowest


def drawn_lanes(field: LaneColumns, into_step: float) -> Floats:
    """Where each rider is across the road. A change of lane is drawn early in its step."""
    if into_step == 0:
        return field.next_lane
    shifts = np.rint((field.next_lane - field.lane) / into_step)
    speeds = field.speed_mps[field.racing > 0]
    closing_mps = float(np.ptp(speeds)) if len(speeds) else 0.0
    done = into_step * max(1 / _LONGEST_CHANGE, closing_mps / _ROOM_M)
    return np.asarray(field.lane + shifts * smoothstep(done), np.float64)


def draft_of(field: LaneColumns, lanes: Floats, rider: int) -> float:
    gaps_m = field.distance_m - field.distance_m[rider]
    ahead = field.on_the_road & (np.rint(lanes) == round(lanes[rider])) & (gaps_m > 0)
    return float(draft(gaps_m[ahead].min(initial=DRAFT_ENDS_M)))


def running_order(field: LaneColumns) -> list[int]:
    """Finishers by time, then those on the road, and last those who vanished."""
    vanished = (field.racing == 0) & (field.finish_s == 0)
    behind = np.where(field.finish_s > 0, field.lane, -field.distance_m)  # a dead heat goes to the left
    order: list[int] = np.lexsort((behind, field.finish_s, field.finish_s == 0, vanished)).tolist()
    return order
