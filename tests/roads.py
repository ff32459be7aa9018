"""Road races for tests to ride."""

import numpy as np
from msgspec.structs import replace

from levels.courses import courses
from levels.courses.legs import Itinerary, Leg, build_course
from levels.peloton import peloton
from sim.bunch.conditions import Weather
from sim.bunch.road import pack_road
from sim.core.table import table
from sim.road.course import Course
from sim.road.race import RoadRace
from sim.road.setup import Attributes, Racer, RoadSetup, Team
from sim.road.state import Rider, Stretch

CALM = Weather()


def even_road(km=40, grade=0.0, surface=0, twistiness=0.0, altitude_m=0.0):
    count = km * 10
    elevations_m = tuple(altitude_m + grade * 100 * index for index in range(count + 1))
    course = Course("Test", 100.0, elevations_m, (0,) * count, (twistiness,) * count, (surface,) * count)
    along_m = 4.0 * np.arange(25 * count + 1)
    straight = pack_road("Test", 4.0, 0 * along_m, along_m, altitude_m + grade * along_m, surface=surface)
    return course if twistiness else replace(course, road=straight)


def racer(level=60, mass_kg=68, **attributes):
    return Racer("Rider", mass_kg, replace(Attributes(*[level] * 15), **attributes))


def tempo_race(racers, course=None, weather=CALM, seed=1):
    """No tactics, no incidents and no day form: only the mechanics."""
    teams = tuple(Team("Team", ("000000",) * 3, (each,)) for each in racers)
    race = RoadRace(
        RoadSetup("test", course or even_road(), teams, weather, seed, tactics=False, incidents=False)
    )
    for rider in race.riders:
        for field in ("flat_cp_w", "hills_cp_w", "mountain_cp_w", "sprint_w", "cp_w"):
            rider[field] /= rider.form
    return race


def road_setup(level="salt-marshes", seed=1, weather=CALM, **changes):
    return replace(RoadSetup(level, courses()[level], peloton(), weather, seed), **changes)


def row(kind, **fields):
    (made,) = table(kind, 1)
    for name, value in fields.items():
        made[name] = value
    return made


def rider_row(**fields):
    return row(Rider, **fields)


def stretch_row(**fields):
    return row(
        Stretch, **{"slope_cos": 1.0, "air_kg_m3": 1.225, "pedalling": 1.0, "sheltering": 1.0} | fields
    )


def short_course(folder, km=12):
    path = folder / "short.toml"
    path.write_text(f'name = "Short"\nlegs = [{{ km = {km} }}]\n', "utf-8")
    return path


def twin_of(race):
    twin = RoadRace(race.setup)
    twin.restore(race.snapshot())
    return twin


def to_the_finish(race):
    """Rides until the first riders are wheel by wheel."""
    while not race.contest.handed:
        race.step(())
    return race


def finish_after(km, **last_km):
    """A level road, and then one kilometre as a course file would write it."""
    return build_course(Itinerary("Test", (Leg(km), Leg(1, **last_km)), start_m=400))
