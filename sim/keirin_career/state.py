"""The state of a keirin career. It is stored as it stands, so a new field needs a migration."""

from collections.abc import Mapping
from statistics import fmean
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from sim.core.checks import require_between, require_name, require_one_of
from sim.core.streams import MAX_SEED, Stream
from sim.keirin_career import tuning
from sim.rivals.history import HeadToHead
from sim.stored import Stored
from sim.track.athletes import STANDARD_GEAR
from sim.track.setup import CLASSES, STRATEGIES, UNPACED, Air, Gear, Velodrome

QUALITIES = ("force", "cadence", "endurance")
YOU = 0  # the player's index in `racers`
TOP_RANK = len(CLASSES) - 1
SUMMIT = "summit"

Phase = Literal["choosing", "invited", "racing", "debrief", "trading", "retired"]
Occasion = Literal["open", "sprint", "elimination", "keirin", "grand-prix", "summit"]
Round = Literal["heat", "consolation", "repechage", "final"]
Goal = Literal["win", "podium", "final", "heat-3", "heat-4", "heat-5"]
Focus = Literal["steady", "force", "cadence", "endurance", "taper"]
Duty = Literal["city", "bell", "lead-out"]
NewsKind = Literal[
    "won", "photo", "upset", "won-invitation", "won-elsewhere", "first-final", "first-win", "leads", "record",
    "fell", "pact-kept", "pact-void", "you-broke-pact", "they-broke-pact", "warned", "dropped",
    "nemesis", "nemesis-retired", "nemesis-parted", "promoted", "relegated", "champion",
]  # fmt: skip
Rank = Annotated[int, Meta(ge=0, le=TOP_RANK)]
Month = Annotated[int, Meta(ge=1, le=12)]
Number = Annotated[int, Meta(ge=0, lt=tuning.RANK_SIZE * len(CLASSES))]
Level = Annotated[float, Meta(ge=tuning.LEVELS[0], le=tuning.LEVELS[1])]
Levels = tuple[Level, Level, Level]


class Circuit(NamedTuple):
    """The tracks, which come with the game and not with the career."""

    tracks: Mapping[str, Velodrome]
    summit: Velodrome

    def track(self, level: str) -> Velodrome:
        return self.summit if level == SUMMIT else self.tracks[level]


class CircuitRider(Stored):
    name: str
    age: int
    rank: Rank
    talent: float
    levels: Levels
    build: float  # his mass, against that of others with his muscle
    balance: float
    nerves: float
    habit: str
    team: str = ""
    points: int = 0  # this year
    work: float = 0.0  # this month
    record: HeadToHead = field(default_factory=HeadToHead)  # the player's against him; places are levels
    needle: int = 0  # how much has passed between them
    trust: int = 0  # in the player's word
    owes_you: bool = False  # a lead-out
    betrayals: int = 0  # pacts with the player that he has broken

    def __post_init__(self) -> None:
        require_name("name", self.name)
        require_one_of("habit", self.habit, STRATEGIES)

    @property
    def rating(self) -> float:
        return fmean(self.levels)

    @property
    def weakest_quality(self) -> str:
        return QUALITIES[self.levels.index(min(self.levels))]


class MeetingRace(Stored):
    round: Round
    riders: list[Number]  # in start number order
    order: list[Number] = field(default_factory=list)  # empty until it is ridden
    times_s: list[float] = field(default_factory=list)  # in that order; 0 for no time


class Meeting(Stored):
    occasion: Occasion
    level: str
    air: Air
    races: list[MeetingRace]
    goal: Goal
    levels_before: Levels
    begun: bool = False  # the player has raced in it, so the month's training is over
    under_way: bool = False  # his next race has started, so its gear and pact are fixed
    trials: int = 0
    trial_pay: dict[str, float] = field(default_factory=dict)  # of those that he rode, against the coach's 1
    trials_paid: int = 0  # of the month's two, by an older Derny that paid for each as it was ridden
    caused_crash: bool = False

    @property
    def is_a_keirin(self) -> bool:
        return self.occasion not in UNPACED

    @property
    def your_next(self) -> MeetingRace | None:
        return next((race for race in self.races if YOU in race.riders and not race.order), None)


