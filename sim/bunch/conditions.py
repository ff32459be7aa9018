"""What a road is like to ride on: its weather, its air and its surface."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sim.bunch import road_tuning as tuning
from sim.bunch.road import ASPHALT, GRAVEL, Floats
from sim.core.air import LAPSE_K_PER_M, air_density
from sim.core.checks import Checked, require_between
from sim.core.kernel import kernel
from sim.core.maths import lerp

_AIR_EVERY_M = 10


class Weather(Checked, frozen=True):
    """The day's weather, which everyone knows and which does not change."""

    wind_mps: float = 0.0
    wind_from_deg: int = 0  # clockwise from north
    rain: bool = False

    def __post_init__(self) -> None:
        require_between("wind_mps", self.wind_mps, 0, 15)


class Conditions(Weather, frozen=True):
    """The wind and rain, which bear on the time, and the time of day, which does not."""

    hour: float = 13.0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_between("wind_from_deg", self.wind_from_deg, 0, 360)
        require_between("hour", self.hour, 0, 24)

    @property
    def weather(self) -> Weather:
        """What bears on the time, and nothing else: a calm has no direction."""
        return Weather(float(self.wind_mps), self.wind_from_deg % 360 if self.wind_mps else 0, self.rain)


def air_kg_m3(altitudes_m: ArrayLike) -> Floats:
    """The density of the air at each altitude."""
    levels, which = np.unique(np.rint(np.divide(altitudes_m, _AIR_EVERY_M)), return_inverse=True)
    return np.array([_air_at(_AIR_EVERY_M * int(level)) for level in levels])[which]


@lru_cache(1024)
def _air_at(altitude_m: int) -> float:
    return air_density(altitude_m, tuning.SEA_LEVEL_C - LAPSE_K_PER_M * altitude_m, 0.0)


def friction_of(surfaces: NDArray[np.uint8], rain: bool) -> Floats:
    """The tyres' coefficient of friction on each surface."""
    return np.take(np.array(tuning.WET_FRICTION if rain else tuning.DRY_FRICTION), surfaces)


@kernel
def hardest_braking_mps2(grip_mps2: float) -> float:
    return min(tuning.BRAKE_MPS2, tuning.BRAKE_GRIP * grip_mps2)


def rolling_of(surfaces: ArrayLike, cobbles_skill: float, gravel_skill: float) -> Floats:
    """The tyres' coefficient of rolling resistance on each surface."""
    by_surface = np.array([rolling_on(surface, cobbles_skill, gravel_skill) for surface in range(GRAVEL + 1)])
    return by_surface[np.asarray(surfaces, np.intp)]


@kernel
def rolling_on(surface: int, cobbles_skill: float, gravel_skill: float) -> float:
    if surface == ASPHALT:
        return tuning.ASPHALT_ROLLING
    if surface == GRAVEL:
        return lerp(tuning.GRAVEL_ROLLING, gravel_skill)
    stars, share = (surface - 1) / 4, tuning.COBBLES_STARS_SHARE
    roughness = share * stars + (1.0 - share) * (1.0 - cobbles_skill)
    return lerp(tuning.COBBLES_ROLLING, roughness)
