"""Reading a finished race for the moment that decided one rider's place, and for who worked after it."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Passages, Situation
from game.modes.road.reading.start_list import StartList
from sim.core.recording import Recording
from sim.road import state, tuning
from sim.road.result import RoadPlacing
from sim.road.view import RoadColumns, field_in

_LEVEL_S = 4.0  # a rider who is no further ahead has not got away
_SETTLED_S = 90.0  # after two riders part, it shows which of them left the group


class Moment(NamedTuple):
    time_s: float
    field: RoadColumns
    situation: Situation


class Parting(NamedTuple):
    """When a rider was last level with a rival who went on to beat him."""

    time_s: float
    distance_m: float
    place: int  # in his group
    fuel: float
    reserve: float  # the least share of it that he had as they parted
    overtaken: bool  # the rival came from behind, and went by
    dropped: bool  # most of their group went on without him
    with_the_rival: int  # how many were in the rival's group soon after


class Work(NamedTuple):
    """Who was on the front of a group, over some part of the race."""

    share: float  # of the time for which anyone was
    teams: list[int]  # those who were for a fifth of the time or more, the busiest first


class Hindsight:
    """The exact race up to the red kite, at each sample of its trace."""

    def __init__(self, recording: Recording[RoadPlacing], route: Route, start_list: StartList) -> None:
        self._recording, self._route, self._list = recording, route, start_list

    @cached_property
    def moments(self) -> list[Moment]:
        moments: list[Moment] = []
        passages = Passages()
        for view in self._recording.trace.views:
            field = field_in(view)
            front_m = float(field.distance_m.max())
            at_the_kite = front_m > self._route.distance_m - tuning.KITE_M
            if not moments or at_the_kite or view.time_s >= moments[-1].time_s + tuning.SAMPLE_S:
                passages.note(view.time_s, front_m)
                moments.append(Moment(view.time_s, field, Situation(field, self._list, passages)))
            if at_the_kite:
                break
        return moments

    def parting(self, rider: int, rival: int) -> Parting | None:
        """None if they were still level at the red kite."""
        moments = self.moments
        at = next((at for at in reversed(range(len(moments))) if _is_level(moments[at], rider, rival)), 0)
        if at == len(moments) - 1:
            return None
        time_s, field, situation = moments[at]
        soon = [each for each in moments[at:] if each.time_s <= time_s + _SETTLED_S] + [moments[at + 1]]
        later, group = max(soon, key=lambda each: each.time_s).situation, situation.group_of(rider)
        company = situation.groups[group].riders if group is not None else np.array([rider])
        gone = np.count_nonzero(
            (later.numbers[company] >= 0) & (later.numbers[company] < later.numbers[rider])
        )
        rivals = later.group_of(rival)
        return Parting(
            time_s,
            float(field.distance_m[rider]),
            1 if group is None else situation.place_of(rider),
            float(field.glycogen[rider]),
            min(each.field.reserve_j[rider] for each in soon) / self._list.full_reserves_j[rider],
            overtaken=rival not in company and field.distance_m[rival] < field.distance_m[rider],
            dropped=bool(2 * gone > len(company)),
            with_the_rival=1 if rivals is None else later.groups[rivals].size,
        )

    def lead_near(self, rival: int, rider: int, from_s: float, from_m: float) -> tuple[float, Moment]:
        """The rival's lead over the rider, at the first moment past both that time and that point."""
        for moment in self.moments:
            is_past = moment.time_s >= from_s and moment.field.distance_m[rider] >= from_m
            if is_past and (lead_s := _lead_s(moment, rival, rider) or 0.0) > _LEVEL_S:
                return lead_s, moment
        return _lead_s(self.moments[-1], rival, rider) or 0.0, self.moments[-1]

    def work_around(self, rider: int, from_s: float, to_s: float = np.inf) -> Work:
        """The work in this rider's group, between those times."""
        worked, teams = [], Counter[int]()
        for time_s, field, situation in self.moments:
            if from_s <= time_s <= to_s and (group := situation.group_of(rider)) is not None:
                riders = situation.groups[group].riders
                pullers = riders[field.mode[riders] == state.PULL]
                worked.append(len(pullers) > 0)
                teams.update(set(self._list.teams[pullers].tolist()))
        if not worked:
            return Work(1.0, [])
        busy = [team for team, count in teams.most_common() if 5 * count >= len(worked)]
        return Work(np.count_nonzero(worked) / len(worked), busy)


def _lead_s(moment: Moment, rival: int, rider: int) -> float | None:
    ahead, behind = moment.situation.group_of(rival), moment.situation.group_of(rider)
    return None if ahead is None or behind is None else moment.situation.gap_s(ahead, behind)


def _is_level(moment: Moment, rider: int, rival: int) -> bool:
    """Whether he is with the rival, or ahead of him."""
    if (lead_s := _lead_s(moment, rival, rider)) is None:
        return bool(moment.field.distance_m[rider] >= moment.field.distance_m[rival])
    return lead_s <= _LEVEL_S
