"""A race's trace, or a road's centre line, as CSV."""

import csv
import io
from collections.abc import Iterable, Sequence

from sim.bunch.road import Road, centre_line
from sim.core.trace import Trace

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


def csv_of(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(headings)
    writer.writerows(rows)
    return text.getvalue().encode()


def riders_csv(trace: Trace, names: Sequence[str], columns: Sequence[str] = _RIDER_COLUMNS) -> bytes:
    """A row for each named rider at each sample."""
    present = [column for column in columns if column in trace.columns.names]
    wanted = [trace.columns.names.index(column) for column in present]
    labels = [spreadsheet_safe(name) for name in names]
    rows = (
        (f"{view.time_s:.4f}", label, *(f"{value:.4f}" for value in row))
        for view in trace.views
        for label, row in zip(labels, view.values[: len(labels), wanted].tolist(), strict=True)
    )
    return csv_of(("time_s", "rider", *present), rows)


def centre_line_csv(road: Road) -> bytes:
    """A row for each of the road's points."""
    line = centre_line(road)
    points = zip(
        *(each.tolist() for each in (line.x_m, line.y_m, line.elevation_m, line.width_m)), strict=True
    )
    rows = (
        f"{number * road.spacing_m:.3f},{x_m:.3f},{y_m:.3f},{elevation_m:.3f},{width_m:.1f}\n"
        for number, (x_m, y_m, elevation_m, width_m) in enumerate(points)
    )
    return ("distance_m,x_m,y_m,elevation_m,width_m\n" + "".join(rows)).encode()


def spreadsheet_safe(name: str) -> str:
    """Quotes a name that starts like a formula, which a spreadsheet would otherwise run."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
