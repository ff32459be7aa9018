"""What can be seen of a rider on the track. Screens and exports read this, and nothing else."""

from collections.abc import Sequence
from typing import NamedTuple, get_type_hints

from sim.core.events import NOBODY
from sim.core.race import Columns, View
from sim.core.trace import Trace, check_ranges


class RiderView(NamedTuple):
    """One rider's row of a view. A column that a race or an old trace lacks takes its default."""

    distance_m: float = 0
    offset_m: float = 0
    speed_mps: float = 0
    drift_mps: float = 0
    power_w: float = 0
    cadence_rpm: float = 0
    best_cadence_rpm: float = 0
    crank_turns: float = 0
    effort: float = 0
    force_fatigue: float = 0
    cadence_fatigue: float = 0
    shelter: float = 0
    drive_n: float = 0
    air_n: float = 0
    rolling_n: float = 0
    slope_n: float = 0
    wobble: float = 0
    reach_m: float = 0  # how far a throw has pushed his bicycle out from under him
    # Never interpolated:
    wheel: float = NOBODY
    room_left_m: float = 0
    room_right_m: float = 0
    push: float = 0
    lock: float = 0
    looking: float = 0  # over his shoulder
    fallen: float = 0
    finish_s: float = 0  # 0 until he has finished
    out_s: float = 0  # when he was eliminated
    position: float = 0  # in a trial: 1 standing, 2 seated, 3 tucked
    asked_position: float = 0  # 0 is automatic
    start: float = 0  # how the kilo's start is going

    @property
    def gone(self) -> bool:
        """Whether he has fallen or been eliminated."""
        return bool(self.fallen or self.out_s)


_RANGES = {
    "offset_m": (-5, 15),
    "speed_mps": (0, 60),
    "effort": (0, 1),
    "position": (0, 3),
    "asked_position": (0, 3),
    "start": (0, 6),
}
_SMOOTH = RiderView._fields[: RiderView._fields.index("wheel")]


def columns_of(row: type, without: tuple[str, ...] = ()) -> Columns:
    """The part of the view that a race's rows can fill."""
    has = get_type_hints(row)
    names = tuple(name for name in RiderView._fields if name in has and name not in without)
    return Columns(names, smooth=sum(name in _SMOOTH for name in names))


def riders_in(view: View) -> list[RiderView]:
    return view.rows(RiderView)


def running_order(riders: Sequence[RiderView], time_s: float) -> list[int]:
    """The riders' indices: those who have finished, those still racing, the eliminated, then the fallen."""

    def rank(index: int) -> tuple[int, float]:
        rider = riders[index]
        if 0 < rider.finish_s <= time_s:
            return 0, rider.finish_s
        if rider.out_s:
            return 2, -rider.out_s
        return 3 if rider.fallen else 1, -rider.distance_m

    return sorted(range(len(riders)), key=rank)


def last_racing(riders: Sequence[RiderView]) -> int | None:
    """The index of the rider who is furthest back, of those still in the race."""
    racing = [index for index, rider in enumerate(riders) if not rider.gone]
    return min(racing, key=lambda index: riders[index].distance_m, default=None)


def gap_s(leader: RiderView, rider: RiderView) -> float:
    """How far a rider is behind the leader: exact once he has finished, and until then an estimate."""
    if rider.finish_s:
        return max(0.0, rider.finish_s - leader.finish_s)
    behind_m = max(0.0, leader.distance_m - rider.distance_m)
    return min(99.0, behind_m / max(rider.speed_mps, leader.speed_mps, 1.0))


def check_trace(trace: Trace, bodies: int) -> None:
    check_ranges(trace, bodies, {**_RANGES, "wheel": (NOBODY, bodies - 1)})
