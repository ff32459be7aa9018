"""A stage's classifications as they stand on the road, from what a view shows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.modes.road.reading.situation import Situation
from sim.bunch.road import Floats
from sim.core.events import Event
from sim.road import state, tuning
from sim.road.reading import read_course
from sim.road.setup import RoadSetup
from sim.road.view import RoadColumns
from sim.stage_race.standings import ON_TIME, Standings
from sim.stage_race.tuning import SAME_TIME_ON_THE_FLAT_S

SCORING = ("prime", "gate")  # the events of the first over a line, and of each later scorer
ROWS = 3


class Row(NamedTuple):
    rider: int
    place: int
    value: float  # seconds behind, or points
    climbed: int  # places since the morning
    is_danger: bool


def gaps_on_the_road(
    setup: RoadSetup, field: RoadColumns, situation: Situation, time_s: float, events: Sequence[Event]
) -> Floats:
    """Each rider's time behind the front of the race, or NaN if he is out or unaccounted for."""
    gaps_s, groups = np.full(len(field.status), np.nan), situation.groups
    for number, group in enumerate(groups):
        gaps_s[group.riders] = situation.gap_s(0, number)
    if groups:
        stopped = field.status == state.STOPPED
        speed_mps = groups[situation.main].speed_mps
        gaps_s[stopped] = (groups[0].front_m - field.distance_m[stopped]) / speed_mps
    home = sorted(event for event in events if event.kind == "finish" and event.time_s <= time_s)
    if home and groups:  # the front of the race is now the winner, and not the first group on the road
        arrives_s = time_s + max(0.0, setup.course.distance_m - groups[0].front_m) / groups[0].speed_mps
    given_s = before_s = home[0].time_s if home else 0.0
    is_flat = bool(home) and read_course(setup.course).terrain == "flat"
    finished_s, same_s = {}, SAME_TIME_ON_THE_FLAT_S if is_flat else tuning.SAME_TIME_S
    for event in home:
        given_s = given_s if event.time_s - before_s <= same_s else event.time_s
        finished_s[event.rider], before_s = given_s - home[0].time_s, event.time_s
    if home and groups:
        gaps_s += (given_s if arrives_s - before_s <= same_s + tuning.SAME_TIME_S else arrives_s) - home[
            0
        ].time_s
    gaps_s[field.status == state.FINISHED] = given_s - (home[0].time_s if home else 0.0)
    gaps_s[[*finished_s]] = [*finished_s.values()]
    return gaps_s


def scoring_so_far(setup: RoadSetup, events: Sequence[Event], time_s: float) -> list[Event]:
    """Each scorer's crossing of a line, in order. A finisher's is made to look like any other."""
    past = sorted(event for event in events if event.kind in (*SCORING, "finish") and event.time_s <= time_s)
    finish = len(setup.lines) - 1
    return [event._replace(kind="gate", other=finish) if event.kind == "finish" else event for event in past]


def rows_of(morning: Standings, now: Standings, jersey: str, rider: int, own: range) -> list[Row]:
    """The leader, the rider and the danger to him, in order. The next in line fill any rows that are left.

    The danger is the best-placed rival of those who began the day behind him.
    """
    ranking = now.ranking(jersey)
    places = {each: place for place, (each, _) in enumerate(ranking, 1)}
    began = (
        {each: place for place, (each, _) in enumerate(morning.ranking(jersey), 1)} if morning.stages else {}
    )
    last = len(began) + 1
    behind = (each for each in places if each not in own and began.get(each, last) > began.get(rider, last))
    danger = next(behind, None)
    wanted = (*[*places][:1], rider, danger, *places)
    shown = [*dict.fromkeys(each for each in wanted if each is not None and each in places)][:ROWS]
    values = dict(ranking)
    if jersey in ON_TIME and not morning.stages:  # nothing breaks a tie before the first finish
        places = {each: 1 + sum(value < values[each] for value in values.values()) for each in shown}
    return [
        Row(each, places[each], values[each], began.get(each, places[each]) - places[each], each == danger)
        for each in sorted(shown, key=places.__getitem__)
    ]
