"""Everything that decides a road race before it starts."""

from collections.abc import Sequence

from sim.bunch.conditions import Weather
from sim.bunch.road import Road
from sim.core.checks import Checked, require_between, require_kit, require_name, require_one_of
from sim.core.streams import MAX_SEED
from sim.road.course import Course
from sim.road.invention.invented import road_of

ROLES = ("leader", "alternate", "free", "lead-out", "domestique")
DOCTRINES = ("offensive", "sprint", "finale")
AIMS = ("stage", "overall", "points", "mountains")  # the young rider's jersey is raced for as "overall"
JERSEYS = ("overall", "points", "mountains", "young")  # a rider who leads two wears the earlier
LINES = ("sprint", "summit", "finish")
WEATHERS = ("drawn", "calm", "windy", "wet")
SEATS = ("saddle", "car")
FINALE_ONLY_M = 30_000.0
MOST_TEAMS = 60  # a group's `seen_by` has one bit for each team
MOST_RIDERS = 10  # in a team
MOST_ZONES = 8
MOST_LINES = 40
MOST_SCORERS = 15  # at a line


class Scores(Checked, frozen=True):
    """Whole numbers from 0 to 100."""

    def __post_init__(self) -> None:
        for field in self.__struct_fields__:
            require_between(field, getattr(self, field), 0, 100)


class Attributes(Scores, frozen=True):
    flat: int
    hills: int
    mountain: int
    cobbles: int
    gravel: int
    sprint: int
    punch: int
    endurance: int
    recovery: int
    descending: int
    positioning: int
    handling: int
    altitude: int
    tactics: int
    composure: int


class Character(Scores, frozen=True):
    aggression: int = 50
    ambition: int = 50
    loyalty: int = 50
    teamwork: int = 50


class Temper(Scores, frozen=True):
    """How a team's staff likes to race."""

    daring: int = 50  # it sends riders up the road, attacks from far out and drives in a crosswind
    patience: int = 50  # it leaves the work to others for longer
    pride: int = 50  # it works for a smaller chance


class Tally(Checked, frozen=True):
    """What a rider has scored in a stage race so far, and what breaks his ties."""

    young: bool = False  # he counts in the young rider's classification
    points: int = 0
    mountain_points: int = 0
    firsts: tuple[str, ...] = ()  # each line that he won: "finish", "sprint", or a summit's category
    hundredths: int = 0  # of a second, which his time trials' times leave out
    places: int = 0  # the sum of his places in the stages

    def __post_init__(self) -> None:
        for field in ("points", "mountain_points", "hundredths", "places"):
            require_between(field, getattr(self, field), 0, 1_000_000)


class Racer(Checked, frozen=True):
    """A road rider as he is entered: his attributes, character and standing."""

    name: str
    mass_kg: float
    attributes: Attributes
    character: Character = Character()
    hype: int = 0  # how far his public reputation overrates him; only his own staff knows
    form: float = 1.0  # a factor on his power, from his season so far
    behind_s: float | None = None  # in a stage race's classification
    aim: str = AIMS[0]  # what he races for there
    dossier: Attributes | None = None  # what his staff believes of him, if that is not the truth
    reputation: Attributes | None = None  # what everybody else believes, before any hype
    age: int = 27
    tally: Tally | None = None
    jersey: str | None = None  # the one that he wears

    def __post_init__(self) -> None:
        require_name("name", self.name)
        require_one_of("aim", self.aim, AIMS)
        require_between("mass_kg", self.mass_kg, 40, 110)
        require_between("form", self.form, 0.8, 1.2)
        require_between("behind_s", self.behind_s or 0, 0, 1e6)
        require_between("hype", self.hype, -20, 20)
        require_between("age", self.age, 17, 45)
        require_one_of("jersey", self.jersey or JERSEYS[0], JERSEYS)

    @property
    def believed(self) -> Attributes:
        return self.dossier or self.attributes

    @property
    def reputed(self) -> Attributes:
        return self.reputation or self.attributes


class Zone(Checked, frozen=True):
    """A part of the course to attack in."""

    from_m: float
    to_m: float

    def __post_init__(self) -> None:
        require_between("from_m", self.from_m, 0, self.to_m)


