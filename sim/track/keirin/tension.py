"""Tension: the mood of a race, from -1 (wait) to 1 (go)."""

from sim.core.maths import clamp
from sim.track.keirin import tuning
from sim.track.setup import KeirinSetup


def tension(setup: KeirinSetup) -> float:
    air = setup.velodrome.air
    mood = (
        tuning.WEATHER_TENSION[air.weather]
        + tuning.TENSION_PER_DEGREE * (air.temperature_c - 20.0)
        + tuning.TENSION_PER_HUMIDITY * (air.humidity_percent - 50.0)
        + tuning.TENSION_PER_KM * air.altitude_m / 1000.0
        + tuning.ROUND_TENSION[setup.round]
    )
    return clamp(mood, -1.0, 1.0)
