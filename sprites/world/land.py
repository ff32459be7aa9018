"""The ground at any place on the map. It depends only on the road and the seed, so chunks always meet."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sprites.cache import Work
from sprites.world.arrays import Floats, Indices, Places, ramp
from sprites.world.kernels import tables as t
from sprites.world.kernels.loading import load
from sprites.world.kernels.relief import BLOCK, FAR_M
from sprites.world.knots import EVERY, SEA_BED_M, read_knots
from sprites.world.road import Roadway

SHOULDER_M = 1.0  # level ground beyond each edge of the road
OUTLINE_M = 144.0  # between the knots of `Land.outline`

_STEP_M = 280
_STEP_HILL_M = 0.01  # a step counts as the very foot of a hill: too steep to farm, and not yet wooded
# The ground is pulled by every knot nearby, and by fewer further off: (one in how many, softness, reach in m)
_SCALES = (1, 5, 130), (4, 30, 520), (16, 140, 3200)


class Ground(NamedTuple):
    """A value for each place. Heights are as drawn."""

    places: Places
    z: Floats
    smooth_z: Floats  # without bumps, and carried on under the valley's floor
    clear_m: Floats  # beyond the nearest edge of any part of the road: negative on it, and at most FAR_M
    point: Indices  # of the road that is nearest; −1 beyond FAR_M
    away_m: Floats  # roughly how far off the road is, at any distance
    road_z: Floats  # the height of the road hereabouts
    hill_m: Floats  # above the valley's floor; on the floor it goes on falling, away from the hill's foot
    foot_m: Floats  # the same, without bumps or steps
    rugged: Floats  # 0 on a plain and 1 on a mountain
    town: Floats  # 1 in a village or town
    urban: Floats  # 1 in a town, whose ground is paved
    shore_m: Floats  # above the sea, and negative in it; large where there is none


class Land:
    def __init__(self, road: Roadway, seed: int) -> None:
        self.road, self.seed = road, seed % 2**32
        self._lattice = np.random.default_rng(self.seed).uniform(-1, 1, (128, 128))
        self._knots = np.zeros((t.KNOT_ROWS, 0), np.float32)
        self.outline: Floats = np.zeros((t.KNOT_ROWS, 0))  # a few of the knots, for a view from far above
        self._knot_places: Places = np.zeros(0, complex)
        self._reaches_m = self._ruggedness = np.zeros(0)
        starts = np.arange(0, len(road.z) - 1, BLOCK)
        self._blocks = np.flatnonzero(~np.logical_and.reduceat(road.repeats, starts))
        self._block_places = road.places[starts[self._blocks]]
        self._block_reach_m = FAR_M + BLOCK * road.step_m + road.half_widths_m.max()
        self._region: tuple[complex, float, Indices, Indices] = 0j, -1.0, self._blocks, self._blocks

    def prepare(self) -> Work[None]:
        """Reads the road. It must finish before any `survey`."""
        knots = yield from read_knots(self.road, self.noise)
        self._ruggedness, tables = knots[t.KNOT_TRAITS + 1].copy(), []
        own = knots[:, knots[t.KNOT_WEIGHT] > 0]
        self.outline = own[:, :: round(OUTLINE_M / (EVERY * self.road.step_m))].copy()
        for every, softness_m, reach_m in _SCALES:
            table = own[:, ::every].copy()
            table[t.KNOT_WEIGHT], table[t.KNOT_SOFTNESS] = every, softness_m**2
            table[t.KNOT_PER_REACH] = reach_m**-2
            table[t.KNOT_GRADE] /= every**0.5  # a grade says little of the ground far along it
            tables.append(table)
        self._knots = np.concatenate(tables, axis=1, dtype=np.float32)
        self._knot_places = np.concatenate([table[0] + 1j * table[1] for table in tables])
        self._reaches_m = np.concatenate([table[t.KNOT_PER_REACH] ** -0.5 for table in tables])

    def lowest_near(self, place: complex) -> float:
        """No ground that can be seen from here is lower."""
        picks = self._within(place, 0)[0]
        gaps_m = np.abs(self._knot_places[picks] - place)
        floors, ruggedness = self._knots[t.KNOT_TRAITS : t.KNOT_TRAITS + 2, picks]
        lowest = floors[gaps_m < gaps_m.min() + 1500 + 1500 * ruggedness[gaps_m.argmin()]].min()
        return float(lowest - _STEP_M * ruggedness[gaps_m.argmin()])

    def ruggedness(self, points: Indices) -> Floats:
        """`Ground.rugged` at these points of the road."""
        return self._ruggedness[points // EVERY]

    def noise(self, places: NDArray[np.complexfloating[Any, Any]], size_m: float) -> Floats:
        """Smooth noise from −1 to 1, for a row of places. Each size is a different noise."""
        values = np.empty(len(places))
        load().noise(np.ascontiguousarray(places), size_m, self._lattice, values)
        return values

    def clearance(self, places: Places) -> Floats:
        """`Ground.clear_m` alone, which is quicker."""
        return self._nearest(places, *_circle_round(places))[0] if len(places) else np.zeros(0)

    def survey(self, places: Places) -> Ground:
        """The ground at a row of places, which should lie within a few hundred metres of each other."""
        middle, radius_m = _circle_round(places) if len(places) else (self._region[0], 0.0)
        clear_m, at = self._nearest(places, middle, radius_m)
        slope_z, road_z, floor, rugged, setting, sea, pull = self._spread(places, middle, radius_m)
        town, urban = np.minimum(setting, 1), ramp(setting, 1.4, 1.6)
        away_m = np.cbrt(0.3 / pull)
        point = np.rint(at).astype(np.int64)
        edge_z = self.road.read(self.road.z, self.road.start_m + at * self.road.step_m)

        # The road is on a spur: further off, ground that does not rise falls, so that the valley is seen.
        rise = (slope_z - road_z) / away_m
        spur = rugged * rugged * ramp(rise, 0.15, -0.3)
        slope_z -= (
            spur
            * np.maximum(1.3 + 0.5 * np.minimum(rise, 0), 0)
            * np.maximum(away_m - 50, 0)
            * ramp(clear_m, 25, FAR_M)
        )

        # It is also a shelf: the ground drops from one edge, for a wall, and steps up from the other.
        beyond_m = np.maximum(clear_m - SHOULDER_M, 0)
        lean = np.tanh(1.6 * (slope_z - edge_z) / (np.maximum(clear_m, 0) + self.road.half_widths_m[point]))
        z = slope_z + (point >= 0) * np.where(lean < 0, 3.4, 1.6) * lean * np.abs(lean) * np.exp(
            -beyond_m / 9
        )

        wild = rugged * rugged * (1 - town)
        z += ramp(away_m, 50, 260) * wild * 30 * self.noise(places, 140)
        z += ramp(beyond_m, 1, 30) * wild * (5 * self.noise(places, 34) - 2)
        z += ramp(beyond_m, 0, 7) * wild * (1.7 * self.noise(places, 9) + 0.5 * self.noise(places, 3.3))
        z += ramp(beyond_m, 1, 7) * wild * 2.3 * np.sin(z / 2.9 + 2 * self.noise(places, 40))  # ledges

        # A deep valley's floor climbs with the road, so that it stays in sight, but in level steps.
        share, stepped = floor / _STEP_M % 1, ramp(road_z - floor, 120, 330) * (1 - sea)
        floor -= _STEP_M * (share - ramp(share, 0.85, 1)) * stepped
        hill_m = z - floor
        shore_m = np.maximum(hill_m, -12) - SEA_BED_M + self.noise(places, 60) + 90 * (1 - sea) ** 2
        shore_m += 9 * ramp(clear_m, 14, 4)
        z = np.maximum(z, floor + SEA_BED_M * sea)
        foot_m = slope_z - floor
        on_step = (share > 0.84) & (stepped > 0.3) & (hill_m < 30)
        slope_z = np.where(on_step & (hill_m < 0), z, slope_z)  # so that it is lit as a hillside is
        hill_m = np.where(on_step, _STEP_HILL_M, hill_m)
        town *= ramp(away_m - 95 * ramp(setting, 1, 2), 75, 40)
        urban *= ramp(town, 0.35, 0.5)
        return Ground(
            places, z, slope_z, clear_m, point, away_m, road_z, hill_m, foot_m, rugged, town, urban, shore_m
        )

    def _within(self, middle: complex, radius_m: float) -> tuple[Indices, Indices]:
        """The knots and blocks of road that can matter in a circle, and more, to search seldom."""
        centre, reach_m, knots, blocks = self._region
        if abs(middle - centre) + radius_m > reach_m:
            reach_m = radius_m + 3000
            knots = np.flatnonzero(np.abs(self._knot_places - middle) < reach_m + self._reaches_m)
            blocks = np.flatnonzero(np.abs(self._block_places - middle) < reach_m + self._block_reach_m)
            self._region = middle, reach_m, knots, blocks
        return knots, blocks

    def _nearest(self, places: Places, middle: complex, radius_m: float) -> Floats:
        road, found, blocks = self.road, np.empty((2, len(places))), self._within(middle, radius_m)[1]
        blocks = self._blocks[
            blocks[np.abs(self._block_places[blocks] - middle) < radius_m + self._block_reach_m]
        ]
        load().nearest(
            np.ascontiguousarray(places), road.places, road.half_widths_m, blocks, road.step_m, found
        )
        return found

    def _spread(self, places: Places, middle: complex, radius_m: float) -> Floats:
        picks = self._within(middle, radius_m)[0]
        gaps = self._knot_places[picks] - middle
        near = np.abs(gaps) < radius_m + self._reaches_m[picks]
        knots = self._knots[:, picks[near]]
        knots[:2] = gaps[near].real, gaps[near].imag  # from here, they fit in single precision on any road
        found = np.empty((7, len(places)))
        load().spread(places - middle, np.ascontiguousarray(knots), found)
        return found


def _circle_round(places: Places) -> tuple[complex, float]:
    middle = complex(places.mean())
    return middle, float(np.abs(places - middle).max())
