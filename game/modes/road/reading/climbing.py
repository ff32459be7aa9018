"""The power that a rider can hold from where he is to the top of a climb."""

from copy import copy
from typing import NamedTuple

import numpy as np

from game.modes.road.reading.route import Route
from sim.core.table import Table
from sim.road import tuning
from sim.road.physics import steady_speed
from sim.road.physiology import critical_power
from sim.road.state import Rider
from sim.road.view import RoadColumns

_PIECES = 5
_KEPT = 0.1  # of the full reserve, since a rider who empties it cracks


class Pace(NamedTuple):
    power_w: float
    time_s: float  # to the top, alone


def pace_to_the_top(route: Route, riders: Table[Rider], index: int, field: RoadColumns, top_m: float) -> Pace:
    """It spends his reserve evenly, and allows for thinner air, the fuel that he will burn, and a crack."""
    rider = copy(riders)[index]
    at_m, reserve_j = field.distance_m[index], 0.0 if rider.dropped else field.reserve_j[index]
    piece_m, cps_w, times_s = (top_m - at_m) / _PIECES, [], []
    for piece in range(_PIECES):
        stretch = route.stretch_at(at_m + (piece + 0.5) * piece_m)
        cp_w = critical_power(rider, stretch)
        time_s = piece_m / steady_speed(rider, stretch, 1.0, cp_w)
        burnt = (cp_w - tuning.FEEDING_W) * time_s / rider.full_glycogen_j
        rider.glycogen = max(0.0, rider.glycogen - burnt)
        cps_w.append((cp_w + critical_power(rider, stretch)) / 2)
        times_s.append(time_s)
    # The last one, two or more pieces may each take no more than a full reserve, and all only what he has.
    lasting_s, free_j = np.cumsum(times_s[::-1]), np.cumsum(np.multiply(cps_w, times_s)[::-1])
    spare_j = np.append(np.full(_PIECES - 1, rider.full_reserve_j), reserve_j) - _KEPT * rider.full_reserve_j
    power_w = np.min((free_j + np.maximum(0.0, spare_j)) / np.maximum(1.0, lasting_s))
    return Pace(min(float(power_w), tuning.HARDEST_ATTACK * cps_w[0]), float(lasting_s[-1]))
