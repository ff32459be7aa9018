"""Air density from altitude, temperature and humidity."""

from sim.core.maths import exp, log

_SEA_LEVEL_PA = 101_325.0
_SEA_LEVEL_K = 288.15
LAPSE_K_PER_M = 0.0065
_PRESSURE_EXPONENT = 5.25588  # g / (R × lapse) for dry air
_DRY_AIR_J_PER_KG_K = 287.053
_VAPOUR_J_PER_KG_K = 461.5


def air_density(altitude_m: float, temperature_c: float, humidity: float) -> float:
    """The air's density in kg/m³. Humidity runs from 0 to 1.

    Pressure is the standard atmosphere's and temperature is local: a hall is warmer than the street outside,
    at the same pressure.
    """
    cooling = 1.0 - LAPSE_K_PER_M * altitude_m / _SEA_LEVEL_K
    pressure_pa = _SEA_LEVEL_PA * exp(_PRESSURE_EXPONENT * log(cooling))
    vapour_pa = humidity * 610.78 * exp(17.27 * temperature_c / (temperature_c + 237.3))  # Tetens
    kelvin = temperature_c + 273.15
    return ((pressure_pa - vapour_pa) / _DRY_AIR_J_PER_KG_K + vapour_pa / _VAPOUR_J_PER_KG_K) / kelvin
