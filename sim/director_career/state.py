"""The state of a director's career. It is stored as it stands, so a new field needs a migration.

Riders, teams and races are referred to by their indexes in the career's lists.
"""

from typing import Literal

from msgspec import field

from sim.director_career import tuning
from sim.director_career.events import JournalEntry, Report
from sim.director_career.programme import PlanningMode, Programme, Terrain
from sim.road.setup import Attributes, Character, Temper
from sim.stage_race.itinerary import Itinerary, Stage
from sim.stage_race.standings import Standings
from sim.stored import Stored

TrainingState = tuple[float, float, float, float]  # fitness, fatigue, debt, and demanding days in a row

FRESH: TrainingState = (tuning.USUAL_LOAD, tuning.USUAL_LOAD, 0.0, 0.0)
_PAVED: dict[str, Terrain] = {"flat": "flat", "hilly": "hilly", "mountain": "mountain"}  # gravel is cobbles


class Fixture(Stored):
    """A race of the calendar."""

    id: str
    name: str
    first: int  # its first day
    stages: tuple[str, ...]  # a course for each
    terrains: tuple[str, ...]
    starters: int  # from each team
    points: int  # for the winner
    invites: tuple[int, int, int]  # teams from each division
    major: bool
    time_trials: tuple[int, ...] = ()  # the indexes of those stages
    rest_after: tuple[int, ...] = ()  # the indexes of the stages that a rest day follows

    @property
    def days(self) -> int:
        """Its days of racing, which leave out rest days."""
        return len(self.stages)

    @property
    def last(self) -> int:
        return self.first + len(self.stages) + len(self.rest_after) - 1

    @property
    def camp_first(self) -> int:
        """The first day of a training camp for this race."""
        return self.first - tuning.CAMP_ENDS_BEFORE - len(tuning.CAMP)

    @property
    def span(self) -> int:
        """Its days, as a bit mask over the days of the year."""
        return ((1 << len(self.stages) + len(self.rest_after)) - 1) << self.first

    @property
    def is_grand_tour(self) -> bool:
        return len(self.stages) >= tuning.GRAND_TOUR_DAYS

    @property
    def terrain(self) -> Terrain:
        return "gc" if len(self.stages) > 1 else _PAVED.get(self.terrains[0], "cobbles")

    @property
    def itinerary(self) -> Itinerary:
        stages = (
            Stage(level, terrain, index in self.time_trials, index in self.rest_after)
            for index, (level, terrain) in enumerate(zip(self.stages, self.terrains, strict=True))
        )
        return Itinerary(self.name, tuple(stages))

    def day_of(self, stage: int) -> int:
        """The day of a stage, by its index."""
        return self.first + stage + sum(before < stage for before in self.rest_after)

    def stage_from(self, day: int) -> int:
        """The index of this day's stage, or else of the next, or else of the last."""
        return next((stage for stage in range(self.days) if self.day_of(stage) >= day), self.days - 1)


class CareerRider(Stored):
    id: str
    name: str
    age: int
    mass_kg: float
    true: Attributes  # what he races with, which no staff can see
    paper: Attributes  # his ratings when he joined, from which his dossier starts
    tested: dict[str, float] = field(default_factory=dict)  # his team's estimates of those qualities
    body: TrainingState = FRESH
    form: float = 1.0
    overloaded_days: int = 0
    out_until: int = 0  # the first day on which he is no longer injured
    points: int = 0
    wins: int = 0
    severely_injured: bool = False  # rather than moderately, while he is out
    sore_until: int = 0  # the first day on which a light injury no longer slows him
    anchors: dict[str, float] = field(default_factory=dict)  # his first test's estimates, less its readings
    matured: float = 0.0  # the change in his ratings since he joined that is usual at his age
    renown: dict[str, float] = field(default_factory=dict)  # what results add to his reputation, by quality
    character: Character | None = None  # if the pack states it

    def form_on(self, today: int) -> float:
        """His form, less what a light injury costs him."""
        return self.form - tuning.SORENESS * (self.sore_until > today)


class CareerTeam(Stored):
    id: str
    name: str
    division: str
    kit: tuple[str, str, str]
    riders: list[int]
    programme: Programme
    temper: Temper | None = None  # if the pack states it


class InboxMessage(Stored):
    day: int
    report: Report
    important: bool = False  # days stop passing, so that the player sees it
    read: bool = False
    routine: bool = False  # the result of a race that was not won, which is left out of the latest news


class SponsorGoal(Stored):
    kind: Literal["race", "wins", "ranking"]
    number: int  # a place, or a count of wins
    race: int = 0


class Review(Stored):
    """How the player's team ended a season."""

    division: str
    place: int
    points: int
    wins: int
    goals: list[tuple[SponsorGoal | str, bool]]  # and whether each was met; text if saved before format 4
    next_division: str

    @property
    def goals_met(self) -> int:
        return sum(met for _, met in self.goals)


class DirectorCareer(Stored):
    seed: int
    team: int  # the player's
    races: list[Fixture]  # by date
    teams: list[CareerTeam]
    riders: list[CareerRider]
    season: int = 1
    day: int = 0  # today, which is not yet ridden
    revision: int = 0  # counts every change, so that a stale preview is noticed
    way: PlanningMode = "staff"
    classifications: dict[int, Standings] = field(default_factory=dict)
    goals: list[SponsorGoal] = field(default_factory=list)
    inbox: list[InboxMessage] = field(default_factory=list)
    journal: list[tuple[int, JournalEntry]] = field(default_factory=list)  # each with its day
    reviews: list[Review] = field(default_factory=list)
    retired: list[str] = field(default_factory=list)  # names, which no newcomer takes

    @property
    def yours(self) -> CareerTeam:
        """The player's team."""
        return self.teams[self.team]

    @property
    def is_over(self) -> bool:
        """Whether this season's last race has been ridden."""
        return self.day > max(race.last for race in self.races)

    def way_of(self, team: CareerTeam) -> PlanningMode:
        return self.way if team is self.yours else "staff"

    def has_won(self, race: int) -> bool:
        """Whether a rider of the player's heads the race's classification."""
        return next(iter(self.classifications[race].times_s), None) in self.yours.riders

    def team_of(self, rider: int) -> CareerTeam:
        return next(team for team in self.teams if rider in team.riders)