class Deal(Stored):
    """A pact that a rival offers for the player's next race."""

    rival: Number
    you_lead: bool
    loyalty: Annotated[float, Meta(ge=0, le=1)]  # the rival's, in this race
    agreed: bool = False


class Request(Stored):
    """What the player's team asks of him this month."""

    team: str
    kind: Duty
    level: str = ""  # where to race
    mate: Number = YOU  # whom to lead out
    met: bool = False


class News(Stored):
    """Something that happened. Riders are kept by name, since a newcomer takes over a number."""

    year: int
    month: Month
    kind: NewsKind
    rider: str  # whom it is about; empty for the player
    other: str  # a second rider's name, a team, a trial or an occasion
    level: str
    figure: float  # seconds, points, a seed, a place or a rank


class CircuitRecord(Stored):
    """The best time of anyone in one trial at one track."""

    name: str
    time_s: float


class HistoryLine(Stored):
    """A line of the career's history: one meeting, or a month's rest."""

    year: int
    month: Month
    occasion: Occasion
    level: str  # empty for a rest
    rank: Rank
    levels: Levels
    round: Round = "heat"  # the last round that he rode
    place: int = 0
    points: int = 0
    goal_met: bool = False

    @property
    def is_trophy(self) -> bool:
        """Whether he won a sprint, or reached the podium of any other final."""
        return self.round == "final" and self.place <= (1 if self.occasion == "sprint" else 3)


class Year(Stored):
    """How a year ended for the player."""

    rank: Rank
    points: int
    next_rank: Rank
    champion: str  # of the Grand Prix


class KeirinCareer(Stored):
    seed: int
    city: str
    height_cm: float
    racers: list[CircuitRider]  # a newcomer takes the place of a rider who retires
    year: int = 1
    month: Month = 1
    stage: Phase = "choosing"
    gear: Gear = STANDARD_GEAR
    meeting: Meeting | None = None
    founded: str = ""  # the name of the team that the player has founded, if any
    disgraced_until: int = 0  # in months from the start
    history: list[HistoryLine] = field(default_factory=list)
    years: list[Year] = field(default_factory=list)
    personal_bests_s: dict[str, float] = field(default_factory=dict)  # by level and trial
    circuit_records: dict[str, CircuitRecord] = field(default_factory=dict)
    focus: Focus = "steady"
    nemesis: Number | None = None
    deal: Deal | None = None
    good_name: int = 0  # for keeping pacts
    request: Request | None = None
    refusals: int = 0  # of the team's requests, in a row
    dropped_by: str = ""  # a team that will not have him back this year
    news: list[News] = field(default_factory=list)

    def __post_init__(self) -> None:
        require_between("seed", self.seed, 0, MAX_SEED)
        if sorted(racer.rank for racer in self.racers) != sorted([*range(len(CLASSES))] * tuning.RANK_SIZE):
            raise ValueError(f"every rank must have {tuning.RANK_SIZE} riders")
        if self.meeting is None and self.stage in ("invited", "racing", "debrief"):
            raise ValueError("its meeting is missing")

    @property
    def you(self) -> CircuitRider:
        return self.racers[YOU]

    @property
    def months(self) -> int:
        """The number of months since the career began."""
        return 12 * (self.year - 1) + self.month - 1

    @property
    def current_meeting(self) -> Meeting:
        """The meeting under way. There must be one."""
        assert self.meeting is not None
        return self.meeting

    def stream(self, purpose: str, *numbers: int) -> Stream:
        """A random stream for this month. It depends on no earlier draw, so reloading changes nothing."""
        return Stream(self.seed, purpose, self.months, *numbers)

    def ranked(self, rank: int) -> list[int]:
        """The riders of a rank, by points and then by rating."""
        members = [number for number, racer in enumerate(self.racers) if racer.rank == rank]
        return sorted(members, key=lambda number: (-self.racers[number].points, -self.racers[number].rating))
