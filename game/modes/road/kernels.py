"""The road race's compiled code, with that of its picture."""

from game.shell.warm_up import Kernels
from levels.peloton import peloton
from sim.bunch.conditions import Weather
from sim.road.course import Course
from sim.road.race import RoadRace
from sim.road.setup import RoadSetup
from sim.road.step import advance_road


def _any_race() -> object:
    from game.modes.road.flock import Flock  # it needs pygame, which the spec must not import

    course = Course("Any", 100.0, (0.0,) * 11, (0,) * 10, (0.0,) * 10, (0,) * 10)
    race = RoadRace(RoadSetup("", course, peloton()[:1], Weather(), 0))
    return race.known_view(race.view()), Flock(1)


KERNELS = Kernels(advance_road, _any_race)
