"""A race's trace as CSV."""

import csv
import io
import math
from collections.abc import Sequence
from itertools import pairwise

from sim.core.trace import Trace, with_columns
from sim.descent.view import DescentView, rider_in
from sim.lanes import view as lanes_view
from sim.lanes.rules import LaneSetup
from sim.road.state import FINISHED
from sim.road.view import COLUMNS, field_in

_DESCENT_COLUMNS = (
    "time_s",
    "distance_m",
    "speed_mps",
    "lever",
    "brake_n",
    "lateral_n",
    "accel_mps2",
    "curvature_per_m",
    "grip",
    "turn",
)

_RIDER_COLUMNS = (
    "distance_m",
    "speed_mps",
    "power_w",
    "offset_m",
    "cadence_rpm",
    "force_fatigue",
    "cadence_fatigue",
    "shelter",
    "position",
)
_ROAD_ROW_S = 60


def riders_csv(trace: Trace, names: Sequence[str], columns: Sequence[str] = _RIDER_COLUMNS) -> bytes:
    """A row for each named rider at each sample."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    present = [column for column in columns if column in trace.columns.names]
    writer.writerow(("time_s", "rider", *present))
    wanted = [trace.columns.names.index(column) for column in present]
    labels = [_as_text(name) for name in names]
    for view in trace.views:
        rows = view.values[: len(labels), wanted].tolist()
        for label, row in zip(labels, rows, strict=True):
            writer.writerow((f"{view.time_s:.4f}", label, *(f"{value:.4f}" for value in row)))
    return text.getvalue().encode()


def road_csv(trace: Trace, names: Sequence[str]) -> bytes:
    """A row for each rider each minute, and at the end."""
    end_s = trace.views[-1].time_s
    views = [trace.at(time_s) for time_s in (*range(0, math.ceil(end_s), _ROAD_ROW_S), end_s)]
    views = [
        view._replace(values=with_columns(view, COLUMNS).values.copy(), columns=COLUMNS) for view in views
    ]
    for field in map(field_in, views):
        field.speed_mps[field.status == FINISHED] = field.power_w[field.status == FINISHED] = 0
    return riders_csv(Trace(views), names, ("distance_m", "speed_mps", "power_w", "reserve_j", "glycogen"))


def lanes_csv(trace: Trace, setup: LaneSetup) -> bytes:
    """A row for each rider who is still racing, at each step."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(("time_s", "team", "rider", "lane", "distance_m", "speed_mps", "energy"))
    teams = [_as_text(team) for team in setup.team_names for _ in range(setup.rules.riders)]
    names = [_as_text(name) for name in setup.rider_names]
    for view in trace.views:
        field = lanes_view.field_in(view)
        rows = zip(
            teams,
            names,
            *(
                column.tolist()
                for column in (field.racing, field.lane, field.distance_m, field.speed_mps, field.energy)
            ),
            strict=True,
        )
        writer.writerows(
            (f"{view.time_s:g}", team, name, int(lane), *rest)
            for team, name, racing, lane, *rest in rows
            if racing
        )
    return text.getvalue().encode()


def descent_csv(trace: Trace) -> bytes:
    """A row for every step. A change of the lever gives two rows at one instant: before, then after."""
    lines = [",".join(_DESCENT_COLUMNS)]

    def add(time_s: float, rider: DescentView) -> None:
        motion = (time_s, rider.distance_m, rider.speed_mps, rider.lever, rider.brake_n, abs(rider.lateral_n))
        turn = (rider.bend_per_m > 0) - (rider.bend_per_m < 0)
        lines.append(
            ",".join(map(repr, (*motion, rider.accel_mps2, abs(rider.bend_per_m), rider.grip, turn)))
        )

    samples = [(view.time_s, rider_in(view)) for view in trace.views]
    add(*samples[0])
    for (before_s, before), (time_s, rider) in pairwise(samples):
        if rider.lever != before.lever:
            began = {
                "brake_n": rider.began_brake_n,
                "accel_mps2": rider.began_accel_mps2,
                "grip": rider.began_grip,
            }
            add(before_s, before._replace(lever=rider.lever, **began))
        if time_s > before_s:
            add(time_s, rider)
    return "\n".join([*lines, ""]).encode()


def _as_text(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
