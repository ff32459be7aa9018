"""A race as it was seen: views in time order, readable at any instant."""

from bisect import bisect_right
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from sim.core.race import Columns, View


def blend(before: View, after: View, time_s: float) -> View:
    """The view at a time between two others."""
    if time_s >= after.time_s:
        return after
    if time_s <= before.time_s:
        return before
    share, smooth = (time_s - before.time_s) / (after.time_s - before.time_s), before.columns.smooth
    values = before.values.copy()
    values[:, :smooth] += share * (after.values - before.values)[:, :smooth]
    return View(time_s, before.columns, values)


def with_columns(view: View, columns: Columns) -> View:
    """The view with exactly these columns. Any that it lacks, as an older trace may, are zeros."""
    if view.columns == columns:
        return view
    named, zeros = dict(zip(view.columns.names, view.values.T, strict=True)), np.zeros(len(view.values))
    return View(view.time_s, columns, np.array([named.get(name, zeros) for name in columns.names]).T)


class Trace:
    def __init__(self, views: list[View]) -> None:
        self.views = views

    @property
    def columns(self) -> Columns:
        return self.views[0].columns

    @property
    def times_s(self) -> NDArray[np.float64]:
        return np.array([view.time_s for view in self.views])

    def column(self, name: str, body: int = 0) -> NDArray[np.float64]:
        index = self.columns.names.index(name)
        return np.array([view.values[body, index] for view in self.views])

    def at(self, time_s: float) -> View:
        after = min(bisect_right(self.views, time_s, key=lambda view: view.time_s), len(self.views) - 1)
        return blend(self.views[max(0, after - 1)], self.views[after], time_s)


def check_ranges(trace: Trace, bodies: int, ranges: Mapping[str, tuple[float, float]]) -> None:
    """Raises ValueError unless a trace from a file has so many bodies, and values that can be drawn."""
    if len(trace.views[0].values) != bodies or not {"distance_m", "speed_mps"} <= set(trace.columns.names):
        raise ValueError("its trace does not show its riders")
    values = np.array([view.values for view in trace.views])
    for index, name in enumerate(trace.columns.names):
        low, high = ranges.get(name, (-1e7, 1e7))
        if not low <= values[..., index].min() <= values[..., index].max() <= high:
            raise ValueError(f"{name} in its trace is out of range")
