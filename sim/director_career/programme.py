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
Way = Literal["staff", "key-races", "own"]
Why = Literal[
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
    tier: Tier
    terrain: Terrain | None = None
    yours: bool = False
    intention: Intention = "performance"
    own_intention: bool = False
    target: int = 0

    @property
    def leads(self) -> bool:
        return self.tier in ("grand-tour-leader", "leader")

    @property
    def limit(self) -> float:
        """His target of race days, with its tolerance."""
        return self.target + max(tuning.LEAST_TOLERANCE, tuning.TOLERANCE_SHARE * self.target)


class RaceEntry(Stored):
    priority: Priority = "C"
    own_priority: bool = False
    places: dict[int, Why] = field(default_factory=dict)
    absent: list[int] = field(default_factory=list)  # by the player's decision
    forfeit: bool = False


class Objective(Stored):
    rider: int
    race: int
    duty: Duty
    yours: bool = False
    form: float = 0.0  # his own on its first day, once that has come


class Proposal(Stored):
    problem: Literal["overload", "window"]
    rider: int
    race: int


class Programme(Stored):
    entries: dict[int, RaceEntry]  # by date
    roles: dict[int, Role] = field(default_factory=dict)
    objectives: list[Objective] = field(default_factory=list)
    camps: list[tuple[int, int]] = field(default_factory=list)  # a rider, and its first day
    proposals: list[Proposal] = field(default_factory=list)
    refused: list[Proposal] = field(default_factory=list)
    warned: list[int] = field(default_factory=list)  # riders whose overload has been named
    seen: dict[int, dict[str, float]] = field(default_factory=dict)  # aptitudes at the last revision
