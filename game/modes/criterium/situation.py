"""One instant of a criterium, read for the screen: its groups, its gaps and how far is left."""

import math
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from game.race.cockpit import Cockpit
from sim.bunch.road_tuning import BRAKE_MPS2
from sim.core.race import View
from sim.core.resistance import GRAVITY_MPS2
from sim.criterium.setup import CriteriumSetup
from sim.criterium.state import RIDING
from sim.criterium.view import field_in

_APART_M = 20.0  # a wider gap parts two groups
_LEAST_MPS = 9.0  # for timing a gap, before the race has a mean speed


class Group(NamedTuple):
    name: str  # BREAK, CHASE, BUNCH or DROPPED
    riders: list[int]  # its head first
    head_m: float
    tail_m: float


class Situation:
    def __init__(self, setup: CriteriumSetup, view: View) -> None:
        self.setup, self.time_s, self.field = setup, view.time_s, field_in(view)
        self.lap_m = setup.lap.length_m
        self.leader = int(self.field.position.argmin())

    def is_racing(self, rider: int) -> bool:
        return bool(self.field.status[rider] == RIDING)

    def to_go_m(self, rider: int) -> float:
        return max(0.0, self.setup.finish_m - float(self.field.distance_m[rider]))

    def laps_to_go(self, rider: int) -> int:
        return min(self.setup.laps, math.ceil(self.to_go_m(rider) / self.lap_m))

    def round_the_lap_m(self, rider: int) -> float:
        return float(self.field.distance_m[rider]) % self.lap_m

    @property
    def to_prime_m(self) -> float | None:
        """How far the leader has to go, if his lap ends in a prime."""
        lap, into_m = divmod(float(self.field.distance_m[self.leader]), self.lap_m)
        return self.lap_m - into_m if int(lap) in self.setup.prime_laps else None

    def seconds(self, gap_m: float) -> float:
        """At the race's mean speed, so that a gap does not swing with every corner."""
        ridden_m = float(self.field.distance_m[self.leader]) - self.setup.start_m
        return gap_m / max(_LEAST_MPS, ridden_m / max(1.0, self.time_s))

    @cached_property
    def groups(self) -> list[Group]:
        """Those who are still racing, from the front."""
        racing = np.flatnonzero(self.field.status == RIDING)
        order = racing[np.argsort(-self.field.distance_m[racing])]
        at_m = self.field.distance_m[order]
        cuts = [0, *(np.flatnonzero(-np.diff(at_m) > _APART_M) + 1).tolist(), len(order)]
        spans = [(first, end) for first, end in pairwise(cuts) if end > first]
        bunch = max(range(len(spans)), key=lambda at: spans[at][1] - spans[at][0], default=0)
        return [
            Group(
                "BUNCH" if at == bunch else "DROPPED" if at > bunch else "CHASE" if at else "BREAK",
                order[first:end].tolist(),
                float(at_m[first]),
                float(at_m[end - 1]),
            )
            for at, (first, end) in enumerate(spans)
        ]

    @property
    def bunch(self) -> Group | None:
        return next((group for group in self.groups if group.name == "BUNCH"), None)

    def group_of(self, rider: int) -> Group | None:
        return next((group for group in self.groups if rider in group.riders), None)

    def cockpit(self, rider: int) -> Cockpit:
        """Its distance is round the lap."""
        field, entrant = self.field, self.setup.entrants[rider]
        grip_along, reserve_j = float(field.grip_along[rider]), float(field.reserve_j[rider])
        return Cockpit(
            distance_m=self.round_the_lap_m(rider),
            speed_mps=float(field.speed_mps[rider]),
            power_w=float(field.power_w[rider]),
            cp_w=entrant.cp_w,
            reserve_j=reserve_j,
            reserve=min(1.0, reserve_j / entrant.reserve_j),
            rung=float(field.rung[rider]),
            grip_along=grip_along,
            grip_across=float(field.grip_across[rider]),
            braking=min(1.0, max(0.0, -grip_along * GRAVITY_MPS2 / BRAKE_MPS2)),
            fallen=float(field.fallen[rider]),
            rising=float(field.rising[rider]),
            dropped=float(field.dropped[rider]),
            finish_s=float(field.finish_s[rider]),
        )
