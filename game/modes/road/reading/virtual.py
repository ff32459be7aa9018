"""A stage's classifications as they stand on the road, from what a view shows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.modes.road.reading.finishing import finishes_in, running_order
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
    is_shared: bool  # his place, with riders on his time, until the finish parts them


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
    gaps_s[field.status == state.FINISHED] = 0.0
    if not (home := [event for event in finishes_in(events) if event.time_s <= time_s]):
        return gaps_s
    # From here the gaps are to the winner, in the whole seconds that the result will give.
    is_flat = read_course(setup.course).terrain == "flat"
    same_s = SAME_TIME_ON_THE_FLAT_S if is_flat else tuning.SAME_TIME_S
    finished_s, won_s = {}, int(home[0].time_s)
    given_s = last_s = home[0].time_s
    for event in home:
        given_s = given_s if event.time_s - last_s <= same_s else event.time_s
        finished_s[event.rider], last_s = int(given_s) - won_s, event.time_s
    if groups:
        arrives_s = time_s + max(0.0, setup.course.distance_m - groups[0].front_m) / groups[0].speed_mps
        gaps_s += int(given_s if arrives_s - last_s <= same_s + tuning.SAME_TIME_S else arrives_s) - won_s
    gaps_s[field.status == state.FINISHED] = int(given_s) - won_s
    gaps_s[[*finished_s]] = [*finished_s.values()]
    return gaps_s


def placed_so_far(setup: RoadSetup, field: RoadColumns, events: Sequence[Event]) -> list[int]:
    """Those who are home or in the last kilometre, in order. Further out, a place in a bunch says nothing."""
    order, finishes = running_order(field, events)
    home, kite_m = len(finishes), setup.course.distance_m - tuning.KITE_M
    return order[:home] + [rider for rider in order[home:] if field.distance_m[rider] > kite_m]


def scoring_so_far(setup: RoadSetup, events: Sequence[Event], time_s: float) -> list[Event]:
    """Each scorer's crossing of a line, in order. A finisher's is made to look like any other."""
    past = sorted(event for event in events if event.kind in (*SCORING, "finish") and event.time_s <= time_s)
    finish = len(setup.lines) - 1
    return [event._replace(kind="gate", other=finish) if event.kind == "finish" else event for event in past]


def rows_of(
    morning: Standings, now: Standings, jersey: str, rider: int, own: range, placed: Sequence[int]
) -> list[Row]:
    """The leader, the rider and the danger to him, in order. The next in line fill any rows that are left.

    The danger is the best-placed rival of those who began the day behind him. `placed` are those whose
    places today have gone into `now`.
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

    def row(his: int) -> Row:
        level, hundredths = [his], now.tally(his).hundredths
        if jersey in ON_TIME and his not in placed:
            same_time = (each for each, value in ranking if value == values[his] and each not in placed)
            level = [each for each in same_time if now.tally(each).hundredths == hundredths]
        climbed = began.get(his, places[his]) - places[his]
        return Row(his, places[level[0]], values[his], climbed, his == danger, len(level) > 1)

    return [row(each) for each in sorted(shown, key=places.__getitem__)]
