"""A race as it was seen: views in time order, readable at any instant."""

from bisect import bisect_right

from sim.core.race import Columns, View


def blend(before: View, after: View, time_s: float, columns: Columns) -> View:
    """The view at a time between two others."""
    if time_s >= after.time_s:
        return after
    if time_s <= before.time_s:
        return before
    share = (time_s - before.time_s) / (after.time_s - before.time_s)
    values = before.values.copy()
    values[:, : columns.smooth] += share * (after.values - before.values)[:, : columns.smooth]
    return View(time_s, values)


class Trace:
    def __init__(self, columns: Columns, views: list[View]) -> None:
        self.columns = columns
        self.views = views

    def at(self, time_s: float) -> View:
        after = min(bisect_right(self.views, time_s, key=lambda view: view.time_s), len(self.views) - 1)
        return blend(self.views[max(0, after - 1)], self.views[after], time_s, self.columns)
