"""A road with no end, laid a plot at a time just ahead of the camera and forgotten behind it."""

import cmath
import math
from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

import numpy as np

from sprites.camera import Floats, Points

PLOT_M = 18.0
HALF_WIDTH_M = 4.7
_NODES = 6  # straight pieces in a plot
_ALONG_M = np.linspace(0, PLOT_M, _NODES + 1)

Country = Literal["farm", "town", "woods", "alpine"]


class Landmark(NamedTuple):
    kind: Literal["paint", "summit", "kite", "finish"]
    words: str
    share: float  # of the way along its plot


class Setting(NamedTuple):
    """What one plot of the road is like."""

    country: Country = "farm"
    paving: Literal["asphalt", "cobbles", "gravel"] = "asphalt"
    bend_per_m: float = 0  # positive to the left
    grade: float = 0
    crowd: float = 0  # from 0 to 1
    fenced: bool = False
    landmarks: tuple[Landmark, ...] = ()


class Plot:
    """A piece of road `PLOT_M` long, with the ground beside it."""

    def __init__(self, number: int, setting: Setting, start: complex, heading_rad: float) -> None:
        self.number = number
        self.setting = setting
        self.headings_rad = heading_rad - setting.bend_per_m * _ALONG_M
        pieces = np.exp(0.5j * (self.headings_rad[1:] + self.headings_rad[:-1])) * (PLOT_M / _NODES)
        self.middles = start + np.concatenate([[0], np.cumsum(pieces)])

    def edge(self, offset_m: float) -> Points:
        """A line along it, so far to the right of the middle."""
        return np.asarray(self.middles + 1j * np.exp(1j * self.headings_rad) * offset_m, np.complex128)

    def points(self, along_m: Floats, offsets_m: Floats | float) -> Points:
        return _points(along_m, offsets_m, _ALONG_M, self.middles, self.headings_rad)

    def heading_rad(self, along_m: float) -> float:
        return float(self.headings_rad[0]) - self.setting.bend_per_m * along_m


class Ribbon:
    """The plots in view. `setting_of(number)` is called once for each, at `number * PLOT_M` along."""

    def __init__(self, setting_of: Callable[[int], Setting]) -> None:
        self._setting_of = setting_of
        self.plots: deque[Plot] = deque()

    def cover(self, from_m: float, to_m: float) -> None:
        """Lays and drops plots to span this stretch. Going backwards, or leaping ahead, starts afresh."""
        first, last = math.floor(from_m / PLOT_M), math.floor(to_m / PLOT_M)
        plots = self.plots
        if plots and (plots[0].number, plots[-1].number) == (first, last):
            return
        if not plots or not plots[0].number <= first <= plots[-1].number:
            plots.clear()
            plots.append(Plot(first, self._setting_of(first), 0j, 0.0))
        while (end := plots[-1]).number < last:
            number = end.number + 1
            plots.append(Plot(number, self._setting_of(number), end.middles[-1], float(end.headings_rad[-1])))
        while plots[0].number < first:
            plots.popleft()
        self._along_m = np.concatenate([plot.number * PLOT_M + _ALONG_M for plot in plots])
        self._middles = np.concatenate([plot.middles for plot in plots])
        self._headings_rad = np.concatenate([plot.headings_rad for plot in plots])

    def points(self, distances_m: Floats, offsets_m: Floats | float) -> Points:
        return _points(distances_m, offsets_m, self._along_m, self._middles, self._headings_rad)

    def headings_rad(self, distances_m: Floats) -> Floats:
        return np.asarray(np.interp(distances_m, self._along_m, self._headings_rad), np.float64)

    def chord(self, middle_m: float, reach_m: float) -> tuple[complex, float]:
        """A place and a direction that keep this much of the road either way in view through a bend."""
        behind, middle, ahead = self.points(middle_m + np.array([-reach_m, 0, reach_m]), 0.0).tolist()
        return (behind + 3 * middle + ahead) / 5, cmath.phase(ahead - behind)


def _points(
    at_m: Floats, offsets_m: Floats | float, along_m: Floats, middles: Points, headings: Floats
) -> Points:
    across = 1j * np.exp(1j * np.interp(at_m, along_m, headings))
    return np.asarray(np.interp(at_m, along_m, middles) + across * offsets_m, np.complex128)
