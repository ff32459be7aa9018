"""The groups on the road, read from a view. Of a team's view, they are the groups as it knows them."""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.modes.road.reading.start_list import StartList
from game.ui.words import minutes
from sim.road import state, tuning
from sim.road.view import SEEN, RoadColumns

Riders = NDArray[np.intp]

_FAVOURITES, _FAVOURITES_TOGETHER = 10, 3  # the main group is no further back than the third of the top ten
_GRUPPETTO_S = 240.0
_TIMED_OVER_M = 400.0  # at least, so that one corner or one corrected report does not sway a short gap


class KnownGroup(NamedTuple):
    """Riders who are together on the road, as far as a view shows."""

    riders: Riders  # front first
    front_m: float
    speed_mps: float
    age_s: float

    @property
    def size(self) -> int:
        return len(self.riders)

    @property
    def seen(self) -> bool:
        return self.age_s == SEEN

    @property
    def is_current(self) -> bool:
        """Whether it is in sight, or was reported in this tick."""
        return self.age_s < tuning.TICK_S


class Passages:
    """When the front of the race passed each point. Gaps timed from it do not swing with every slope."""

    def __init__(self) -> None:
        self._distances_m: list[float] = []
        self._times_s: list[float] = []

    def note(self, time_s: float, front_m: float) -> None:
        if not self._distances_m or front_m > self._distances_m[-1]:
            self._distances_m.append(front_m)
            self._times_s.append(time_s)

    def speed_mps(self, from_m: float, to_m: float) -> float | None:
        """The front's mean speed over that road, or the nearest that it has ridden. None at the start."""
        distances_m = self._distances_m
        if len(distances_m) < 2:
            return None
        length_m = min(max(to_m - from_m, _TIMED_OVER_M), distances_m[-1] - distances_m[0])
        start_m = min(max((from_m + to_m - length_m) / 2, distances_m[0]), distances_m[-1] - length_m)
        return length_m / max(1e-3, self._time_at(start_m + length_m) - self._time_at(start_m))

    def _time_at(self, distance_m: float) -> float:
        distances_m, times_s = self._distances_m, self._times_s
        after = min(max(1, bisect_right(distances_m, distance_m)), len(distances_m) - 1)
        share = (distance_m - distances_m[after - 1]) / (distances_m[after] - distances_m[after - 1])
        return times_s[after - 1] + share * (times_s[after] - times_s[after - 1])


class Situation:
    def __init__(self, field: RoadColumns, start_list: StartList, passages: Passages | None = None) -> None:
        self.start_list, self._passages = start_list, passages or Passages()
        riding = np.flatnonzero((field.status == state.RIDING) & np.isfinite(field.distance_m))
        order = riding[np.lexsort((-field.distance_m[riding], field.age_s[riding]))]
        apart = (np.diff(field.distance_m[order]) < -tuning.GROUP_GAP_M) | (np.diff(field.age_s[order]) != 0)
        edges = [0, *(np.flatnonzero(apart) + 1).tolist(), len(order)] if len(order) else []
        columns = field.distance_m, field.speed_mps, field.age_s
        at_m, speeds_mps, ages_s = (column[order].tolist() for column in columns)
        groups = [
            KnownGroup(order[first:end], at_m[first], max(1.0, speeds_mps[(first + end) // 2]), ages_s[first])
            for first, end in pairwise(edges)
        ]
        self.groups = sorted(groups, key=lambda group: -group.front_m)
        self.numbers = np.full(start_list.size, -1)  # of each rider's group
        for number, group in enumerate(self.groups):
            self.numbers[group.riders] = number
        favoured = np.sort(self.numbers[(start_list.seedings <= _FAVOURITES) & (self.numbers >= 0)])
        least = max(tuning.BUNCH_RIDERS, max((group.size for group in groups), default=0) / 2)
        large = [number for number, group in enumerate(self.groups) if group.size >= least]
        # The first that is large, or by which a few favourites have passed. One alone is only an attacker.
        self.main: int = min([*favoured[:_FAVOURITES_TOGETHER][-1:].tolist(), *large], default=0)
        self.finished = int(np.count_nonzero(field.status == state.FINISHED))

    @property
    def is_current(self) -> bool:
        """Whether nothing from the front back to the main group is a guess from an old bulletin."""
        return all(group.is_current for group in self.groups[: self.main + 1])

    @property
    def is_ahead_of_main(self) -> NDArray[np.bool_]:
        return (self.numbers >= 0) & (self.numbers < self.main)

    @property
    def main_words(self) -> str:
        """The main group, as it is written inside a sentence."""
        main = self.groups[self.main]
        if main.size >= tuning.BUNCH_RIDERS:
            return "the peloton"
        return self.start_list.surnames[main.riders[0]] if main.size == 1 else "the favourites"

    def group_of(self, rider: int) -> int | None:
        number = int(self.numbers[rider])
        return None if number < 0 else number

    def group_or_main(self, rider: int) -> int:
        """The group from which gaps are given: his own, or the main one while he is in none."""
        return self.main if (number := self.group_of(rider)) is None else number

    def gap_words(self, number: int, ours: int) -> str:
        """As on the track, minus is ahead of our group and plus is behind."""
        return ("−" if number < ours else "+") + minutes(abs(self.gap_s(number, ours)))

    def gap_s(self, ahead: int, behind: int) -> float:
        """The time between two groups, which is negative if they are the other way round."""
        ahead_m, behind_m = self.groups[ahead].front_m, self.groups[behind].front_m
        speed_mps = self._passages.speed_mps(min(ahead_m, behind_m), max(ahead_m, behind_m))
        return (ahead_m - behind_m) / (speed_mps or self.groups[max(ahead, behind)].speed_mps)

    def behind_main_s(self, group: int) -> float:
        return self.gap_s(self.main, group)

    def place_of(self, rider: int) -> int:
        """His place in his own group, from 1."""
        return int(np.argmax(self.groups[self.numbers[rider]].riders == rider)) + 1

    def name_of(self, number: int) -> str:
        size = self.groups[number].size
        if self.finished:
            return "Peloton" if size >= tuning.BUNCH_RIDERS else "Group"
        if number < self.main or (number == self.main and size == 1):
            return "Chase" if number else "Breakaway" if size > 1 else "Leader"
        if size < tuning.BUNCH_RIDERS:
            return "Favourites" if number == self.main else "Group"
        if self.behind_main_s(number) > _GRUPPETTO_S:
            return "Gruppetto"
        return (
            "Group"
            if any(each.size >= tuning.BUNCH_RIDERS for each in self.groups[self.main : number])
            else "Peloton"
        )
