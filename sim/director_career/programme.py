"""A team's programme: its riders' roles, and who rides which race. It is stored in the career."""

from typing import Literal

from msgspec import field

from sim.director_career import tuning
from sim.stored import Stored

Tier = Literal["grand-tour-leader", "leader", "lieutenant", "domestique", "young"]
Terrain = Literal["flat", "hilly", "cobbles", "mountain", "gc"]
Priority = Literal["A", "B", "C"]
Intention = Literal["performance", "development", "upkeep"]
Duty = Literal["leader", "support", "free"]
PlanningMode = Literal["staff", "key-races", "own"]  # from the staff planning all, to the player planning all
PlaceReason = Literal[
    "imposed",
    "objective",
    "exposure",
    "fill",
    "unavailable",
    "vacant place",
    "overload",
    "level",
    "last resort",
]


class Role(Stored):
    """A rider's place in his team's hierarchy."""

    tier: Tier
    terrain: Terrain | None = None
    yours: bool = False  # the player chose the tier
    intention: Intention = "performance"
    own_intention: bool = False  # the player chose the intention
    target: int = 0  # race days

    @property
    def leads(self) -> bool:
        return self.tier in ("grand-tour-leader", "leader")

    @property
    def limit(self) -> float:
        """The most race days that he should have: his target, plus its tolerance."""
        return self.target + max(tuning.LEAST_TOLERANCE, tuning.TOLERANCE_SHARE * self.target)


class RaceEntry(Stored):
    """A team's entry in one race."""

    priority: Priority = "C"
    own_priority: bool = False  # the player chose the priority
    places: dict[int, PlaceReason] = field(default_factory=dict)  # the starters, and why each rides
    absent: list[int] = field(default_factory=list)  # riders whom the player keeps out
    forfeit: bool = False


class Objective(Stored):
    """A race that a rider aims at. One that the player has chosen is called a key race."""

    rider: int
    race: int
    duty: Duty
    yours: bool = False  # a key race
    form: float = 0.0  # the rider's form on the race's first day, once that has come


class Proposal(Stored):
    """The staff's suggestion to take a rider out of a race that the player put him in."""

    problem: Literal["overload", "window"]
    rider: int
    race: int


class Programme(Stored):
    entries: dict[int, RaceEntry]  # by race, in order of date
    roles: dict[int, Role] = field(default_factory=dict)
    objectives: list[Objective] = field(default_factory=list)
    abandoned: list[Objective] = field(default_factory=list)  # objectives that an injury has ended
    camps: list[tuple[int, int]] = field(default_factory=list)  # a rider, and his camp's first day
    proposals: list[Proposal] = field(default_factory=list)
    refused: list[Proposal] = field(default_factory=list)
    warned: list[int] = field(default_factory=list)  # riders whose overload has been warned of
    seen: dict[int, dict[str, float]] = field(default_factory=dict)  # aptitudes at the last revision
