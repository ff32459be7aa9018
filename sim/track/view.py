"""What can be seen of a rider on the track. Screens and exports read this, and nothing else."""

from typing import NamedTuple

from sim.core.race import Columns, View


class RiderView(NamedTuple):
    distance_m: float
    offset_m: float
    speed_mps: float
    drift_mps: float
    power_w: float
    cadence_rpm: float
    best_cadence_rpm: float
    crank_turns: float
    effort: float
    force_fatigue: float
    cadence_fatigue: float
    shelter: float
    drive_n: float
    air_n: float
    rolling_n: float
    slope_n: float
    wobble: float
    # Never interpolated:
    wheel: float
    room_left_m: float
    room_right_m: float
    push: float
    lock: float
    checked: float
    fallen: float
    finish_s: float  # 0 until he has finished


COLUMNS = Columns(RiderView._fields, smooth=RiderView._fields.index("wheel"))


def riders_in(view: View) -> list[RiderView]:
    return [RiderView(*row) for row in view.values.tolist()]
