"""A time trial's playback: real time at the start, the corners and the finish, and very fast in between."""

import math

import numpy as np

from game.modes.segment.broadcast import SegmentBroadcast
from game.modes.segment.guide import Guide
from game.modes.segment.playback import AdaptivePlayback
from sim.bunch import road_tuning
from sim.bunch.corners import corners_in_sight
from sim.bunch.road import Floats
from sim.memory import remembered
from sim.segment.view import SegmentView

FLIES_FROM = 3.0  # at any faster playback, the road is seen from the air

_PLAYS_IN_S = 225.0  # for the computer, if its corners leave room
_TOP_SPEEDS = (1.0, 2.5, 4.0, 5.0, 6.0, 8.0, 10.0, 12.0, 15.0, 18.0, 22.0, 26.0, 30.0, 35.0, 40.0)
_FIRST_S, _LAST_S = 9.0, 14.0  # in real time, after the start and before the line
_IN_HAND_S, _LANDING_S = 2.0, 1.5  # before braking for a corner that needs the hands; and more after a flight
_NEAR_ITS_SPEED, _APPROACH_M = 0.97, 60.0  # it does if the computer has this share of its safe speed so near
_SHORT_GAP_S = 20.0  # between two such corners: too short to fly
_RAMP_S = 0.45  # of the race, for each step of 1×
_STOPPING_MPS = 6.0
_EMPTYING_S = 3.0  # playback slows, so that the reserve never runs out in less of the player's time


class TimeTrialPlayback(AdaptivePlayback):
    def __init__(self, broadcast: SegmentBroadcast, speed: float) -> None:
        super().__init__(broadcast, speed, most_speeds(broadcast.guide))

    def _most_for(self, you: SegmentView) -> float:
        corners = corners_in_sight(self._guide.corners, you.distance_m)
        too_fast = any(
            you.speed_mps > 1.03 * each.safe_mps and you.distance_m < each.open_m for each in corners
        )
        stopping = not you.rung and you.speed_mps < min(_STOPPING_MPS, road_tuning.TUCK_FROM_MPS)
        if you.fallen or you.off_road_m > 0 or too_fast or stopping:
            return 1.0
        spending_w = you.power_w - 1.02 * you.cp_w
        if you.dropped or spending_w <= 0:
            return math.inf
        return max(1.2 * FLIES_FROM, you.reserve_j / spending_w / _EMPTYING_S)


@remembered(1)
def most_speeds(guide: Guide) -> Floats:
    """The playback at each point of the road. It is no faster than it must be, to end in time."""
    ride, times_s = guide.computer, np.maximum.accumulate(guide.computer.times_s)
    needs_hands = (times_s < _FIRST_S) | (times_s > ride.time_s - _LAST_S)
    needs_hands[-1] = True
    for corner in guide.corners:
        near, tight, opens = map(guide.index, (corner.tight_m - _APPROACH_M, corner.tight_m, corner.open_m))
        if ride.speeds_mps[near : opens + 1].max() > _NEAR_ITS_SPEED * corner.safe_mps:
            braking = np.flatnonzero(ride.braking[near : tight + 1])
            from_s = times_s[near + braking[0] if len(braking) else tight] - _IN_HAND_S
            needs_hands[np.searchsorted(times_s, from_s) : opens + 1] = True
    since_s = times_s - np.maximum.accumulate(np.where(needs_hands, times_s, 0))
    until_s = np.minimum.accumulate(np.where(needs_hands, times_s, np.inf)[::-1])[::-1] - times_s
    flies = since_s + until_s > _SHORT_GAP_S
    most = 1 + np.clip(until_s - flies * _LANDING_S, 0, since_s) / _RAMP_S
    most = np.where(flies, most, np.minimum(most, FLIES_FROM))
    for top in _TOP_SPEEDS:
        if playing_time_s(guide, speeds := np.minimum(most, top)) <= _PLAYS_IN_S:
            break
    return np.asarray(speeds)


def playing_time_s(guide: Guide, speeds: Floats) -> float:
    """How long the computer's ride takes to watch."""
    return float((np.diff(np.maximum.accumulate(guide.computer.times_s)) / speeds[1:]).sum())
