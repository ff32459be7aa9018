"""What a gear gains and loses, for one rider's legs on one track."""

from functools import lru_cache

from sim.core.resistance import air_drag, rolling_drag
from sim.keirin_career.tuning import SPRINTS
from sim.track import oval, tuning
from sim.track.athletes import GEARS
from sim.track.legs import Legs, fit_legs, most_drive, pedal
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
    legs, (speed_mps, to_go_m), time_s = Legs(), SPRINTS[kind], 0.0
    fit_legs(legs, athlete, gear)
    mass_kg, area_m2 = athlete.mass_kg + tuning.KEIRIN_BIKE_KG, athlete.drag_area_m2 * tuning.KEIRIN_DRAG
    air_kg_m3, rolling_n = (
        oval.density_kg_m3(track),
        rolling_drag(tuning.ROLLING_COEFFICIENT[track.surface], mass_kg),
    )
    while to_go_m > 0:
        drive_n = most_drive(legs, speed_mps)
        pedal(legs, 1.0, drive_n, speed_mps, _STEP_S)
        speed_mps += (drive_n - air_drag(air_kg_m3, area_m2, speed_mps) - rolling_n) / mass_kg * _STEP_S
        to_go_m, time_s = to_go_m - speed_mps * _STEP_S, time_s + _STEP_S
    return time_s + to_go_m / speed_mps