class Line(Checked, frozen=True):
    """A line across the road, with what it gives for each place from the first."""

    kind: str
    at_m: float
    points: tuple[int, ...] = ()
    mountain_points: tuple[int, ...] = ()
    bonuses_s: tuple[int, ...] = ()
    category: str | None = None  # of the climb that ends here

    def __post_init__(self) -> None:
        require_one_of("kind", self.kind, LINES)
        require_between("the number who score at a line", self.scorers, 1, MOST_SCORERS)
        for prize in (*self.points, *self.mountain_points, *self.bonuses_s):
            require_between("a line's prize", prize, 0, 1000)

    @property
    def scorers(self) -> int:
        return max(len(self.points), len(self.mountain_points), len(self.bonuses_s))


class Plan(Checked, frozen=True):
    doctrine: str
    roles: tuple[str, ...]  # in the order of the team's riders
    zones: tuple[Zone, ...] = ()  # where its leaders may attack

    def __post_init__(self) -> None:
        require_one_of("doctrine", self.doctrine, DOCTRINES)
        for role in self.roles:
            require_one_of("roles", role, ROLES)
        require_between("the number of leaders", self.roles.count("leader"), 1, 1)
        require_between("the number of zones", len(self.zones), 0, MOST_ZONES)


class Team(Checked, frozen=True):
    name: str
    kit: tuple[str, str, str]  # jersey, trim and helmet, as hex codes
    riders: tuple[Racer, ...]
    plan: Plan | None = None  # if its staff has made one beforehand
    temper: Temper = Temper()

    def __post_init__(self) -> None:
        if self.plan and len(self.plan.roles) != len(self.riders):
            raise ValueError("plan needs a role for each rider")
        require_name("name", self.name)
        require_between("the number of riders", len(self.riders), 1, MOST_RIDERS)
        require_kit(self.kit)


def indices_of(teams: Sequence[Team], team: int | None) -> range:
    """The start-list indices of one team's riders, which are none without a team."""
    if team is None:
        return range(0)
    first = sum(len(each.riders) for each in teams[:team])
    return range(first, first + len(teams[team].riders))


class RoadSetup(Checked, frozen=True):
    level: str
    course: Course
    teams: tuple[Team, ...]
    weather: Weather
    seed: int
    player_team: int | None = None  # the team that commands go to
    player_plan: Plan | None = None  # in place of the staff's
    tactics: bool = True  # without them, everyone rides a steady tempo
    incidents: bool = True
    # How the player means to take part. These change the race only through his commands.
    player_rider: int | None = None  # by his place in the team; its leader if none
    seat: str = SEATS[0]
    finale_only: bool = False
    demo: bool = False
    stage: bool = False  # of a stage race, whose classification has the 3 km rule
    stage_number: int = 0  # from 1...
    stage_count: int = 0  # ...of so many
    lines: tuple[Line, ...] = ()  # in the order of the road

    def __post_init__(self) -> None:
        require_between("the number of teams", len(self.teams), 1, MOST_TEAMS)
        require_between("seed", self.seed, 0, MAX_SEED)
        if self.player_team is not None:
            require_between("player_team", self.player_team, 0, len(self.teams) - 1)
        if self.player_rider is not None:
            require_between("player_rider", self.player_rider, 0, len(self.own) - 1)
        require_one_of("seat", self.seat, SEATS)
        require_between("stage_number", self.stage_number, 0, self.stage_count)
        require_between("the number of lines", len(self.lines), 0, MOST_LINES)
        before_m = 0.0
        for line in self.lines:
            least_m = self.course.distance_m if line.kind == "finish" else before_m
            require_between("a line's at_m", line.at_m, max(before_m + 1, least_m), self.course.distance_m)
            before_m = line.at_m
        if self.player_plan and (
            self.player_team is None
            or len(self.player_plan.roles) != len(self.teams[self.player_team].riders)
        ):
            raise ValueError("player_plan needs a role for each rider of player_team")

    @property
    def road(self) -> Road:
        """The course's road, whose distances are the race's."""
        return road_of(self.course)

    @property
    def racers(self) -> list[Racer]:
        """Every rider, in start number order."""
        return [racer for team in self.teams for racer in team.riders]

    @property
    def own(self) -> range:
        """The start-list indices of the player's team."""
        return indices_of(self.teams, self.player_team)
