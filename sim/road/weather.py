"""The day's weather, and the road as the riders meet it in that weather."""

from functools import cache
from math import pi, sqrt

import numpy as np
from numpy.typing import NDArray

from sim.bunch.conditions import Weather, air_kg_m3
from sim.core import maths
from sim.core.streams import Stream
from sim.core.table import Table, fill_fields, table
from sim.memory import remembered
from sim.road import tuning
from sim.road.course import Course
from sim.road.going import going_of
from sim.road.reading import read_course
from sim.road.road_ahead import road_ahead
from sim.road.state import Stretch


def draw_weather(seed: int) -> Weather:
    stream = Stream(seed, "weather")
    wind_mps = tuning.WIND_SCALE_MPS * sqrt(-maths.log(1.0 - stream.uniform()))
    return Weather(
        round(min(wind_mps, tuning.STRONGEST_WIND_MPS), 1),
        stream.below(360),
        stream.uniform() < tuning.RAIN_CHANCE,
    )


def weather_of(kind: str, course: Course, seed: int) -> Weather:
    """The weather for a kind in WEATHERS. A windy day blows across the last third of the course."""
    drawn = draw_weather(seed)
    if kind == "windy":
        headings_deg = np.array(course.headings_deg[len(course.headings_deg) * 2 // 3 :])
        across = [
            int(np.rint(1000 * np.abs(_sines()[(headings_deg - deg) % 360])).sum()) for deg in range(180)
        ]
        return Weather(tuning.WINDY_MPS, across.index(max(across)) + 180 * (seed % 2))
    if kind == "calm":
        return Weather(min(drawn.wind_mps, tuning.CALM_MPS), drawn.wind_from_deg)
    return Weather(drawn.wind_mps, drawn.wind_from_deg, drawn.rain or kind == "wet")


def stretches_of(course: Course, weather: Weather) -> Table[Stretch]:
    rows = table(Stretch, len(course.surfaces))
    going, sines = going_of(course, weather.rain), _sines()
    from_east, from_north = sines[weather.wind_from_deg % 360], sines[(weather.wind_from_deg + 90) % 360]
    crosswind_mps = (
        weather.wind_mps * going["exposure"] * (going["east"] * from_north - going["north"] * from_east)
    )
    slope_cos = 1 / np.sqrt(1 + going["grade"] * going["grade"])
    fields = {
        "slope_sin": going["grade"] * slope_cos,
        "slope_cos": slope_cos,
        "headwind_mps": weather.wind_mps * (going["east"] * from_east + going["north"] * from_north),
        "echelon": echelon_in(crosswind_mps),
        "leeward": np.sign(crosswind_mps),
    }
    fields |= _still_air(course) | going
    fill_fields(rows, fields | road_ahead(course.stretch_m, read_course(course).toil, fields))
    return rows


def echelon_in(crosswind_mps: NDArray[np.float64]) -> NDArray[np.float64]:
    """How strongly each crosswind makes echelons, from 0 to 1."""
    calm_mps, strongest_mps = tuning.ECHELON_MPS
    return np.asarray(np.clip((np.abs(crosswind_mps) - calm_mps) / (strongest_mps - calm_mps), 0, 1))


@cache
def _sines() -> NDArray[np.float64]:
    """The sine of each whole degree."""
    return np.array([maths.sin(degrees * pi / 180) for degrees in range(360)])


@remembered(32)
def _still_air(course: Course) -> dict[str, NDArray[np.float64]]:
    altitudes_m = course.elevations_m[:-1]
    middles_m = (np.arange(len(altitudes_m)) + 0.5) * course.stretch_m
    long_climb = np.zeros(len(altitudes_m))
    for climb in read_course(course).climbs:
        if climb.to_m - climb.from_m > tuning.LONG_CLIMB_M:
            long_climb[(middles_m > climb.from_m) & (middles_m < climb.to_m)] = 1
    return {
        "air_kg_m3": air_kg_m3(altitudes_m),
        "altitude_km": np.maximum(0, np.array(altitudes_m)) / 1000,
        "twistiness": np.array(course.twistiness),
        "surface": np.array(course.surfaces),
        "long_climb": long_climb,
    }
