"""Worlds for tests: the built-in one, and a small one whose season takes a moment."""

from functools import cache

from msgspec.structs import replace

from levels.courses import NAMED_COURSES
from levels.season import read_pack
from sim.director_career import days, world
from sim.director_career.previews import apply, preview
from sim.director_career.state import Fixture
from sim.stored import deep_copy

pack = cache(read_pack)


def race(name, first, stages=1, starters=4, points=100, course="salt-marshes", terrain="flat"):
    return Fixture(
        name, name, first, (course,) * stages, (terrain,) * stages, starters, points, (2, 1, 0), True
    )


SMALL_CALENDAR = (
    race("Opener", 34),
    race("Week", 40, stages=3, course="seven-ridges", terrain="hilly"),
    race("Same Week", 41),
    race("Stones", 57, course="miners-road", terrain="cobbles"),
    race("Classic", 70, points=500, course="seven-ridges", terrain="hilly"),
    race("Climb", 80, course="lone-giant", terrain="mountain"),
    race("Two Days", 95, stages=2),
    race("Closer", 110),
)


def small_world(calendar=SMALL_CALENDAR, seed=1, seniors=7):
    teams = {
        name: replace(team, division=division, riders=team.riders[:seniors] + team.riders[-3:])
        for (name, team), division in zip(pack().teams.items(), ("top", "top", "pro"), strict=False)
    }
    return world.new_career(teams, calendar, seed, 0)


@cache
def _whole():
    return world.new_career(*pack(), 1, 0)


def whole_world():
    return deep_copy(_whole())


def decide(career, *group):
    seen = preview(career, group)
    apply(career, seen)
    return seen


def advance(career, to_day):
    while career.day < to_day and not career.is_over:
        days.pass_day(career, days.delegate(NAMED_COURSES))
