"""The groups on the road, read from a view. Of a team's view, they are the groups as it knows them."""

from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.modes.road.start_list import StartList
from sim.road import state, tuning
from sim.road.view import SEEN, RoadColumns

Riders = NDArray[np.intp]


class Party(NamedTuple):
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


class Passages:
    """When the front of the race passed each point. Gaps timed from it do not swing with every slope."""

    def __init__(self) -> None:
        self._distances_m: list[float] = []
        self._times_s: list[float] = []

    def note(self, time_s: float, front_m: float) -> None:
        if not self._distances_m or front_m > self._distances_m[-1]:
            self._distances_m.append(front_m)
            self._times_s.append(time_s)

    def time_at(self, distance_m: float) -> float | None:
        """A little way past the last point is taken at the last speed."""
        distances_m, times_s = self._distances_m, self._times_s
        after = min(bisect_right(distances_m, distance_m), len(distances_m) - 1)
        if after < 1:
            return None
        share = (distance_m - distances_m[after - 1]) / (distances_m[after] - distances_m[after - 1])
        return times_s[after - 1] + share * (times_s[after] - times_s[after - 1]) if share < 2 else None


class Situation:
    def __init__(self, field: RoadColumns, start_list: StartList, passages: Passages | None = None) -> None:
        self._passages = passages or Passages()
        riding = np.flatnonzero((field.status == state.RIDING) & np.isfinite(field.distance_m))
        order = riding[np.lexsort((-field.distance_m[riding], field.age_s[riding]))]
        apart = (np.diff(field.distance_m[order]) < -tuning.GROUP_GAP_M) | (np.diff(field.age_s[order]) != 0)
        edges = [0, *(np.flatnonzero(apart) + 1).tolist(), len(order)] if len(order) else []
        distances_m, speeds_mps, ages_s = (
            column[order].tolist() for column in (field.distance_m, field.speed_mps, field.age_s)
        )
        parties = [
            Party(
                order[first:end], distances_m[first], max(1.0, speeds_mps[(first + end) // 2]), ages_s[first]
            )
            for first, end in pairwise(edges)
        ]
        self.parties = sorted(parties, key=lambda party: -party.front_m)
        self.numbers = np.full(start_list.size, -1)  # of each rider's party
        for number, party in enumerate(self.parties):
            self.numbers[party.riders] = number
        favoured = self.numbers[(start_list.seedings <= tuning.FAVOURITE_RANK) & (self.numbers >= 0)].tolist()
        large = [number for number, party in enumerate(self.parties) if party.size >= tuning.BUNCH_RIDERS]
        self.main = min([*favoured, *large], default=0)
        self.finished = int(np.count_nonzero(field.status == state.FINISHED))

    def number_of(self, rider: int) -> int | None:
        number = int(self.numbers[rider])
        return None if number < 0 else number

    def gap_s(self, ahead: int, behind: int) -> float:
        """Negative if they are the other way round."""
        ahead_m, behind_m = self.parties[ahead].front_m, self.parties[behind].front_m
        if abs(ahead_m - behind_m) > tuning.SIGHT_M:
            ahead_s, behind_s = self._passages.time_at(ahead_m), self._passages.time_at(behind_m)
            if ahead_s is not None and behind_s is not None:
                return ahead_s - behind_s
        return (ahead_m - behind_m) / self.parties[max(ahead, behind)].speed_mps

    def place_of(self, rider: int) -> int:
        """In his own party, from 1."""
        return int(np.argmax(self.parties[self.numbers[rider]].riders == rider)) + 1

    def name_of(self, number: int) -> str:
        size = self.parties[number].size
        if self.finished:
            return "Peloton" if size >= tuning.BUNCH_RIDERS else "Group"
        if number < self.main:
            return "Chase" if number else "Breakaway" if size > 1 else "Leader"
        if number == self.main:
            return "Peloton" if size >= tuning.BUNCH_RIDERS else "Favourites"
        return "Gruppetto" if size >= tuning.BUNCH_RIDERS and self.gap_s(self.main, number) > 240 else "Group"
