"""The four classifications of a race, and who wears their jerseys."""

from typing import Literal, NamedTuple

from msgspec import field

from sim.core.checks import require_between, require_one_of
from sim.core.race import Status
from sim.road.setup import AIMS, JERSEYS, Tally
from sim.stage_race import tuning
from sim.stage_race.legs import Ailment, Legs
from sim.stored import Stored

OutReason = Literal["time-cut", Status, Ailment]

ON_TIME = ("overall", "young")  # the other classifications go by points
_LONGEST_S = 1e7
# Riders on the same points are told apart by their wins at these lines, in turn, and then by the overall.
_TIE_BREAKS = {"points": ("finish", "sprint"), "mountains": tuple(tuning.SUMMIT_POINTS)}


class Ranked(NamedTuple):
    rider: int
    value: float  # seconds behind the first, or points


class Standings(Stored):
    """The state of a race that has started. A rider is whatever number the race's owner knows him by."""

    times_s: dict[int, float]  # of those who are still in it, the leader first
    stages: list[list[int]] = field(default_factory=list)  # the first ten of each stage
    crashed: list[int] = field(default_factory=list)  # in the latest stage
    out: dict[int, OutReason] = field(default_factory=dict)  # why each of the others left
    # A one-day race leaves the rest empty.
    left_on: dict[int, int] = field(default_factory=dict)  # the last stage that each of them started
    latest_s: dict[int, float] = field(default_factory=dict)  # the latest stage's finishers, in order
    leaders: list[dict[str, int]] = field(default_factory=list)  # of each classification, after each stage
    tallies: dict[int, Tally] = field(default_factory=dict)
    legs: dict[int, Legs] = field(default_factory=dict)
    aims: dict[int, str] = field(default_factory=dict)  # in the latest stage, unless it was the stage itself

    def __post_init__(self) -> None:
        for time_s in self.times_s.values():
            require_between("an overall time", time_s, -_LONGEST_S, _LONGEST_S)
        for aim in self.aims.values():
            require_one_of("aim", aim, AIMS)
        for jersey in {jersey for leaders in self.leaders for jersey in leaders}:
            require_one_of("jersey", jersey, JERSEYS)

    def tally(self, rider: int) -> Tally:
        return self.tallies.get(rider) or Tally()

    def ranking(self, jersey: str) -> list[Ranked]:
        """One classification, its leader first. Those for points hold only riders who have scored."""
        if jersey not in _TIE_BREAKS:
            riders = [rider for rider in self.times_s if jersey == "overall" or self.tally(rider).young]
            return [Ranked(rider, self.times_s[rider] - self.times_s[riders[0]]) for rider in riders]
        scores = {}
        for rider in self.times_s:
            if points := self.points_in(jersey, rider):
                scores[rider] = (points, *map(self.tally(rider).firsts.count, _TIE_BREAKS[jersey]))
        return [
            Ranked(rider, scores[rider][0]) for rider in sorted(scores, key=scores.__getitem__, reverse=True)
        ]

    def leader_of(self, jersey: str) -> int | None:
        ranking = self.ranking(jersey) if self.stages else []
        return ranking[0].rider if ranking else None

    def place_in(self, jersey: str, rider: int) -> int | None:
        return next(
            (place for place, each in enumerate(self.ranking(jersey), 1) if each.rider == rider), None
        )

    def points_in(self, jersey: str, rider: int) -> int:
        tally = self.tally(rider)
        return tally.points if jersey == "points" else tally.mountain_points

    def lead_in(self, jersey: str, rider: int) -> float | None:
        """His margin over the best of the others, which is negative if he trails. None if he is out."""
        if rider not in self.times_s:
            return None
        others = [each for each, _ in self.ranking(jersey) if each != rider]
        if jersey in ON_TIME:
            return self.times_s[others[0]] - self.times_s[rider] if others else 0.0
        return self.points_in(jersey, rider) - (self.points_in(jersey, others[0]) if others else 0)

    def wearers(self) -> dict[str, int]:
        """Who wears each jersey. One whose leader already has a better goes to the next in line."""
        wearers: dict[str, int] = {}
        for jersey in JERSEYS if self.stages else ():
            free = [rider for rider, _ in self.ranking(jersey) if rider not in wearers.values()]
            if free:
                wearers[jersey] = free[0]
        return wearers
