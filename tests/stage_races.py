"""Stage races for tests: a small one, and the first built-in one on the morning of its time trial."""

from functools import cache

from levels.courses import NAMED_COURSES
from levels.peloton import peloton
from levels.stage_races import stage_races
from sim.stage_race.itinerary import Itinerary, Stage
from sim.stage_race.played import new_played_race
from sim.stored import deep_copy

FLAT, HILLY, SUMMIT = Stage("flat-3", "flat"), Stage("hilly-14", "hilly"), Stage("summit-6", "mountain")
TRIAL = Stage("time-trial-8", "flat", time_trial=True)


def small_race(*stages, ridden=0, seed=1):
    """Of four teams."""
    played = new_played_race("small", Itinerary("Small Race", stages), peloton()[:4], seed)
    for _ in range(ridden):
        played.delegate(NAMED_COURSES)
    return played


@cache
def _four_days():
    played = new_played_race("four-days", stage_races()["four-days"], peloton(), 1)
    for _ in range(2):
        played.delegate(NAMED_COURSES)
    return played


def before_the_time_trial():
    return deep_copy(_four_days())
