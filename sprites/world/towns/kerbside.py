"""One side of a stretch of road, metre by metre, and the room that there is beside it."""

from collections.abc import Callable

import numpy as np

from sprites.palette import Colour
from sprites.world.arrays import Flags, Floats, Indices, Places, lengths_along, raised, smoothed
from sprites.world.masonry import build_wall
from sprites.world.shapes import VERGE, Shapes
from sprites.world.sites import Stretch
from sprites.world.towns.plan import plan_of, runs

TERRACES = VERGE + 0.8  # their layer

_PROBE_M = 5.0  # from the edge, where the ground is looked at
_SLACK_M = 0.5


class Kerbside:
    """Where passes of the road run together, the first one's kerbside goes round them all."""

    def __init__(self, stretch: Stretch, side: int) -> None:
        road = stretch.road
        self.stretch, self.side, self.plan = stretch, side, plan_of(stretch.land)
        self.at_m: Floats = np.linspace(
            stretch.from_m, stretch.to_m, round(stretch.to_m - stretch.from_m) + 1
        )
        self.points: Indices = road.point(self.at_m)
        self.setting, self.z = road.setting[self.points], road.height(self.at_m)
        self.outwards: Places = -1j * side * road.heading(self.at_m)
        self.outside_per_m: Floats = -side * road.bends_per_m[self.points]
        self.edge: Places = road.place(self.at_m, side * road.half_width(self.at_m))
        ground = stretch.land.survey(self.line(_PROBE_M))
        self.drops_m: Floats = self.z - ground.z
        joined = road.shares[ground.point] & (np.abs(ground.point - self.points) > 30)
        if joined.any():
            self.edge = self.line(smoothed(joined * np.clip(_PROBE_M - ground.clear_m, 0, 8), 2))
        closing_lap = road.is_lap & (np.abs(self.at_m - road.length_m + 15) <= 15)
        self._first: Flags = ~road.repeats[self.points] & (~road.shares[self.points] | closing_lap)

    def line(self, out_m: float | Floats) -> Places:
        return np.asarray(self.edge + self.outwards * out_m)

    def owns(self, out_m: float | Floats) -> Flags:
        """Where no other part of the road is nearer to that line, so that nothing else is built on it."""
        return np.asarray(self._first & (self.stretch.land.clearance(self.line(out_m)) > out_m - _SLACK_M))

    def lay_terrace(self, shapes: Shapes, free: Flags, widths_m: Floats, colour: Colour, kind: int) -> None:
        """Level ground beside the road, which stands on a wall where the land falls away."""
        z, back = self.z, raised(self.line(widths_m), self.z)
        corners, at = strip(raised(self.line(-0.1), z), back, free, 2)
        tones = self.stretch.rng.uniform(0.98, 1.02, (len(at), 1))
        shapes.add_many(kind, corners, tones * colour, z[at] + TERRACES, least=1.6)
        if (high := free & (self.drops_m > 0.8)).any():
            high &= self.owns(widths_m)
            ends = np.arange(0, len(z) - 2, 2)[:, None] + (0, 2)
            ends, heights_m = ends[high[ends].all(1)], np.minimum(self.drops_m, 9)
            tops, rng = self.line(widths_m + 0.1)[ends], self.stretch.rng
            stones = not self.setting[high].any()  # houses hide most of a pavement's wall
            build_wall(shapes, rng, tops, self.outwards[ends], z[ends], heights_m[ends], VERGE + 0.1, stones)


def strip(
    inner: Floats, outer: Floats, free: Flags, step: int, length: float = 1.08
) -> tuple[Floats, Indices]:
    """Pieces between two lines of points, `step` apart and `length` steps long, and where each starts."""
    starts = np.arange(0, len(free) - 1, step)
    ends = np.minimum(starts + step, len(free) - 1)
    starts, ends = (each[free[starts] & free[ends]] for each in (starts, ends))
    a, b = inner[starts], outer[starts]
    return np.stack([a, b, b + (outer[ends] - b) * length, a + (inner[ends] - a) * length], 1), starts


def divide(line: Places, free: Flags, next_width_m: Callable[[], float]) -> Floats:
    """Cuts each free run of a line into lots that fill it, each stretched a little from the width it asked.

    Each has a row: where it starts and ends, as fractional indices, and that width.
    """
    along_m = lengths_along(line)
    lots: list[tuple[float, float, float]] = []
    for first, end in runs(free).tolist():
        length_m, widths_m = along_m[end - 1] - along_m[first], [0.0]
        for _ in range(end - first + 8):
            if sum(widths_m) + 0.7 * (width_m := next_width_m()) < length_m:
                widths_m.append(width_m)
            elif length_m - sum(widths_m) < 4:
                break
        if len(widths_m) > 1:
            cuts_m = along_m[first] + np.cumsum(widths_m) * min(1.25, length_m / sum(widths_m))
            cuts = np.interp(cuts_m, along_m, np.arange(len(line))).tolist()
            lots += zip(cuts[:-1], cuts[1:], widths_m[1:], strict=True)
    return np.array(lots).reshape(-1, 3)


def chords(line: Places, lots: Floats, side: int) -> tuple[Indices, Places, Places, Floats]:
    """Each lot's middle, as an index and as a place, the way from the road, and its stretch."""
    starts, ends = (np.interp(lots[:, column], np.arange(len(line)), line) for column in (0, 1))
    spans_m, at = np.abs(ends - starts), np.rint(lots[:, :2].mean(1)).astype(int)
    return at, (starts + ends) / 2, -1j * side * (ends - starts) / spans_m, spans_m / lots[:, 2]
