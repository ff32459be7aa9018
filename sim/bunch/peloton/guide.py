"""What every rider knows of the road: its best line, and how fast its corners can be taken."""

from math import sqrt

import numpy as np

from sim.bunch import road_tuning
from sim.bunch.corners import mean_curvature, squared_limits
from sim.bunch.line import plan_line
from sim.bunch.peloton import tuning
from sim.bunch.peloton.state import Member
from sim.bunch.road import Floats
from sim.bunch.roadway import Point, index_at
from sim.core.kernel import kernel
from sim.core.maths import clamp, lerp
from sim.core.resistance import GRAVITY_MPS2
from sim.core.table import Table, as_array, fill_fields, table


class Guide:
    """One point of the road. Each speed is the most from which he can brake for what is ahead."""

    line_m: float  # the best line's offset
    line_mps: float  # on that line
    left_mps: float  # holding the lane by the left edge...
    right_mps: float  # ...or by the right


def guide_to(road: Table[Point]) -> Table[Guide]:
    points, line = as_array(road), as_array(plan_line(road, tuning.LINE_STIFFNESS))
    spacing_m, room_m = road[1].distance_m, points["half_width_m"] - road_tuning.AIM_MARGIN_M
    bend_per_m = mean_curvature(
        np.cumsum(points["curvature_per_m"]) * spacing_m, spacing_m, tuning.LANE_SMOOTHING_M
    )
    left_per_m, right_per_m = (
        bend_per_m / np.maximum(0.3, 1 - bend_per_m * side * room_m) for side in (-1, 1)
    )
    guide = table(Guide, len(points))
    speeds = {
        "line_mps": _limits_mps(road, line["turn_per_m"] / tuning.LINE_NERVE),
        "left_mps": _limits_mps(road, left_per_m / tuning.LANE_NERVE),
        "right_mps": _limits_mps(road, right_per_m / tuning.LANE_NERVE),
    }
    fill_fields(guide, speeds | {"line_m": np.clip(line["offset_m"], -room_m, room_m)})
    return guide


@kernel
def line_at(road: Table[Point], guide: Table[Guide], distance_m: float) -> float:
    index = index_at(road, distance_m)
    share = clamp((distance_m - road[index].distance_m) / road[1].distance_m, 0.0, 1.0)
    return lerp((guide[index].line_m, guide[index + 1].line_m), share)


@kernel
def corner_limit_mps(rider: Member, road: Table[Point], guide: Table[Guide], ahead_m: float) -> float:
    """The most that he dares, so far ahead, on the line that he is riding."""
    index = index_at(road, rider.distance_m + ahead_m) + 1
    here, across = guide[index], clamp(0.5 + rider.offset_m / (2.0 * road[index].half_width_m), 0.0, 1.0)
    lane_mps = lerp((here.left_mps, here.right_mps), across)
    return sqrt(rider.nerve) * lerp((lane_mps, here.line_mps), rider.on_line)


def _limits_mps(road: Table[Point], turn_per_m: Floats) -> Floats:
    points = as_array(road)
    grip_mps2 = GRAVITY_MPS2 * points["friction"]
    slowing_mps2 = tuning.CORNER_BRAKING * grip_mps2 + GRAVITY_MPS2 * points["grade"]
    return np.sqrt(squared_limits(road[1].distance_m, turn_per_m, grip_mps2, slowing_mps2))
