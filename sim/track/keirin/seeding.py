"""Who is strongest on paper."""

from sim.core.ranking import ranks
from sim.core.resistance import air_drag, rolling_drag
from sim.track import oval, tuning
from sim.track.keirin.tuning import PACER_OFF_MPS
from sim.track.legs import Legs, fit_legs, most_drive, pedal
from sim.track.setup import Entrant, KeirinSetup

_SPRINT_STEPS = 50
_STEP_S = 0.5


def seeding(setup: KeirinSetup) -> list[int]:
    """Each entrant's seed, 1 for the one who goes furthest in a lone 25 s sprint from the pacer's speed."""
    air_kg_m3 = oval.density_kg_m3(setup.velodrome)
    rolling = tuning.ROLLING_COEFFICIENT[setup.velodrome.surface]
    return ranks([_lone_sprint_m(entrant, air_kg_m3, rolling) for entrant in setup.entrants])


def _lone_sprint_m(entrant: Entrant, air_kg_m3: float, rolling: float) -> float:
    legs = Legs()
    fit_legs(legs, entrant.athlete, entrant.gear)
    mass_kg = entrant.athlete.mass_kg + tuning.KEIRIN_BIKE_KG
    drag_area_m2 = entrant.athlete.drag_area_m2 * tuning.KEIRIN_DRAG
    speed_mps, distance_m = PACER_OFF_MPS, 0.0
    for _ in range(_SPRINT_STEPS):
        drive_n = most_drive(legs, speed_mps)
        pedal(legs, 1.0, drive_n, speed_mps, _STEP_S)
        load_n = air_drag(air_kg_m3, drag_area_m2, speed_mps) + rolling_drag(rolling, mass_kg)
        speed_mps += (drive_n - load_n) / mass_kg * _STEP_S
        distance_m += speed_mps * _STEP_S
    return distance_m
