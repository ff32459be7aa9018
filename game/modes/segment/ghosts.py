"""The ghosts that are no stored run: a medal's, a rival's, and the real ride of a route."""

from collections.abc import Sequence

import numpy as np

from game.modes.segment.guide import Guide
from game.race.timed.ghost import Ghost
from saves.header import Timing
from sim.bunch.road import Floats, Road, centre_line
from sim.core.race import Columns
from sim.core.trace import Trace
from sim.segment.setup import splits_m

REAL_RIDE = "ride"

_NAMES = ("distance_m", "speed_mps", "offset_m", "east", "north", "across_mps2", "crank_turns")
_COLUMNS = Columns(_NAMES, smooth=len(_NAMES))
_MOST_SAMPLES = 20_000
_TURNS_PER_S = 1.5
_PEDALS_UNDER_MPS, _PEDALS_UNDER_MPS2 = 15.0, 3.0  # of speed, and of cornering
_KEEPS_RIGHT = 0.22  # share of the road's width, for a ride whose line was not recorded


def medal_ghost(guide: Guide, medal: str) -> Ghost:
    """The computer's ride, slowed evenly to the medal's time."""
    ride = guide.computer
    times_s = np.append(ride.times_s[:-1], ride.time_s) * guide.medals[medal] / ride.time_s
    return _ghost(medal.capitalize(), guide.road, times_s, ride.offsets_m)


def rival_ghost(guide: Guide, name: str, splits_s: Sequence[float]) -> Ghost:
    """The computer's ride, stretched sector by sector so that it passes each split at these times."""
    ride = guide.computer
    own_s = [0.0, *map(guide.computers_time_s, guide.splits_m[:-1]), ride.time_s]
    times_s = np.interp(np.append(ride.times_s[:-1], ride.time_s), own_s, [0.0, *splits_s])
    return _ghost(name, guide.road, times_s, ride.offsets_m)


def ride_ghost(road: Road, ride_s: Floats) -> Ghost:
    return _ghost("Real ride", road, ride_s, _KEEPS_RIGHT * centre_line(road).width_m)


def _ghost(label: str, road: Road, times_s: Floats, offsets_m: Floats) -> Ghost:
    """From the time and the offset at each point of the road."""
    line, count = centre_line(road), len(times_s)
    times_s = np.maximum.accumulate(times_s)
    splits_s = np.interp(splits_m(road), np.arange(count) * road.spacing_m, times_s).tolist()
    picked = np.linspace(0, count - 1, min(count, _MOST_SAMPLES)).round().astype(int)
    distances_m, times_s, offsets_m = picked * road.spacing_m, times_s[picked], offsets_m[picked]
    behind, before = np.maximum(picked - 1, 0), np.minimum(picked + 1, count - 1)
    road_rad = np.arctan2(line.y_m[before] - line.y_m[behind], line.x_m[before] - line.x_m[behind])
    steps_m, steps_s = np.gradient(distances_m), np.maximum(np.gradient(times_s), 0.01)
    angles_rad = np.unwrap(road_rad) - np.arctan(np.gradient(offsets_m) / steps_m)
    speeds_mps = _evened(steps_m / steps_s)
    across_mps2 = -_evened(speeds_mps * np.gradient(angles_rad) / steps_s)
    pedalling = (speeds_mps < _PEDALS_UNDER_MPS) & (np.abs(across_mps2) < _PEDALS_UNDER_MPS2)
    cranks, east, north = (
        _TURNS_PER_S * np.cumsum(steps_s * pedalling),
        np.cos(angles_rad),
        np.sin(angles_rad),
    )
    values = np.stack([distances_m, speeds_mps, offsets_m, east, north, across_mps2, cranks], 1)[:, None]
    trace = Trace(_COLUMNS, times_s, values)
    return Ghost(label, trace, Timing(splits_s[-1], tuple(splits_s), road.length_m, 0.0, 0.0))


def _evened(values: Floats) -> Floats:
    return np.asarray(np.convolve(np.pad(values, 2, "edge"), np.ones(5) / 5, "valid"), np.float64)
