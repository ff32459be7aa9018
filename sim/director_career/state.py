"""Everything that a director's career is. It is stored as it stands: a new field needs a migration.

Riders, teams and races are known by their places in the career's lists.
"""

from typing import Literal

from msgspec import field

from sim.director_career import tuning
from sim.road.setup import Attributes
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
Body = tuple[float, float, float, float]  # fitness, fatigue, debt, and demanding days in a row

FRESH: Body = (tuning.USUAL_LOAD, tuning.USUAL_LOAD, 0.0, 0.0)
_PAVED: dict[str, Terrain] = {"flat": "flat", "hilly": "hilly", "mountain": "mountain"}  # gravel is cobbles


class Fixture(Stored):
    id: str
    name: str
    first: int
    stages: tuple[str, ...]
    terrains: tuple[str, ...]
    starters: int
    points: int
    invites: tuple[int, int, int]
    major: bool

    @property
    def days(self) -> int:
        return len(self.stages)

    @property
    def last(self) -> int:
        return self.first + len(self.stages) - 1

    @property
    def span(self) -> int:
        """A bit for each of its days."""
        return ((1 << len(self.stages)) - 1) << self.first

    @property
    def is_grand_tour(self) -> bool:
        return len(self.stages) >= tuning.GRAND_TOUR_DAYS

    @property
    def terrain(self) -> Terrain:
        return "gc" if len(self.stages) > 1 else _PAVED.get(self.terrains[0], "cobbles")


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


class Rider(Stored):
    id: str
    name: str
    age: int
    mass_kg: float
    true: Attributes
    paper: Attributes  # as he was when he joined the world: where every dossier starts
    tested: dict[str, float] = field(default_factory=dict)  # his team's estimates of those qualities
    body: Body = FRESH
    form: float = 1.0
    overloaded_days: int = 0
    out_until: int = 0
    points: int = 0
    wins: int = 0


class Team(Stored):
    id: str
    name: str
    division: str
    kit: tuple[str, str, str]
    riders: list[int]
    programme: Programme


class Classification(Stored):
    """A race that has started."""

    times_s: dict[int, float]  # of those who are still in it, the leader first
    stages: list[list[int]] = field(default_factory=list)  # each one's first ten
    crashed: list[int] = field(default_factory=list)  # in the latest
    out: dict[int, str] = field(default_factory=dict)  # why each of the others left


class Message(Stored):
    day: int
    title: str
    lines: list[str] = field(default_factory=list)
    important: bool = False
    read: bool = False


class SponsorGoal(Stored):
    kind: Literal["race", "wins", "ranking"]
    number: int  # a place, or a count of wins
    race: int = 0


class Review(Stored):
    division: str
    place: int
    points: int
    wins: int
    goals: list[tuple[str, bool]]
    next_division: str


class DirectorCareer(Stored):
    seed: int
    team: int
    races: list[Fixture]  # by date
    teams: list[Team]
    riders: list[Rider]
    season: int = 1
    day: int = 0  # not yet ridden
    revision: int = 0  # counts every change
    way: Way = "staff"
    classifications: dict[int, Classification] = field(default_factory=dict)
    goals: list[SponsorGoal] = field(default_factory=list)
    inbox: list[Message] = field(default_factory=list)
    journal: list[tuple[int, str]] = field(default_factory=list)
    reviews: list[Review] = field(default_factory=list)

    @property
    def yours(self) -> Team:
        return self.teams[self.team]

    @property
    def is_over(self) -> bool:
        """This season."""
        return self.day > max(race.last for race in self.races)

    def way_of(self, team: Team) -> Way:
        return self.way if team is self.yours else "staff"

    def team_of(self, rider: int) -> Team:
        return next(team for team in self.teams if rider in team.riders)
