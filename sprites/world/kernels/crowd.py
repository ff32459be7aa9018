"""Keeps drawn riders solid. Each is a capsule: a spine along the road, with half his width all round it."""

import math

from sprites.world.kernels.marking import Array

SPINE_M, WIDTH_M = 1.18, 0.62
ALONG, ACROSS, MOST_ACROSS, GIVE, SQUEEZE = range(5)  # the rows of a crowd

_LONG_M, _ROOM_M = SPINE_M + 0.25, WIDTH_M + 0.14  # with a little air
_SIDESTEP = 0.6  # wheel to wheel, each also edges further to the side that he is already on


def part(crowd: Array, rounds: int) -> None:
    """Pushes riders apart, and keeps them on the road. `crowd` has a column for each, from the back.

    Two share a push by their GIVE. SQUEEZE is a metre of the centre line, on his own line round a bend.
    """
    along, across = crowd[ALONG], crowd[ACROSS]
    for _ in range(rounds):
        for one in range(len(along)):
            squeeze = crowd[SQUEEZE, one]
            for other in range(one + 1, len(along)):
                ahead_m, aside_m = (along[other] - along[one]) * squeeze, across[other] - across[one]
                if ahead_m > 2 * _LONG_M + _ROOM_M:
                    break
                ahead_m -= min(_LONG_M, max(-_LONG_M, ahead_m))
                apart_m = math.sqrt(ahead_m * ahead_m + aside_m * aside_m)
                give = crowd[GIVE, one] + crowd[GIVE, other]
                if apart_m < _ROOM_M and give > 0:
                    side = 1.0 if aside_m > 0 or (aside_m == 0 and across[one] < 0) else -1.0
                    aside_m += side * (_SIDESTEP * abs(ahead_m) + 1e-3)
                    push = (_ROOM_M - apart_m) / (give * math.sqrt(ahead_m * ahead_m + aside_m * aside_m))
                    for rider, share in (one, -push * crowd[GIVE, one]), (other, push * crowd[GIVE, other]):
                        most_m = crowd[MOST_ACROSS, rider]
                        wanted_m = across[rider] + share * aside_m
                        across[rider] = min(most_m, max(-most_m, wanted_m))
                        # One who has no road left goes along it instead.
                        spare_m = abs(wanted_m - across[rider]) * (0.5 if share > 0 else -0.5)
                        along[rider] += (share * ahead_m + spare_m) / squeeze
