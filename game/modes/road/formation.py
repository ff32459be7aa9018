"""Where each rider belongs in the picture.

The engine knows who is ahead of whom and by how much, who pulls and who attacks, the pace and the wind. From
those comes the shape: a wide bunch at an easy pace, a long one at a hard pace, a rotation and an echelon.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.modes.road.situation import Riders
from sim.core.maths import lerp
from sim.road import state, tuning
from sprites.camera import Floats

EDGE_M = 4.2
_WHEEL_M = 2.15
_LANE_M = 0.86
_ABREAST = (10.0, 5.5)  # from an easy pace to a hard one
_WIDER_PER_PLACE = (1.1, 0.2)
_GUTTER_ABREAST = 2.6
_ECHELON_STEP_M = 0.8 + 0.72j  # back, and across
_REAL_GAP_M = 3.0
_TURN_S = 2.2
_ROTATION_SIDE_M = 0.47


class Riding(NamedTuple):
    """How the road is being ridden."""

    pace: float  # from 0, easy, to 1, flat out
    echelon: float  # from 0 to 1, and negative if the wind blows to the riders' left
    clock_s: float  # the picture's own


def form_up(
    riders: Riders, distances_m: Floats, modes: Floats, sides: Floats, riding: Riding, first_to_pull: int
) -> tuple[Floats, Floats]:
    """Places along and across the road for `riders`, given front first. Each prefers one of `sides`."""
    along_m, across_m = np.zeros((2, len(riders)))
    edges = [0, *(np.flatnonzero(np.diff(distances_m) < -tuning.GROUP_GAP_M) + 1).tolist(), len(riders)]
    stretched_m = 0.0  # a group drawn longer than it is must not eat the gap behind it
    for first, end in pairwise(edges):
        part = slice(first, end)
        depths_m, across_m[part] = _shape(
            riders[part], distances_m[part], modes[part], sides[part], riding, first_to_pull
        )
        along_m[part] = distances_m[first] - stretched_m - depths_m
        stretched_m += depths_m.max() - (distances_m[first] - distances_m[end - 1])
    return along_m, across_m


def _shape(
    riders: Riders, distances_m: Floats, modes: Floats, sides: Floats, riding: Riding, first_to_pull: int
) -> tuple[Floats, Floats]:
    """One group's depths behind its front, and places across the road."""
    charging = (modes == state.ATTACK) | (modes == state.FOLLOW) | (modes == state.SPRINT)
    clear = len(riders) if charging.all() else int(np.argmin(charging))
    depths_m, across_m = np.zeros((2, len(riders)))
    steps_m = -np.diff(distances_m, prepend=distances_m[0])
    depths_m[: clear + 1] = np.cumsum(np.maximum(steps_m[: clear + 1], _WHEEL_M)) - _WHEEL_M
    across_m[:clear] = 1.5 * np.sign(sides[0])
    if clear == len(riders):
        return depths_m, across_m
    in_touch = distances_m > distances_m[clear] - tuning.BUNCH_M[0] - tuning.BUNCH_M[1] * len(riders)
    willing = np.flatnonzero((modes == state.PULL) & in_touch)
    pullers = willing[np.argsort(np.where(riders[willing] == first_to_pull, -1, riders[willing]))]
    pullers = pullers[: tuning.MOST_IN_ROTATION]
    pack = np.concatenate([pullers, np.setdiff1d(np.arange(clear, len(riders)), pullers, assume_unique=True)])
    gaps_m = np.maximum(0, steps_m[clear:] - _REAL_GAP_M)
    gaps_m[: max(1, len(pullers))] = 0
    places = _bunch(len(pullers), sides[pack], riding)
    if riding.echelon:
        places += abs(riding.echelon) * (_echelon(sides[pack], np.sign(riding.echelon)) - places)
    depths_m[pack], across_m[pack] = depths_m[clear] + places.real + np.cumsum(gaps_m), places.imag
    passing = charging | (modes == state.DROP_BACK)
    passing[:clear] = False
    across_m[passing] = EDGE_M * (-np.sign(riding.echelon) if riding.echelon else np.sign(sides[passing]))
    return depths_m, across_m


def _bunch(pullers: int, sides: Floats, riding: Riding) -> NDArray[np.complex128]:
    """Places in a bunch, pullers first, as complex numbers: depth is real, and across is imaginary."""
    behind = np.arange(len(sides) - pullers)
    wider = lerp(_WIDER_PER_PLACE, riding.pace)
    abreast = np.minimum(lerp(_ABREAST, riding.pace), 1 + (behind + min(pullers, 3)) * wider)
    abreast = np.minimum(abreast, 1 + len(sides) / 6)
    rotation = _rotation(pullers, riding.clock_s)
    tail_m = _WHEEL_M * (pullers / 2 + 0.5) if pullers > 2 else _WHEEL_M * pullers
    depths_m = tail_m + np.cumsum(_WHEEL_M / abreast) - _WHEEL_M / abreast
    halves_m = (abreast - 1) / 2 * _LANE_M
    places = np.concatenate([rotation, depths_m + 1j * _in_lanes(sides[pullers:] * (halves_m + 0.3))])
    room_m = np.clip(EDGE_M - np.append(np.zeros(pullers), halves_m), 0, 1.3)
    return np.asarray(places + 1j * room_m * np.sin(0.3 * riding.clock_s - 0.07 * places.real), np.complex128)


def _in_lanes(across_m: Floats) -> Floats:
    """Rounds to whole lanes, so that riders line up on each other's wheels."""
    return np.asarray(_LANE_M * np.rint(across_m / _LANE_M), np.float64)


def _rotation(pullers: int, clock_s: float) -> NDArray[np.complex128]:
    """The places of the pullers, who move up one line and back down the other."""
    if pullers < 2:
        return np.zeros(pullers, np.complex128)
    round_the_loop = (np.arange(pullers) + clock_s / _TURN_S) / pullers % 1
    length_m = _WHEEL_M * max(1.0, pullers / 2 - 0.2)
    across_m = _ROTATION_SIDE_M * np.clip(pullers * np.sin(2 * np.pi * round_the_loop), -1, 1)
    return np.asarray(length_m * np.abs(2 * round_the_loop - 1) + 1j * across_m, np.complex128)


def _echelon(sides: Floats, leeward: float) -> NDArray[np.complex128]:
    """A diagonal from the windward edge, and everyone that it has no room for in the gutter."""
    sheltered = min(len(sides), tuning.ECHELON_RIDERS)
    fan = np.arange(sheltered) * _ECHELON_STEP_M - 1j * (sheltered - 1) / 2 * _ECHELON_STEP_M.imag
    behind = np.arange(len(sides) - sheltered)
    abreast = np.minimum(_GUTTER_ABREAST + len(sides) / 80, 1 + behind / 6)
    depths_m = fan[-1].real + np.cumsum(_WHEEL_M / abreast)
    gutter = depths_m + 1j * (EDGE_M - (sides[sheltered:] + 1) / 2 * (abreast - 1) * _LANE_M)
    places = np.concatenate([fan, gutter])
    return np.asarray(places.real + 1j * leeward * places.imag, np.complex128)
