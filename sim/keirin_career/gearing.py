"""What a gear gains and loses, for one rider's legs on one track."""

from functools import lru_cache

from sim.keirin_career.tuning import SPRINTS
from sim.track.athletes import GEARS
from sim.track.lone_sprint import lone_sprint_mps
from sim.track.setup import Athlete, Gear, Velodrome

_STEP_S = 0.2


def metres_lost(athlete: Athlete, track: Velodrome, gear: Gear) -> dict[str, float]:
    """For each kind of sprint, ridden alone: how far this gear finishes behind the best one for it."""
    lost_m = {}
    for kind, (_, distance_m) in SPRINTS.items():
        time_s, best_s = (
            _sprint_s(athlete, track, each, kind) for each in (gear, best_gear(athlete, track, kind))
        )
        lost_m[kind] = max(0.0, distance_m * (1 - best_s / time_s))
    return lost_m


def best_gear(athlete: Athlete, track: Velodrome, kind: str) -> Gear:
    return min(GEARS, key=lambda gear: _sprint_s(athlete, track, gear, kind))


@lru_cache(maxsize=256)
def _sprint_s(athlete: Athlete, track: Velodrome, gear: Gear, kind: str) -> float:
    (speed_mps, to_go_m), time_s = SPRINTS[kind], 0.0
    speeds_mps = lone_sprint_mps(athlete, gear, track, speed_mps, _STEP_S)
    while to_go_m > 0:
        speed_mps = next(speeds_mps)
        to_go_m, time_s = to_go_m - speed_mps * _STEP_S, time_s + _STEP_S
    return time_s + to_go_m / speed_mps
