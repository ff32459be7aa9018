"""A keirin rider's sprint with nobody else on the track, by which riders and gears are compared."""

from collections.abc import Iterator

from sim.core.resistance import air_drag, rolling_drag
from sim.track import oval, tuning
from sim.track.legs import Legs, fit_legs, most_drive, pedal
from sim.track.setup import Athlete, Gear, Velodrome


def lone_sprint_mps(
    athlete: Athlete, gear: Gear, track: Velodrome, speed_mps: float, step_s: float
) -> Iterator[float]:
    """His speed after each step, flat out from this speed on fresh legs, for ever."""
    legs = Legs()
    fit_legs(legs, athlete, gear)
    mass_kg, area_m2 = athlete.mass_kg + tuning.KEIRIN_BIKE_KG, athlete.drag_area_m2 * tuning.KEIRIN_DRAG
    air_kg_m3 = oval.density_kg_m3(track)
    rolling_n = rolling_drag(tuning.ROLLING_COEFFICIENT[track.surface], mass_kg)
    while True:
        drive_n = most_drive(legs, speed_mps)
        pedal(legs, 1.0, drive_n, speed_mps, step_s)
        speed_mps += (drive_n - (air_drag(air_kg_m3, area_m2, speed_mps) + rolling_n)) / mass_kg * step_s
        yield speed_mps
