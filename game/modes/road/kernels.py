"""The road race's compiled code."""

from game.shell.warm_up import Kernels
from levels.peloton import peloton
from sim.bunch.conditions import Weather
from sim.road.course import Course
from sim.road.race import RoadRace
from sim.road.setup import RoadSetup
from sim.road.step import advance_road


def _any_race() -> object:
    course = Course("Any", 100.0, (0.0,) * 11, (0,) * 10, (0.0,) * 10, (0,) * 10)
    race = RoadRace(RoadSetup("", course, peloton()[:1], Weather(), 0))
    return race.known_view(race.view())


KERNELS = Kernels(advance_road, _any_race, draws_world=True)
