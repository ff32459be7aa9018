"""A race as it was seen: views in time order, readable at any instant."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import overload

import numpy as np
from numpy.typing import NDArray

from sim.core.race import Columns, View

_BLOCK_VALUES = 200_000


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
    return View(view.time_s, columns, _rearranged(view.values, view.columns, columns))


def _rearranged(values: NDArray[np.float64], held: Columns, wanted: Columns) -> NDArray[np.float64]:
    named, zeros = dict(zip(held.names, values.T, strict=True)), np.zeros(values.T.shape[1:])
    return np.array([named.get(name, zeros) for name in wanted.names]).T


class Trace:
    """Two arrays, however long the race: the samples' times, and their values by sample, body and column.

    Traces and views share these arrays, so nothing may write to them.
    """

    def __init__(self, columns: Columns, times_s: NDArray[np.float64], values: NDArray[np.float64]) -> None:
        self.columns, self.times_s, self.values = columns, times_s, values

    @classmethod
    def of(cls, views: Sequence[View]) -> "Trace":
        times_s = np.array([view.time_s for view in views], np.float64)
        return cls(views[0].columns, times_s, np.array([view.values for view in views], np.float64))

    @property
    def views(self) -> Sequence[View]:
        return _Views(self)

    def blocks(self) -> Iterator[NDArray[np.float64]]:
        """Its values, some samples at a time, for work that has no room to copy them all."""
        step = max(1, _BLOCK_VALUES // self.values[0].size)
        return (self.values[first : first + step] for first in range(0, len(self.values), step))

    def with_columns(self, columns: Columns) -> "Trace":
        if self.columns == columns:
            return self
        return Trace(columns, self.times_s, _rearranged(self.values, self.columns, columns))

    def column(self, name: str, body: int = 0) -> NDArray[np.float64]:
        return self.values[:, body, self.columns.names.index(name)].copy()

    def at(self, time_s: float) -> View:
        views = self.views
        after = min(int(self.times_s.searchsorted(time_s, "right")), len(views) - 1)
        return blend(views[max(0, after - 1)], views[after], time_s)


class EndedTrace(Trace):
    """A trace with one more view at its end. They are joined only if asked for, which storing does not do."""

    def __init__(self, start: Trace, end: View) -> None:
        self.columns, self.times_s = start.columns, np.append(start.times_s, end.time_s)
        self._start, self._end = start, end

    @cached_property
    def values(self) -> NDArray[np.float64]:  # type: ignore[override]
        return np.concatenate(list(self.blocks()))

    def blocks(self) -> Iterator[NDArray[np.float64]]:
        yield from self._start.blocks()
        yield self._end.values[None]


class _Views(Sequence[View]):
    """A trace's samples. Each view is made when it is asked for."""

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def __len__(self) -> int:
        return len(self._trace.times_s)

    @overload
    def __getitem__(self, index: int) -> View: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[View]: ...
    def __getitem__(self, index: int | slice) -> View | Sequence[View]:
        trace = self._trace
        if isinstance(index, slice):
            return Trace(trace.columns, trace.times_s[index], trace.values[index]).views
        return View(float(trace.times_s[index]), trace.columns, trace.values[index])


def check_ranges(trace: Trace, bodies: int, ranges: Mapping[str, tuple[float, float]]) -> None:
    """Raises ValueError unless a trace from a file has so many bodies, and values that can be drawn."""
    if trace.values.shape[1] != bodies or not {"distance_m", "speed_mps"} <= set(trace.columns.names):
        raise ValueError("its trace does not show its riders")
    for name, values in zip(trace.columns.names, trace.values.T, strict=True):
        low, high = ranges.get(name, (-1e7, 1e7))
        if not low <= values.min() <= values.max() <= high:
            raise ValueError(f"{name} in its trace is out of range")
