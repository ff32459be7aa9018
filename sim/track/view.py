"""What can be seen of a rider on the track. Screens and exports read this, and nothing else."""

from typing import NamedTuple, get_type_hints

import numpy as np

from sim.core.events import NOBODY
from sim.core.race import Columns, View
from sim.core.trace import Trace


class RiderView(NamedTuple):
    """A race, or an old trace, that lacks a column shows its default."""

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
    # Never interpolated:
    wheel: float = NOBODY
    room_left_m: float = 0
    room_right_m: float = 0
    push: float = 0
    lock: float = 0
    fallen: float = 0
    finish_s: float = 0  # 0 until he has finished
    position: float = 0  # in a trial: 1 standing, 2 seated, 3 tucked
    asked_position: float = 0  # 0 is automatic
    start: float = 0  # how the kilo's start is going


_FIELDS = frozenset(RiderView._fields)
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
    known = [(index, name) for index, name in enumerate(view.columns.names) if name in _FIELDS]
    return [RiderView(**{name: row[index] for index, name in known}) for row in view.values.tolist()]


def check_trace(trace: Trace, bodies: int) -> None:
    """A trace from a file must be one that can be drawn."""
    if len(trace.views[0].values) != bodies or not {"distance_m", "speed_mps"} <= set(trace.columns.names):
        raise ValueError("its trace does not show its riders")
    values = np.array([view.values for view in trace.views])
    for index, name in enumerate(trace.columns.names):
        low, high = (NOBODY, bodies - 1) if name == "wheel" else _RANGES.get(name, (-1e6, 1e6))
        if not low <= values[..., index].min() <= values[..., index].max() <= high:
            raise ValueError(f"{name} in its trace is out of range")
